//! A page as HTML. The templates escape every value, so text from a link or a file stays text.

use maud::{Markup, html};

use crate::screens::command::{Field, GameField};
use crate::screens::page::{Control, Feedback, Item, Page, Pick, Widget};
use crate::view::block::{Bar, Block, Span};
use crate::view::theme::Theme;
use crate::words::{Lang, fill, phrase};
use segitiga::draw::Colour;

/// The content of each part of index.html that comes from the page, by the part's id. A long part
/// comes in pieces of one element each, so that a drag sends the browser only those that change.
pub fn parts(page: &Page, lang: Lang) -> Vec<(&'static str, Vec<Markup>)> {
    let about_picture = fill!(
        lang,
        "Picture: {title}. {hints}",
        title = page.title,
        hints = page.hints
    );
    let notice = page.notice.as_deref().unwrap_or_default();
    vec![
        ("colours", vec![colours(page.theme)]),
        ("title", vec![html! { (page.title) }]),
        ("welcome", vec![welcome(page.welcome.as_ref())]),
        ("tabs", vec![controls(&page.tabs)]),
        ("status", vec![spans(&page.status)]),
        ("hints", vec![html! { (page.hints) }]),
        ("about-picture", vec![html! { (about_picture) }]),
        ("notice", vec![message(notice)]),
        ("problems", vec![until_closed(&page.problems, lang)]),
        ("result", vec![until_closed(page.result.as_slice(), lang)]),
        ("tools", vec![controls(&page.tools)]),
        ("verdict", vec![spans(page.verdict.as_slice())]),
        ("overlay", items(&page.overlay, lang)),
        ("bar", vec![controls(&page.bar)]),
        ("panel", items(&page.panel, lang)),
        ("help", items(&page.help, lang)),
    ]
}

fn welcome(words: Option<&[String; 2]>) -> Markup {
    html! { @if let Some([title, what_to_do]) = words { h1 { (title) } p { (what_to_do) } } }
}

/// What stands between backticks is set as code.
pub fn message(text: &str) -> Markup {
    html! {
        @for (index, piece) in text.split('`').enumerate() {
            @if index % 2 == 1 { code { (piece) } } @else { (piece) }
        }
    }
}

/// A short piece in brackets, such as a vector, is kept on one line.
fn prose(text: &str) -> Markup {
    html! {
        @for piece in text.split_inclusive(')') {
            @match piece.rfind('(').filter(|&start| piece.len() - start <= 20) {
                Some(start) => { (piece[..start]) span.whole { (piece[start..]) } }
                None => (piece),
            }
        }
    }
}

fn until_closed(lines: &[String], lang: Lang) -> Markup {
    html! {
        @if !lines.is_empty() {
            div { @for line in lines { p { (message(line)) } } }
            (close_button(lang))
        }
    }
}

pub fn close_button(lang: Lang) -> Markup {
    html! { button.dismiss type="button" { (lang.say(phrase("Close"))) } }
}

/// The style sheets take their colours from these.
fn colours(theme: Theme) -> Markup {
    let colours = [
        ("red", theme.red),
        ("green", theme.green),
        ("accent", theme.accent),
        ("text", theme.text),
        ("quiet", theme.quiet),
        ("rule", theme.rule),
        ("button", theme.button),
        ("panel", theme.panel),
        ("paper", theme.paper),
    ];
    html! {
        ":root { color-scheme: only " (theme.name) ";"
        @for (name, colour) in colours {
            "--" (name) ":" (css(colour)) ";"
        }
        "}"
    }
}

fn css(Colour([red, green, blue, _]): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn spans(spans: &[Span]) -> Markup {
    html! {
        @for span in spans {
            span style={ "color:" (css(span.colour)) } { (span.text) }
        }
    }
}

fn items(items: &[Item], lang: Lang) -> Vec<Markup> {
    let pieces = items.iter().map(|each| item(each, lang));
    pieces.filter(|piece| !piece.0.is_empty()).collect()
}

fn item(item: &Item, lang: Lang) -> Markup {
    match item {
        Item::Words(words) => block(words, lang),
        Item::Reply(reply) => {
            html! { p.reply role="alert" style={ "color:" (css(reply.colour)) } { (prose(&reply.text)) } }
        }
        Item::Working(steps) => html! {
            div.working { @for step in steps { (block(step, lang)) } }
        },
        Item::Controls(row) => controls(row),
        Item::Keys(keys) => html! {
            dl { @for (key, does) in keys { dt { (key) } dd { (does) } } }
        },
    }
}

fn block(block: &Block, lang: Lang) -> Markup {
    match block {
        Block::Heading(text) => html! { h2 { (text) } },
        Block::Prose(span) => {
            html! { p style={ "color:" (css(span.colour)) } { (prose(&span.text)) } }
        }
        Block::Row(row) => html! { p.row { (spans(row)) } },
        Block::Swatch(span, colour) => html! {
            p.swatch { (spans(std::slice::from_ref(span))) i style={ "background:" (css(*colour)) } {} }
        },
        Block::Bars(rows) => bars(rows),
        Block::Gap => html! { div.gap {} },
        Block::Goal { task, is_met, note } => html! {
            div.goal.met[*is_met] {
                span.tick role="img" aria-label=(lang.say(if *is_met { phrase("Done") } else { phrase("To do") })) {
                    @if *is_met { "✓" }
                }
                p { (task) }
                @if let Some(note) = note { p.note { (note) } }
            }
        },
    }
}

/// Bars that compare areas. A screen reader passes over them,
/// because the formula above gives the same numbers.
fn bars(rows: &[Vec<Bar>]) -> Markup {
    html! {
        div.bars aria-hidden="true" {
            @for row in rows {
                div {
                    @for bar in row {
                        span.bar style={ "width:" (bar.share * 100.0) "%;background:" (css(bar.colour)) } { b { (bar.name) } }
                    }
                }
            }
        }
    }
}

/// `data-id` lets the script find an element again in the next frame's HTML.
fn controls(row: &[Control]) -> Markup {
    html! {
        @if let Some(first) = row.first() {
            @let has_slider = row.iter().any(|each| matches!(each.widget, Widget::Slider { .. }));
            div.controls.with-slider[has_slider] data-id={ "row " (first.id) } {
                @for each in row { (control(each)) (feedback(each, row)) }
            }
        }
    }
}

/// A control's feedback. Where a row has several fields, it starts with its field's name.
fn feedback(control: &Control, row: &[Control]) -> Markup {
    let is_field = |control: &&Control| matches!(control.widget, Widget::Number { .. });
    let name = (row.iter().filter(is_field).count() > 1).then(|| format!("{}: ", control.label));
    html! {
        @if let Some(Feedback { is_right, words }) = &control.feedback {
            p.feedback.right[*is_right] id=[feedback_id(control)] role="alert" data-name=[name]
                style={ "color:" (css(words.colour)) } { (message(&words.text)) }
        }
    }
}

/// The tick of a right answer. It stands within the control, so that it cannot wrap away from it.
fn tick(control: &Control) -> Markup {
    html! { @if is_invalid(control) == Some(false) { span.right-tick aria-hidden="true" {} } }
}

fn feedback_id(control: &Control) -> Option<String> {
    let id =
        format!("problem-{}", control.id).replace(|letter: char| !letter.is_alphanumeric(), "-");
    control.feedback.as_ref().map(|_| id)
}

fn is_invalid(control: &Control) -> Option<bool> {
    Some(!control.feedback.as_ref()?.is_right)
}

/// `data-control` is what the script gives back to [`App::operate`](super::App::operate).
fn control(control: &Control) -> Markup {
    let Control { id, label, .. } = control;
    // The key is drawn by the style sheet, so that it is no part of the control's name.
    let key = html! {
        @if let Some(key) = &control.key { kbd aria-hidden="true" data-key=(key) {} }
    };
    match &control.widget {
        Widget::Button(_) => html! {
            button.main[control.is_main] type="button" data-id=(id) data-control=(id) disabled[!control.is_enabled] { (label) (key) }
        },
        Widget::Trigger { .. } => html! {
            button.trigger type="button" data-id=(id) data-control=(id) { (label) (key) }
        },
        Widget::Checkbox { is_on, .. } => html! {
            label.pill data-id=(id) {
                input type="checkbox" data-control=(id) checked[*is_on]
                    aria-invalid=[is_invalid(control)] aria-describedby=[feedback_id(control)];
                span.box aria-hidden="true" {}
                (label) (key) (tick(control))
            }
        },
        Widget::Choice(picks) => html! {
            div.choice role="radiogroup" aria-label=(label) data-id=(id) data-marked-at-once[control.is_main]
                aria-invalid=[is_invalid(control)] aria-describedby=[feedback_id(control)] {
                span aria-hidden="true" { (label) " " (key) }
                div { (options(control, picks)) }
            }
        },
        Widget::Menu(groups) => menu(control, groups),
        Widget::Slider {
            position,
            last,
            marks,
            text,
            ..
        } => html! {
            div.slider data-id=(id) {
                input type="range" data-control=(id) aria-label=(label) aria-valuetext=(text)
                    min="0" max=(last) value=(position);
                @for &mark in marks {
                    i style={ "--share:" (format!("{:.3}", mark as f32 / (*last).max(1) as f32)) } {}
                }
            }
        },
        Widget::Number { field, text } => number(control, *field, text),
    }
}

fn options(control: &Control, picks: &[Pick]) -> Markup {
    html! {
        @for (index, pick) in picks.iter().enumerate() {
            label.pill.option {
                input type="radio" name=(control.id) data-control=(control.id) value=(index) checked[pick.is_chosen]
                    aria-invalid=[is_invalid(control).filter(|_| pick.is_chosen)]
                    aria-describedby=[feedback_id(control).filter(|_| pick.is_chosen)];
                span.option-name { (pick.label) }
                @if pick.is_chosen { (tick(control)) }
            }
        }
    }
}

/// An option's value is its place among those of all the groups.
fn menu(control: &Control, groups: &[(String, Vec<Pick>)]) -> Markup {
    let mut places = 0..;
    html! {
        select data-id=(control.id) data-control=(control.id) aria-label=(control.label) {
            @for (name, picks) in groups {
                optgroup label=(name) {
                    @for (pick, place) in picks.iter().zip(&mut places) {
                        option value=(place) selected[pick.is_chosen] { (pick.label) }
                    }
                }
            }
        }
    }
}

/// A number's field. It asks for the whole keyboard, because a phone's number pad may have no minus sign.
fn number(control: &Control, field: Field, text: &str) -> Markup {
    // The script holds its text still while it has the focus.
    let runs_on = field == Field::Game(GameField::Tick);
    let is_answer = matches!(field, Field::Answer(_));
    html! {
        div.number data-id=(control.id) {
            label {
                span { (control.label) }
                input type="text" data-control=(control.id) value=(text) data-runs-on[runs_on]
                    autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint=(if is_answer { "next" } else { "done" })
                    aria-invalid=[is_invalid(control)] aria-describedby=[feedback_id(control)];
                (tick(control))
            }
        }
    }
}
