//! Why the angle test's or the swept test's verdict is not the one on paper.

use super::{Case, verdict_name};
use crate::geometry::has_equal_corners;
use crate::paper::locate;
use crate::words::{Message, Phrase, phrase};
use segitiga::math::AngleTest;

const ANGLE_STORED: Phrase =
    phrase("The angle test is wrong because it too is given the numbers as stored.");
const ANGLE_HALO: Phrase = phrase(
    "The angle test is wrong because P is outside, but at each corner the angles add up to within its tolerance.",
);
const NO_ANGLE: Phrase = phrase(
    "The angle test misses because it cannot measure an angle: a side is too long for an f32.",
);
const STEP_STORED: Phrase = phrase(
    "On paper the swept test gives `{on_paper}`. But an f32 cannot hold {typed}, and stores about {about} instead. With the numbers as stored, it gives `{stored}`.",
);
const TUNNELLING: Phrase = phrase(
    "P and Q are both outside, but the step between them touches the triangle. A test that looks only at the two ends can miss that, which is called tunnelling.",
);
const ENTERS: Phrase = phrase(
    "The swept test hits because the step ends in the triangle; the other tests look only at P.",
);

impl Case<'_> {
    pub fn angle_test(&self) -> AngleTest {
        self.in_f32
            .triangle
            .angle_test(self.in_f32.p, AngleTest::USUAL_TOLERANCE)
    }

    /// The reasons for every test, the angle test and the swept test included.
    pub fn all_reasons(&self) -> Vec<Message> {
        let mut reasons = self.about_point();
        reasons.extend(self.wrong_angles().map(Message::from));
        reasons.extend(self.about_step());
        reasons
    }

    fn wrong_angles(&self) -> Option<Phrase> {
        let hit = self.angle_test().hit;
        // Equal corners have been explained with the area test.
        if hit == self.paper.location().is_hit() || has_equal_corners(self.in_f32.triangle) {
            None
        } else if hit == self.in_f32.location().is_hit() {
            Some(ANGLE_STORED)
        } else if hit {
            Some(ANGLE_HALO)
        } else {
            Some(NO_ANGLE)
        }
    }

    fn about_step(&self) -> Option<Message> {
        let q = self.paper.q.as_ref()?;
        let (on_paper, stored) = (self.paper.contact().is_some(), self.in_f32.touches());
        if on_paper != stored {
            self.blame_storing(STEP_STORED, |paper| verdict_name(paper.contact().is_some()))
        } else if !on_paper || self.paper.location().is_hit() {
            None
        } else if locate(&self.paper.corners, q).is_hit() {
            Some(ENTERS.into())
        } else {
            Some(TUNNELLING.into())
        }
    }
}
