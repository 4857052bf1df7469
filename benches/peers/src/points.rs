//! A million points against one triangle.

use std::hint::black_box;

use robust::{Coord, orient2d};
use segitiga::math::{Location, Triangle, Vec2, vec2};
use segitiga::sim::World;

use crate::parry;
use crate::timing::{in_turn, time};

/// Our batch against parry's loop, and a loop of our single test against the robust crate.
pub fn against_peers(notes: &mut Vec<String>) -> [[f64; 2]; 2] {
    // The first bonus, and points all over its box, so that the box settles none of them.
    let triangle = World::classic().bonuses()[0];
    let mut random = fastrand::Rng::with_seed(1);
    let points: Vec<Vec2> = (0..1_000_000)
        .map(|_| triangle.a + vec2(random.f32() * 200.0, random.f32() * 250.0))
        .collect();

    let mut by_batch = Vec::new();
    let mut by_single = vec![Location::Outside; points.len()];
    let mut by_robust = by_single.clone();
    let mut by_parry = vec![false; points.len()];
    let [batch, single, robust, parry] = in_turn(9, || {
        let triangle = black_box(triangle);
        let peer = parry::triangle(triangle);
        [
            time(15, || {
                triangle.exact_test_batch(&points, black_box(&mut by_batch))
            }),
            time_loop(&points, &mut by_single, |p| triangle.exact_test(p)),
            time_loop(&points, &mut by_robust, |p| with_robust(triangle, p)),
            time_loop(&points, &mut by_parry, |p| {
                peer.contains_point(parry::vector(p))
            }),
        ]
    });

    assert!(
        by_batch == by_robust && by_single == by_robust,
        "the robust crate disagrees"
    );
    let answers = by_batch.iter().zip(by_parry);
    let differing = answers
        .filter(|(ours, theirs)| ours.is_hit() != *theirs)
        .count();
    assert!(differing < 20, "{differing} points differ from parry's");
    notes.push(format!(
        "points: no answer differs from the robust crate's, and {differing} from parry's, which is not exact; a loop of single tests takes {:.1} times as long as parry's",
        single / parry
    ));
    [[batch, parry], [single, robust]]
}

#[inline(never)]
fn time_loop<T>(points: &[Vec2], answers: &mut [T], test: impl Fn(Vec2) -> T) -> f64 {
    time(7, || {
        for (&point, answer) in points.iter().zip(black_box(&mut *answers)) {
            *answer = test(point);
        }
    })
}

fn with_robust(triangle: Triangle, p: Vec2) -> Location {
    let coord = |point: Vec2| Coord {
        x: point.x,
        y: point.y,
    };
    let side = |from, to| orient2d(coord(from), coord(to), coord(p));
    let Triangle { a, b, c } = triangle;
    let sides = [side(a, b), side(b, c), side(c, a)];
    if sides.iter().any(|&side| side > 0.0) && sides.iter().any(|&side| side < 0.0) {
        Location::Outside
    } else if sides.contains(&0.0) {
        Location::Boundary
    } else {
        Location::Inside
    }
}
