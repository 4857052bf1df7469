//! The game's words and controls: the status line, the bar and the overlay.

use super::GameScreen;
use super::time::Timings;
use crate::screens::Screen;
use crate::screens::command::{Command, GameCommand, Hold, Tool};
use crate::screens::common;
use crate::screens::form::Form;
use crate::screens::keys::Shell;
use crate::screens::page::{Control, Item, Page, Widget};
use crate::view::area_figure::SmallTriangle;
use crate::view::area_words::{self, CONSTRUCTION};
use crate::view::block::{Span, span};
use crate::words::{Phrase, fill, phrase, test_name};
use segitiga::sim::Collision;

const HINTS: Phrase = phrase("Arrows: fly     Click: go there     Right click: aim");

/// What a tap does, if it does not fly. The control that chose the tool may be out of sight.
fn about_tool(tool: Tool) -> Option<Phrase> {
    match tool {
        Tool::Fly => None,
        Tool::Waypoint => Some(phrase("A tap or click adds a waypoint.")),
        Tool::Aim => Some(phrase("A tap or click fires at that point.")),
    }
}

fn welcome(tool: Tool, form: Form<'_>) -> [String; 2] {
    let what_to_do = about_tool(tool).unwrap_or(match form.shell {
        Shell::Browser => phrase("Tap or click to fly, and fire at a triangle."),
        Shell::Desktop => phrase("Fly with the arrows or a click, and fire at a triangle."),
    });
    [phrase("Segitiga: hit or miss?"), what_to_do].map(|words| form.lang.say(words).into())
}

impl GameScreen {
    pub(in crate::screens) fn page(&self, form: Form<'_>) -> Page {
        let mut page = Page {
            welcome: self.is_plain().then(|| welcome(self.tool, form)),
            title: self.name.clone(),
            status: self.status(form),
            hints: form.lang.say(about_tool(self.tool).unwrap_or(HINTS)).into(),
            bar: self.bar(form),
            ..Page::default()
        };
        self.add_end_of_recording(&mut page, form);
        if self.explain {
            self.add_overlay(&mut page, form);
        }
        if self.shows_panel {
            page.panel = self.panel(form);
        }
        page
    }

    /// Whether this is the calm first screen. The rest is under More.
    fn is_plain(&self) -> bool {
        !self.shows_panel && !self.explain
    }

    fn status(&self, form: Form<'_>) -> Vec<Span> {
        let Form { lang, theme, .. } = form;
        let world = self.shown();
        let hits: Vec<String> = match world.hits().len() {
            1..=6 => world.hits().map(|hits| lang.count(hits)).collect(),
            _ => vec![lang.count(world.hits().sum())],
        };
        let mut status = vec![span(
            theme.text,
            fill!(lang, "Hits: {hits}", hits = hits.join(" · ")),
        )];
        let test = world.rules().collision;
        if !self.is_plain() || test != Collision::Area {
            status.push(span(
                theme.text,
                fill!(lang, "Test: {test}", test = lang.say(test_name(test))),
            ));
        }
        if self.is_swarm() {
            status.push(span(
                theme.text,
                fill!(
                    lang,
                    "Bullets: {count}",
                    count = lang.count(world.bullet_count() as u64)
                ),
            ));
            if let Some(Timings { tick, frame }) = self.timings {
                status.push(span(
                    theme.quiet,
                    fill!(
                        lang,
                        "tick {tick} ms, frame {frame} ms",
                        tick = lang.hundredths(tick),
                        frame = lang.hundredths(frame)
                    ),
                ));
            }
        }
        if world.fighter().mover.acceleration().is_some() {
            status.push(span(theme.quiet, lang.say(phrase("accelerating"))));
        }
        if self.slow_motion > 1 {
            status.push(span(
                theme.yellow,
                fill!(lang, "Slow motion 1/{times}", times = self.slow_motion),
            ));
        }
        let ticks_left = self.timeline().length() - world.ticks();
        if ticks_left > 0 && !self.play.is_paused {
            let seconds = ticks_left
                .div_ceil(world.tick_rate().into())
                .saturating_mul(self.slow_motion.into());
            status.push(span(
                theme.yellow,
                fill!(lang, "Replaying, {seconds} s left", seconds),
            ));
        }
        if self.play.is_paused {
            status.push(span(
                theme.yellow,
                fill!(lang, "Paused, next tick {tick}", tick = world.ticks()),
            ));
        }
        status
    }

    fn add_end_of_recording(&self, page: &mut Page, form: Form<'_>) {
        let (Some(reached), Some(end)) = (self.play.reached, self.timeline().recorded_end()) else {
            return;
        };
        let [reached, recorded] = [reached, end.checksum].map(|sum| format!("{sum:016x}"));
        if reached == recorded {
            page.result = Some(fill!(
                form.lang,
                "The recording ended with checksum {reached}, which matches",
                reached
            ));
        } else {
            page.problems.push(fill!(
                form.lang,
                "The recording ended with checksum {reached}, which does not match its {recorded}",
                reached,
                recorded
            ));
        }
    }

    fn bar(&self, form: Form<'_>) -> Vec<Control> {
        let press = Command::Hold(Hold::Fire);
        let release = Command::LetGo(Hold::Fire);
        let mut bar = vec![form.control(
            phrase("Fire"),
            form.key(&press),
            Widget::Trigger { press, release },
        )];
        // A phone has no right button.
        let is_aiming = self.tool == Tool::Aim;
        if is_aiming && self.is_plain() || form.shell == Shell::Browser && !self.is_plain() {
            let other_tool = if is_aiming { Tool::Fly } else { Tool::Aim };
            bar.push(form.checkbox(phrase("Aim"), is_aiming, GameCommand::Tool(other_tool)));
        }
        bar.push(form.checkbox(phrase("Outlines"), self.outlines, GameCommand::Outlines));
        let [pause, step_back, step] = common::time_controls(form, self.play.is_paused);
        if !self.is_plain() {
            bar.push(form.checkbox(phrase("Explain"), self.explain, GameCommand::Explain));
            bar.extend([pause, step_back, step, common::reset(form)]);
        } else if self.play.is_paused {
            bar.push(pause);
        }
        bar.push(Control {
            is_main: true,
            ..form.button(phrase("Learn"), Screen::Path)
        });
        bar.push(form.checkbox(phrase("More"), self.shows_panel, GameCommand::Panel));
        bar
    }

    fn add_overlay(&self, page: &mut Page, form: Form<'_>) {
        let Some(subject) = self.subject() else {
            return page
                .overlay
                .push(form.remark(phrase("This scene has no bonus to explain")));
        };
        let Form { lang, theme, .. } = form;
        let world = self.shown();
        let parts = SmallTriangle::OPTIONS
            .into_iter()
            .zip(SmallTriangle::OPTION_NAMES)
            .map(|(part, name)| {
                form.pick(
                    name,
                    part == self.construction,
                    GameCommand::Construction(part),
                )
            });
        page.verdict = Some(area_words::verdict(&subject.test(world), lang, theme));
        page.overlay_steps_aside = self.overlay_steps_aside(subject);
        page.overlay = vec![
            Item::Working(subject.working(world, self.construction, lang, theme)),
            Item::Words(subject.caption(world, lang, theme)),
            Item::Controls(vec![form.choice(
                CONSTRUCTION,
                Some(Command::Game(GameCommand::NextConstruction)),
                parts,
            )]),
            Item::Controls(vec![
                form.checkbox(phrase("Zoom"), self.is_zoomed, GameCommand::ZoomToFigure),
                form.checkbox(
                    phrase("Pause on hit"),
                    self.pauses_on_hit,
                    GameCommand::PauseOnHit,
                ),
                self.open_in_lesson(form),
            ]),
        ];
    }

    pub(super) fn open_in_lesson(&self, form: Form<'_>) -> Control {
        Control {
            is_enabled: !self.shown().bonuses().is_empty(),
            ..form.button(phrase("Open in lesson"), Command::OpenInLesson)
        }
    }
}
