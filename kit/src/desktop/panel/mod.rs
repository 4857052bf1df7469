//! Shows a [`Page`](crate::screens::page::Page) with egui, round the picture that the screens
//! paint.
//!
//! The panel needs no window, so a screenshot shows all that the window does.

mod controls;
mod layout;
mod mesh;
mod stage;
mod style;
#[cfg(test)]
mod tests;
mod words;

use std::time::Duration;

use egui::{FocusDirection, PlatformOutput, RawInput, Rect, ViewportId};

use self::stage::Stage;
use crate::paint::{Canvas, Painter};
use crate::screens::Screens;
use crate::screens::command::{Command, Request};
use crate::view::theme::Theme;

/// How much Ctrl with + or − changes the size of everything but the game's field.
const TEXT_STEP: f32 = 1.125;

pub struct Panel {
    pub context: egui::Context,
    /// The theme that the context has been styled in.
    theme: Option<Theme>,
    text_size: f32,
    stage: Stage,
    /// Whether the person has moved the keyboard's focus to the controls. It then stays there after
    /// Enter in a field.
    has_keyboard: bool,
    wants_first_control: bool,
    /// Where each control of the last frame is, by its id.
    #[cfg(test)]
    places: Vec<(String, Rect)>,
}

/// What is left for the window to do after a frame.
pub struct Outcome {
    pub requests: Vec<Request>,
    pub platform: PlatformOutput,
    /// When the panel wants to be drawn again, if nothing else happens.
    pub again_after: Option<Duration>,
}

/// One pass over a page, and what the person did in it.
struct Pass {
    theme: Theme,
    has_keyboard: bool,
    reading_place: String,
    commands: Vec<Command>,
    /// Whether Enter has just left an answer, so that the next answer's field takes the keyboard.
    has_left_answer: bool,
    #[cfg(test)]
    places: Vec<(String, Rect)>,
}

impl Panel {
    pub fn new() -> Self {
        let context = egui::Context::default();
        style::set_up(&context);
        Self {
            context,
            theme: None,
            text_size: 1.0,
            stage: Stage::default(),
            has_keyboard: false,
            wants_first_control: false,
            #[cfg(test)]
            places: Vec::new(),
        }
    }

    /// The canvas for a window of this size, on a screen with this scale factor.
    ///
    /// A larger window has larger text, as a projector needs: 1280 x 720 and 4K look alike.
    pub fn canvas(&self, pixels: (u32, u32), screen_scale: f32) -> Canvas {
        let (width, height) = (pixels.0.max(1) as f32, pixels.1.max(1) as f32);
        let by_area = (width * height / (1280.0 * 720.0)).sqrt();
        let readable = 0.85 * screen_scale;
        let density = by_area
            .min(height / 640.0)
            .max(readable.min(height / 700.0))
            .min(width / 720.0);
        // Larger text must still leave room for the controls.
        let most = (width / layout::LEAST_ROOM.x).min(height / layout::LEAST_ROOM.y) * 0.99;
        // egui cannot lay out letters that have no size, or that are larger than its texture.
        let density = (density * self.text_size).min(most).clamp(0.1, 12.0);
        self.context
            .options_mut(|options| options.zoom_factor = density / screen_scale);
        Canvas::new(pixels, density)
    }

    /// Shows the current page, does what `input` asks, and records the whole frame in `gl`.
    pub fn frame(&mut self, screens: &mut Screens, input: RawInput, gl: &mut Painter) -> Outcome {
        let canvas = gl.canvas();
        let page = screens.page();
        if self.theme != Some(page.theme) {
            self.theme = Some(page.theme);
            style::apply(&self.context, page.theme);
        }
        let mut pass = Pass {
            theme: page.theme,
            has_keyboard: self.has_keyboard,
            reading_place: screens.reading_place(),
            commands: Vec::new(),
            has_left_answer: false,
            #[cfg(test)]
            places: Vec::new(),
        };
        // Pointer events are judged by the previous frame's layout, which is the one that the
        // person saw.
        let mut pointing = self.stage.commands(&self.context, &input.events, canvas);
        let output = self.context.run_ui(input, |ui| {
            if std::mem::take(&mut self.wants_first_control) {
                ui.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
            }
            self.stage.place = pass.show(ui, &page);
        });
        pointing.extend(self.stage.pinch(&self.context, canvas));
        self.has_keyboard &= self.has_focus();
        #[cfg(test)]
        self.places.clone_from(&pass.places);

        // The controls' commands go first, so that a field is entered before a press on the picture
        // acts.
        let commands: Vec<Command> = pass.commands.into_iter().chain(pointing).collect();
        let mut again_after = output
            .viewport_output
            .get(&ViewportId::ROOT)
            .map(|root| root.repaint_delay);
        if !commands.is_empty() {
            // The page that was just shown is now out of date.
            again_after = Some(Duration::ZERO);
        }
        let requests = commands
            .into_iter()
            .filter_map(|command| screens.execute(command))
            .collect();

        screens.paint(gl, mesh::on_canvas(self.stage.place, canvas));
        mesh::upload(gl, output.textures_delta);
        mesh::draw(
            gl,
            self.context
                .tessellate(output.shapes, output.pixels_per_point),
        );
        Outcome {
            requests,
            platform: output.platform_output,
            again_after: again_after.filter(|&delay| delay < Duration::MAX),
        }
    }

    /// Draws a frame with no input, for a screenshot. egui needs a few passes to measure
    /// everything.
    pub fn still(&mut self, screens: &mut Screens, gl: &mut Painter) {
        let canvas = gl.canvas();
        for _ in 0..3 {
            gl.start_frame(canvas);
            self.frame(screens, no_input(canvas), gl);
        }
    }

    pub fn resize_text(&mut self, steps: i32) {
        self.text_size =
            (self.text_size * TEXT_STEP.powi(steps)).clamp(TEXT_STEP.powi(-3), TEXT_STEP.powi(5));
    }

    pub fn focus_controls(&mut self) {
        self.has_keyboard = true;
        self.wants_first_control = true;
    }

    /// Whether the controls have the focus, and so take Tab, the arrows, Space, Enter and Esc.
    pub fn has_focus(&self) -> bool {
        self.context.egui_wants_keyboard_input() || self.context.any_popup_open()
    }

    pub fn is_typing(&self) -> bool {
        self.context.text_edit_focused()
    }
}

fn no_input(canvas: Canvas) -> RawInput {
    let size = canvas.bounds().size();
    RawInput {
        screen_rect: Some(Rect::from_min_size(
            egui::Pos2::ZERO,
            egui::vec2(size.x, size.y),
        )),
        max_texture_side: Some(MAX_TEXTURE_SIDE),
        ..RawInput::default()
    }
}

/// The largest texture that egui may use for its letters. Every supported OpenGL allows this size.
pub const MAX_TEXTURE_SIDE: usize = 2048;
