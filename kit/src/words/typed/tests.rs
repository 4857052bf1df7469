use super::*;

#[test]
fn a_number_keeps_every_digit_however_it_is_spelled() {
    for (text, digits) in [
        ("0.8", "0.8"),
        (" −0,80 ", "-0.8"),
        ("–2", "-2"),
        ("+.5", "0.5"),
        ("5,", "5"),
        ("-0", "0"),
        ("007", "7"),
        ("1,5E+3", "1500"),
        ("1.234,5", "1234.5"),
        ("1,234,567", "1234567"),
        ("1\u{a0}234", "1234"),
        ("0.10000000000000000001", "0.10000000000000000001"),
        ("25e-51", "2.5e-50"),
        ("3e38", "3e38"),
        ("0e99999999999999999999", "0"),
    ] {
        let typed = number(text).unwrap();
        assert_eq!((typed.digits(), typed.guess()), (digits, None), "{text}");
        assert_eq!(typed.to_f32(), digits.parse::<f32>().unwrap(), "{text}");
    }
    assert_eq!(number("-1.5").unwrap().text(Lang::Indonesian), "-1,5");
}

#[test]
fn any_f32_reads_back_from_its_digits() {
    let mut random = fastrand::Rng::with_seed(1);
    let values = (0..5_000).map(|_| f32::from_bits(random.u32(..)));
    for value in values.filter(|value| value.is_finite()) {
        let typed = Typed::from(value);
        for text in [typed.digits(), &typed.text(Lang::Indonesian)] {
            let again = number(text).unwrap();
            assert_eq!((again.to_f32(), &again), (value, &typed));
        }
    }
    assert_eq!(Typed::from(0.1).digits(), "0.1");
}

#[test]
fn a_guess_keeps_its_value_and_says_so() {
    for (text, digits, words) in [
        ("1,000", "1", "not as 1000"),
        ("1.125", "1.125", "not as 1125"),
        ("1e-999999999999", "0", "read as 0"),
    ] {
        let typed = number(text).unwrap();
        assert_eq!(typed.digits(), digits);
        assert!(typed.guess().unwrap().to_string().contains(words), "{text}");
    }
}

#[test]
fn what_is_no_number_is_refused_with_the_cause() {
    let longest = format!("0.{}", "3".repeat(100));
    assert_eq!(number(&longest).unwrap().digits(), longest);
    for (text, words) in [
        ("", "missing"),
        ("satu", "`satu`"),
        ("nan", "finite"),
        ("1e39", "3.4e38"),
        ("1e999999999999", "3.4e38"),
        ("1,2,3", "finite"),
        (&format!("{longest}3"), "100 digits"),
    ] {
        let message = number(text).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}

/// The digits of each number, with a `?` after a guess.
fn list<const N: usize>(text: &str) -> String {
    let mark = |typed: Typed| typed.digits.clone() + typed.guess().map_or("", |_| "?");
    match numbers::<N>(text) {
        Ok(list) => list.map(mark).join(" "),
        Err(message) => message.to_string(),
    }
}

#[test]
fn a_triangle_can_be_pasted_as_it_is_printed() {
    for text in [
        "0,0,4,0,0,3",
        "0 0 4 0 0 3",
        "0;0;4,0;0;0;3",
        "(0,0);(4,0);(0,3)",
        "(0, 0); (4, 0); (0, 3);",
        "[[0, 0], [4, 0], [0, 3]]",
        "A(0,0) B(4,0) C(0,3)",
        "A = (0; 0), B = (4,0; 0), C = (0; 3)",
    ] {
        assert_eq!(list::<6>(text), "0 0 4 0 0 3", "{text}");
    }
    assert_eq!(list::<6>("0;0;4.000;0;0;3.000"), "0 0 4? 0 0 3?");
    assert!(list::<6>("0;0;4;0;0,3").starts_with("give 6 numbers, not 5"));
    assert!(list::<6>("B(4,0) A(0,0) C(0,3)").starts_with("give `A` before `B`"));
}

#[test]
fn a_comma_in_a_point_is_read_by_what_stands_round_it() {
    for (text, expected) in [
        ("1,5", "1 5"),
        ("P(1,5; −2)", "1.5 -2"),
        ("1,5;2,5", "1.5 2.5"),
        (",5;1,", "0.5 1"),
        (",5 1;", "0.5 1"),
        ("x=1, y=2", "1 2"),
        ("1.125,4.000", "1.125 4?"),
        ("1,5 2", "1.5? 2"),
    ] {
        assert_eq!(list::<2>(text), expected, "{text}");
    }
    assert!(list::<2>("1,5,2").starts_with("give 2 numbers, not 3"));
}
