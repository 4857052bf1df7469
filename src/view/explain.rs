//! The explain overlay: the article's figure, over the game.

use super::figure::Figure;
use super::game::{self, STAGE};
use super::theme::{ACCENT, PANEL, QUIET, RED, RULE, TEXT};
use super::{area_figure, hud};
use crate::draw::{Align, Immediate, Style};
use crate::math::{AreaTest, Bounds, Triangle, Vec2, vec2};
use crate::sim::{Collision, Hit, World};
use crate::words::{Lang, Phrase, phrase};

const HELD_HIT: Phrase = phrase(
    "P is where a bullet hit, in tick {}",
    "P adalah titik tabrakan pada tick {}",
);
const BULLET: Phrase = phrase(
    "P is the bullet nearest a bonus",
    "P adalah peluru yang terdekat ke bonus",
);
const POINTER: Phrase = phrase("P is the pointer", "P adalah penunjuk mouse");
const FIGHTER: Phrase = phrase("P is the fighter", "P adalah pesawat");
const OTHER_TEST: Phrase = phrase(
    "Hits are decided by the {} test, not by this one",
    "Tabrakan ditentukan oleh uji {}, bukan uji ini",
);
const NO_BONUS: Phrase = phrase(
    "This scene has no bonus to explain",
    "Adegan ini tidak punya bonus untuk dijelaskan",
);

/// The panel sits at the lower right, or at the upper left when it would cover the figure or the fighter.
const PANELS: [Bounds; 2] = [
    Bounds::new(vec2(150.0, -490.0), vec2(890.0, -240.0)),
    Bounds::new(vec2(-890.0, 240.0), vec2(-150.0, 490.0)),
];
/// In a large swarm, only the first bullets are searched.
const MAX_PAIRS: usize = 100_000;

/// Explains the `held` hit, or else the bullet nearest a bonus, or else the `pointer`.
pub fn draw(
    list: &mut Immediate,
    world: &World,
    held: Option<Hit>,
    pointer: Option<Vec2>,
    lang: Lang,
) {
    let subject = || {
        let bullets = world
            .bullets()
            .take(MAX_PAIRS / world.bonuses().len().max(1))
            .map(|bullet| bullet.quad.centre());
        let described = |phrase| move |(bonus, p)| (bonus, p, lang.say(phrase).to_owned());
        held.map(|hit| {
            (
                world.bonuses()[hit.bonus],
                hit.point,
                lang.fill(HELD_HIT, &[&hit.tick]).to_string(),
            )
        })
        .or_else(|| nearest(world, bullets).map(described(BULLET)))
        .or_else(|| nearest(world, pointer).map(described(POINTER)))
        .or_else(|| nearest(world, [world.fighter_position()]).map(described(FIGHTER)))
    };
    let Some((bonus, p, caption)) = subject() else {
        list.text(
            PANELS[0].centre(),
            Align::Centre,
            Style::new(32, TEXT),
            lang.say(NO_BONUS),
        );
        return;
    };
    let test = bonus.area_test(p, world.rules().tolerance);
    let camera = game::camera(world);
    let subjects = [bonus.a, bonus.b, bonus.c, p, world.fighter_position()]
        .map(|point| camera.to_canvas(point));
    let covered = |panel: &Bounds| {
        subjects
            .iter()
            .filter(|&&point| panel.grow(30.0).contains(point))
            .count()
    };
    let panel = PANELS.into_iter().min_by_key(covered).unwrap_or(PANELS[0]);

    let mut figure = Figure::new(list, camera, STAGE);
    // The gem is dimmed, or the three colours would not show on it.
    figure.fill(&bonus.corners(), PANEL.faded(0.9));
    area_figure::draw_regions(&mut figure, &test, p);
    for (name, point) in [("A", bonus.a), ("B", bonus.b), ("C", bonus.c), ("P", p)] {
        figure.dot(point, 6.0, TEXT);
        figure.first_label(point, point - bonus.centroid(), TEXT, name);
    }
    figure.keep_clear(panel);
    figure.finish();

    let footnote = match world.rules().collision {
        Collision::Area => (caption, QUIET),
        other => (
            lang.fill(OTHER_TEST, &[&lang.say(crate::words::test_name(other))])
                .to_string(),
            ACCENT,
        ),
    };
    draw_panel(list, panel, &test, lang);
    list.text(
        panel.min + vec2(20.0, 28.0),
        Align::Left,
        Style::new(27, footnote.1),
        footnote.0,
    );
}

fn draw_panel(list: &mut Immediate, panel: Bounds, test: &AreaTest, lang: Lang) {
    list.fill(panel, PANEL.faded(0.94));
    list.line_loop(panel.corners(), RULE);
    let (top_left, room) = (vec2(panel.min.x + 20.0, panel.max.y), panel.size().x - 40.0);

    let [blue, green, yellow] = area_figure::parts(test)
        .map(|(_, colour, working)| (lang.number(working.area).to_string(), colour));
    let plain = |text: &str| (text.to_owned(), TEXT);
    let sum = [
        blue,
        plain(" + "),
        green,
        plain(" + "),
        yellow,
        plain(&format!(" = {}", lang.number(test.sum))),
    ];
    let whole = (format!("    ABC = {}", lang.number(test.red.area)), RED);
    hud::draw_spans(
        list,
        top_left - vec2(0.0, 34.0),
        room,
        Style::new(32, TEXT).bold(),
        &[&sum[..], &[whole]].concat(),
    );

    area_figure::draw_bars(
        list,
        test,
        Bounds::new(top_left - vec2(0.0, 140.0), top_left + vec2(room, -66.0)),
    );
    let verdict = (
        area_figure::verdict(test, lang),
        if test.hit { ACCENT } else { TEXT },
    );
    hud::draw_spans(
        list,
        top_left - vec2(0.0, 176.0),
        room,
        Style::new(32, TEXT).bold(),
        &[verdict],
    );
}

/// The bonus and the point that are nearest each other.
fn nearest(world: &World, points: impl IntoIterator<Item = Vec2>) -> Option<(Triangle, Vec2)> {
    let pairs = points.into_iter().flat_map(|p| {
        world
            .bonuses()
            .iter()
            .map(move |&bonus| (gap(bonus, p), bonus, p))
    });
    pairs
        .min_by(|first, second| first.0.total_cmp(&second.0))
        .map(|(_, bonus, p)| (bonus, p))
}

fn gap(bonus: Triangle, p: Vec2) -> f32 {
    let to_edge = |(from, to): (Vec2, Vec2)| {
        p.distance(from.lerp(to, (p - from).projection_scale(to - from).clamp(0.0, 1.0)))
    };
    if bonus.exact_test(p).is_hit() {
        0.0
    } else {
        bonus
            .edges()
            .map(to_edge)
            .into_iter()
            .fold(f32::MAX, f32::min)
    }
}
