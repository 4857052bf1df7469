//! Draws a batch of points or point sprites, in whichever way suits it. Most programs draw neither,
//! so each way's shaders are compiled only when they are first needed.

use bytemuck::cast_slice;

use super::Error;
use super::plot::{self, Plotter};
use super::program::{POSITION_ONLY, WHOLE_VERTEX};
use super::squares::Squares;
use crate::draw::{Batch, DrawList, Texture};

const PLAIN_SHADER: &str = include_str!("../../shaders/plain.frag");
const TEXTURED_SHADER: &str = include_str!("../../shaders/sprite.frag");
const POINT_SPRITE_SHADER: &str = include_str!("../../shaders/point_sprite.frag");

#[derive(Default)]
pub struct PointRenderer {
    plotter: Option<Plotter>,
    plain: Option<Squares>,
    textured: Option<Squares>,
    sprites: Option<Squares>,
}

/// Both ways of drawing use the blending and the scissor that are set, and change the program.
impl PointRenderer {
    pub fn draw_points(
        &mut self,
        gl: &glow::Context,
        list: &DrawList,
        batch: &Batch,
        side: f32,
    ) -> Result<(), Error> {
        let points = &list.points[batch.range.clone()];
        if plot::suits(points.len(), side, batch.state, list) {
            made(&mut self.plotter, || Plotter::new(gl))?.draw(gl, list, side, points);
            return Ok(());
        }
        let (squares, shader) = match batch.state.texture {
            Texture::WHITE => (&mut self.plain, PLAIN_SHADER),
            _ => (&mut self.textured, TEXTURED_SHADER),
        };
        let squares = made(squares, || Squares::new(gl, shader, WHOLE_VERTEX))?;
        squares.draw(gl, list.size, side, cast_slice(points));
        Ok(())
    }

    pub fn draw_sprites(
        &mut self,
        gl: &glow::Context,
        list: &DrawList,
        batch: &Batch,
        side: f32,
    ) -> Result<(), Error> {
        let squares = made(&mut self.sprites, || {
            Squares::new(gl, POINT_SPRITE_SHADER, POSITION_ONLY)
        })?;
        squares.draw(
            gl,
            list.size,
            side,
            cast_slice(&list.sprites[batch.range.clone()]),
        );
        Ok(())
    }

    pub fn delete(&self, gl: &glow::Context) {
        if let Some(plotter) = &self.plotter {
            plotter.delete(gl);
        }
        for squares in [&self.plain, &self.textured, &self.sprites]
            .into_iter()
            .flatten()
        {
            squares.program.delete(gl);
        }
    }
}

/// What is in `place`, which is made first if the place is empty.
fn made<T>(
    place: &mut Option<T>,
    make: impl FnOnce() -> Result<T, Error>,
) -> Result<&mut T, Error> {
    match place {
        Some(value) => Ok(value),
        None => Ok(place.insert(make()?)),
    }
}
