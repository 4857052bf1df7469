//! Starting a frame, and choosing which part of the plane it shows.

use super::affine::Affine;
use super::{Immediate, Mistake};
use crate::math::{Bounds, Vec2, vec2};

/// The frame and its view.
impl Immediate {
    /// `glViewport`: starts a blank frame of this many pixels. The module `window` calls it for you.
    ///
    /// Until a view is set, a unit is a pixel, (0, 0) is the middle and y is up.
    #[doc(alias = "glViewport")]
    pub fn clear(&mut self, width: u32, height: u32) {
        self.check_for_missing_end();
        self.list.empty();
        self.list.size = (width.max(1), height.max(1));
        self.list.erased_to = None;
        self.use_lasting_view();
    }

    /// `glClear`: wipes all that has been drawn, to the clear colour. Every setting stays.
    #[doc(alias = "glClear")]
    pub fn erase(&mut self) {
        self.check_for_missing_end();
        self.list.empty();
        self.list.erased_to = Some(self.list.clear_colour);
    }

    /// `gluOrtho2D`: gives the coordinates of the frame's four sides, until it is called again. The
    /// picture is stretched to fill the frame, and flipped if `left > right` or `bottom > top`.
    #[doc(alias("gluOrtho2D", "glOrtho"))]
    pub fn ortho_2d(&mut self, left: f32, right: f32, bottom: f32, top: f32) {
        let corners = [vec2(left, bottom), vec2(right, top)];
        if self.is_usable_view("ortho_2d", corners) {
            self.lasting_view = Some(corners);
            self.use_lasting_view();
        }
    }

    /// Shows the box between these corners as large as fits, for the rest of this frame only. Unlike
    /// [`ortho_2d`](Self::ortho_2d) it never stretches or flips the picture: x runs right and y up.
    pub fn ortho(&mut self, lower_left: Vec2, upper_right: Vec2) {
        if self.is_usable_view("ortho", [lower_left, upper_right]) {
            let view = Bounds::new(lower_left, lower_left).including(upper_right);
            let (width, height) = self.list.size;
            let scale = (width as f32 / view.size().x).min(height as f32 / view.size().y);
            self.set_view(view.centre().widen(), [scale.into(); 2]);
        }
    }

    /// `gluUnProject`: the point of the view that a pixel shows, whatever the matrix is. Pixels count
    /// from the upper left, as the mouse does.
    #[doc(alias = "gluUnProject")]
    #[must_use]
    pub fn unproject(&self, across: f32, down: f32) -> Vec2 {
        let half = self.list.half_size();
        self.view.unapply(vec2(across - half.x, half.y - down))
    }

    fn is_usable_view(&mut self, call: &'static str, [from, to]: [Vec2; 2]) -> bool {
        if !self.are_finite(call, [from.x, from.y, to.x, to.y]) {
            return false;
        }
        let is_empty = from.x == to.x || from.y == to.y;
        if is_empty {
            self.report(Mistake::EmptyView(call));
        }
        !is_empty
    }

    fn use_lasting_view(&mut self) {
        let Some([lower_left, upper_right]) = self.lasting_view else {
            return self.set_view((0.0, 0.0), [1.0, 1.0]);
        };
        let ((left, bottom), (right, top)) = (lower_left.widen(), upper_right.widen());
        let (width, height) = self.list.size;
        let centre = ((left + right) / 2.0, (bottom + top) / 2.0);
        let across = f64::from(width) / (right - left);
        let up = f64::from(height) / (top - bottom);
        self.set_view(centre, [across, up]);
    }

    /// Puts the point (x, y) in the middle of the frame.
    fn set_view(&mut self, (x, y): (f64, f64), pixels_per_unit: [f64; 2]) {
        self.view = Affine::scale(pixels_per_unit).after(&Affine::translation([-x, -y]));
        self.update_transform();
    }
}
