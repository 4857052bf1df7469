//! Undo and redo, for any value.

/// The oldest steps are forgotten beyond this many.
const MOST_STEPS: usize = 100;

#[derive(Clone, Debug)]
pub struct History<T> {
    /// What the value was before each step, oldest first.
    pub past: Vec<T>,
    future: Vec<T>,
    /// Whether the latest step is a drag that is still going on.
    is_in_gesture: bool,
}

impl<T: PartialEq> History<T> {
    pub fn new(past: Vec<T>) -> Self {
        Self {
            past,
            future: Vec::new(),
            is_in_gesture: false,
        }
    }

    /// Notes that the value has changed from `before`. The changes of one gesture are one step.
    pub fn note(&mut self, before: T, is_gesture: bool) {
        if !(is_gesture && self.is_in_gesture) {
            self.past.push(before);
            self.past
                .drain(..self.past.len().saturating_sub(MOST_STEPS));
        }
        self.is_in_gesture = is_gesture;
        self.future.clear();
    }

    /// A gesture that ends where it began is no step. `now` is as for [`Self::step`].
    pub fn end_gesture(&mut self, now: impl FnOnce(&T) -> T) {
        if std::mem::take(&mut self.is_in_gesture) {
            self.past.pop_if(|before| *before == now(before));
        }
    }

    /// Forgets the gesture that is going on, and returns what the value was before it.
    pub fn cancel_gesture(&mut self) -> Option<T> {
        let was_in_gesture = std::mem::take(&mut self.is_in_gesture);
        self.past.pop_if(|_| was_in_gesture)
    }

    /// The value to go back to, or with `forward` the one that was last undone. Given that value,
    /// `now` says what it will replace.
    pub fn step(&mut self, forward: bool, now: impl FnOnce(&T) -> T) -> Option<T> {
        let (from, to) = if forward {
            (&mut self.future, &mut self.past)
        } else {
            (&mut self.past, &mut self.future)
        };
        let value = from.pop()?;
        to.push(now(&value));
        Some(value)
    }
}
