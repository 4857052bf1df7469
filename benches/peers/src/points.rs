//! A million points against one triangle.

use std::hint::black_box;

use segitiga::math::{Vec2, vec2};
use segitiga::sim::World;

use crate::tick::vector;
use crate::timing::{in_turn, time};

pub fn against_parry(notes: &mut Vec<String>) -> [f64; 2] {
    // The first bonus, and points all over its box, so that the box settles none of them.
    let triangle = World::classic().bonuses()[0];
    let mut random = fastrand::Rng::with_seed(1);
    let points: Vec<Vec2> = (0..1_000_000)
        .map(|_| triangle.a + vec2(random.f32() * 200.0, random.f32() * 250.0))
        .collect();
    let peer =
        parry2d::shape::Triangle::new(vector(triangle.a), vector(triangle.b), vector(triangle.c));
    let peer_points: Vec<_> = points.iter().map(|&point| vector(point)).collect();

    let (mut ours, mut theirs) = (Vec::new(), vec![false; points.len()]);
    let times = in_turn(9, || {
        let our_time = time(15, || {
            black_box(triangle).exact_test_batch(&points, black_box(&mut ours))
        });
        let peer_time = time(15, || {
            let peer = black_box(peer);
            for (&point, inside) in peer_points.iter().zip(black_box(&mut theirs).iter_mut()) {
                *inside = peer.contains_point(point);
            }
        });
        [our_time, peer_time]
    });
    let differing = ours
        .iter()
        .zip(&theirs)
        .filter(|(ours, theirs)| ours.is_hit() != **theirs)
        .count();
    assert!(differing < 20, "{differing} points differ from parry's");
    notes.push(format!(
        "points-exact: {differing} of 1,000,000 answers differ"
    ));
    times
}
