use super::class::Class;
use super::*;
use crate::files::mutations::mutated;
use segitiga::math::Location::{Boundary, Inside, Outside};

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
fn scores_are_by_any_column_and_start_with_the_teachers_own() {
    let class = marked(CLASS);
    let columns = [(11, "name"), (0, "version"), (1, "problem")];
    assert_eq!(
        class.score_columns(),
        columns.map(|(at, name)| (at, name.to_owned()))
    );
    assert_eq!(
        text(&class.scores(11).0.file(Format::PLAIN)),
        "name,right,answered,problems,percent\nZoë,2,3,3,67\n'=Budi,0,2,3,0\nAni,0,0,1,0\n"
    );
    let by_version = class.scores(0).0;
    assert_eq!(by_version.list[0].value(), "1");
    assert_eq!(by_version.list[0].count.percent(), 33);
    assert_eq!(by_version.notice(), None);
    assert_eq!(class.scores(11).0.notice(), None);

    let unnamed = marked(CLASS.replace(",name", ",").replace("Zoë", ""));
    assert_eq!(unnamed.score_columns()[0].1, "version");
    let notice = unnamed.scores(11).0.notice().unwrap().to_string();
    assert!(notice.contains("empty in 3 of"), "{notice}");
}

#[test]
fn row_numbers_are_not_taken_for_names_and_a_shared_name_is_pointed_out() {
    let mut table = String::from("No,Nama,ax,ay,bx,by,cx,cy,px,py,answer\n");
    for row in 0..8 {
        let name = ["Rizki", "Ani", "Rizki", "Eko"][row / 2];
        table += &format!("{},{name},0,0,4,0,0,3,1,1,hit\n", row + 1);
    }
    let class = marked(table);
    assert_eq!(
        class.score_columns(),
        [(1, "Nama".into()), (0, "No".into())]
    );
    let notice = class.scores(1).0.notice().unwrap().to_string();
    assert!(
        notice.contains("`Rizki` has 4 rows, where 2 is"),
        "{notice}"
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
    assert_eq!((class.mark(5), class.count().problems), (Ok(false), 5));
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
    let forms: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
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
fn marks_that_are_not_last_are_the_teachers_own() {
    let table = "ax,ay,bx,by,cx,cy,px,py,paper,correct,answer\n0,0,4,0,0,3,1,1,A4,,hit\n";
    assert!(text(marked(table).marked()).ends_with("1,1,A4,,hit,inside,yes\n"));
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
        assert_eq!((class.unread().0, class.count().wrong()), (2, 0));
        assert_eq!(text(class.marked()).matches(".125;1;inside;;\n").count(), 2);
    }
}

#[test]
fn a_damaged_table_is_marked_or_refused_and_no_cell_becomes_a_formula() {
    for seed in 0..500 {
        let Ok(mut class) = Class::open(mutated(CLASS, seed)) else {
            continue;
        };
        _ = (class.mark(100), class.hardest(3), class.score_columns());
        for file in [class.marked(), &class.scores(11).0.file(class.format())] {
            let mut reader = csv::ReaderBuilder::new().flexible(true).from_reader(file);
            for row in reader.byte_records().flatten() {
                assert!(!row.iter().any(|cell| cell.starts_with(b"=")), "{row:?}");
            }
        }
    }
}
