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
        gl.textured_quad(Texture::named(name), [Vec2::ZERO; 4], Colour::WHITE);
    }
    let batches: Vec<_> = gl
        .list
        .batches
        .into_iter()
        .map(|batch| batch.vertices)
        .collect();
    assert_eq!(batches, [0..12, 12..18, 18..24]);
}

#[test]
fn a_disc_is_round_to_a_fifth_of_a_pixel_and_fades_over_one() {
    for radius in [1.0, 3.3, 8.7, 22.0, 80.0] {
        let mut gl = immediate();
        gl.disc(Vec2::ZERO, radius, Colour::WHITE);
        for vertex in &gl.list.vertices {
            let beyond = if vertex.colour[3] == 0 { 1.0 } else { 0.0 };
            assert!((vertex.point().length() - radius - beyond).abs() < 0.01);
        }
        let (triangles, _) = gl.list.vertices.as_chunks::<3>();
        let solid_area: f32 = triangles
            .iter()
            .filter(|corners| corners.iter().all(|corner| corner.colour[3] == 255))
            .map(|corners| corners.map(Vertex::point))
            .map(|[a, b, c]| (b - a).perp().dot(c - a) / 2.0)
            .sum();
        let shortfall = radius - (solid_area / std::f32::consts::PI).sqrt();
        assert!((0.0..0.2).contains(&shortfall), "{radius}: {shortfall}");
    }
}
