//! The lessons' own mathematics. `screens/tests/lessons.rs` uses them as a student does.

use std::cmp::Ordering;

use super::*;
use segitiga::math::{Triangle, Vec2, vec2};

#[test]
fn a_lesson_is_found_by_its_name_in_either_language() {
    assert_eq!(["area", "Luas", "LUAS"].map(find), [Some(AREA_LESSON); 3]);
    assert_eq!(find("persegi-panjang"), find("rectangle"));
    assert_eq!(
        [find("jari jari"), find("triangle")],
        [Some(LESSONS[3]), None]
    );
}

#[test]
fn only_the_naive_mover_jitters() {
    let paths = movement::figure::paths(Vec2::ZERO, vec2(10.0, 0.0), 3.0, false);
    let [naive, article, eased] = paths.map(|path| path.iter().map(|at| at.x).collect::<Vec<_>>());
    assert_eq!(naive[3..8], [9.0, 12.0, 9.0, 12.0, 9.0]);
    assert_eq!(article[3..8], [9.0, 10.0, 10.0, 10.0, 10.0]);
    assert!(eased.is_sorted() && eased[1] == 0.375 && eased.last() == Some(&10.0));
}

#[test]
fn the_real_test_hits_just_within_the_drawn_halo_and_misses_just_beyond_it() {
    let triangle = Triangle::new(vec2(1.0, 1.0), vec2(10.0, 2.0), vec2(4.0, 9.0));
    for tolerance in [0.5, 20.0] {
        let rim = area::figure::halo(triangle, tolerance);
        for (index, share) in (0..6).flat_map(|index| [(index, 0.0), (index, 0.3)]) {
            let on_rim = rim[index].lerp(rim[(index + 1) % 6], share);
            let hits = [0.999, 1.001].map(|out| {
                triangle
                    .area_test(triangle.centroid().lerp(on_rim, out), tolerance)
                    .hit
            });
            assert_eq!(hits, [true, false]);
        }
    }
}

#[test]
fn under_the_microscope_the_exact_edge_is_straight_and_the_plain_one_is_ragged() {
    let signs = sides::figure::signs(&(sides::LESSON.start)(&Given::default()));
    // AB has a slope of 3/5, so in each row a straight edge moves on by one or two cells.
    let steps = |method: usize| {
        let lefts = signs.chunks(40).map(|row| {
            row.iter()
                .filter(|signs| signs[method] == Ordering::Greater)
                .count()
        });
        let crossings: Vec<usize> = lefts.filter(|count| (1..40).contains(count)).collect();
        crossings
            .array_windows()
            .map(|[row, next]| next - row)
            .collect::<Vec<_>>()
    };
    assert!(
        steps(1).len() > 15 && steps(1).iter().all(|step| (1..=2).contains(step)),
        "{:?}",
        steps(1)
    );
    assert!(steps(0).iter().any(|&step| step > 4), "{:?}", steps(0));
}
