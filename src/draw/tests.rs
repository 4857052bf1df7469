use super::*;
use crate::math::{Vec2, vec2};

fn immediate() -> Immediate {
    Immediate::new(Canvas::new((1280, 720), 1.0))
}

/// Draws one shape whose nth vertex has x = n, and returns the x of each triangle's corners.
fn cut(mode: Mode, corners: u8) -> Vec<u8> {
    let mut gl = immediate();
    let mut shape = gl.begin(mode);
    for x in 0..corners {
        shape.vertex(vec2(x.into(), 0.0));
    }
    shape.end();
    gl.list
        .vertices
        .iter()
        .map(|vertex| vertex.position[0] as u8)
        .collect()
}

#[test]
fn a_quad_is_two_triangles_and_a_fan_turns_about_its_first_vertex() {
    assert_eq!(cut(Mode::Quads, 8), [0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7]);
    assert_eq!(cut(Mode::TriangleFan, 5), [0, 1, 2, 0, 2, 3, 0, 3, 4]);
}

#[test]
fn a_batch_joins_only_the_one_before_it() {
    let mut gl = immediate();
    for name in ["first", "first", "second", "first"] {
        gl.textured_quad(Texture(name), [Vec2::ZERO; 4], Colour::WHITE);
    }
    let batches: Vec<_> = gl
        .list
        .batches
        .into_iter()
        .map(|batch| batch.vertices)
        .collect();
    assert_eq!(batches, [0..12, 12..18, 18..24]);
}
