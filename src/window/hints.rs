//! Tells a beginner why a picture may be wrong. Each message is printed only once.

use std::fmt::Display;
use std::io::Write;

use crate::draw::{Batch, DrawList, Factor, Primitive, Vertex};
use crate::gl::{Error, Renderer};
use crate::math::{Bounds, Triangle};

const NOTHING_IN_VIEW: &str = "nothing that was drawn is inside the view. If that is a surprise, check that \
    `ortho_2d` fits your coordinates, that each shape has enough vertices, and that a `translate` or \
    `scale` is undone by `load_identity` or `pop_matrix` before the next frame";
const BLENDING_IS_OFF: &str = "a texture with see-through pixels was drawn with no blending, so they show as \
    solid. If that is a surprise, call `enable_blend()` and \
    `blend_func(Factor::SrcAlpha, Factor::OneMinusSrcAlpha)` first";
const TEXTURE_STILL_BOUND: &str = "a shape has a texture but no texture coordinates of its own, so it takes the \
    colour of one texel and may vanish. If that is a surprise, call `bind_texture(Texture::WHITE)` before it";

pub struct Hints {
    is_picture_lasting: bool,
    /// Whether a lasting picture has something on it, so that the window is not blank.
    has_painted: bool,
    hints: Vec<&'static str>,
    errors: Vec<Error>,
}

impl Hints {
    pub fn new(is_picture_lasting: bool) -> Self {
        Self {
            is_picture_lasting,
            has_painted: false,
            hints: Vec::new(),
            errors: Vec::new(),
        }
    }

    pub fn report(&mut self, error: Error) {
        say_once(&mut self.errors, error);
    }

    pub fn check(&mut self, list: &DrawList, renderer: &Renderer) {
        if !self.has_painted && !list.batches.is_empty() {
            if list.batches.iter().any(|batch| is_in_view(batch, list)) {
                self.has_painted = self.is_picture_lasting;
            } else {
                say_once(&mut self.hints, NOTHING_IN_VIEW);
            }
        }
        for batch in &list.batches {
            let texture = renderer.textures.get(&batch.state.texture);
            // A texture of one texel is a plain colour, as the article's red one is.
            let Some(texture) = texture.filter(|texture| texture.size != (1, 1)) else {
                continue;
            };
            if lacks_tex_coords(batch, list) {
                say_once(&mut self.hints, TEXTURE_STILL_BOUND);
            } else if texture.is_see_through
                && matches!(batch.state.blend, None | Some((Factor::One, Factor::Zero)))
                && !batch.range.is_empty()
            {
                say_once(&mut self.hints, BLENDING_IS_OFF);
            }
        }
    }
}

fn say_once<T: Display + PartialEq>(said: &mut Vec<T>, message: T) {
    if !said.contains(&message) {
        // Unlike `eprintln!`, this does not panic if standard error is closed.
        _ = writeln!(std::io::stderr(), "segitiga: {message}");
        said.push(message);
    }
}

/// Whether `test` holds for the corners of any point, line or triangle of the batch.
fn any_shape(batch: &Batch, list: &DrawList, test: impl Fn([Vertex; 3]) -> bool) -> bool {
    let vertex = |index: usize| list.vertices[index];
    let stroke = |i: usize, back: usize| match (vertex(i).point_size, vertex(i).line_width) {
        (0, 0) => None,
        (0, _) => Some([i - back, i, i]),
        _ => Some([i; 3]),
    };
    let holds = |corners: [usize; 3]| test(corners.map(vertex));
    match batch.primitive {
        Primitive::Triangles => {
            let triangles = list.indices[batch.range.clone()].as_chunks().0.iter();
            // A triangle of zeros was dropped for a bad vertex.
            let mut kept = triangles.filter(|&&corners| corners != [0; 3]);
            kept.any(|corners| {
                let corners = corners.map(|index| index as usize);
                holds(stroke(corners[0], 4).unwrap_or(corners))
            })
        }
        Primitive::Strokes => batch.range.clone().filter_map(|i| stroke(i, 1)).any(holds),
        Primitive::Sprites { .. } => false,
    }
}

/// Whether the box of anything in the batch meets the frame.
fn is_in_view(batch: &Batch, list: &DrawList) -> bool {
    let frame = Bounds::new(-list.half_size(), list.half_size());
    // A sprite that is outside is never recorded.
    let has_sprites =
        matches!(batch.primitive, Primitive::Sprites { .. }) && !batch.range.is_empty();
    has_sprites
        || any_shape(batch, list, |corners| {
            frame.overlaps(Triangle::from(corners.map(|corner| corner.position)).bounds())
        })
}

/// Whether anything in the batch has one texture coordinate throughout.
fn lacks_tex_coords(batch: &Batch, list: &DrawList) -> bool {
    any_shape(batch, list, |[a, b, c]| {
        a.tex_coord == b.tex_coord && a.tex_coord == c.tex_coord
    })
}

#[cfg(test)]
mod tests;
