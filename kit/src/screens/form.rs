//! Makes a page's controls, in the chosen language and each with its key.

use super::command::{Command, Field};
use super::entries::Entries;
use super::keys::{self, Place, Shell};
use super::page::{Control, Feedback, Item, Pick, Widget};
use crate::view::block::{Block, Span, span};
use crate::view::theme::Theme;
use crate::words::{Lang, Phrase};

#[derive(Clone, Copy)]
pub struct Form<'a> {
    pub lang: Lang,
    pub theme: Theme,
    pub place: Place,
    pub shell: Shell,
    pub entries: &'a Entries,
}

impl Form<'_> {
    pub fn heading(self, words: Phrase) -> Item {
        Item::Words(Block::Heading(self.lang.say(words).into()))
    }

    pub fn remark(self, words: Phrase) -> Item {
        Item::Words(Block::Prose(span(self.theme.quiet, self.lang.say(words))))
    }

    pub fn quiet(self, text: String) -> Span {
        span(self.theme.quiet, text)
    }

    pub fn reply(self, is_good: bool, words: Phrase) -> Item {
        let colour = if is_good {
            self.theme.green
        } else {
            self.theme.yellow
        };
        Item::Reply(span(colour, self.lang.say(words)))
    }

    pub fn button(self, label: Phrase, command: impl Into<Command>) -> Control {
        let command = command.into();
        let key = self.key(&command);
        self.control(label, key, Widget::Button(command))
    }

    pub fn checkbox(self, label: Phrase, is_on: bool, command: impl Into<Command>) -> Control {
        let command = command.into();
        let key = self.key(&command);
        self.control(label, key, Widget::Checkbox { is_on, command })
    }

    /// `next` is the command, if there is one, with which a key goes round the options.
    pub fn choice(
        self,
        label: Phrase,
        next: Option<Command>,
        picks: impl IntoIterator<Item = Pick>,
    ) -> Control {
        let key = next.and_then(|next| self.key(&next));
        self.control(label, key, Widget::Choice(picks.into_iter().collect()))
    }

    pub fn pick(self, label: Phrase, is_chosen: bool, command: impl Into<Command>) -> Pick {
        Pick {
            label: self.lang.say(label).into(),
            is_chosen,
            command: command.into(),
        }
    }

    pub fn number(self, field: Field, label: &str, text: String) -> Control {
        let (entry, why) = self.entries.of(field);
        let widget = Widget::Number {
            field,
            text: entry.map_or(text, String::from),
        };
        Control {
            id: format!("{field:?}"),
            label: label.into(),
            key: None,
            is_enabled: true,
            is_main: false,
            feedback: why.map(|why| Feedback {
                is_right: false,
                words: span(self.theme.red, why.text(self.lang)),
            }),
            widget,
        }
    }

    /// The fields "A x" and "A y", for a point called A.
    pub fn coordinates(
        self,
        name: &str,
        field: impl Fn(usize) -> Field,
        [x, y]: [String; 2],
    ) -> Item {
        Item::Controls(vec![
            self.number(field(0), &format!("{name} x"), x),
            self.number(field(1), &format!("{name} y"), y),
        ])
    }

    /// A slider that runs from 0 to `last`, after a field in which its value can be typed.
    pub fn slider(
        self,
        field: Field,
        label: Phrase,
        text: String,
        (position, last): (u64, u64),
        marks: Vec<u64>,
    ) -> Item {
        let number = self.number(field, self.lang.say(label), text.clone());
        let slider = self.control(
            label,
            None,
            Widget::Slider {
                field,
                position,
                last,
                marks,
                text,
            },
        );
        Item::Controls(vec![number, slider])
    }

    pub fn key(self, command: &Command) -> Option<String> {
        let name = keys::name_of_key(command, self.place, self.shell)?;
        Some(self.lang.say(name).into())
    }

    pub fn control(self, label: Phrase, key: Option<String>, widget: Widget) -> Control {
        Control {
            id: label.english.into(),
            label: self.lang.say(label).into(),
            key,
            is_enabled: true,
            is_main: false,
            feedback: None,
            widget,
        }
    }
}
