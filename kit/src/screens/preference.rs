//! The language or the theme: the system's, until a person or a link chooses another.

#[derive(Clone, Copy, Debug)]
pub struct Preference<T> {
    pub system: T,
    /// The person's choice, which is remembered.
    pub chosen: Option<T>,
    /// A link's choice, which holds for this visit only.
    pub linked: Option<T>,
}

impl<T: Copy> Preference<T> {
    pub fn new(system: T) -> Self {
        Self {
            system,
            chosen: None,
            linked: None,
        }
    }

    pub fn get(self) -> T {
        self.asked_for().unwrap_or(self.system)
    }

    pub fn asked_for(self) -> Option<T> {
        self.linked.or(self.chosen)
    }

    pub fn choose(&mut self, value: T) {
        (self.chosen, self.linked) = (Some(value), None);
    }
}
