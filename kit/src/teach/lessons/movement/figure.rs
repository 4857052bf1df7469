//! The figure and the working of the `movement` lesson.

use crate::paper::{Number, Root};
use crate::teach::lessons::shared::numbers::Given;
use crate::teach::lessons::shared::setup::Setup;
use crate::teach::lessons::shared::sheet::{Sheet, unit_vector};
use crate::teach::lessons::shared::slider::Slider;
use crate::teach::practice::marking::Part;
use crate::view::figure::Figure;
use crate::view::theme::Theme;
use crate::words::{Phrase, fill, phrase};
use segitiga::draw::Colour;
use segitiga::math::{Bounds, Mover, Vec2, vec2};

const DISPLACEMENT: Phrase = phrase("displacement");
const TOO_FAR: Phrase = phrase("At this speed, B is too many ticks away to show.");
const ARRIVED: Phrase =
    phrase("A is already at B. There is no direction to work out, so nothing moves.");
const MOVERS: [Phrase; 3] = [phrase("naive"), phrase("article"), phrase("eased")];

const MAX_TICKS: f32 = 200.0;
/// The eased mover takes this many ticks to reach its speed.
const RUN_UP: f32 = 4.0;

pub fn start(given: &Given) -> Setup {
    let [a, b, _] = given
        .corners()
        .unwrap_or([Vec2::ZERO, vec2(12.0, 5.0), Vec2::ZERO]);
    let b = given.p().unwrap_or(b);
    let way = b - a;
    let mut setup = Setup::new([a, b]);
    setup.slider = Some(Slider::around(phrase("Speed"), way.length() / 8.6));
    // Room for the three lanes, and below them for the plot.
    setup.also_show = vec![
        a + way.perp() * 0.3,
        b + way.perp() * 0.3,
        b + way * 0.08,
        a - way.perp() * 0.15,
    ];
    setup.ticks = Some(0);
    setup
}

fn colours(theme: Theme) -> [Colour; 3] {
    [theme.magenta, theme.yellow, theme.green]
}

/// Whether the distance is exactly a whole number of steps, so that even the naive mover stops.
fn naive_lands(setup: &Setup) -> bool {
    let [a, b] = setup.on_paper();
    let (way, speed) = (&b - &a, setup.paper_slider());
    let steps_squared = way
        .dot(&way)
        .divided_by(&(&speed * &speed))
        .unwrap_or_default();
    let steps = steps_squared.root_rounded_up();
    &steps * &steps == steps_squared
}

/// Where each mover is in each tick.
pub fn paths(a: Vec2, b: Vec2, speed: f32, naive_lands: bool) -> [Vec<Vec2>; 3] {
    let ticks = (a.distance(b) / speed + RUN_UP + 6.0).min(MAX_TICKS) as usize;
    let mut naive = vec![a];
    for tick in 0..ticks {
        let at = naive[tick] + (b - naive[tick]).try_normalize().unwrap_or_default() * speed;
        let has_landed = naive_lands && (tick + 1) as f32 >= (a.distance(b) / speed).round();
        naive.push(if has_landed { b } else { at });
    }
    let follow = |acceleration| {
        let mut mover = Mover::new(a, speed);
        mover.set_acceleration(acceleration);
        mover.move_to(b);
        let mut path = vec![a];
        for _ in 0..ticks {
            mover.advance(1.0);
            path.push(mover.position());
        }
        path
    };
    [naive, follow(None), follow(Some(speed / RUN_UP))]
}

/// The paths, and the tick that is on show. It opens just as the first two movers reach B.
fn paths_and_tick(setup: &Setup) -> ([Vec<Vec2>; 3], usize) {
    let (a, b, speed) = (setup.points[0], setup.points[1], setup.slider_value());
    let paths = paths(a, b, speed, naive_lands(setup));
    let steps = setup.ticks.unwrap_or(0) / 6 + (a.distance(b) / speed).ceil() as u64;
    let tick = (steps % paths[0].len() as u64) as usize;
    (paths, tick)
}

pub fn describe(sheet: &mut Sheet<'_>, setup: &Setup) {
    let Sheet { lang, theme, .. } = *sheet;
    let [from, to] = setup.on_paper();
    let displacement = &to - &from;
    sheet.value(
        theme.blue,
        format!("{} = B − A", lang.say(DISPLACEMENT)),
        &displacement.shown(lang),
    );
    sheet.value(
        theme.blue,
        lang.say(phrase("distance")),
        &displacement.dot(&displacement).root_shown(lang),
    );
    match unit_vector(&displacement, lang) {
        Some(unit) => {
            let name = format!(
                "{} = {} / {}",
                lang.say(phrase("direction")),
                lang.say(DISPLACEMENT),
                lang.say(phrase("distance"))
            );
            sheet.value(theme.text, name, &unit);
        }
        None => sheet.note(theme.text, ARRIVED),
    }

    let (a, b, speed) = (setup.points[0], setup.points[1], setup.slider_value());
    let direction = (b - a).try_normalize().unwrap_or_default();
    let (paths, tick) = paths_and_tick(setup);
    sheet.gap();
    sheet.row(
        theme.quiet,
        fill!(lang, "distance left in tick {tick}:", tick),
    );
    for ((path, name), colour) in paths.iter().zip(MOVERS).zip(colours(theme)) {
        let left = (b - path[tick]).dot(direction);
        // Less than this is only the rounding of f32.
        let left = if left.abs() < speed.min(a.distance(b)) * 1e-3 {
            0.0
        } else {
            left
        };
        sheet.row(
            colour,
            format!("      {}: {}", lang.say(name), lang.number(left)),
        );
    }

    let (naive_lands, eased_lands) = (naive_lands(setup), paths[2].last() == Some(&b));
    let conclusion = if !eased_lands {
        TOO_FAR
    } else if naive_lands {
        phrase("All three land on B.")
    } else {
        phrase("The naive mover never lands.")
    };
    sheet.conclude(naive_lands, lang.say(conclusion));
    sheet.meets = [
        naive_lands && a != b,
        !naive_lands && speed > a.distance(b),
        false,
    ];
}

pub fn draw(figure: &mut Figure<'_>, setup: &Setup) {
    let Theme {
        blue, text, quiet, ..
    } = figure.theme;
    let lang = figure.lang;
    let (a, b) = (setup.points[0], setup.points[1]);
    let direction = (b - a).try_normalize().unwrap_or_default();
    let (paths, tick) = paths_and_tick(setup);
    if !figure.hides_answers {
        draw_plot(figure, &paths, direction / setup.slider_value(), tick);
    }

    let lane_width = if figure.is_small() { 28.0 } else { 52.0 };
    let across = direction.perp() * figure.units(lane_width);
    for end in [a, b] {
        figure.dashed_line(end, end + across * 3.6, 1.7, quiet);
    }
    figure.arrow(a, b, 2.7, blue);
    figure.arrow(a, a + direction, 5.3, text);
    figure.label(a.lerp(b, 0.6), -across, blue, lang.say(DISPLACEMENT));
    figure.label(a + direction, -across, text, lang.say(phrase("direction")));
    for (index, colour) in colours(figure.theme).into_iter().enumerate() {
        let shift = across * (3 - index) as f32;
        figure.line(a + shift, b + shift, 1.3, colour.faded(0.5));
        if !figure.hides_answers {
            for &position in &paths[index] {
                figure.dot(position + shift, 3.3, colour);
            }
        }
        // On the lane itself: beside it, a name could be taken for the next lane's.
        let along = 0.2 + 0.2 * index as f32;
        figure.fixed_label(a.lerp(b, along) + shift, colour, lang.say(MOVERS[index]));
        if !figure.hides_answers {
            figure.dot(paths[index][tick] + shift, lane_width / 5.0, colour);
        }
    }
}

/// Plots each speed by tick, in the lower right corner. `unit_step` turns a step into a share of the top speed.
fn draw_plot(figure: &mut Figure<'_>, paths: &[Vec<Vec2>; 3], unit_step: Vec2, now: usize) {
    let (theme, frame) = (figure.theme, figure.frame);
    let size = vec2(frame.size().x * 0.5, frame.size().y * 0.22);
    let corner = vec2(frame.max.x - 8.0 - size.x, frame.min.y + 28.0);
    let card = Bounds::new(corner, corner + size);
    figure.reserve_fixed_label(card);
    let caption = figure.lang.say(phrase("speed along AB, by tick"));
    let style = figure.style(theme.quiet).fitted(caption, size.x - 16.0);
    let plot = Bounds::new(
        card.min + vec2(10.0, 8.0),
        card.max - vec2(10.0, f32::from(style.size) + 10.0),
    );
    let last = paths[0].len() - 1;
    let at = |tick: usize, speed: f32| {
        let x = plot.min.x + plot.size().x * tick as f32 / last as f32;
        vec2(
            x,
            plot.centre().y + speed.clamp(-1.0, 1.0) * plot.size().y / 2.0,
        )
    };

    let gl = &mut *figure.gl;
    gl.fill(card, theme.panel);
    gl.label(
        vec2(card.centre().x, card.max.y - f32::from(style.size) * 0.65),
        style,
        caption,
    );
    gl.line(at(0, 0.0), at(last, 0.0), 1.3, theme.rule);
    gl.line(at(now, -1.0), at(now, 1.0), 1.3, theme.quiet);
    // Each is thinner than the one beneath, so that all show where they coincide.
    for ((path, colour), width) in paths.iter().zip(colours(theme)).zip([4.7, 2.7, 2.0]) {
        let mut from = at(0, 0.0);
        for (tick, &[before, after]) in path.array_windows().enumerate() {
            let speed = (after - before).dot(unit_step);
            for to in [at(tick, speed), at(tick + 1, speed)] {
                gl.line(from, to, width, colour);
                from = to;
            }
        }
    }
}

// The steps.

pub fn three_steps(figure: &mut Figure<'_>, setup: &Setup) {
    let (a, b, yellow) = (setup.points[0], setup.points[1], figure.theme.yellow);
    let step = (b - a).try_normalize().unwrap_or_default() * setup.slider_value();
    figure.dashed_line(a, b, 1.7, figure.theme.quiet);
    for tick in [1.0, 2.0, 3.0] {
        figure.arrow(a + step * (tick - 1.0), a + step * tick, 3.5, yellow);
        figure.label(
            a + step * (tick - 0.5),
            -step.perp(),
            yellow,
            setup.slider_value(),
        );
    }
}

pub fn distance_left(setup: &Setup, _: &[Option<Root>]) -> Vec<Part> {
    let [a, b] = setup.on_paper();
    let distance = (&b - &a).length().fraction().unwrap_or_default();
    let left = &distance - &(&Number::from(3) * &setup.paper_slider());
    vec![Part::new(phrase("Distance"), &left)]
}
