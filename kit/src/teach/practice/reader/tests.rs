//! Expected values are worked in `f64`, apart from the reader's exact arithmetic.

use super::*;

fn read(text: &str) -> Result<Vec<Reading>, Phrase> {
    super::read(text, Input::Number).map(|links| links.concat())
}

fn values(text: &str) -> Vec<f64> {
    let value = |reading: &Reading| f64::from(reading.value.to_f32());
    read(text).unwrap_or_default().iter().map(value).collect()
}

fn is_near(found: f64, expected: f64) -> bool {
    (found - expected).abs() <= expected.abs() * 1e-6
}

#[test]
fn a_spelling_has_just_these_readings() {
    let root = f64::sqrt;
    for (text, expected) in [
        ("½√10", &[root(10.0) / 2.0][..]),
        ("1/2*sqrt(10)", &[root(10.0) / 2.0]),
        ("(1/2)√10", &[root(10.0) / 2.0]),
        ("1/2 akar 10", &[root(10.0) / 2.0, 0.5 / root(10.0)]),
        ("akar 400/89", &[20.0 / 89.0, root(400.0 / 89.0)]),
        ("sqrt(400)/89", &[20.0 / 89.0]),
        ("6/(2√5)", &[3.0 / root(5.0)]),
        ("1½√2", &[1.5 * root(2.0)]),
        ("1 1/2 √2", &[1.5 * root(2.0)]),
        ("3/½", &[6.0]),
        ("2·√5", &[root(20.0)]),
        ("2.√5", &[root(20.0)]),
        ("2 x akar 13", &[root(52.0)]),
        ("2V5", &[root(20.0)]),
        ("sqrt（20）", &[root(20.0)]),
        ("½ × √45 × √5", &[7.5]),
        ("(-4)", &[-4.0]),
        ("-7 1/2", &[-7.5]),
        ("15 / -2", &[-7.5]),
        ("≈4.47", &[4.47]),
        ("= 4,4721…", &[4.4721]),
        ("2.500", &[2.5, 2500.0]),
        ("0,125", &[0.125]),
        ("1.234,5", &[1234.5]),
        ("12 500", &[12500.0]),
        ("1,5E+3", &[1500.0]),
    ] {
        let found = values(text);
        let mut pairs = found.iter().zip(expected);
        assert!(
            found.len() == expected.len() && pairs.all(|(&one, &other)| is_near(one, other)),
            "{text}: {found:?}"
        );
    }
}

#[test]
fn what_is_not_one_number_is_refused() {
    let texts = "x|1/0|√-4|√(-4)|√√2|√|1..9|1.9 2|2 -3|1 3/2|1/2/3|√(4|4)|1+1|5²|(4, 3)|NaN|1e999|.|0,(3)|0.1(6)|,(3)";
    for text in texts.split('|') {
        assert_eq!(read(text).unwrap_err(), NOT_A_NUMBER, "{text}");
    }
}

#[test]
fn the_limits_are_100_characters_and_5_brackets() {
    let nested = |depth| format!("{}4{}", "(".repeat(depth), ")".repeat(depth));
    let long = |length: usize| format!("0.5{}", "0".repeat(length - 3));
    assert_eq!([values(&nested(5)), values(&long(100))], [[4.0], [0.5]]);
    for text in [nested(6), long(101), "√(".repeat(500_000)] {
        assert_eq!(read(&text).unwrap_err(), TOO_LONG);
    }
}

/// Writes ±(top / bottom)√square in one of the ways that people do.
fn spelling(
    random: &mut fastrand::Rng,
    is_negative: bool,
    [top, bottom, square]: [u32; 3],
) -> String {
    let mut pick = |options: &[&str]| random.choice(options).unwrap().to_string();
    let (over, times) = (
        pick(&["/", " / ", ":", "÷", "⁄"]),
        pick(&["", " ", "*", " x ", "·", "×"]),
    );
    let (sign, name) = (
        pick(&["-", "−", "– "]),
        pick(&["√", "√ ", "sqrt", "Akar ", "SQRT"]),
    );
    let [open, close] =
        <[char; 2]>::try_from(Vec::from_iter(pick(&["()", "[]", "（）"]).chars())).unwrap();
    let root = pick(&[
        &format!("{name}{square}"),
        &format!("{name}{open}{square}{close}"),
    ]);
    let mut forms = vec![
        format!("{top}{over}{bottom}{times}{root}"),
        format!("{open}{top}{over}{bottom}{close}{times}{root}"),
        format!("{top}{times}{root}{over}{bottom}"),
        format!("{open}{top}{times}{root}{close}{over}{bottom}"),
        format!("{}{over}{bottom}{root}", top * square),
        format!("{name}{}{over}{}", top * top * square, bottom * bottom),
        format!(
            "{} {}{over}{bottom}{times}{root}",
            top / bottom,
            top % bottom
        ),
    ];
    if 1000 % bottom == 0 {
        let decimal = (f64::from(top) / f64::from(bottom)).to_string();
        forms.push(format!(
            "{}{times}{root}",
            decimal.replace('.', &pick(&[".", ","]))
        ));
    }
    let size = pick(&Vec::from_iter(forms.iter().map(String::as_str)));
    let number = if is_negative { sign + &size } else { size };
    pick(&[
        &number,
        &format!(" {number}\u{a0}"),
        &format!("≈ {number}"),
        &format!("{open}{number}{close}"),
    ])
}

#[test]
fn a_known_value_reads_back_from_any_spelling_and_each_reading_from_its_own_text() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..2_000 {
        let numbers @ [top, bottom, square] = [1..40, 1..13, 1..90].map(|range| random.u32(range));
        let is_negative = random.bool();
        let text = spelling(&mut random, is_negative, numbers);
        let size = f64::from(top) / f64::from(bottom) * f64::from(square).sqrt();
        let expected = if is_negative { -size } else { size };
        let found = values(&text);
        assert!(
            found.iter().any(|&value| is_near(value, expected)),
            "{text}: {found:?}"
        );
        for reading in read(&text).unwrap() {
            assert_eq!(
                read(&reading.text).unwrap()[0].value,
                reading.value,
                "{text}"
            );
        }
    }
}
