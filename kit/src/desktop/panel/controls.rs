//! Shows a page's controls, and collects the commands that they give.

use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::{
    Align, Button, Checkbox, ComboBox, Id, Key, Response, Slider, StrokeKind, TextEdit, TextFormat,
    Ui, vec2,
};

use super::Pass;
use super::style::{CONTROL, KEY, bold, colour, plain};
use super::words::text;
use crate::screens::command::{Command, Field};
use crate::screens::page::{Control, Pick, Widget};

/// The width that a menu needs to show all its options at once, as tabs.
const ROOM_FOR_TABS: f32 = 940.0;
/// The most letters that a field takes. No number needs so many, and a huge paste would slow every
/// frame.
const MAX_LETTERS: usize = 200;

impl Pass {
    /// Shows controls side by side, with the message for any wrong entry under them.
    pub(super) fn row_of(&mut self, ui: &mut Ui, controls: &[Control]) {
        ui.horizontal_wrapped(|ui| {
            for control in controls {
                self.control(ui, control);
                if !matches!(control.widget, Widget::Choice(_)) {
                    self.tick(ui, control);
                }
            }
        });
        for control in controls {
            if let Some(feedback) = control
                .feedback
                .as_ref()
                .filter(|feedback| !feedback.is_right)
            {
                self.reply(ui, &control.id, &feedback.words);
            }
        }
    }

    fn tick(&self, ui: &mut Ui, control: &Control) {
        if control
            .feedback
            .as_ref()
            .is_some_and(|feedback| feedback.is_right)
        {
            ui.label(text("✓", bold(CONTROL), self.theme.green));
        }
    }

    fn control(&mut self, ui: &mut Ui, control: &Control) {
        let caption = self.label_and_key(control);
        match &control.widget {
            Widget::Button(command) => {
                let mut button = Button::new(caption).wrap_mode(egui::TextWrapMode::Extend);
                if control.is_main {
                    button = button.stroke((2.0, colour(self.theme.accent)));
                }
                let response = ui.add_enabled(control.is_enabled, button);
                self.on_click(ui, &control.id, &response, command);
            }
            Widget::Trigger { press, release } => self.trigger(ui, control, press, release),
            Widget::Checkbox { is_on, command } => {
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                let response = ui.add(Checkbox::new(&mut is_on.clone(), caption));
                self.on_click(ui, &control.id, &response, command);
                ui.add_space(4.0);
            }
            Widget::Choice(picks) => {
                ui.label(caption);
                for pick in picks {
                    self.pick(ui, pick, true);
                    if pick.is_chosen {
                        self.tick(ui, control);
                    }
                }
            }
            Widget::Menu(groups) if ui.available_size_before_wrap().x > ROOM_FOR_TABS => {
                self.tabs(ui, groups)
            }
            Widget::Menu(groups) => self.drop_down(ui, control, groups),
            Widget::Slider {
                field,
                position,
                last,
                marks,
                ..
            } => {
                let response = self.slider(ui, *field, (*position, *last), marks);
                self.show_focus(ui, &format!("{} slider", control.id), &response);
            }
            Widget::Number { field, text } => {
                let is_wrong = control
                    .feedback
                    .as_ref()
                    .is_some_and(|feedback| !feedback.is_right);
                ui.label(caption);
                let response = self.number(ui, Id::unique(&control.id), *field, text, is_wrong);
                self.show_focus(ui, &control.label, &response);
                ui.add_space(6.0);
            }
        }
    }

    /// A control's label, followed by its keyboard shortcut in small letters.
    fn label_and_key(&self, control: &Control) -> LayoutJob {
        let format = |font, ink| TextFormat {
            valign: Align::Center,
            ..TextFormat::simple(font, colour(ink))
        };
        let mut job = LayoutJob::default();
        job.append(&control.label, 0.0, format(plain(CONTROL), self.theme.text));
        if let Some(key) = &control.key {
            // A lone comma or full stop would pass for punctuation.
            let key = if key == "," || key == "." {
                format!("[ {key} ]")
            } else {
                key.clone()
            };
            job.append(&key, 6.0, format(bold(KEY), self.theme.accent));
        }
        job
    }

    fn on_click(&mut self, ui: &Ui, id: &str, response: &Response, command: &Command) {
        self.show_focus(ui, id, response);
        // The second half of a double click would skip a step or a problem.
        let turns_page = matches!(command, Command::TurnPage { .. } | Command::Another);
        if response.clicked() && !(turns_page && response.double_clicked()) {
            self.commands.push(command.clone());
        }
    }

    /// Outlines the control that has the keyboard's focus, and scrolls it into view.
    #[cfg_attr(not(test), expect(unused_variables))]
    fn show_focus(&mut self, ui: &Ui, id: &str, response: &Response) {
        #[cfg(test)]
        self.places.push((id.into(), response.rect));
        if response.has_focus() {
            ui.painter().rect_stroke(
                response.rect,
                5,
                (2.0, colour(self.theme.accent)),
                StrokeKind::Middle,
            );
        }
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
    }

    fn trigger(&mut self, ui: &mut Ui, control: &Control, press: &Command, release: &Command) {
        let response =
            ui.add(Button::new(self.label_and_key(control)).sense(egui::Sense::click_and_drag()));
        self.show_focus(ui, &control.id, &response);
        let is_down = response.is_pointer_button_down_on();
        let was_down = ui
            .data_mut(|data| std::mem::replace(data.get_temp_mut_or(response.id, false), is_down));
        match (was_down, is_down) {
            (false, true) => self.commands.push(press.clone()),
            (true, false) => self.commands.push(release.clone()),
            // It was pressed from the keyboard, or by a tap that was shorter than a frame.
            (false, false) if response.clicked() => {
                self.commands.extend([press.clone(), release.clone()])
            }
            (false, false) | (true, true) => {}
        }
    }

    fn pick(&mut self, ui: &mut Ui, pick: &Pick, has_frame: bool) {
        let ink = if pick.is_chosen {
            self.theme.paper
        } else {
            self.theme.text
        };
        let button = Button::new(text(&pick.label, plain(CONTROL), ink))
            .wrap_mode(egui::TextWrapMode::Extend)
            .selected(pick.is_chosen)
            .frame_when_inactive(has_frame || pick.is_chosen);
        let response = ui.add(button);
        self.on_click(ui, &pick.label, &response, &pick.command);
    }

    fn tabs(&mut self, ui: &mut Ui, groups: &[(String, Vec<Pick>)]) {
        for (_, picks) in groups {
            ui.separator();
            for pick in picks {
                self.pick(ui, pick, false);
            }
        }
    }

    fn drop_down(&mut self, ui: &mut Ui, control: &Control, groups: &[(String, Vec<Pick>)]) {
        let mut picks = groups
            .iter()
            .flat_map(|(group, picks)| picks.iter().map(move |pick| (group, pick)));
        let chosen = picks.find(|(_, pick)| pick.is_chosen);
        let chosen = chosen.map_or(String::new(), |(group, pick)| {
            format!("{group}: {}", pick.label)
        });
        let menu = ComboBox::from_id_salt(&control.id)
            .selected_text(chosen)
            .width(260.0)
            .show_ui(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                for (group, picks) in groups {
                    ui.label(text(group, bold(KEY), self.theme.quiet));
                    for pick in picks {
                        self.pick(ui, pick, false);
                    }
                }
                // A choice made with the keyboard is no click, which would close the menu.
                if !self.commands.is_empty() {
                    ui.close();
                }
            });
        self.show_focus(ui, &control.id, &menu.response);
    }

    fn slider(
        &mut self,
        ui: &mut Ui,
        field: Field,
        (position, last): (u64, u64),
        marks: &[u64],
    ) -> Response {
        let mut moved_to = position;
        ui.spacing_mut().slider_width = (ui.available_size_before_wrap().x - 4.0).max(100.0);
        let response = ui.add(
            Slider::new(&mut moved_to, 0..=last)
                .show_value(false)
                .smart_aim(false)
                .step_by(1.0),
        );
        // A running timeline must stop even for a press on the very tick that it is at.
        if moved_to != position || response.drag_started() {
            self.commands.push(Command::Slide(field, moved_to));
        }
        if response.drag_stopped() {
            self.commands.push(Command::Commit);
        }
        // The knob's centre stops short of each end by its radius.
        let rail = response
            .rect
            .shrink2(vec2(response.rect.height() / 2.5, 5.0));
        for &mark in marks {
            let x = rail.left() + rail.width() * mark as f32 / last.max(1) as f32;
            ui.painter()
                .vline(x, rail.y_range(), (2.5, colour(self.theme.red)));
        }
        response
    }

    /// Shows a field for a number. `Screens` owns its text, even while that is being typed.
    fn number(
        &mut self,
        ui: &mut Ui,
        id: Id,
        field: Field,
        value: &str,
        is_refused: bool,
    ) -> Response {
        let mut shown = value.to_owned();
        let ink = if is_refused {
            self.theme.red
        } else {
            self.theme.text
        };
        // The wider field holds all the digits of an `f32`.
        let width = if value.len() > 9 { 112.0 } else { 88.0 };
        let edit = TextEdit::singleline(&mut shown)
            .id(id)
            .desired_width(width)
            .char_limit(MAX_LETTERS);
        let mut output = edit.text_color(colour(ink)).margin(vec2(6.0, 4.0)).show(ui);
        let response = output.response.response.clone();

        let is_edited = response.changed();
        if is_edited {
            self.commands.push(Command::Type(field, shown.clone()));
        }
        // Typing replaces the old number, unless a second click has put the caret in it.
        let is_new_id = id.with("is new");
        let is_new =
            response.gained_focus() || ui.data(|data| data.get_temp(is_new_id)) == Some(true);
        if is_new && !is_edited {
            output.state.cursor.set_char_range(Some(CCursorRange::two(
                CCursor::new(0),
                CCursor::new(shown.chars().count()),
            )));
            output.state.store(ui.ctx(), id);
        }
        let is_button_down = ui.input(|input| input.pointer.any_down());
        ui.data_mut(|data| data.insert_temp(is_new_id, is_new && !is_edited && is_button_down));

        // `Screens` answers an entry in the next frame. A field whose entry is refused gets the
        // focus back.
        let entered_id = id.with("entered");
        let was_entered = ui.data_mut(|data| data.remove_temp(entered_id)) == Some(true);
        let mut keeps_keyboard = was_entered && is_refused;
        let is_answer = matches!(field, Field::Answer(_));
        keeps_keyboard |= is_answer && std::mem::take(&mut self.has_left_answer);
        if response.lost_focus() {
            let is_pressed = |key| ui.input(|input| input.key_pressed(key));
            self.commands.push(if is_pressed(Key::Escape) {
                Command::Discard(field)
            } else if is_pressed(Key::Enter) && is_answer {
                self.has_left_answer = true;
                Command::Enter(field, shown)
            } else {
                Command::Commit
            });
            if is_pressed(Key::Enter) {
                ui.data_mut(|data| data.insert_temp(entered_id, true));
                keeps_keyboard |= self.has_keyboard;
            }
        }
        if keeps_keyboard {
            response.request_focus();
            ui.data_mut(|data| data.insert_temp(is_new_id, true));
        }
        response
    }
}
