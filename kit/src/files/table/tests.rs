use super::*;
use crate::files::mutations::mutated;
use crate::paper::F32Figure;
use segitiga::math::{Triangle, Vec2, vec2};

const HEADER: &str = "ax,ay,bx,by,cx,cy,px,py";
const ROW: &str = "0,0,4,0,0,3,1,1";
const CLEAN: &str = "ax,ay,bx,by,cx,cy,px,py\n0,0,1234.5,0,0,3,-1.25,0.5\n";

/// A row's line and numbers.
type Numbers = (u64, F32Figure);

/// Every row and every notice, or the first refusal.
fn read(
    bytes: &[u8],
    stated: Option<DecimalMark>,
) -> Result<(Vec<Numbers>, Vec<Refusal>), Refusal> {
    let mut table = Table::open(bytes, stated)?;
    let mut rows = Vec::new();
    while let Some(row) = table.next_row()? {
        if let Some(doubt) = table.take_doubt() {
            return Err(doubt);
        }
        rows.push((row.line(), row.figure?.to_f32()));
    }
    Ok((rows, table.notices()))
}

fn rows_with(bytes: &[u8], stated: Option<DecimalMark>) -> Result<Vec<Numbers>, Refusal> {
    Ok(read(bytes, stated)?.0)
}

fn rows(text: &str) -> Result<Vec<Numbers>, Refusal> {
    rows_with(text.as_bytes(), None)
}

/// A table with one row for each value of px.
fn with_px(delimiter: &str, values: &[&str]) -> String {
    let start = |row: &str| row.replace(',', delimiter);
    let rows = values
        .iter()
        .map(|px| format!("{}{px}{delimiter}1\n", start("0,0,4,0,0,3,")));
    start(HEADER) + "\n" + &rows.collect::<String>()
}

#[test]
fn tables_as_spreadsheets_save_them_read_as_the_clean_one() {
    let wide = |order: fn(u16) -> [u8; 2], text: &str| {
        text.encode_utf16().flat_map(order).collect::<Vec<u8>>()
    };
    let forms: [(u64, Vec<u8>); 16] = [
        (2, CLEAN.into()),
        (
            2,
            CLEAN
                .replace(',', ";")
                .replace('.', ",")
                .replace("1234", "1.234")
                .into(),
        ),
        (
            2,
            CLEAN
                .replace(',', "\t")
                .replace("1234", "1\u{a0}234")
                .into(),
        ),
        (2, format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")).into()),
        (2, CLEAN.replace('\n', "\r").into()),
        (2, wide(u16::to_le_bytes, &format!("\u{feff}{CLEAN}"))),
        (2, wide(u16::to_be_bytes, &format!("\u{feff}{CLEAN}"))),
        (
            2,
            CLEAN
                .to_uppercase()
                .replace(',', " , ")
                .replace('-', "−")
                .into(),
        ),
        (2, CLEAN.replace("1234.5", "\"1,234.5\"").trim_end().into()),
        (
            2,
            format!("{HEADER}\n0,0,\"1234,5\",\"0\",0,3,\"-1,25\",\"0,5\",,\n").into(),
        ),
        (
            2,
            b"py;nama;px;ax;ay;bx;by;cx;cy\n0,5;caf\xe9;-1,25;0;0;1234,5;0;0;3\n".into(),
        ),
        (4, format!("Tugas \"1: ax, ay\n\n{CLEAN},,,,,,,\n\n").into()),
        (5, CLEAN.replacen('\n', "\r\n\r\n,,,\r\n \r\n", 1).into()),
        (3, format!("{HEADER}\n{CLEAN}").into()),
        (2, CLEAN.replace("x,", "x (cm),").into()),
        (2, CLEAN.replace("py", "py,px (old)").into()),
    ];
    let triangle = Triangle::new(Vec2::ZERO, vec2(1234.5, 0.0), vec2(0.0, 3.0));
    for (line, form) in forms {
        let expected = F32Figure {
            triangle,
            p: vec2(-1.25, 0.5),
            q: None,
        };
        assert_eq!(
            rows_with(&form, None),
            Ok(vec![(line, expected)]),
            "{}",
            String::from_utf8_lossy(&form)
        );
    }
}

#[test]
fn a_number_that_could_be_thousands_is_settled_by_the_rest_of_the_table() {
    for (delimiter, values, expected) in [
        (",", &["1.234"][..], 1.234),
        (";", &["1,234"], 1.234),
        (";", &["1.234", "7", "0,5"], 1234.0),
        (";", &["1.234", "0.5"], 1.234),
        ("\t", &["1,234", "0.5"], 1234.0),
        ("\t", &["0,234"], 0.234),
    ] {
        assert_eq!(
            rows(&with_px(delimiter, values)).unwrap()[0].1.p.x,
            expected,
            "{delimiter} {values:?}"
        );
    }
    assert_eq!(
        rows_with(
            with_px(";", &["1.234"]).as_bytes(),
            Some(DecimalMark::Comma)
        )
        .unwrap()[0]
            .1
            .p
            .x,
        1234.0
    );
}

#[test]
fn what_cannot_be_read_safely_is_refused_with_its_line_and_column() {
    let proved_wrong = [&["1,234"][..], &["7"; 1_500], &["0.5"]].concat();
    for (text, line, words) in [
        (
            with_px(";", &["7", "1.234"]),
            3,
            "`px`: `1.234` is ambiguous",
        ),
        (
            with_px(",", &["\"1,234\""]),
            2,
            "`px`: `1,234` is ambiguous",
        ),
        (with_px(";", &["1,234", "1.234"]), 3, "ambiguous"),
        (with_px(";", &["0,5", "0.5", "1,234"]), 4, "ambiguous"),
        (with_px(";", &proved_wrong), 2, "ambiguous"),
        (with_px(",", &["1,5"]), 2, "9 cells, but the header has 8"),
        (
            format!("{HEADER},note\n0,0,4,0,0,3,1,5,1,\n"),
            2,
            "10 cells",
        ),
        (with_px(",", &["1", "satu"]), 3, "`px`: `satu` is not"),
        (with_px(",", &[""]), 2, "`px`: an empty cell"),
        (with_px(",", &["NaN"]), 2, "finite"),
        (with_px(",", &["1e39"]), 2, "finite"),
        (with_px(";", &["1 2"]), 2, "finite"),
        (format!("{HEADER}\n1,2,3\n"), 2, "`by`"),
        (
            format!("{HEADER},note\n0,0,4,0,0,3,1,1,\"open\n0,0,4,0,0,3,1,1,\n"),
            2,
            "never closed",
        ),
        (
            "Title\nax,ay,bx,by,cx,px,py\n".into(),
            2,
            "missing column `cy`",
        ),
        (format!("{HEADER},qx\n"), 1, "missing column `qy`"),
        (format!("{HEADER},PX\n"), 1, "`px` appears twice"),
        (
            format!("{HEADER},note\n{ROW},\"\n{ROW},\"\n"),
            2,
            "takes the next row",
        ),
        (
            format!("name,{HEADER}\nAni,{ROW}\n\"Budi,{ROW}\n\"Siti\",{ROW}\n"),
            3,
            "takes the next row",
        ),
        (
            format!("{HEADER},note\r{ROW},\"a\r{ROW},b\r{ROW},c\"\r"),
            2,
            "takes the next row",
        ),
        (String::new(), 1, "no header"),
        (format!("{HEADER}\n{}", ",".repeat(2 << 20)), 2, "1 MiB"),
    ] {
        let refusal = rows(&text).unwrap_err();
        assert!(
            refusal.line == Some(line) && refusal.cause.to_string().contains(words),
            "{refusal:?}, not {words}"
        );
    }
}

#[test]
fn a_file_that_is_not_csv_text_is_told_how_to_be_saved() {
    let in_windows_1252 = [HEADER.as_bytes(), b"\n0,0,4,0,0,3,\x961,1\n"].concat();
    let in_unmarked_utf16: Vec<u8> = CLEAN.bytes().flat_map(|byte| [byte, 0]).collect();
    for (bytes, words) in [
        (&b"PK\x03\x04\x14\0\x06\0"[..], "workbook"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "workbook"),
        (&in_windows_1252, "as UTF-8"),
        (&in_unmarked_utf16, "as UTF-8"),
    ] {
        let cause = rows_with(bytes, None).unwrap_err().cause.to_string();
        assert!(cause.contains(words), "{cause}");
    }
}

#[test]
fn a_true_cell_of_several_lines_is_one_cell() {
    let note = "\"First I drew it,\r\n\r\nthen: 2, 2.5, 1.5\"";
    let rows = rows(&format!("{HEADER},note\r\n{ROW},{note}\r\n{ROW},{note}")).unwrap();
    assert_eq!([rows[0].0, rows[1].0], [2, 5]);
}

#[test]
fn a_guess_keeps_its_value_and_gets_one_notice() {
    for (text, px, words) in [
        (
            format!("qx (end),qy (end),{HEADER}\n9,1,{ROW}\n"),
            1.0,
            "`qx (end)` was ignored",
        ),
        (
            format!("{HEADER},note\n0,0,4,0,0,3,1,5,1\n"),
            1.0,
            "`py` is 5 and `note` is 1",
        ),
        (
            with_px(";", &["1.125", "0,5", "2.125"]),
            1125.0,
            "`1.125` was read as 1125",
        ),
        (with_px(";", &["1,125", "2,125"]), 1.125, "not as 1125"),
        (with_px(",", &["4.000"]), 4.0, "not as 4000"),
        (with_px(",", &["1e-999"]), 0.0, "read as 0"),
    ] {
        let (rows, notices) = read(text.as_bytes(), None).unwrap();
        assert_eq!((rows[0].1.p.x, notices.len()), (px, 1), "{text}");
        assert!(notices[0].cause.to_string().contains(words), "{notices:?}");
    }
}

#[test]
fn a_table_that_leaves_no_doubt_gets_no_notice() {
    for (text, stated) in [
        (with_px(",", &["1.125"]), None),
        (format!("{HEADER},score\n{ROW},7\n{ROW},8\n{ROW},9\n"), None),
        (with_px(";", &["1,125", "0,5"]), None),
        (with_px(";", &["1.125"]), Some(DecimalMark::Comma)),
        (
            format!("{HEADER},score\n{ROW},7\n0,0,4,0,0,3,0.5,1,7\n"),
            None,
        ),
        (
            format!("{HEADER},score\n{ROW},7\n"),
            Some(DecimalMark::Point),
        ),
    ] {
        assert_eq!(read(text.as_bytes(), stated).unwrap().1, [], "{text}");
    }
}

#[test]
fn a_long_table_is_read_in_flat_memory() {
    let text = with_px(";", &["1,234"; 100_000]);
    let memory = allocation_counter::measure(|| {
        let mut table = Table::open(text.as_bytes(), None).unwrap();
        assert_eq!(
            std::iter::from_fn(|| table.next_row().unwrap()).count(),
            100_000
        );
    });
    assert!(memory.bytes_max < 400_000, "{memory:?}");
}

#[test]
fn a_mutated_table_gives_finite_numbers_or_a_short_refusal() {
    let indonesian = with_px(";", &["1,234", "1.234,5", "\"−2\""]);
    for sample in [
        include_str!("../../../../tests/data/triangles.csv"),
        &indonesian,
    ] {
        for seed in 0..1_500 {
            match rows_with(&mutated(sample, seed), None) {
                Ok(rows) => assert!(rows.iter().all(|(_, row)| {
                    row.triangle
                        .corners()
                        .iter()
                        .all(|corner| corner.is_finite())
                        && row.p.is_finite()
                })),
                Err(refusal) => assert!(
                    refusal.line.is_some() && refusal.cause.to_string().len() < 600,
                    "{refusal:?}"
                ),
            }
        }
    }
}
