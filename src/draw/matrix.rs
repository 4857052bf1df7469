//! The model-view matrix and its stack: `glTranslate`, `glRotate`, `glScale` and `glPushMatrix`.

use std::collections::VecDeque;

use super::affine::Affine;
use super::{Immediate, Mistake};
use crate::math::Vec2;

/// OpenGL promises 32.
pub const MAX_DEPTH: usize = 64;

pub struct MatrixStack {
    pub current: Affine,
    saved: VecDeque<Affine>,
    /// Whether [`Mistake::TooManyPushes`] has been reported, so that it is not repeated in every frame.
    has_overflowed: bool,
}

impl MatrixStack {
    pub fn new() -> Self {
        Self {
            current: Affine::IDENTITY,
            saved: VecDeque::with_capacity(MAX_DEPTH),
            has_overflowed: false,
        }
    }
}

/// The matrix stack. As in OpenGL, the transformation that is given last is the first to act on a
/// vertex, so `translate` and then `rotate` turns a shape about its own origin.
impl Immediate {
    /// `glPushMatrix`: saves the matrix. Up to 64 can be saved at once.
    #[doc(alias = "glPushMatrix")]
    pub fn push_matrix(&mut self) {
        let stack = &mut self.matrices;
        let is_full = stack.saved.len() == MAX_DEPTH;
        if is_full {
            // The oldest is the one that was never popped. Without it, later pairs still match.
            stack.saved.pop_front();
        }
        stack.saved.push_back(stack.current);
        if is_full && !stack.has_overflowed {
            stack.has_overflowed = true;
            self.report(Mistake::TooManyPushes);
        }
    }

    /// `glPopMatrix`: goes back to the matrix that was saved last.
    #[doc(alias = "glPopMatrix")]
    pub fn pop_matrix(&mut self) {
        match self.matrices.saved.pop_back() {
            Some(matrix) => self.set_matrix(matrix),
            None => self.report(Mistake::PopWithoutPush),
        }
    }

    /// `glLoadIdentity`: undoes every translation, rotation and scaling. The view stays.
    #[doc(alias = "glLoadIdentity")]
    pub fn load_identity(&mut self) {
        self.set_matrix(Affine::IDENTITY);
    }

    /// `glTranslatef`: moves what is drawn from now on.
    #[doc(alias = "glTranslatef")]
    pub fn translate(&mut self, by: Vec2) {
        if self.are_finite("translate", [by.x, by.y]) {
            self.multiply(Affine::translation([by.x.into(), by.y.into()]));
        }
    }

    /// `glRotatef(degrees, 0, 0, 1)`: turns what is drawn from now on, anticlockwise about the origin.
    #[doc(alias = "glRotatef")]
    pub fn rotate(&mut self, degrees: f32) {
        if self.are_finite("rotate", [degrees]) {
            self.multiply(Affine::rotation(degrees));
        }
    }

    /// `glScalef`: stretches what is drawn from now on. Points, lines and text keep their size.
    #[doc(alias = "glScalef")]
    pub fn scale(&mut self, by: Vec2) {
        if self.are_finite("scale", [by.x, by.y]) {
            self.multiply(Affine::scale([by.x.into(), by.y.into()]));
        }
    }

    fn multiply(&mut self, by: Affine) {
        self.set_matrix(self.matrices.current.after(&by));
    }

    fn set_matrix(&mut self, matrix: Affine) {
        self.matrices.current = matrix;
        self.update_transform();
    }
}
