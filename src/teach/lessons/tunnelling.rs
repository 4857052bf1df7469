//! A bullet that steps over a tip, and the swept test that catches it.

use super::shared::numbers::Given;
use super::shared::setup::Setup;
use super::shared::sheet::Sheet;
use super::shared::slider::Slider;
use super::{Goal, IN_A_GAME, Lesson};
use crate::math::{Vec2, vec2};
use crate::paper::{Flight, Number, Point, equals};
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

const NO_WAY: Phrase = phrase("P and Q are in one place, so the bullet stands still.");

/// More positions than this are not drawn one by one. They are all tested.
const MOST_DOTS: f32 = 300.0;

fn start(given: &Given) -> Setup {
    let [a, b, c] = given
        .corners()
        .unwrap_or([vec2(4.0, 0.0), vec2(8.0, 0.0), vec2(6.0, 8.0)]);
    let slider = Slider::around(phrase("Speed"), a.distance(b) * 0.75);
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

fn flight(setup: &Setup) -> Flight {
    let [a, b, c, p, q] = setup.on_paper();
    Flight::new(&[a, b, c], &p, &q, &setup.paper_slider())
}

fn velocity(setup: &Setup) -> Vec2 {
    let way = setup.points[4] - setup.points[3];
    way.try_normalize().unwrap_or_default() * setup.slider_value()
}

fn describe(sheet: &mut Sheet<'_>, setup: &Setup) {
    let Sheet { lang, theme, .. } = *sheet;
    let Flight {
        steps,
        landing,
        contact,
    } = flight(setup);
    let one = Number::from(1);
    sheet.note_if_degenerate(setup.on_paper().each_ref());
    if setup.paper_point(3) == setup.paper_point(4) {
        sheet.note(theme.text, NO_WAY);
    }

    sheet.value(
        theme.text,
        lang.say(phrase("each step, from P toward Q")),
        &Point::as_read(velocity(setup)).shown(lang),
    );
    sheet.gap();
    let count = &steps + &one;
    sheet.row(
        theme.yellow,
        fill!(lang, "Testing the {count} positions", count),
    );
    let by_positions = match &landing {
        Some(tick) => fill!(lang, "      position {tick} is in the triangle: HIT", tick),
        None => lang.say(phrase("      all are outside: MISS")).into(),
    };
    sheet.row(theme.yellow, by_positions);
    sheet.gap();
    sheet.row(
        theme.green,
        lang.say(phrase("Testing the steps between them (swept)")),
    );
    let by_steps = match &contact {
        Some(contact) => {
            let mut t = contact.t.shown(lang);
            t.is_exact &= contact.is_t_exact;
            let (step, next, equals) = (&contact.step, &contact.step + &one, equals(&[&t]));
            fill!(
                lang,
                "      step {step} → {next} touches at t {equals} {t}: HIT",
                step,
                next,
                equals,
                t
            )
        }
        None => lang.say(phrase("      no step touches: MISS")).into(),
    };
    sheet.row(theme.green, by_steps);

    let tunnels = contact.is_some() && landing.is_none();
    let (colour, conclusion) = if tunnels {
        (theme.magenta, phrase("The bullet tunnels through!"))
    } else {
        (theme.text, phrase("The two tests agree."))
    };
    sheet.verdict = Some(span(colour, lang.say(conclusion)));
    sheet.meets = [
        landing.is_some(),
        tunnels && setup.paper_slider() <= one,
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
        steps,
        mut landing,
        mut contact,
    } = flight(setup);
    if figure.hides_answers {
        (landing, contact) = (None, None);
    }
    let (velocity, steps) = (velocity(setup), steps.to_f32());
    let position = |tick: f32| setup.points[3] + velocity * tick;

    figure.triangle(setup.triangle(), red);
    figure.dashed_line(position(0.0), position(steps), 1.7, quiet);
    if let Some(contact) = contact {
        let (step, at) = (contact.step.to_f32(), contact.point.machine());
        figure.line(position(step), position(step + 1.0), 4.7, green);
        figure.dot(at, 6.0, green);
        let text = format!(
            "{} {}",
            lang.say(phrase("contact")),
            contact.point.shown(lang)
        );
        figure.label(at, velocity.perp() - velocity, green, text);
    }
    let drawn_every = (steps / MOST_DOTS).ceil();
    let numbered_every = (figure.units(48.0) / setup.slider_value() / drawn_every)
        .ceil()
        .max(1.0);
    for dot in 0..=(steps / drawn_every) as u32 {
        let tick = dot as f32 * drawn_every;
        figure.dot(position(tick), 6.0, yellow);
        let is_landing = landing
            .as_ref()
            .is_some_and(|landing| landing.to_f32() == tick);
        if dot as f32 % numbered_every == 0.0 && !is_landing {
            figure.label(position(tick), -velocity.perp(), yellow, tick);
        }
    }
    if let Some(tick) = landing {
        figure.dot(position(tick.to_f32()), 10.0, yellow);
        figure.first_label(position(tick.to_f32()), -velocity.perp(), yellow, tick);
    }
}
