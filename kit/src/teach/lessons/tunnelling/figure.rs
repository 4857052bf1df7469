//! The figure and the working of the `tunnelling` lesson.

use crate::paper::{Flight, Number, Point, Root, equals};
use crate::teach::lessons::shared::numbers::Given;
use crate::teach::lessons::shared::setup::Setup;
use crate::teach::lessons::shared::sheet::{Sheet, with_length};
use crate::teach::lessons::shared::slider::Slider;
use crate::teach::practice::marking::Part;
use crate::teach::practice::{Problem, shot};
use crate::view::block::span;
use crate::view::figure::Figure;
use crate::view::theme::Theme;
use crate::words::{Lang, Phrase, fill, phrase, verbatim};
use segitiga::math::{Vec2, vec2};

const NO_WAY: Phrase = phrase("P and Q are in one place, so the bullet stands still.");
const ABOUT_T: Phrase =
    phrase("t says how far through that step the contact is: 0 at its start, and 1 at its end.");

/// At most this many positions are drawn, though all are tested.
const MOST_DOTS: f32 = 300.0;

pub fn start(given: &Given) -> Setup {
    let [a, b, c] = given
        .corners()
        .unwrap_or([vec2(4.0, 0.0), vec2(8.0, 0.0), vec2(6.0, 8.0)]);
    let slider = Slider::around(phrase("Speed"), a.distance(b) * 0.75);
    // Parallel to AB near the tip, with the tip halfway between two positions.
    let tip = a.lerp(b, 0.5).lerp(c, 0.75);
    let way = (b - a).try_normalize().unwrap_or(vec2(1.0, 0.0));
    let p = given
        .p()
        .unwrap_or(tip - way * (slider.value.to_f32() * 1.5));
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

pub fn describe(sheet: &mut Sheet<'_>, setup: &Setup) {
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

    let way = &setup.paper_point(4) - &setup.paper_point(3);
    if let Some(step) = with_length(&way, &setup.paper_slider(), lang) {
        sheet.value(
            theme.text,
            lang.say(phrase("each step, from P toward Q")),
            &step,
        );
    }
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
            sheet.remarks.push(span(theme.quiet, lang.say(ABOUT_T)));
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

pub fn draw(figure: &mut Figure<'_>, setup: &Setup) {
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
        let (step, at) = (contact.step.to_f32(), contact.point.to_f32());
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

// The steps.

pub fn target(figure: &mut Figure<'_>, setup: &Setup) {
    figure.triangle(setup.triangle(), figure.theme.red);
}

pub fn first_jump(figure: &mut Figure<'_>, setup: &Setup) {
    let (p, velocity, yellow) = (setup.points[3], velocity(setup), figure.theme.yellow);
    figure.dashed_line(p, setup.points[4], 1.7, figure.theme.quiet);
    figure.dot(p + velocity, 5.0, yellow);
    figure.arrow(p, p + velocity, 3.0, yellow);
    let name = format!("{} 1", figure.lang.say(phrase("Tick")));
    figure.label(p + velocity, -velocity.perp(), yellow, name);
}

pub fn positions(figure: &mut Figure<'_>, setup: &Setup) {
    let (p, velocity, yellow) = (setup.points[3], velocity(setup), figure.theme.yellow);
    figure.dashed_line(p, setup.points[4], 1.7, figure.theme.quiet);
    for tick in 1..=flight(setup).steps.to_f32().min(MOST_DOTS) as u16 {
        figure.dot(p + velocity * f32::from(tick), 5.0, yellow);
    }
}

pub fn x_in_tick_3(setup: &Setup, _: &[Option<Root>]) -> Vec<Part> {
    let jumps = &Number::from(3) * &setup.paper_slider();
    let x = Part::new(verbatim("x"), &(&setup.paper_point(3).x + &jumps));
    vec![x.slip(
        &jumps,
        phrase("The three jumps alone give {number}. Add where it started."),
    )]
}

pub fn first_hit(setup: &Setup, theirs: &[Option<Root>]) -> Vec<Part> {
    let problem = Problem {
        corners: setup.on_paper(),
        p: setup.paper_point(3),
        velocity: Point::as_read(velocity(setup)),
    };
    vec![shot::tick(&problem, theirs)]
}

pub fn jumps_over(setup: &Setup, lang: Lang) -> (String, bool) {
    match flight(setup).landing {
        Some(tick) => (fill!(lang, "It hits in tick {tick}.", tick), false),
        None => (lang.say(phrase("The bullet tunnels through!")).into(), true),
    }
}
