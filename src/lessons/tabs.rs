//! The strip along the top of a lesson. The game is stop 0 on the round, and the lessons follow.

use super::LESSONS;
use crate::draw::{Align, CANVAS, Immediate, Style};
use crate::math::{Bounds, Vec2, vec2};
use crate::view::theme::{ACCENT, QUIET, TEXT};
use crate::words::{Lang, Phrase, phrase};

pub const STOPS: usize = LESSONS.len() + 1;
const GAME: Phrase = phrase("Game", "Permainan");

fn place(stop: usize) -> Bounds {
    let width = (CANVAS.size().x - 60.0) / STOPS as f32;
    Bounds::around(
        vec2(CANVAS.min.x + 30.0 + width * (stop as f32 + 0.5), 510.0),
        vec2(width, 52.0),
    )
}

pub fn stop_at(pointer: Vec2) -> Option<usize> {
    (0..STOPS).find(|&stop| place(stop).contains(pointer))
}

pub fn draw(list: &mut Immediate, current: usize, pointer: Option<Vec2>, lang: Lang) {
    for (stop, name) in [GAME]
        .into_iter()
        .chain(LESSONS.map(|lesson| lesson.tab))
        .enumerate()
    {
        let colour = if pointer.and_then(stop_at) == Some(stop) {
            TEXT
        } else {
            QUIET
        };
        let style = if stop == current {
            Style::new(30, ACCENT).bold()
        } else {
            Style::new(30, colour)
        };
        let style = style.fitted(lang.say(name), place(stop).size().x - 8.0);
        let text = list.text(place(stop).centre(), Align::Centre, style, lang.say(name));
        if stop == current {
            list.fill(
                Bounds::new(
                    text.min - vec2(0.0, 9.0),
                    vec2(text.max.x, text.min.y - 5.0),
                ),
                ACCENT,
            );
        }
    }
}
