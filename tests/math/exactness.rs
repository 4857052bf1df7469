use fastrand::Rng;
use proptest::prelude::*;
use segitiga::math::{Location, Triangle, Vec2, vec2};

use crate::hard::{KINDS, beside};
use crate::{oracle, seeded};

fn check_point(triangle: Triangle, p: Vec2) {
    let expected = oracle::locate(triangle, p);
    let reversed = Triangle::new(triangle.c, triangle.b, triangle.a);
    assert_eq!(triangle.exact_test(p), expected, "{triangle:?} {p:?}");
    assert_eq!(reversed.exact_test(p), expected, "{reversed:?} {p:?}");
    // Enough copies to pass through the vector loop as well as its tail.
    let mut batch = Vec::new();
    triangle.exact_test_batch(&[p; 67], &mut batch);
    assert_eq!(batch, [expected; 67], "{triangle:?} {p:?}");
}

fn check_segment(triangle: Triangle, p: Vec2, q: Vec2) {
    match (
        triangle.swept_test(p, q),
        oracle::first_contact(triangle, p, q),
    ) {
        (Some(contact), Some(t))
            if (f64::from(contact.t) - t).abs() < 1e-7 && contact.point.is_finite() => {}
        (None, None) => {}
        (found, expected) => panic!("{triangle:?} {p:?} {q:?}: {found:?}, not {expected:?}"),
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn the_exact_test_equals_big_integer_arithmetic(seed: u64) {
        for (_, make) in KINDS {
            let (triangle, p) = make(&mut Rng::with_seed(seed));
            check_point(triangle, p);
        }
    }

    #[test]
    fn the_swept_test_equals_big_integer_arithmetic(seed: u64) {
        let random = &mut Rng::with_seed(seed);
        for (_, make) in KINDS {
            let ((triangle, p), (_, anywhere)) = (make(random), make(random));
            let along_an_edge = beside(random, triangle.a, triangle.b);
            let past_a_corner = triangle.c + (triangle.c - p);
            let q = [anywhere, p, along_an_edge, past_a_corner][random.usize(..4)];
            check_segment(triangle, p, if q.is_finite() { q } else { anywhere });
        }
    }

    /// A tiny offset from a line between huge corners vanishes in `f64` too.
    #[test]
    fn mixed_sizes_are_exact(huge in 1e10_f32..1e38, x in -1e-20_f32..1e-20, shift in -2_i32..=2) {
        let triangle = Triangle::new(vec2(-huge, -huge), vec2(huge, huge), vec2(huge, -huge));
        let p = vec2(x, f32::from_bits(x.to_bits().wrapping_add_signed(shift)));
        prop_assume!(p.is_finite());
        check_point(triangle, p);
        check_segment(triangle, p, vec2(p.y, p.x));
    }
}

#[test]
fn cases_that_other_programs_get_wrong() {
    let rows = include_str!("../data/triangles.csv").lines().skip(1);
    assert_eq!(rows.clone().count(), 16);
    for row in rows {
        let mut cells: Vec<&str> = row.rsplitn(13, ',').collect();
        cells.reverse();
        let point = |at: usize| vec2(cells[at].parse().unwrap(), cells[at + 1].parse().unwrap());
        let triangle = Triangle::new(point(1), point(3), point(5));
        assert_eq!(
            format!("{:?}", triangle.exact_test(point(7))).to_lowercase(),
            cells[11],
            "{row}"
        );
        assert_eq!(
            triangle.swept_test(point(7), point(9)).is_some(),
            cells[12] == "hit",
            "{row}"
        );
    }
}

#[test]
fn nan_and_infinity_are_outside() {
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        for place in 0..8 {
            let mut n = [0.0, 0.0, 6.0, 0.0, 0.0, 6.0, 1.0, 1.0];
            n[place] = bad;
            let (triangle, p) = (
                Triangle::new(vec2(n[0], n[1]), vec2(n[2], n[3]), vec2(n[4], n[5])),
                vec2(n[6], n[7]),
            );
            let mut batch = Vec::new();
            triangle.exact_test_batch(&[p], &mut batch);
            assert_eq!([triangle.exact_test(p), batch[0]], [Location::Outside; 2]);
            assert_eq!(triangle.swept_test(p, vec2(2.0, 2.0)), None);
            assert!(!triangle.area_test(p, 0.5).hit);
        }
    }
}
