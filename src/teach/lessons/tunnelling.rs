//! A bullet that steps over a tip, and the swept test that catches it.

use super::shared::setup::{Given, Setup};
use super::shared::sheet::Sheet;
use super::shared::slider::Slider;
use super::{Goal, IN_A_GAME, Lesson};
use crate::math::{Contact, Vec2, vec2};
use crate::paper::{Number, Point, equals};
use crate::view::block::span;
use crate::view::figure::Figure;
use crate::view::theme::Theme;
use crate::words::{Phrase, fill, phrase};

pub const LESSON: Lesson = Lesson {
    name: "tunnelling",
    indonesian_name: "menembus",
    group: IN_A_GAME,
    tab: phrase("Tunnelling"),
    title: phrase("Stepping over a tip"),
    about: phrase(
        "A bullet does not slide: it jumps once in each tick of the game's clock, and is tested only where it lands. A fast one can jump right over a thin tip. The swept test asks about the whole step instead, and finds the first contact.",
    ),
    handles: &["A", "B", "C", "P", "Q"],
    goals: &[
        Goal {
            task: phrase("Make a position land in the triangle."),
            hint: phrase("Lower the speed."),
            why: phrase(
                "A step that is shorter than the way through the triangle cannot jump over it.",
            ),
        },
        Goal {
            task: phrase("Make the bullet tunnel at a speed of 1 or less."),
            hint: phrase("Move P and Q nearer the tip."),
            why: phrase(
                "A tip gets thinner than any step, so no speed is safe. Only the swept test is.",
            ),
        },
    ],
    start,
    describe,
    draw,
};

const SPEED: Phrase = phrase("Speed");
const STEP: Phrase = phrase("each step, from P toward Q");
const NONE_LANDS: Phrase = phrase("      all are outside: MISS");
const STEPS: Phrase = phrase("Testing the steps between them (swept)");
const NONE_TOUCHES: Phrase = phrase("      no step touches: MISS");
const CONTACT: Phrase = phrase("contact");
const TUNNELS: Phrase = phrase("The bullet tunnels through!");
const AGREE: Phrase = phrase("The two tests agree.");
const NO_WAY: Phrase = phrase("P and Q are in one place, so the bullet stands still.");

const MAX_STEPS: f32 = 300.0;

fn start(given: &Given) -> Setup {
    let [a, b, c] = given
        .corners()
        .unwrap_or([vec2(4.0, 0.0), vec2(8.0, 0.0), vec2(6.0, 8.0)]);
    let slider = Slider::around(SPEED, a.distance(b) * 0.75);
    // Parallel to AB near the tip, with the tip halfway between two positions.
    let tip = a.lerp(b, 0.5).lerp(c, 0.75);
    let way = (b - a).try_normalize().unwrap_or(vec2(1.0, 0.0));
    let p = given
        .p()
        .unwrap_or(tip - way * (slider.value.machine() * 1.5));
    let mut setup = Setup::new([a, b, c, p, tip + (tip - p)]);
    setup.slider = Some(slider);
    setup
}

/// The bullet's way from P toward Q, and what each test makes of it.
struct Flight {
    velocity: Vec2,
    positions: Vec<Vec2>,
    /// The first position that is in the triangle.
    landing: Option<usize>,
    /// The first step that touches it.
    contact: Option<(usize, Contact)>,
}

impl Flight {
    fn new(setup: &Setup) -> Self {
        let (triangle, speed) = (setup.triangle(), setup.slider_value());
        let (p, q) = (setup.points[3], setup.points[4]);
        let velocity = (q - p).try_normalize().unwrap_or_default() * speed;
        let steps = (p.distance(q) / speed - 1e-3).ceil().clamp(1.0, MAX_STEPS) as usize;
        let positions: Vec<Vec2> = (0..=steps).map(|tick| p + velocity * tick as f32).collect();
        let landing = positions
            .iter()
            .position(|&position| triangle.exact_test(position).is_hit());
        let touches = |step: usize| {
            Some((
                step,
                triangle.swept_test(positions[step], positions[step + 1])?,
            ))
        };
        let contact = (0..steps).find_map(touches);
        Self {
            velocity,
            positions,
            landing,
            contact,
        }
    }
}

fn describe(sheet: &mut Sheet<'_>, setup: &Setup) {
    let Sheet { lang, theme, .. } = *sheet;
    let flight = Flight::new(setup);
    sheet.note_if_degenerate(setup.on_paper().each_ref());
    if flight.velocity == Vec2::ZERO {
        sheet.note(theme.text, NO_WAY);
    }

    sheet.value(
        theme.text,
        lang.say(STEP),
        &Point::as_read(flight.velocity).shown(lang),
    );
    sheet.gap();
    sheet.row(
        theme.yellow,
        fill!(
            lang,
            "Testing the {count} positions",
            count = flight.positions.len()
        ),
    );
    match flight.landing {
        Some(tick) => sheet.row(
            theme.yellow,
            fill!(lang, "      position {tick} is in the triangle: HIT", tick),
        ),
        None => sheet.row(theme.yellow, lang.say(NONE_LANDS)),
    }
    sheet.gap();
    sheet.row(theme.green, lang.say(STEPS));
    match flight.contact {
        Some((step, contact)) => {
            let t = Number::as_read(contact.t).shown(lang);
            sheet.row(
                theme.green,
                fill!(
                    lang,
                    "      step {step} → {next} touches at t {equals} {t}: HIT",
                    step,
                    next = (step + 1),
                    equals = equals(&[&t]),
                    t
                ),
            );
        }
        None => sheet.row(theme.green, lang.say(NONE_TOUCHES)),
    }

    let tunnels = flight.contact.is_some() && flight.landing.is_none();
    let (colour, conclusion) = if tunnels {
        (theme.magenta, TUNNELS)
    } else {
        (theme.text, AGREE)
    };
    sheet.verdict = Some(span(colour, lang.say(conclusion)));
    sheet.meets = [
        flight.landing.is_some(),
        tunnels && setup.slider_value() <= 1.0,
        false,
    ];
}

fn draw(figure: &mut Figure<'_>, setup: &Setup) {
    let Theme {
        red,
        green,
        yellow,
        quiet,
        ..
    } = figure.theme;
    let lang = figure.lang;
    let Flight {
        velocity,
        positions,
        mut landing,
        mut contact,
    } = Flight::new(setup);
    if figure.hides_answers {
        (landing, contact) = (None, None);
    }

    figure.triangle(setup.triangle(), red);
    figure.dashed_line(positions[0], positions[positions.len() - 1], 1.7, quiet);
    if let Some((step, contact)) = contact {
        figure.line(positions[step], positions[step + 1], 4.7, green);
        figure.dot(contact.point, 6.0, green);
        let text = format!(
            "{} {}",
            lang.say(CONTACT),
            Point::as_read(contact.point).shown(lang)
        );
        figure.label(contact.point, velocity.perp() - velocity, green, text);
    }
    let numbered_every = (figure.units(48.0) / setup.slider_value()).ceil().max(1.0) as usize;
    for (tick, &position) in positions.iter().enumerate() {
        figure.dot(
            position,
            if landing == Some(tick) { 10.0 } else { 6.0 },
            yellow,
        );
        if tick % numbered_every == 0 || landing == Some(tick) {
            figure.label(position, -velocity.perp(), yellow, tick);
        }
    }
}
