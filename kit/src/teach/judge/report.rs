//! A verdict, for a student to read.

use super::{Failed, Verdict};
use crate::teach::answers::location_word;
use crate::words::{Lang, Phrase, fill, phrase};

const FIRST_THINGS_FIRST: Phrase =
    phrase("Mend the first of these first, since one fault can fail several groups.");
const ABOUT_LINKS: Phrase = phrase(
    "To see a case, open segitiga.html, and put the link in place of the # in its address and all that follows.",
);

impl Verdict<'_> {
    /// A score for each group, and then an example from each that failed.
    pub fn report(&self, lang: Lang) -> String {
        let mut text = String::new();
        for group in &self.groups {
            let sign = if group.example.is_none() { "ok" } else { "--" };
            let (right, total, title) = (group.right, group.total, lang.say(group.group.title));
            text += &format!("{sign}  {right:>4}/{total:<4}  {title}\n");
        }

        let examples = self
            .groups
            .iter()
            .filter_map(|group| group.example.as_ref());
        let examples: Vec<String> = examples
            .filter(|failed| failed.is_to_blame)
            .map(|failed| explained(failed, lang))
            .collect();
        text.extend(examples.iter().map(|example| format!("\n{example}")));
        if examples.len() > 1 {
            text += &format!("\n{}", lang.say(FIRST_THINGS_FIRST));
        }
        if !examples.is_empty() {
            text += &format!("\n{}\n", lang.say(ABOUT_LINKS));
        }
        text
    }

    pub fn summary(&self, lang: Lang) -> String {
        fill!(
            lang,
            "{right} of {total} right",
            right = self.right(),
            total = self.total()
        )
    }
}

fn explained(failed: &Failed, lang: Lang) -> String {
    let case = failed.case;
    let row = |name, value: &str| format!("  {:<15}{value}\n", lang.say(name));
    let nothing = lang.say(phrase("(nothing)"));
    let mut text = format!("{}\n", lang.say(case.group.title));
    text += &row(phrase("input"), &case.line);
    text += &row(
        phrase("printed"),
        failed.printed.as_deref().unwrap_or(nothing),
    );
    text += &row(phrase("right answer"), location_word(case.truth));
    if let Some(cause) = failed.cause {
        text += &row(phrase("likely cause"), lang.say(cause));
    }
    text + &row(phrase("link"), &case.link())
}
