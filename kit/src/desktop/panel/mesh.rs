//! Draws egui's triangles through the same immediate-style calls and renderer as everything else.

use egui::epaint::Primitive;
use egui::{ClippedPrimitive, ImageData, Rect, TexturesDelta};

use crate::paint::{Bitmap, Canvas, Painter, Upload};
use segitiga::draw::{Colour, Factor, Mode, Texture};
use segitiga::math::Bounds;

/// egui has one texture, for its letters, since we give it no pictures.
const LETTERS: Texture = Texture::named("panel");

pub fn on_canvas(rect: Rect, canvas: Canvas) -> Bounds {
    Bounds::new(
        canvas.point(rect.left(), rect.bottom()),
        canvas.point(rect.right(), rect.top()),
    )
}

pub fn upload(gl: &mut Painter, mut changes: TexturesDelta) {
    for change in changes.set.values().flatten() {
        let ImageData::Color(image) = &change.image;
        let texels = image
            .pixels()
            .iter()
            .map(|pixel| pixel.to_array())
            .collect();
        gl.uploads.push(Upload {
            texture: LETTERS,
            at: change.pos.map(|[x, y]| (x as u32, y as u32)),
            bitmap: Bitmap::new(image.width() as u32, image.height() as u32, texels),
        });
    }
    changes.clear();
}

pub fn draw(gl: &mut Painter, primitives: Vec<ClippedPrimitive>) {
    let canvas = gl.canvas();
    gl.enable_blend();
    // egui's colours are already multiplied by their opacity.
    gl.blend_func(Factor::One, Factor::OneMinusSrcAlpha);
    gl.bind_texture(LETTERS);
    for ClippedPrimitive {
        clip_rect,
        primitive,
    } in primitives
    {
        let Primitive::Mesh(mesh) = primitive else {
            continue;
        };
        gl.clip_to(on_canvas(clip_rect, canvas));
        let mut triangles = gl.begin(Mode::Triangles);
        for &index in &mesh.indices {
            let vertex = mesh.vertices[index as usize];
            triangles.colour(Colour(vertex.color.to_array()));
            triangles.tex_coord(vertex.uv.x, vertex.uv.y);
            triangles.vertex(canvas.point(vertex.pos.x, vertex.pos.y));
        }
        triangles.end();
    }
}
