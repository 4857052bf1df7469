//! Moving to a point without overshoot, and what the movement article leaves for later:
//! waypoints, acceleration and a third dimension.
//!
//! The article's idea is to count distance rather than compare positions. Here the count is an
//! odometer, each waypoint knows what the odometer will read there, and the position is worked out
//! from the reading, so rounding errors never add up.

use std::collections::VecDeque;

use super::{Vec2, Vec3, vec2, vec3};

/// What a [`Mover`] can move: [`Vec2`] or [`Vec3`].
pub trait Point: Copy + PartialEq + sealed::Coordinates {}

impl Point for Vec2 {}
impl Point for Vec3 {}

mod sealed {
    pub trait Coordinates {
        fn coordinates(self) -> [f64; 3];
        fn from_coordinates(coordinates: [f64; 3]) -> Self;
    }
}

impl sealed::Coordinates for Vec2 {
    fn coordinates(self) -> [f64; 3] {
        [self.x, self.y, 0.0].map(f64::from)
    }
    fn from_coordinates([x, y, _]: [f64; 3]) -> Self {
        vec2(x as f32, y as f32)
    }
}

impl sealed::Coordinates for Vec3 {
    fn coordinates(self) -> [f64; 3] {
        [self.x, self.y, self.z].map(f64::from)
    }
    fn from_coordinates([x, y, z]: [f64; 3]) -> Self {
        vec3(x as f32, y as f32, z as f32)
    }
}

#[derive(Clone, Copy, Debug)]
struct Waypoint<P> {
    point: P,
    /// The odometer's reading on getting there.
    reading: f64,
}

/// Follows a route and lands exactly on its last point.
///
/// It never passes that point or exceeds its top speed, and where it is after a given time does
/// not depend on how the time was cut into steps. Use any unit of time, the same throughout.
///
/// ```
/// # use segitiga::math::{Mover, vec2};
/// let mut mover = Mover::new(vec2(0.0, 0.0), 5.0);
/// mover.move_to(vec2(3.0, 0.0));
/// mover.add_waypoint(vec2(3.0, 10.0));
/// mover.advance(1.0);
/// assert_eq!(mover.position(), vec2(3.0, 2.0)); // The step carried on round the corner.
/// assert!(mover.advance(60.0)); // It arrived,
/// assert_eq!(mover.position(), vec2(3.0, 10.0)); // and went no further.
/// ```
#[derive(Clone, Debug)]
pub struct Mover<P> {
    /// Where the current leg began.
    start: Waypoint<P>,
    route: VecDeque<Waypoint<P>>,
    odometer: f64,
    speed: f64,
    top_speed: f64,
    acceleration: Option<f64>,
}

impl<P: Point> Mover<P> {
    /// A mover at rest. With a `top_speed` that is not positive it never gets anywhere.
    #[must_use]
    pub fn new(position: P, top_speed: f32) -> Self {
        Self {
            start: Waypoint {
                point: position,
                reading: 0.0,
            },
            route: VecDeque::new(),
            odometer: 0.0,
            speed: 0.0,
            top_speed: positive(top_speed).unwrap_or(0.0),
            acceleration: None,
        }
    }

    /// Speeds up and brakes at this rate from now on. `None`, or a rate that is not positive,
    /// gives the article's constant speed.
    ///
    /// If a new target is too near to brake for, it brakes harder: the exact landing wins.
    ///
    /// ```
    /// # use segitiga::math::{Mover, vec3};
    /// let mut lift = Mover::new(vec3(0.0, 0.0, 0.0), 4.0);
    /// lift.set_acceleration(Some(2.0));
    /// lift.move_to(vec3(0.0, 0.0, 20.0));
    /// lift.advance(1.0);
    /// assert_eq!((lift.position().z, lift.speed()), (1.0, 2.0));
    /// ```
    pub fn set_acceleration(&mut self, rate: Option<f32>) {
        self.acceleration = rate.and_then(positive);
    }

    /// The rate of speeding up and braking, or `None` for constant speed.
    #[must_use]
    pub fn acceleration(&self) -> Option<f32> {
        self.acceleration.map(|rate| rate as f32)
    }

    /// Drops the route and heads for `target`, from where it is and at the speed that it has.
    /// A target that is not finite is ignored.
    #[doc(alias = "goToTarget")]
    pub fn move_to(&mut self, target: P) {
        if distance(self.position(), target).is_finite() {
            self.restart_at(self.position());
            self.add_waypoint(target);
        }
    }

    /// Adds a point to the end of the route. One that repeats the last, or is not finite, is ignored.
    pub fn add_waypoint(&mut self, point: P) {
        let last = self.route.back().unwrap_or(&self.start);
        let reading = last.reading + distance(last.point, point);
        if reading.is_finite() && (point != last.point || self.route.is_empty()) {
            self.route.push_back(Waypoint { point, reading });
        }
    }

    /// Drops the route and stands still at `position`.
    pub fn stop_at(&mut self, position: P) {
        self.restart_at(position);
        self.speed = 0.0;
    }

    /// Lets `time` pass, and returns whether the route ended in it. A time that is negative or
    /// NaN counts as 0.
    #[doc(alias = "moveTick")]
    pub fn advance(&mut self, time: f32) -> bool {
        let Some(&end) = self.route.back() else {
            return false;
        };
        let left = end.reading - self.odometer;
        let Some((travelled, speed)) = self.travel(left, f64::from(time.max(0.0))) else {
            self.stop_at(end.point);
            return true;
        };
        self.odometer += travelled;
        self.speed = speed;
        while self.route.len() > 1 && self.route[0].reading <= self.odometer {
            self.start = self.route[0];
            self.route.pop_front();
        }
        false
    }

    /// Where it is.
    #[must_use]
    pub fn position(&self) -> P {
        let covered = self.odometer - self.start.reading;
        match self.route.front() {
            Some(next) if covered > 0.0 => {
                // `to - from` is the article's displacementVector. Taking a fraction of it does
                // the job of the article's moveDirection, with no need to normalise.
                let fraction = (covered / (next.reading - self.start.reading)).min(1.0);
                let (from, to) = (self.start.point.coordinates(), next.point.coordinates());
                P::from_coordinates(
                    [0, 1, 2].map(|axis| from[axis] + (to[axis] - from[axis]) * fraction),
                )
            }
            _ => self.start.point,
        }
    }

    /// Its speed at the end of the last step.
    #[must_use]
    pub fn speed(&self) -> f32 {
        self.speed as f32
    }

    /// Whether it has somewhere to go.
    #[must_use]
    #[doc(alias = "isMoving")]
    pub fn is_moving(&self) -> bool {
        !self.route.is_empty()
    }

    /// The points still ahead, nearest first.
    #[doc(alias("moveDestination", "destinationPoint"))]
    pub fn route(&self) -> impl DoubleEndedIterator<Item = P> + '_ {
        self.route.iter().map(|waypoint| waypoint.point)
    }

    /// The length of the route still ahead.
    #[must_use]
    #[doc(alias = "moveDistance")]
    pub fn distance_left(&self) -> f32 {
        self.route
            .back()
            .map_or(0.0, |end| (end.reading - self.odometer) as f32)
    }

    fn restart_at(&mut self, point: P) {
        self.start = Waypoint {
            point,
            reading: 0.0,
        };
        self.odometer = 0.0;
        self.route.clear();
    }

    /// The distance covered and the speed reached after `time`, or `None` if it arrives by then.
    fn travel(&self, left: f64, time: f64) -> Option<(f64, f64)> {
        /// A step that covers this share of what is left counts as arriving. Otherwise rounding
        /// could leave one more step, too short to see.
        const NEARLY: f64 = 1.0 - 1e-9;

        if left <= 0.0 {
            return None;
        }
        if self.top_speed == 0.0 {
            return Some((0.0, 0.0));
        }
        let Some(rate) = self.acceleration else {
            // The article's stepLength is speed × deltaTime.
            let step = self.top_speed * time;
            return (step < left * NEARLY).then_some((step, self.top_speed));
        };

        // The motion has three phases: speeding up to a peak, cruising, and braking to rest. They
        // are solved exactly, so the result does not depend on the length of a step.
        let now = self.speed;
        let peak = (rate * left + now * now / 2.0)
            .sqrt()
            .min(self.top_speed)
            .max(now);
        let braking = rate.max(now * now / (2.0 * left));
        let rise_time = (peak - now) / rate;
        let brake_time = peak / braking;
        let rise = (now + peak) / 2.0 * rise_time;
        let brake = peak / 2.0 * brake_time;
        let total_time = rise_time + (left - rise - brake).max(0.0) / peak + brake_time;

        let time_left = total_time - time;
        if time >= total_time * NEARLY {
            None
        } else if time <= rise_time {
            Some((now * time + rate * time * time / 2.0, now + rate * time))
        } else if time_left >= brake_time {
            Some((rise + peak * (time - rise_time), peak))
        } else {
            Some((
                left - braking * time_left * time_left / 2.0,
                braking * time_left,
            ))
        }
    }
}

fn positive(value: f32) -> Option<f64> {
    (value > 0.0).then(|| f64::from(value.min(f32::MAX)))
}

fn distance<P: Point>(from: P, to: P) -> f64 {
    let (from, to) = (from.coordinates(), to.coordinates());
    from.iter()
        .zip(to)
        .map(|(from, to)| (to - from) * (to - from))
        .sum::<f64>()
        .sqrt()
}
