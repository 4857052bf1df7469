use super::*;
use crate::draw::{Immediate, Mode};
use crate::math::vec2;

fn is_seen(draw: impl Fn(&mut Immediate)) -> bool {
    let mut gl = Immediate::default();
    gl.clear(100, 100);
    draw(&mut gl);
    let list = &gl.list;
    assert!(!list.batches.is_empty());
    list.batches.iter().any(|batch| is_in_view(batch, list))
}

#[test]
fn each_kind_of_drawing_is_in_view_only_if_it_meets_the_frame() {
    for (x, expected) in [(49.0, true), (51.0, false), (f32::NAN, false)] {
        let (near, far) = (vec2(x, 0.0), vec2(x + 9.0, 9.0));
        assert_eq!(is_seen(|gl| gl.rect(near, far)), expected);
        for mode in [Mode::Points, Mode::Lines] {
            let shape = |gl: &mut Immediate| gl.begin(mode).vertex(near).vertex(far).end();
            assert_eq!(is_seen(shape), expected, "{mode:?} {x}");
        }
    }
    assert!(is_seen(|gl| gl.text(vec2(0.0, 0.0), "a")));
    assert!(!is_seen(|gl| gl.text(vec2(0.0, 99.0), "a")));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs OpenGL"]
fn a_sprite_with_no_blending_and_a_shape_under_its_texture_each_get_their_hint() {
    use crate::draw::{Texture, draw_outline};
    use crate::math::Vec2;

    let checked = crate::window::offscreen(|renderer| {
        let texture = (renderer.create_texture(2, 1, &[9, 9, 9, 255, 0, 0, 0, 0])).unwrap();
        let corners = Bounds::square(Vec2::ZERO, 20.0).corners();
        let hints = |is_blending: bool, unbinds: bool| {
            let mut gl = Immediate::default();
            gl.clear(100, 100);
            gl.enable_blend();
            if is_blending {
                gl.blend_func(Factor::SrcAlpha, Factor::OneMinusSrcAlpha);
            }
            draw_outline(&mut gl, &corners);
            gl.bind_texture(texture);
            let mut quad = gl.begin(Mode::Quads);
            for corner in corners {
                quad.tex_coord(corner.x, corner.y).vertex(corner);
            }
            quad.end();
            gl.text(Vec2::ZERO, "a");
            if unbinds {
                gl.bind_texture(Texture::WHITE);
            }
            gl.rect(corners[0], corners[2]);
            let mut hints = Hints::new(false);
            hints.check(&gl.list, renderer);
            let again = allocation_counter::measure(|| hints.check(&gl.list, renderer));
            assert_eq!(again.count_total, 0);
            hints.hints
        };
        assert_eq!(hints(true, true), [""; 0]);
        assert_eq!(hints(false, true), [BLENDING_IS_OFF]);
        assert_eq!(hints(true, false), [TEXTURE_STILL_BOUND]);
    });
    checked.unwrap();
}
