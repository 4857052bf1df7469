//! The text round the field: status above, keys below, and help and notices over it.

use std::fmt::{self, Display};
use std::time::Duration;

use super::theme::{ACCENT, PANEL, PAPER, QUIET, RULE, TEXT, YELLOW};
use crate::draw::{Align, CANVAS, Colour, Immediate, Style};
use crate::math::{Vec2, vec2};
use crate::sim::World;
use crate::words::test_name;
use crate::words::{Lang, Phrase, phrase};

const HITS: Phrase = phrase("Hits: {}", "Kena: {}");
const TEST: Phrase = phrase("Test: {}", "Uji: {}");
const BULLETS: Phrase = phrase("Bullets: {}", "Peluru: {}");
const TIMES: Phrase = phrase("tick {} ms, frame {} ms", "tick {} ms, frame {} ms");
const PAUSED: Phrase = phrase("Paused, next tick {}", "Jeda, tick berikutnya {}");
const EASED: Phrase = phrase("accelerating", "dengan akselerasi");
const MUTED: Phrase = phrase("muted", "senyap");
const CREDIT: Phrase = phrase(
    "After articles by Heriady and exavolt",
    "Berdasarkan artikel karya Heriady dan exavolt",
);

const MARGIN_TEXT: Style = Style::new(27, QUIET);
const GAP: &str = "     ";

/// Measured by whoever has a clock, in milliseconds.
#[derive(Clone, Copy, Debug, Default)]
pub struct Timings {
    pub tick: f32,
    pub frame: f32,
}

impl Timings {
    /// Smoothed, so that the digits can be read. Not every frame has a tick.
    pub fn record(&mut self, tick: Option<Duration>, frame: Duration) {
        for (average, time) in [(&mut self.tick, tick), (&mut self.frame, Some(frame))] {
            *average += time.map_or(0.0, |time| (time.as_secs_f32() * 1000.0 - *average) * 0.15);
        }
    }
}

pub struct Status<'a> {
    pub world: &'a World,
    pub paused: bool,
    pub muted: bool,
    pub timings: Option<Timings>,
}

impl Status<'_> {
    pub fn draw(&self, list: &mut Immediate, lang: Lang) {
        let world = self.world;
        let hits = fmt::from_fn(|out| match world.hits().len() {
            1..=6 => world.hits().enumerate().try_for_each(|(index, hits)| {
                write!(
                    out,
                    "{}{}",
                    if index > 0 { " · " } else { "" },
                    lang.count(hits)
                )
            }),
            _ => write!(out, "{}", lang.count(world.hits().sum())),
        });
        let status = fmt::from_fn(|out| {
            write!(out, "{}{GAP}", lang.fill(HITS, &[&hits]))?;
            write!(
                out,
                "{}",
                lang.fill(TEST, &[&lang.say(test_name(world.rules().collision))])
            )?;
            if world.scene().swarm.is_some() {
                write!(
                    out,
                    "{GAP}{}",
                    lang.fill(BULLETS, &[&lang.count(world.bullet_count() as u64)])
                )?;
                if let Some(Timings { tick, frame }) = self.timings {
                    write!(
                        out,
                        "{GAP}{}",
                        lang.fill(TIMES, &[&lang.hundredths(tick), &lang.hundredths(frame)])
                    )?;
                }
            }
            let flags = [
                (world.fighter().mover.acceleration().is_some(), EASED),
                (self.muted, MUTED),
            ];
            flags
                .into_iter()
                .filter(|flag| flag.0)
                .try_for_each(|(_, name)| write!(out, "{GAP}{}", lang.say(name)))
        });
        list.text(
            vec2(-900.0, 520.0),
            Align::Left,
            MARGIN_TEXT.coloured(TEXT).fitted(&status, 1350.0),
            &status,
        );
        if self.paused {
            list.text(
                vec2(900.0, 520.0),
                Align::Right,
                MARGIN_TEXT.coloured(YELLOW),
                lang.fill(PAUSED, &[&world.ticks()]),
            );
        }
    }
}

/// One slim line of keys, each with a word or two.
pub fn draw_hints(
    list: &mut Immediate,
    hints: impl Iterator<Item = (Phrase, Phrase)> + Clone,
    lang: Lang,
) {
    let (key_style, space) = (MARGIN_TEXT.coloured(TEXT).bold(), 30.0);
    let width = |(key, word)| {
        key_style.width(lang.say(key)) + 9.0 + MARGIN_TEXT.width(lang.say(word)) + space
    };
    let mut x = (space - hints.clone().map(width).sum::<f32>()) / 2.0;
    for (key, word) in hints {
        x = list
            .text(vec2(x, -520.0), Align::Left, key_style, lang.say(key))
            .max
            .x
            + 9.0;
        x = list
            .text(vec2(x, -520.0), Align::Left, MARGIN_TEXT, lang.say(word))
            .max
            .x
            + space;
    }
}

/// Takes the place of the hints for a moment, so that it never covers anything.
pub fn draw_notice(list: &mut Immediate, text: impl Display) {
    list.text(
        vec2(0.0, -520.0),
        Align::Centre,
        Style::new(30, YELLOW).bold().fitted(&text, 1860.0),
        &text,
    );
}

/// A titled list of keys, and what each does.
pub struct HelpSection {
    pub title: Phrase,
    pub rows: Vec<(Phrase, Phrase)>,
}

/// The sections run down the left column, and on to the right one when that is full.
pub fn draw_help(list: &mut Immediate, sections: &[HelpSection], lang: Lang) {
    const TOP: f32 = 410.0;
    const ROW: f32 = 46.0;
    let panel = CANVAS.grow(-60.0);
    list.fill(CANVAS, PAPER.faded(0.6));
    list.fill(panel, PANEL);
    list.line_loop(panel.corners(), RULE);
    let mut at = vec2(-850.0, TOP);
    for section in sections {
        if at.y - ROW * section.rows.len() as f32 <= -400.0 {
            at = vec2(30.0, TOP);
        }
        list.text(
            at,
            Align::Left,
            Style::new(36, ACCENT).bold(),
            lang.say(section.title),
        );
        for &(key, does) in &section.rows {
            at.y -= ROW;
            list.text(at, Align::Left, Style::new(33, TEXT).bold(), lang.say(key));
            list.text(
                at + vec2(270.0, 0.0),
                Align::Left,
                Style::new(33, QUIET),
                lang.say(does),
            );
        }
        at.y -= ROW * 1.5;
    }
    list.text(
        vec2(0.0, -445.0),
        Align::Centre,
        MARGIN_TEXT,
        lang.say(CREDIT),
    );
}

/// One line in several colours, made smaller if it would not fit in `room`.
pub fn draw_spans(
    list: &mut Immediate,
    mut at: Vec2,
    room: f32,
    style: Style,
    spans: &[(String, Colour)],
) {
    let style = style.fitted(
        spans.iter().map(|span| span.0.as_str()).collect::<String>(),
        room,
    );
    for (text, colour) in spans {
        at.x = list
            .text(at, Align::Left, style.coloured(*colour), text)
            .max
            .x;
    }
}
