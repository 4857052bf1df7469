//! The tick in which a bullet hits. It is worked on paper, and then the real game flies it.

use super::marking::{Answer, Input, Part};
use super::{Level, Problem, rounding, sides, their_numbers};
use crate::paper::{Number, Point, Root, locate, way_through};
use crate::view::figure::Figure;
use crate::words::{Lang, Message, Phrase, fill, phrase, place_name};
use segitiga::math::{Bounds, Location, Triangle, Vec2};
use segitiga::sim::{Collision, Event, Scene, World};

pub const LEVEL: Level = Level {
    name: "shot",
    title: phrase("When does it hit?"),
    uses: "ABCPV",
    task: phrase(
        "A bullet is at P in tick 0. In which tick does it hit, if ever? An edge counts. Check fires it.",
    ),
    formulas: &[POSITION],
    parts: |problem, theirs| vec![tick(problem, theirs)],
    working,
    check,
    draw,
};

pub const POSITION: Phrase = phrase("position = P + tick × velocity");

const MOST_TICKS: i32 = 1_000;
/// The working shows at most this many ticks before the last.
const TICKS_WORKED: i32 = 12;

const TOO_EARLY: Phrase =
    phrase("Stopping one tick early gives {number}. In that tick the bullet is still outside.");
const TOO_LATE: Phrase =
    phrase("Counting P as tick 1 gives {number}. Count the ticks again, with P as tick 0.");
const WITHOUT_EDGES: Phrase =
    phrase("Leaving out the edges gives {number}. A bullet that lands on an edge hits.");
const BETWEEN_TICKS: Phrase = phrase(
    "Following the path between ticks gives {number}. But the game tests only where each tick lands.",
);
const ROUNDED_CROSSING: Phrase = phrase(
    "Rounding the time at which the path meets the triangle gives {number}. But the game tests only where each tick lands.",
);
const NOT_WHOLE: Phrase =
    phrase("A tick is a whole number. The game tests only where each tick lands.");

fn position(problem: &Problem, ticks: &Number) -> Point {
    &problem.p + &(&problem.velocity * ticks)
}

fn place(problem: &Problem, ticks: &Number) -> Location {
    locate(&problem.corners, &position(problem, ticks))
}

/// The first tick in which the bullet is past every corner.
fn last_tick(
    Problem {
        corners,
        p,
        velocity,
    }: &Problem,
) -> Number {
    let ticks_to = |corner: &Point| {
        (corner - p)
            .dot(velocity)
            .divided_by(&velocity.dot(velocity))
    };
    let furthest = corners
        .iter()
        .filter_map(ticks_to)
        .max()
        .unwrap_or_default();
    (&furthest.rounded_down() + &Number::from(1)).max(Number::from(1))
}

/// When the bullet's path enters the triangle and when it leaves, in ticks that need not be whole.
fn crossing(problem: &Problem) -> Option<[Number; 2]> {
    let (last, start) = (last_tick(problem), &problem.p);
    let end = position(problem, &last);
    Some(way_through(&problem.corners, start, &end)?.map(|share| &share * &last))
}

/// The first whole tick on the way through.
fn hit_tick(problem: &Problem) -> Option<Number> {
    let [enters, leaves] = crossing(problem)?;
    Some(-&(-&enters).rounded_down()).filter(|tick| *tick <= leaves)
}

/// If the bullet jumps over the triangle, the last tick before it does.
fn tunnels_after(problem: &Problem) -> Option<Number> {
    let [enters, _] = crossing(problem)?;
    hit_tick(problem).is_none().then(|| enters.rounded_down())
}

/// Says why a bullet that is past the triangle has not hit it.
pub fn why_missed(problem: &Problem, lang: Lang) -> String {
    match tunnels_after(problem) {
        Some(before) => {
            let after = &before + &Number::from(1);
            fill!(
                lang,
                "No hit: it passed through the triangle between ticks {before} and {after}.",
                before,
                after
            )
        }
        None => lang.say(phrase("It has gone past, with no hit.")).into(),
    }
}

/// The ends of the part of the bullet's path that is in the triangle, if the bullet jumps over it.
pub fn part_jumped(problem: &Problem) -> Option<[Vec2; 2]> {
    tunnels_after(problem)?;
    Some(crossing(problem)?.map(|ticks| position(problem, &ticks).to_f32()))
}

/// The question of a shot. `theirs` starts with the student's own answer to it.
pub fn tick(problem: &Problem, theirs: &[Option<Root>]) -> Part {
    let (one, hit) = (Number::from(1), hit_tick(problem));
    let answer = |tick: Option<&Number>| tick.map_or(Answer::Never, Answer::from);
    let mut part = Part::new(phrase("Tick"), answer(hit.as_ref()));
    part.input = Input::TickOrNever;
    if let Some(tick) = &hit {
        let (before, after) = (tick - &one, tick + &one);
        // The bullet's next landing is inside, or else none is, since a triangle is convex.
        let is_inside = |tick: &&Number| place(problem, tick) == Location::Inside;
        let first_inside = [tick, &after].into_iter().find(is_inside);
        part = part
            .slip(&after, TOO_LATE)
            .slip(answer(first_inside), WITHOUT_EDGES)
            .slips(Some(&before).filter(|tick| !tick.is_negative()), TOO_EARLY);
    }
    if let Some(before) = tunnels_after(problem) {
        part = part.slips(&[&before + &one, before], ROUNDED_CROSSING);
    }
    match their_numbers(theirs, 0) {
        Some([time]) if time != time.rounded_down() => {
            let is_on_the_way = crossing(problem).is_some_and(|[enters, leaves]| {
                rounding::agree(&time, &time.clone().clamp(enters, leaves))
            });
            part.slip(
                &time,
                if is_on_the_way {
                    BETWEEN_TICKS
                } else {
                    NOT_WHOLE
                },
            )
        }
        _ => part,
    }
}

fn working(problem: &Problem, lang: Lang) -> Vec<String> {
    let hit = hit_tick(problem);
    let last = hit.clone().unwrap_or_else(|| last_tick(problem)).to_f32() as i32;
    let mut lines = Vec::new();
    for tick in (last - TICKS_WORKED).max(0)..=last {
        let p = position(problem, &tick.into());
        let verdict = fill!(
            lang,
            "signs {signs}: the bullet is {place}",
            signs = sides::signs(&problem.corners, &p),
            place = lang.say(place_name(locate(&problem.corners, &p)))
        );
        lines.push(format!(
            "{} {tick}: {}, {verdict}",
            lang.say(phrase("Tick")),
            p.exact(lang)
        ));
    }
    lines.push(match hit {
        Some(tick) => fill!(lang, "So it hits in tick {tick}.", tick),
        None => why_missed(problem, lang),
    });
    lines
}

fn check(problem: &Problem) -> Result<(), Message> {
    if last_tick(problem) > Number::from(MOST_TICKS) {
        return Err(phrase(
            "the bullet would need more than the limit of 1,000 ticks; make it faster",
        )
        .into());
    }
    let is_still = problem.velocity == Point::default();
    if is_still && !locate(&problem.corners, &problem.p).is_hit() {
        return Err(phrase("the bullet stands still; give it a `velocity`, such as 2,0").into());
    }
    world(problem).map(drop).ok_or_else(|| {
        phrase("the corners are on one line, so there is no triangle to hit; move one").into()
    })
}

pub fn triangle(problem: &Problem) -> Triangle {
    let [a, b, c] = problem.corners.each_ref().map(Point::to_f32);
    Triangle::new(a, b, c)
}

/// Where the bullet is when it has passed the triangle.
pub fn end(problem: &Problem) -> Vec2 {
    position(problem, &last_tick(problem)).to_f32()
}

fn world(problem: &Problem) -> Option<World> {
    let start = problem.p.to_f32();
    let field = Bounds::new(start, start).including(end(problem)).grow(50.0);
    let scene = Scene::classic()
        .with_field(field.min, field.max)
        .with_fighter(start, 1.0)
        .with_bonuses([triangle(problem)])
        // A link may give a triangle so small that the area test's tolerance would swamp it.
        .with_collision(Collision::Exact)
        .with_bullet(start, problem.velocity.to_f32());
    World::from_scene(scene).ok()
}

/// A shot as the real game flew it.
#[derive(Clone, Debug, Default)]
pub struct Flown {
    /// Where the bullet was tested, in each tick from 0.
    pub positions: Vec<Vec2>,
    /// Whether it hit, which it then did at the last of those positions.
    pub has_hit: bool,
    /// Whether the game hit in the same tick as on paper. It works in `f32`, which cannot hold a number such as 0.1.
    pub agrees_with_paper: bool,
}

pub fn fly(problem: &Problem) -> Flown {
    let mut flown = Flown::default();
    let Some(mut world) = world(problem) else {
        return flown;
    };
    let last = last_tick(problem).to_f32() as u64;
    while world.ticks() <= last && !flown.has_hit {
        world.step(&[], |event| {
            if let Event::Hit { point, .. } = event {
                flown.positions.push(point);
                flown.has_hit = true;
            }
        });
        flown
            .positions
            .extend(world.bullets().map(|bullet| bullet.centre()));
    }
    let in_game = flown
        .has_hit
        .then(|| Number::from(world.ticks() as i32 - 1));
    flown.agrees_with_paper = in_game == hit_tick(problem);
    flown
}

fn draw(figure: &mut Figure<'_>, problem: &Problem) {
    let (p, theme) = (problem.p.to_f32(), figure.theme);
    figure.triangle(triangle(problem), theme.blue);
    figure.arrow(p, p + problem.velocity.to_f32(), 3.0, theme.yellow);
}
