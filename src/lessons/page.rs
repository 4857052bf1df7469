//! What a lesson draws on: a figure at the left, and the formula at the right, row under row.

use super::Lesson;
use crate::draw::{Art, Colour, Immediate, Style};
use crate::math::{Bounds, Triangle, Vec2, vec2};
use crate::view::figure::Figure;
use crate::view::hud;
use crate::view::theme::{ACCENT, PANEL, QUIET, TEXT};
use crate::words::{Lang, Phrase, phrase};

pub const FRAME: Bounds = Bounds::new(vec2(-860.0, -440.0), vec2(170.0, 466.0));
pub const FORMULA: Bounds = Bounds::new(vec2(222.0, -226.0), vec2(922.0, 158.0));
const ROW_HEIGHT: f32 = 42.0;
const PROSE: Style = Style::new(33, TEXT);

const TRY: Phrase = phrase("Try this", "Coba ini");
const EQUAL_CORNERS: Phrase = phrase(
    "Two corners are in one place, so a side has no length and no direction. Drag them apart.",
    "Dua titik sudut berimpit, jadi ada sisi tanpa panjang dan arah. Seret agar terpisah.",
);
const FLAT: Phrase = phrase(
    "The corners are on one line, so the triangle has no area and no inside.",
    "Ketiga titik sudut segaris, jadi segitiga ini tidak punya luas maupun bagian dalam.",
);

pub struct Page<'a> {
    pub figure: Figure<'a>,
    pub lang: Lang,
    /// For a lesson that moves: 30 a second.
    pub ticks: u64,
    pub bitmaps: &'a Art,
    /// The top of the next row.
    pub(super) row_top: f32,
    /// Drawn after the figure, so that nothing covers them.
    pub(super) notes: Vec<(Phrase, Colour)>,
}

impl Page<'_> {
    /// A line of the formula.
    pub fn row(&mut self, colour: Colour, text: impl ToString) {
        self.spans(&[(text.to_string(), colour)]);
    }

    /// A line of the formula in several colours.
    pub fn spans(&mut self, spans: &[(String, Colour)]) {
        self.line(Style::new(36, TEXT), spans);
    }

    /// The formula's conclusion.
    pub fn verdict(&mut self, hit: bool, text: impl ToString) {
        self.line(
            Style::new(36, TEXT).bold(),
            &[(text.to_string(), if hit { ACCENT } else { TEXT })],
        );
    }

    /// Room for a chart among the rows.
    pub fn space(&mut self, height: f32) -> Bounds {
        self.row_top -= height;
        Bounds::new(
            vec2(FORMULA.min.x, self.row_top),
            vec2(FORMULA.max.x, self.row_top + height),
        )
    }

    /// A sentence across the top of the figure.
    pub fn note(&mut self, colour: Colour, phrase: Phrase) {
        self.notes.push((phrase, colour));
    }

    pub fn note_if_degenerate(&mut self, triangle: Triangle) {
        if triangle.has_equal_corners() {
            self.note(TEXT, EQUAL_CORNERS);
        } else if triangle.is_degenerate() {
            self.note(TEXT, FLAT);
        }
    }

    /// The small square that marks a right angle at `corner`, between two directions.
    pub fn right_angle(&mut self, corner: Vec2, first: Vec2, second: Vec2) {
        if let (Some(first), Some(second)) = (first.try_normalize(), second.try_normalize()) {
            let (first, second) = (
                first * self.figure.units(20.0),
                second * self.figure.units(20.0),
            );
            self.figure.outline(
                &[
                    corner,
                    corner + first,
                    corner + first + second,
                    corner + second,
                ],
                2.0,
                QUIET,
            );
        }
    }

    pub(super) fn draw_notes(&mut self) {
        let (style, room) = (Style::new(31, TEXT), FRAME.size().x - 40.0);
        let mut top = FRAME.max.y;
        for (phrase, colour) in std::mem::take(&mut self.notes) {
            let text = self.lang.say(phrase);
            let height = style.wrap(text, room).count() as f32 * style.line_height() + 10.0;
            let banner = Bounds::new(vec2(FRAME.min.x, top - height), vec2(FRAME.max.x, top));
            self.figure.list.fill(banner, PANEL.faded(0.92));
            self.figure.list.paragraph(
                vec2(FRAME.min.x + 20.0, top - 5.0),
                room,
                style.coloured(colour),
                text,
            );
            self.figure.keep_clear(banner);
            top -= height;
        }
    }

    fn line(&mut self, style: Style, spans: &[(String, Colour)]) {
        let place = self.space(ROW_HEIGHT);
        hud::draw_spans(
            self.figure.list,
            vec2(place.min.x, place.centre().y),
            place.size().x,
            style,
            spans,
        );
    }
}

/// The parts of the right-hand column that never change.
pub fn draw_prose(list: &mut Immediate, lesson: &Lesson, lang: Lang) {
    let (left, room) = (FORMULA.min.x - 12.0, FORMULA.size().x + 28.0);
    let title = lang.say(lesson.title);
    let below = list.paragraph(
        vec2(left, FRAME.max.y + 6.0),
        room,
        Style::new(46, TEXT).bold().fitted(title, room),
        title,
    );
    list.paragraph(vec2(left, below - 8.0), room, PROSE, lang.say(lesson.about));
    list.fill(FORMULA.grow(14.0), PANEL);
    let below = list.paragraph(
        vec2(left, -312.0),
        room,
        PROSE.coloured(ACCENT).bold(),
        lang.say(TRY),
    );
    list.paragraph(vec2(left, below), room, PROSE, lang.say(lesson.try_this));
}
