mod generated;
mod students;

use super::class::Class;
use super::*;
use crate::files::mutations::mutated;
use crate::words::Lang;
use segitiga::math::Location::{Boundary, Inside, Outside};

const STUDENTS: Grouping = Grouping::Students(None);

/// On the triangle (0, 0), (4, 0), (0, 3), the point (1, 1) is inside, (2, 0) is on an edge, and
/// (3, 3) is outside.
const CLASS: &str = "version,problem,ax,ay,bx,by,cx,cy,px,py,answer,name
1,1,0,0,4,0,0,3,1,1,inside,Zoë
1,2,0,0,4,0,0,3,2,0,inside,Zoë
1,3,0,0,4,0,0,3,3,3,miss,Zoë
1,1,0,0,4,0,0,3,1,1,outside,=Budi
1,2,0,0,4,0,0,3,2,0,outside, =Budi
1,3,0,0,4,0,0,3,3,3,,=Budi
2,1,0,0,4,0,0,3,1,2,maybe,Ani
";

fn marked(bytes: impl Into<Vec<u8>>) -> Class {
    let mut class = Class::open(bytes.into()).unwrap();
    while !class.mark(100).unwrap() {}
    class
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

#[test]
fn an_answer_is_read_as_people_and_programs_write_it() {
    for (words, expected) in [
        ("Inside.|di dalam|DALAM", Some(Answer::At(Inside))),
        (
            "on the boundary|edge|On the edge.|pada tepi",
            Some(Answer::At(Boundary)),
        ),
        ("0|FALSE|miss|tidak kena|di luar", Some(Answer::At(Outside))),
        ("True|1|hit!|kena", Some(Answer::Hit)),
        ("|.|on|-1|10|0.5|not inside|inside?|yes", None),
    ] {
        for word in words.split('|') {
            assert_eq!(Answer::read(word), expected, "{word}");
        }
    }
}

#[test]
fn a_dash_is_no_answer_and_a_digit_is_explained() {
    let answers = ["-", "–", "'-", "1"].map(|answer| format!("0,0,4,0,0,3,0.5,1,{answer}\n"));
    let class = marked(format!(
        "ax,ay,bx,by,cx,cy,px,py,answer\n{}",
        answers.concat()
    ));
    assert_eq!(
        (class.scores(STUDENTS).overall.numbers(), class.unread().0),
        ([1, 1, 4, 25], 0)
    );
    assert!(text(&class.marked()).contains(",1,-,inside,\n"));
    let notice = class.notices()[0].in_file("t").to_string();
    assert!(notice.contains("line 5: column `answer`: 1 means “hit”"));
}

#[test]
fn scores_start_with_the_students_and_can_be_totals() {
    let class = marked(CLASS);
    let file = |grouping| class.scores(grouping).file(&Format::PLAIN, Lang::English);
    assert_eq!(class.groupings()[0].0, STUDENTS);
    assert_eq!(
        text(&file(STUDENTS)),
        "name,version,right,answered,problems,percent,note\nZoë,1,2,3,3,67,\n'=Budi,1,0,2,3,0,\nAni,2,,,,,\"\
         line 8: column `answer`: `maybe` is not an answer; write inside, boundary, outside, hit or miss; \
         problems 2, 3 are missing. Put their rows back, even if they have no answer\"\n"
    );
    assert_eq!(
        text(&file(Grouping::Totals(0))),
        "version,right,answered,problems,percent\n1,2,5,6,33\n2,0,0,1,0\n"
    );
}

#[test]
fn no_spreadsheet_takes_the_scores_for_sylk_or_finds_a_formula_in_a_name() {
    let class = marked("ID,ax,ay,bx,by,cx,cy,px,py,answer\nBudi;=1+1,0,0,4,0,0,3,1,1,hit\n");
    assert_eq!(
        text(&class.scores(STUDENTS).file(class.format(), Lang::English)),
        "\"ID\",right,answered,problems,percent,note\n\"Budi;=1+1\",1,1,1,100,\n"
    );
}

#[test]
fn the_page_gives_no_advice_about_options() {
    let header = "ax;ay;bx;by;cx;cy;px;py;answer\n";
    let class = marked(format!("{header}0;0;4;0;0;3;1.234;1;hit\n"));
    let advice = class.unread().1[0].cause.to_string();
    assert!(advice.contains("fourth decimal") && !advice.contains("--"));
    let mended = marked(format!("{header}0;0;4;0;0;3;1.2340;1;hit\n"));
    assert_eq!(
        (mended.scores(STUDENTS).overall.right, mended.notices()),
        (1, vec![])
    );
}

#[test]
fn the_hardest_problem_comes_first_and_mistakes_are_counted_by_kind() {
    let class = marked(CLASS);
    let hardest = class.hardest(5);
    let found = hardest
        .iter()
        .map(|it| (it.line, it.truth, it.count.wrong()));
    assert_eq!(Vec::from_iter(found), [(3, Boundary, 2)]);
    assert_eq!(hardest[0].points, "A(0, 0), B(4, 0), C(0, 3); P(2, 0)");
    assert_eq!(
        hardest[0].version_and_number,
        Some(["1".into(), "2".into()])
    );
    let more = marked(CLASS.to_owned() + &"3,1,0,0,4,0,0,3,3,3,hit,Eko\n".repeat(3));
    let lines = |most| Vec::from_iter(more.hardest(most).iter().map(|it| it.line));
    assert_eq!((lines(5), lines(1)), (vec![4, 3], vec![4]));
    let kinds = class
        .by_truth()
        .map(|(_, count)| (count.wrong(), count.answered));
    assert_eq!(kinds, [(2, 2), (1, 2), (0, 1)]);
}

#[test]
fn it_marks_as_many_rows_as_it_is_asked_to_and_names_only_a_few_bad_ones() {
    let table = CLASS.to_owned() + &"2,1,0,0,4,0,0,3,x,1,hit,Ani\n".repeat(93);
    let mut class = Class::open(table.into()).unwrap();
    assert_eq!(
        (class.mark(5), class.scores(STUDENTS).overall.problems),
        (Ok(false), 5)
    );
    assert_eq!(class.mark(45), Ok(false));
    assert_eq!(class.progress(), 0.5);
    assert_eq!((class.mark(99), class.progress()), (Ok(true), 1.0));
    let (count, refusals) = class.unread();
    assert_eq!((count, refusals.len(), refusals[0].line), (94, 20, Some(8)));
}

#[test]
fn a_table_goes_back_as_it_came_and_marking_it_again_changes_nothing() {
    let before = "name;ax;ay;bx;by;cx;cy;px;py;answer\nZoë;0;0;4;0;0;3;0,8;2,4;edge\n";
    let after = "name;ax;ay;bx;by;cx;cy;px;py;answer;paper;correct\nZoë;0;0;4;0;0;3;0,8;2,4;edge;boundary;yes\n";
    fn wide(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
        let text = format!("\u{feff}{}", text.replace(';', "\t"));
        text.encode_utf16().flat_map(order).collect()
    }
    let forms: [fn(&str) -> Vec<u8>; 10] = [
        |text| text.into(),
        |text| text.replace('\n', "\r").into(),
        |text| format!("sep=;\nNilai \"X-1\", 2026\n\n;;\n{text}").into(),
        |text| format!("\"Nilai\n{text}").into(),
        |text| text.replace("name", "\"full\nname\"").into(),
        |text| wide(&format!("Nilai Zoë\r\n{text}"), u16::to_le_bytes),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| text.chars().map(|latin| latin as u8).collect(),
        |text| wide(text, u16::to_le_bytes),
        |text| wide(text, u16::to_be_bytes),
    ];
    for saved in forms {
        assert_eq!(marked(saved(before)).marked(), saved(after));
        let stale = after.replace("boundary;yes", "inside;no");
        assert_eq!(marked(saved(&stale)).marked(), saved(after));
    }
}

#[test]
fn old_marks_are_replaced_wherever_they_stand_but_not_a_teachers_own_column() {
    let table =
        |(names, cells)| format!("ax,ay,bx,by,cx,cy,px,py,{names}\n0,0,4,0,0,3,1,1,{cells}\n");
    for (before, after) in [
        (
            ("answer,paper,correct,note", "miss,inside,yes,changed"),
            ("answer,paper,correct,note", "miss,inside,no,changed"),
        ),
        (
            ("Correct,answer,paper", "yes,miss,outside"),
            ("correct,answer,paper", "no,miss,inside"),
        ),
        (
            ("answer,correct,\"a\nnote\"", "miss,yes,"),
            ("answer,correct,\"a\nnote\",paper", "miss,no,,inside"),
        ),
        (
            ("paper,correct,answer", "A4,,hit"),
            ("paper,correct,answer,paper,correct", "A4,,hit,inside,yes"),
        ),
    ] {
        for names_and_cells in [before, after] {
            assert_eq!(text(&marked(table(names_and_cells)).marked()), table(after));
        }
    }
}

#[test]
fn a_number_that_a_later_row_puts_in_doubt_is_left_unmarked() {
    for gap in [0, 1_500] {
        let values = [&["0,5", "1.125", "2.125"][..], &vec!["1"; gap], &["0.5"]].concat();
        let rows = values
            .iter()
            .map(|px| format!("0;0;4;0;0;3;{px};1;inside\n"));
        let class =
            marked("ax;ay;bx;by;cx;cy;px;py;answer\n".to_owned() + &String::from_iter(rows));
        assert_eq!(
            (class.unread().0, class.scores(STUDENTS).overall.wrong()),
            (2, 0)
        );
        assert_eq!(
            text(&class.marked()).matches(".125;1;inside;;\n").count(),
            2
        );
    }
}

#[test]
fn a_damaged_table_is_marked_or_refused_and_no_cell_becomes_a_formula() {
    for seed in 0..500 {
        let Ok(mut class) = Class::open(mutated(CLASS, seed)) else {
            continue;
        };
        _ = (class.mark(100), class.hardest(3), class.groupings());
        for file in [
            class.marked(),
            class.scores(STUDENTS).file(class.format(), Lang::English),
        ] {
            let mut reader = csv::ReaderBuilder::new()
                .flexible(true)
                .from_reader(&file[..]);
            for row in reader.byte_records().flatten() {
                assert!(!row.iter().any(|cell| cell.starts_with(b"=")), "{row:?}");
            }
        }
    }
}
