//! The explain overlay: the article's figure over the game, and its working.

use super::area_figure::{self, SmallTriangle};
use super::area_words;
use super::block::{Block, span};
use super::figure::Figure;
use super::theme::Theme;
use crate::geometry::distance_to_edges;
use crate::paper::{AreaWorking, Number, Point, Shown};
use crate::words::{Lang, fill, phrase, rounded, test_name};
use segitiga::draw::Colour;
use segitiga::math::{AreaTest, Triangle, Vec2};
use segitiga::sim::{Collision, Hit, World};

/// The most pairs of a bullet and a bonus to compare. In a large swarm, later bullets are ignored.
const MAX_PAIRS: usize = 100_000;
const HIT_RED: Colour = Colour::hex(0xe8141c);

/// A bonus and a point to explain.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Subject {
    pub bonus: usize,
    pub p: Vec2,
    pub source: Source,
}

/// Where the point P comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Source {
    Hit { tick: u64 },
    Bullet,
    Pointer,
    Fighter,
}

impl From<Hit> for Subject {
    fn from(hit: Hit) -> Self {
        Self {
            bonus: hit.bonus,
            p: hit.point,
            source: Source::Hit { tick: hit.tick },
        }
    }
}

impl Subject {
    pub fn nearest_bullet(world: &World) -> Option<Self> {
        let bullets = world
            .bullets()
            .take(MAX_PAIRS / world.bonuses().len().max(1));
        Self::nearest(world, bullets.map(|bullet| bullet.centre()), Source::Bullet)
    }

    /// The bonus and the point that are nearest each other.
    pub fn nearest(
        world: &World,
        points: impl IntoIterator<Item = Vec2>,
        source: Source,
    ) -> Option<Self> {
        let mut nearest = None;
        let mut least = f32::INFINITY;
        for p in points {
            for (bonus, &triangle) in world.bonuses().iter().enumerate() {
                let gap = distance(triangle, p);
                if gap < least {
                    least = gap;
                    nearest = Some(Self { bonus, p, source });
                }
            }
        }
        nearest
    }

    pub fn test(self, world: &World) -> AreaTest {
        world.bonuses()[self.bonus].area_test(self.p, world.rules().tolerance)
    }

    pub fn draw(self, figure: &mut Figure<'_>, world: &World, construction: Option<SmallTriangle>) {
        let bonus = world.bonuses()[self.bonus];
        let theme = figure.theme;
        // The bonus is dimmed so that the three colours show on it. That hides its red after a hit,
        // so it gets a red rim instead.
        if world.last_hit(self.bonus).is_some() {
            figure.outline(&bonus.corners(), 16.0, HIT_RED);
            for corner in bonus.corners() {
                figure.dot(corner, 7.0, HIT_RED);
            }
        }
        figure.fill(&bonus.corners(), theme.panel.faded(0.9));
        let points = [
            ("A", bonus.a),
            ("B", bonus.b),
            ("C", bonus.c),
            ("P", self.p),
        ];
        area_figure::draw(figure, &self.test(world), self.p, construction);
        for (name, point) in points {
            figure.dot(point, 4.0, theme.text);
            figure.first_label(point, point - bonus.centroid(), theme.text, name);
        }
    }

    /// The overlay's formulas. The sum uses the areas that the test returned. The vectors are
    /// worked exactly from the points as they are printed, so that a student's calculator agrees.
    pub fn working(
        self,
        world: &World,
        construction: Option<SmallTriangle>,
        lang: Lang,
        theme: Theme,
    ) -> Vec<Block> {
        let test = self.test(world);
        let mut blocks = Vec::new();
        if let Some(part) = construction {
            let (from, to) = world.bonuses()[self.bonus].edges()[part as usize];
            let [from, to, p] = [from, to, self.p].map(Point::as_read);
            let working = AreaWorking::new(&from, &to, &p);
            blocks.extend(area_words::construction(part, &working, lang, theme));
            let area = area_words::area(part.name(), &working, lang);
            blocks.extend([Block::Row(vec![span(part.colour(theme), area)]), Block::Gap]);
        }
        if test.sum.is_finite() && test.red.area.is_finite() {
            let [blue, green, yellow, sum] =
                [test.blue.area, test.green.area, test.yellow.area, test.sum].map(rounded);
            // A student will add up the rounded areas, so `=` is shown only if they do add up.
            let adds_up = &(&Number::as_read(blue) + &Number::as_read(green))
                + &Number::as_read(yellow)
                == Number::as_read(sum);
            let shown = |area: f32| Shown {
                text: lang.unrounded(area),
                is_exact: false,
            };
            let sign = if adds_up { "=" } else { "≈" };
            let mut row =
                area_words::sum(&[blue, green, yellow].map(shown), sign, &shown(sum), theme);
            row.push(span(
                theme.red,
                format!("    ABC:\u{a0}{}", lang.number(test.red.area)),
            ));
            blocks.extend([Block::Row(row), area_words::bars(&test)]);
        }
        blocks
    }

    /// A sentence that says what P is, and why the overlay's verdict may differ from the game's.
    pub fn caption(self, world: &World, lang: Lang, theme: Theme) -> Block {
        let collision = world.rules().collision;
        let bonus = world.bonuses()[self.bonus];
        // Another test may hit where the area test does not, but never far from the bonus.
        let is_far = distance(bonus, self.p) > bonus.a.distance(bonus.b) * 1e-3;
        let has_changed = !self.test(world).hit && (collision == Collision::Area || is_far);
        let mut caption = match self.source {
            Source::Hit { tick } if has_changed => fill!(
                lang,
                "P is where a bullet hit in tick {tick}, before the bonus or the rules were changed",
                tick
            ),
            Source::Hit { tick } if collision == Collision::Swept => fill!(
                lang,
                "P is where a bullet's step first touched the bonus, in tick {tick}. The area test looks only where a step ends",
                tick
            ),
            Source::Hit { tick } => fill!(lang, "P is where a bullet hit, in tick {tick}", tick),
            Source::Bullet => lang.say(phrase("P is the bullet nearest a bonus")).into(),
            Source::Pointer => lang.say(phrase("P is the pointer")).into(),
            Source::Fighter => lang.say(phrase("P is the fighter")).into(),
        };
        if collision == Collision::Area {
            return Block::Prose(span(theme.quiet, caption));
        }
        let test = lang.say(test_name(collision));
        caption += ". ";
        caption += &fill!(
            lang,
            "Hits are decided by the {test} test, not by this one",
            test
        );
        Block::Prose(span(theme.accent, caption))
    }
}

/// How far P is from the bonus, or 0 if it is inside.
fn distance(bonus: Triangle, p: Vec2) -> f32 {
    if bonus.exact_test(p).is_hit() {
        return 0.0;
    }
    distance_to_edges(bonus, p)
}
