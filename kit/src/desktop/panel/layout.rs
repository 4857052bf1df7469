//! Where each part of a page goes, in a window of any shape.

use egui::{Align2, Area, Frame, Id, Label, Margin, Modal, Rect, ScrollArea, Ui, vec2};

use super::Pass;
use super::style::{CONTROL, FORMULA, PROSE, TITLE, bold, colour, plain};
use super::words::{spans, text};
use crate::screens::command::Command;
use crate::screens::page::{Item, Layout, Page};
use crate::view::block::{Block, span};

/// In a window smaller than this, in logical pixels, only the picture is shown.
pub const LEAST_ROOM: egui::Vec2 = vec2(520.0, 400.0);
const OVERLAY_WIDTH: f32 = 470.0;

impl Pass {
    /// Shows the page, and returns the room that is left for the picture.
    pub(super) fn show(&mut self, ui: &mut Ui, page: &Page) -> Rect {
        if ui.available_width() < LEAST_ROOM.x || ui.available_height() < LEAST_ROOM.y {
            return ui.max_rect();
        }
        let stage = match page.layout {
            Layout::Game => self.game(ui, page),
            Layout::Lesson | Layout::Step | Layout::Embedded => self.lesson(ui, page),
            Layout::Words => self.words_alone(ui, page),
        };
        if !page.help.is_empty() {
            self.help(ui, &page.help);
        }
        stage
    }

    /// Lays out the game. The picture fills whatever the side panel leaves, and the other controls
    /// float at its edges.
    fn game(&mut self, ui: &mut Ui, page: &Page) -> Rect {
        if !page.panel.is_empty() {
            self.side_panel(ui, page, 420.0);
        }
        let stage = ui.available_rect_before_wrap();
        let (mut line, mut hints) = (page.status.clone(), &page.hints);
        if let Some([title, what_to_do]) = &page.welcome {
            line.insert(0, span(self.theme.accent, title));
            hints = what_to_do;
        }
        let status = self.caption(
            ui,
            "status",
            stage,
            Align2::LEFT_TOP,
            spans(&line, plain(CONTROL), 22.0),
        );
        let hints = spans(&[span(self.theme.quiet, hints)], plain(CONTROL), 0.0);
        if status.width() + ui.painter().layout_job(hints.clone()).size().x + 30.0 < stage.width() {
            self.caption(ui, "hints", stage, Align2::RIGHT_TOP, hints);
        }
        let card = self.card(Margin::symmetric(5, 2));
        let bar = floating("bar", stage, Align2::CENTER_BOTTOM).show(ui.ctx(), |ui| {
            ui.set_max_width(stage.width());
            card.show(ui, |ui| self.row_of(ui, &page.bar));
        });

        let mut free = stage.shrink(6.0);
        free.min.y = status.bottom() + 6.0;
        free.max.y = bar.response.rect.top() - 6.0;
        if let Some(notice) = self.notice(ui, page, free) {
            // The overlay should not jump when a notice appears, so it moves only if the two would
            // overlap.
            if page.overlay_steps_aside || free.height() < 480.0 {
                free.min.y = notice.bottom() + 6.0;
            }
        }
        // While the side panel is open it holds the overlay's working, and only the verdict floats.
        match &page.verdict {
            _ if page.overlay.is_empty() => {}
            _ if page.panel.is_empty() => self.floating_overlay(ui, page, free),
            Some(verdict) => {
                let words = spans(std::slice::from_ref(verdict), bold(FORMULA), 0.0);
                self.caption(ui, "verdict", free, Align2::CENTER_BOTTOM, words);
            }
            None => {}
        }
        stage
    }

    fn floating_overlay(&mut self, ui: &Ui, page: &Page, free: Rect) {
        let corner = if page.overlay_steps_aside {
            Align2::LEFT_TOP
        } else {
            Align2::RIGHT_BOTTOM
        };
        let card = self
            .card(Margin::same(10))
            .stroke((1.0, colour(self.theme.rule)));
        floating("overlay", free, corner).show(ui.ctx(), |ui| {
            ui.set_width((OVERLAY_WIDTH + 22.0).min(free.width()));
            ui.set_max_height(free.height());
            card.show(ui, |ui| {
                ScrollArea::vertical().show(ui, |ui| {
                    for item in &page.overlay {
                        let Item::Working(blocks) = item else {
                            self.items(ui, std::slice::from_ref(item));
                            continue;
                        };
                        ui.scope(|ui| self.working(ui, blocks));
                        ui.add(
                            Label::new(spans(page.verdict.as_slice(), bold(FORMULA), 0.0)).wrap(),
                        );
                    }
                });
            });
        });
    }

    fn strip(&self, panel: egui::Panel) -> egui::Panel {
        let frame = Frame::new()
            .fill(colour(self.theme.paper))
            .inner_margin(Margin::symmetric(12, 5));
        panel
            .resizable(false)
            .show_separator_line(false)
            .frame(frame)
    }

    fn tabs_and_bar(&mut self, ui: &mut Ui, page: &Page) {
        self.strip(egui::Panel::top("tabs")).show(ui, |ui| {
            ui.horizontal(|ui| {
                self.row_of(ui, &page.tabs);
                ui.label(spans(&page.status, plain(CONTROL), 22.0));
            })
        });
        self.strip(egui::Panel::bottom("bar")).show(ui, |ui| {
            self.row_of(ui, &[&page.tools[..], &page.bar].concat())
        });
    }

    /// Lays out a page with no figure: one column of text, in the middle of a blank stage.
    fn words_alone(&mut self, ui: &mut Ui, page: &Page) -> Rect {
        self.tabs_and_bar(ui, page);
        let room = ui.available_rect_before_wrap();
        let column = Rect::from_center_size(
            room.center(),
            vec2(room.width().min(720.0) - 24.0, room.height()),
        );
        ui.scope_builder(egui::UiBuilder::new().max_rect(column), |ui| {
            self.scrolling_words(ui, page)
        });
        self.notice(ui, page, room.shrink(6.0));
        room
    }

    /// Lays out a lesson, with tabs above and the bar below. The figure is beside the text, or
    /// above it in an upright window.
    fn lesson(&mut self, ui: &mut Ui, page: &Page) -> Rect {
        self.tabs_and_bar(ui, page);
        self.side_panel(ui, page, (ui.available_width() * 0.4).clamp(400.0, 620.0));

        // The verdict's height is fixed, so that the figure stands still while the verdict changes.
        let is_narrow = ui.available_width() < 500.0;
        self.strip(egui::Panel::bottom("verdict"))
            .exact_size(if is_narrow { 84.0 } else { 60.0 })
            .show(ui, |ui| {
                let line = ui.max_rect();
                let verdict = ui.add(
                    Label::new(spans(page.verdict.as_slice(), bold(FORMULA + 1.0), 0.0)).wrap(),
                );
                let hints = ui.painter().layout_no_wrap(
                    page.hints.clone(),
                    plain(CONTROL - 1.0),
                    colour(self.theme.quiet),
                );
                let place = Align2::RIGHT_CENTER.align_size_within_rect(hints.size(), line);
                if place.left() > verdict.rect.right() + 20.0 {
                    ui.painter()
                        .galley(place.min, hints, colour(self.theme.quiet));
                }
            });

        let room = ui.available_rect_before_wrap();
        let mut stage = room.shrink2(vec2(12.0, 2.0));
        stage.max = stage.max.max(stage.min + vec2(40.0, 40.0));
        // No panel covers the margin round the figure, so it is painted here.
        let margin = ui.painter().with_clip_rect(room);
        for (width, ink) in [(14.0, self.theme.paper), (1.0, self.theme.rule)] {
            margin.rect_stroke(stage, 0, (width, colour(ink)), egui::StrokeKind::Outside);
        }

        self.notice(ui, page, stage.shrink(6.0));
        stage
    }

    fn side_panel(&mut self, ui: &mut Ui, page: &Page, width: f32) {
        let (room, is_game) = (ui.available_size(), page.layout == Layout::Game);
        let panel = if room.x > room.y {
            egui::Panel::right("beside").exact_size(width.min(room.x * 0.55))
        } else {
            egui::Panel::bottom("below").exact_size(room.y * 0.48)
        };
        let margin = Margin {
            left: if is_game || room.x <= room.y { 12 } else { 4 },
            right: 6,
            top: 0,
            bottom: 0,
        };
        let frame = Frame::new()
            .fill(colour(self.theme.paper))
            .inner_margin(margin);
        panel
            .resizable(false)
            .show_separator_line(is_game)
            .frame(frame)
            .show(ui, |ui| self.scrolling_words(ui, page));
    }

    fn scrolling_words(&mut self, ui: &mut Ui, page: &Page) {
        // Each lesson and step remembers how far it was scrolled. The scroll bar is always shown,
        // or the text would shift whenever the working grew.
        let always = egui::scroll_area::ScrollBarVisibility::AlwaysVisible;
        let scroll = ScrollArea::vertical().id_salt(&self.reading_place);
        scroll
            .auto_shrink(false)
            .scroll_bar_visibility(always)
            .show(ui, |ui| {
                if page.layout != Layout::Game {
                    ui.add(Label::new(text(&page.title, bold(TITLE), self.theme.text)).wrap());
                }
                self.items(ui, &page.overlay);
                self.items(ui, &page.panel);
                ui.add_space(8.0);
            });
    }

    /// Shows the passing notice, or else the problem or result that stays until it is dismissed.
    fn notice(&mut self, ui: &Ui, page: &Page, free: Rect) -> Option<Rect> {
        if let Some(notice) = &page.notice {
            let words = spans(&[span(self.theme.yellow, notice)], bold(PROSE), 0.0);
            return Some(self.caption(ui, "notice", free, Align2::CENTER_TOP, words));
        }
        let problem = page
            .problems
            .first()
            .map(|problem| (self.theme.red, problem));
        let (ink, words) = problem.or(page
            .result
            .as_ref()
            .map(|result| (self.theme.green, result)))?;
        let card = self.card(Margin::symmetric(9, 3));
        let shown = floating("result", free, Align2::CENTER_TOP).show(ui.ctx(), |ui| {
            ui.set_max_width(free.width());
            card.show(ui, |ui| {
                ui.horizontal_wrapped(|ui| {
                    ui.label(text(words, bold(PROSE), ink));
                    if ui.button("×").clicked() {
                        self.commands.push(Command::Dismiss);
                    }
                })
            })
        });
        Some(shown.response.rect)
    }

    /// Shows the help in a dialog. Each heading starts a column, if there is room for columns.
    fn help(&mut self, ui: &Ui, items: &[Item]) {
        let room = ui.ctx().content_rect().size() - vec2(56.0, 56.0);
        let card = self.card(Margin::same(16));
        let modal = Modal::new(Id::unique("help"))
            .frame(card)
            .show(ui.ctx(), |ui| {
                ui.set_width(room.x.min(1_120.0));
                ui.set_max_height(room.y);
                ScrollArea::vertical().show(ui, |ui| {
                    let parts: Vec<_> = items
                        .chunk_by(|_, next| !matches!(next, Item::Words(Block::Heading(_))))
                        .collect();
                    let count = if room.x > 820.0 { parts.len() } else { 1 };
                    ui.columns(count, |columns| {
                        for (index, part) in parts.into_iter().enumerate() {
                            self.items(&mut columns[index % count], part);
                        }
                    });
                });
            });
        if modal.backdrop_response.clicked() {
            self.commands.push(Command::Help);
        }
    }

    /// Draws text on a background of its own, so that it can be read over any picture. Clicks pass
    /// through it.
    fn caption(
        &self,
        ui: &Ui,
        name: &str,
        within: Rect,
        corner: Align2,
        mut words: egui::text::LayoutJob,
    ) -> Rect {
        let padding = vec2(9.0, 3.0);
        words.wrap.max_width = within.width() - 2.0 * padding.x;
        let painter = ui
            .ctx()
            .layer_painter(egui::LayerId::new(egui::Order::Middle, Id::unique(name)));
        let galley = painter.layout_job(words);
        let place = corner.align_size_within_rect(galley.size() + 2.0 * padding, within);
        painter.rect_filled(place, 5, colour(self.theme.panel.faded(0.95)));
        painter.galley(place.min + padding, galley, colour(self.theme.text));
        place
    }

    fn card(&self, margin: Margin) -> Frame {
        Frame::new()
            .fill(colour(self.theme.panel))
            .corner_radius(6)
            .inner_margin(margin)
    }
}

fn floating(name: &str, within: Rect, corner: Align2) -> Area {
    let area = Area::new(Id::unique(name))
        .constrain_to(within)
        .anchor(corner, vec2(0.0, 0.0));
    // The area stops clicks from reaching the picture, but never takes the keyboard's focus.
    area.fade_in(false).sense(egui::Sense::CLICK)
}
