//! What the calls record. tests/drawing has the pixels that they make.

use super::*;
use crate::math::{Vec2, vec2};
use crate::sim::{Scene, World};

fn frame() -> Immediate {
    let mut gl = Immediate::default();
    gl.clear(100, 100);
    gl
}

/// The corners of each point, line and triangle that has been recorded.
fn primitives(gl: &Immediate) -> Vec<Vec<[f32; 2]>> {
    let (list, mut found) = (&gl.list, Vec::new());
    for batch in &list.batches {
        if batch.primitive == Primitive::Triangles {
            let all = list.indices[batch.range.clone()].chunks(3);
            let kept = all.filter(|&corners| corners != [0; 3]);
            found.extend(kept.map(|corners| Vec::from_iter(corners.iter().map(|&i| i as usize))));
            continue;
        }
        for i in batch.range.clone() {
            found.extend((list.vertices[i].point_size > 0).then(|| vec![i]));
            found.extend((list.vertices[i].line_width > 0).then(|| vec![i - 1, i]));
        }
    }
    let positions =
        |corners: Vec<usize>| corners.iter().map(|&i| list.vertices[i].position).collect();
    found.into_iter().map(positions).collect()
}

fn triangle(gl: &mut Immediate) {
    let [a, b, c] = [vec2(0.0, 0.0), vec2(9.0, 0.0), vec2(0.0, 9.0)];
    gl.begin(Mode::Triangles)
        .vertex(a)
        .vertex(b)
        .vertex(c)
        .end();
}

#[test]
fn a_bullet_with_its_outline_makes_the_originals_calls() {
    let scene = Scene::classic().with_bullet(vec2(400.0, 200.0), vec2(-40.0, 0.0));
    let bullet = World::from_scene(scene).unwrap().bullets().next().unwrap();
    let sprite = Sprite {
        picture: Texture::named("bullet"),
        mask: Texture::named("bullet_mask"),
    };
    let mut gl = frame();
    gl.trace = Some(String::new());
    draw_masked(&mut gl, sprite, bullet.corners());
    draw_outline(&mut gl, &bullet.corners());
    assert_eq!(
        gl.trace.unwrap(),
        include_str!("../../tests/data/gl-calls.txt")
    );
}

#[test]
fn vertices_that_are_too_few_for_the_last_primitive_are_dropped() {
    use Mode::*;
    // For 0 to 7 vertices, the triangles or lines that they make.
    for (mode, expected) in [
        (Triangles, [0, 0, 0, 1, 1, 1, 2, 2]),
        (TriangleStrip, [0, 0, 0, 1, 2, 3, 4, 5]),
        (TriangleFan, [0, 0, 0, 1, 2, 3, 4, 5]),
        (Polygon, [0, 0, 0, 1, 2, 3, 4, 5]),
        (Quads, [0, 0, 0, 0, 2, 2, 2, 2]),
        (QuadStrip, [0, 0, 0, 0, 2, 2, 4, 4]),
        (Lines, [0, 0, 1, 1, 2, 2, 3, 3]),
        (LineStrip, [0, 0, 1, 2, 3, 4, 5, 6]),
        (LineLoop, [0, 0, 2, 3, 4, 5, 6, 7]),
    ] {
        let triangles = std::array::from_fn(|count| {
            let mut gl = frame();
            let mut shape = gl.begin(mode);
            for x in 0..count {
                shape.vertex(vec2(5.0 * x as f32, 0.0));
            }
            shape.end();
            primitives(&gl).len()
        });
        assert_eq!(triangles, expected, "{mode:?}");
    }
}

#[test]
fn a_batch_joins_only_the_one_before_it() {
    let mut gl = frame();
    for name in ["first", "first", "second", "first"] {
        gl.bind_texture(Texture::named(name));
        triangle(&mut gl);
    }
    let ranges = Vec::from_iter(gl.list.batches.into_iter().map(|batch| batch.range));
    assert_eq!(ranges, [0..6, 6..9, 9..12]);
}

#[test]
fn shapes_and_their_outlines_make_one_batch() {
    let mut gl = frame();
    for _ in 0..3 {
        triangle(&mut gl);
        gl.begin(Mode::LineLoop)
            .vertex(Vec2::ZERO)
            .vertex(vec2(9.0, 0.0))
            .end();
    }
    // Each has a triangle, and two lines of two triangles.
    assert_eq!((gl.list.batches.len(), gl.list.indices.len()), (1, 3 * 15));

    // A long run of points is not copied, even if each has a `begin` of its own.
    for _ in 0..10_000 {
        gl.begin(Mode::Points).vertex(Vec2::ZERO).end();
    }
    assert!(gl.list.batches.len() == 2 && gl.list.vertex_count < 10_500);
}

#[test]
fn a_point_sprite_that_covers_no_pixel_is_not_kept() {
    let mut gl = frame();
    gl.point_sprites(0.5, [0.5, 49.5, 0.0, 50.5, -900.0].map(|x| vec2(x, 0.5)));
    assert_eq!(gl.list.sprites, [[0.5, 0.5], [49.5, 0.5]]);
}

#[test]
fn each_mistake_is_named_and_spoils_nothing_else() {
    const NAN: Vec2 = vec2(f32::NAN, 0.0);
    type Calls = fn(&mut Immediate);
    #[rustfmt::skip]
    let cases: [(Calls, &str); 16] = [
        (|gl| _ = gl.begin(Mode::Quads).vertex(Vec2::ZERO), "has no `end`"),
        (|gl| { let mut shape = gl.begin(Mode::Points); shape.end(); shape.vertex(Vec2::ZERO); }, "after its `end`"),
        (|gl| { let mut shape = gl.begin(Mode::Points); shape.end(); shape.end(); }, "after its `end`"),
        (|gl| gl.pop_matrix(), "`pop_matrix` has no `push_matrix`"),
        (|gl| gl.ortho_2d(1.0, 1.0, 0.0, 5.0), "`ortho_2d` was given a view with no width"),
        (|gl| gl.ortho(Vec2::ZERO, vec2(5.0, 0.0)), "`ortho` was given a view with no width"),
        (|gl| gl.ortho_2d(0.0, f32::INFINITY, 0.0, 5.0), "`ortho_2d` was given a number"),
        (|gl| gl.begin(Mode::Lines).vertex(NAN).vertex(Vec2::ZERO).end(), "`vertex` was given a number"),
        (|gl| gl.begin(Mode::Points).tex_coord(f32::NAN, 0.0).end(), "`tex_coord`"),
        (|gl| gl.translate(NAN), "`translate`"),
        (|gl| gl.rotate(f32::INFINITY), "`rotate`"),
        (|gl| gl.scale(NAN), "`scale`"),
        (|gl| gl.point_size(f32::NAN), "`point_size`"),
        (|gl| gl.line_width(f32::INFINITY), "`line_width`"),
        (|gl| gl.text_size(f32::NAN), "`text_size`"),
        (|gl| gl.text(NAN, "a"), "`text`"),
    ];
    let mut clean = frame();
    triangle(&mut clean);
    for (calls, words) in cases {
        let mut gl = frame();
        calls(&mut gl);
        triangle(&mut gl);
        let message = gl.take_mistake().expect(words).to_string();
        assert!(message.contains(words), "{message}");
        assert_eq!(gl.take_mistake(), None);
        assert_eq!(primitives(&gl), primitives(&clean), "{words}");
    }
}

#[test]
fn the_stack_holds_32_matrices() {
    let mut gl = frame();
    for _ in 0..32 {
        gl.push_matrix();
        gl.translate(vec2(1.0, 0.0));
    }
    for depth in (0..32_u8).rev() {
        gl.pop_matrix();
        assert_eq!(gl.transform.apply(Vec2::ZERO), vec2(depth.into(), 0.0));
    }
    assert_eq!(gl.take_mistake(), None);
}

#[test]
fn a_push_in_every_frame_with_no_pop_is_one_mistake_and_takes_no_memory() {
    let mut gl = frame();
    let mut mistakes = Vec::with_capacity(2);
    let memory = allocation_counter::measure(|| {
        for _ in 0..10_000 {
            gl.clear(100, 100);
            gl.push_matrix();
            mistakes.extend(gl.take_mistake());
        }
    });
    assert_eq!(
        (mistakes, memory.count_total),
        (vec![Mistake::TooManyPushes], 0)
    );
}

#[test]
fn ortho_2d_lasts_and_stretches_while_ortho_lasts_one_frame_and_keeps_its_shape() {
    let mut gl = Immediate::default();
    gl.ortho_2d(0.0, 10.0, 8.0, 0.0);
    gl.clear(200, 100);
    gl.translate(vec2(3.0, 3.0));
    assert_eq!(gl.unproject(50.0, 25.0), vec2(2.5, 2.0));

    gl.ortho(vec2(0.0, 0.0), vec2(10.0, 10.0));
    assert_eq!(gl.unproject(60.0, 20.0), vec2(1.0, 8.0));

    gl.clear(400, 400);
    gl.load_identity();
    assert_eq!(gl.unproject(400.0, 100.0), vec2(10.0, 2.0));
}

#[test]
fn a_colour_is_rounded_and_clamped() {
    assert_eq!(Colour::rgb(0.5, -3.0, 7.0), Colour([128, 0, 255, 255]));
    assert_eq!(
        Colour::rgba(0.2, 1.0, f32::NAN, 0.25),
        Colour([51, 255, 0, 64])
    );
}

#[test]
fn a_bad_vertex_drops_only_what_has_it() {
    use Mode::*;
    // Of eight vertices, the fourth is bad.
    for (mode, expected) in [
        (Points, 7),
        (Lines, 3),
        (LineStrip, 5),
        (LineLoop, 6),
        (Triangles, 1),
        (TriangleStrip, 3),
        (Polygon, 4),
        (Quads, 3),
    ] {
        for bad in [f32::NAN, f32::INFINITY, f32::MAX] {
            let mut gl = frame();
            let mut shape = gl.begin(mode);
            for y in [0.0, 1.0, 2.0, bad, 4.0, 5.0, 6.0, 7.0] {
                shape.vertex(vec2(1.0, y));
            }
            shape.end();
            assert_eq!(primitives(&gl).len(), expected, "{mode:?}");
            assert_eq!(gl.take_mistake(), Some(Mistake::NotFinite("vertex")));
        }
    }
}

#[test]
fn letters_that_are_out_of_view_take_no_memory() {
    let mut gl = frame();
    let text = ("M".repeat(999) + "\n").repeat(1_000);
    let memory = allocation_counter::measure(|| gl.text(vec2(-50.0, 40.0), &text));
    // A frame of 100 pixels shows 13 columns and 6 rows, and the atlas takes 1 MB.
    assert!((2 * 13 * 6..400).contains(&primitives(&gl).len()));
    assert!(memory.bytes_max < 1_200_000, "{memory:?}");
}

#[test]
fn the_font_has_latin_1_and_greek_and_shows_what_it_lacks_as_a_question_mark() {
    let glyphs = &mut frame().list.glyphs;
    let mut part = |character| glyphs.get(character, 16).map(|glyph| glyph.part);
    let unknown = part('?');
    for character in ('!'..='>')
        .chain('@'..='~')
        .chain('¡'..='¬')
        .chain('®'..='ÿ')
        .chain('Α'..='Ρ')
        .chain('Σ'..='ω')
    {
        assert!(![None, unknown].contains(&part(character)), "{character}");
    }
    assert_eq!([part('猫'), part(' '), part('\r')], [unknown, None, None]);
}

#[test]
fn the_atlas_stays_small_however_many_sizes_are_used() {
    let mut gl = Immediate::default();
    for step in 0..300_u16 {
        gl.clear(4_000, 4_000);
        gl.scale_factor(1.0 + f32::from(step) / 40.0);
        gl.text_size(1_000.0);
        gl.text(Vec2::ZERO, "Å╬@");
        assert!(gl.list.glyphs.pages.len() < 40 && primitives(&gl).len() == 6);
    }
}
