//! Shows a page's words and charts.

use egui::text::LayoutJob;
use egui::{
    Align, Align2, FontId, Frame, Label, Layout, Rect, RichText, Sense, TextFormat, Ui, vec2,
};

use super::Pass;
use super::style::{self, CONTROL, FORMULA, PROSE, bold, colour, plain};
use crate::screens::page::Item;
use crate::view::block::{Bar, Block, Span};
use crate::view::theme::DARK;
use segitiga::draw::Colour;

pub fn text(words: &str, font: FontId, ink: Colour) -> RichText {
    RichText::new(words).font(font).color(colour(ink))
}

/// Lays out spans in one line, with `gap` between them.
pub fn spans(spans: &[Span], font: FontId, gap: f32) -> LayoutJob {
    let mut job = LayoutJob::default();
    for (index, span) in spans.iter().enumerate() {
        let room_before = if index == 0 { 0.0 } else { gap };
        job.append(
            &span.text,
            room_before,
            TextFormat::simple(font.clone(), colour(span.colour)),
        );
    }
    job
}

impl Pass {
    pub(super) fn items(&mut self, ui: &mut Ui, items: &[Item]) {
        for item in items {
            match item {
                Item::Words(block) => self.block(ui, block),
                Item::Reply(reply) => self.reply(ui, &reply.text, reply),
                Item::Working(blocks) => {
                    let frame = Frame::new()
                        .fill(colour(self.theme.panel))
                        .corner_radius(6)
                        .inner_margin(8);
                    frame.show(ui, |ui| self.working(ui, blocks));
                }
                Item::Controls(controls) => self.row_of(ui, controls),
                Item::Keys(keys) => self.keys(ui, keys),
            }
        }
    }

    /// Shows feedback, and scrolls to it when it first appears. `id` tells it from other feedback
    /// with the same words.
    pub(super) fn reply(&self, ui: &mut Ui, id: &str, reply: &Span) {
        // The window has no second font for code.
        let words = text(&reply.text.replace('`', "\""), plain(PROSE), reply.colour);
        let label = ui.add(Label::new(words).wrap());
        let (id, pass) = (
            egui::Id::unique((id, &reply.text)),
            ui.ctx().cumulative_pass_nr(),
        );
        let last_shown = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id, 0), pass));
        if last_shown + 1 < pass {
            label.scroll_to_me(None);
        }
    }

    pub(super) fn working(&self, ui: &mut Ui, blocks: &[Block]) {
        ui.set_width(ui.available_width());
        ui.spacing_mut().item_spacing.y = 3.0;
        for block in blocks {
            self.block(ui, block);
        }
    }

    fn block(&self, ui: &mut Ui, block: &Block) {
        let theme = self.theme;
        match block {
            Block::Heading(heading) => {
                ui.add_space(4.0);
                ui.label(text(heading, bold(FORMULA), theme.accent));
            }
            Block::Prose(span) => {
                _ = ui.add(Label::new(text(&span.text, plain(PROSE), span.colour)).wrap())
            }
            Block::Row(row) => _ = ui.add(Label::new(spans(row, plain(FORMULA), 0.0)).wrap()),
            Block::Swatch(span, fill) => {
                ui.horizontal(|ui| {
                    let (patch, _) = ui.allocate_exact_size(vec2(48.0, 24.0), Sense::hover());
                    let edge = (1.0, colour(theme.quiet));
                    ui.painter()
                        .rect(patch, 3, colour(*fill), edge, egui::StrokeKind::Inside);
                    ui.add(Label::new(text(&span.text, plain(FORMULA), span.colour)).wrap());
                });
            }
            Block::Bars(rows) => rows.iter().for_each(|row| bars(ui, row)),
            Block::Gap => ui.add_space(5.0),
            Block::Goal { task, is_met, note } => {
                let (mark, ink) = if *is_met {
                    ("✓", theme.green)
                } else {
                    ("○", theme.quiet)
                };
                ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
                    ui.label(text(mark, bold(PROSE), ink));
                    ui.vertical(|ui| {
                        ui.spacing_mut().item_spacing.y = 2.0;
                        ui.add(Label::new(text(task, plain(PROSE), theme.text)).wrap());
                        if let Some(note) = note {
                            ui.add(Label::new(text(note, plain(CONTROL), ink)).wrap());
                        }
                    });
                });
            }
        }
    }

    fn keys(&self, ui: &mut Ui, keys: &[(String, String)]) {
        for (key, does) in keys {
            ui.with_layout(Layout::left_to_right(Align::Min), |ui| {
                ui.vertical(|ui| {
                    ui.set_width(125.0);
                    ui.label(text(key, bold(CONTROL), self.theme.text));
                });
                ui.add(Label::new(text(does, plain(CONTROL), self.theme.quiet)).wrap());
            });
        }
    }
}

/// One row of a chart: its bars end to end, each with its name if that fits.
fn bars(ui: &mut Ui, bars: &[Bar]) {
    let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
    let mut corner = row.min;
    for bar in bars {
        let place = Rect::from_min_size(corner, vec2(row.width() * bar.share, row.height()));
        corner.x = place.right();
        ui.painter().rect_filled(place, 0, colour(bar.colour));
        let ink = colour(DARK.paper);
        let name = ui
            .painter()
            .layout_no_wrap(bar.name.clone(), bold(style::CONTROL), ink);
        if name.size().x + 4.0 < place.width() {
            let at = Align2::CENTER_CENTER.anchor_size(place.center(), name.size());
            ui.painter().galley(at.min, name, ink);
        }
    }
}
