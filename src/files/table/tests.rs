use super::*;
use crate::files::mutations::mutated;

const HEADER: &str = "ax,ay,bx,by,cx,cy,px,py";
const CLEAN: &str = "ax,ay,bx,by,cx,cy,px,py\n0,0,1234.5,0,0,3,-1.25,0.5\n";

fn rows_with(bytes: &[u8], stated: Option<Mark>) -> Result<Vec<Row>, Refusal> {
    let mut table = Table::open(bytes, stated)?;
    std::iter::from_fn(|| table.next_row().transpose()).collect()
}

fn rows(text: &str) -> Result<Vec<Row>, Refusal> {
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
    let forms: [(u64, Vec<u8>); 14] = [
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
    ];
    let triangle = Triangle::new(Vec2::ZERO, vec2(1234.5, 0.0), vec2(0.0, 3.0));
    for (line, form) in forms {
        let expected = Row {
            line,
            triangle,
            p: vec2(-1.25, 0.5),
            q: None,
        };
        assert_eq!(
            rows_with(&form, None),
            Ok(vec![expected]),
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
            rows(&with_px(delimiter, values)).unwrap()[0].p.x,
            expected,
            "{delimiter} {values:?}"
        );
    }
    assert_eq!(
        rows_with(with_px(";", &["1.234"]).as_bytes(), Some(Mark::Comma)).unwrap()[0]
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
        include_str!("../../../tests/data/triangles.csv"),
        &indonesian,
    ] {
        for seed in 0..1_500 {
            match rows_with(&mutated(sample, seed), None) {
                Ok(rows) => assert!(
                    rows.iter()
                        .all(|row| row.triangle.is_finite() && row.p.is_finite())
                ),
                Err(refusal) => assert!(
                    refusal.line.is_some() && refusal.cause.to_string().len() < 600,
                    "{refusal:?}"
                ),
            }
        }
    }
}
