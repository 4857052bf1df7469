//! The browser's shell. This half holds the demo, writes its page as HTML and draws its picture.
//! The script in `page/` listens to the browser and calls it. `scripts/web` packs both in one file.

mod files;
mod html;
mod input;
mod own_words;
mod teacher;
mod visit;

use std::collections::BTreeMap;
use std::time::Duration;

use maud::Markup;
use wasm_bindgen::prelude::wasm_bindgen;

use self::own_words::{Notice, TOO_SLOW};
use self::teacher::{Marking, SheetForm};
use crate::files::art;
use crate::paint::{self, Art, Canvas, Painter, font_file};
use crate::screens::command::{self, Command};
use crate::screens::event::SystemEvent;
use crate::screens::keys::Shell;
use crate::screens::memory::MemorySync;
use crate::screens::page::{Layout, Page};
use crate::screens::timeline::{HISTORY_BYTES, Timeline};
use crate::screens::{Screen, Screens, Settings, Sound};
use segitiga::gl::Renderer;
use segitiga::sim::Scene;

/// A game whose ticks cannot keep up, and hold up every frame for this long in all, is paused.
const LONGEST_STALL: Duration = Duration::from_secs(2);
const SLOW_FRAME: Duration = Duration::from_millis(100);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;

    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
}

/// `std::time::Instant` has no clock in a browser.
fn now() -> Duration {
    Duration::from_secs_f64(milliseconds() / 1000.0)
}

/// A renderer, made apart from the [`App`]. glow panics if the context is lost meanwhile, and that
/// must not take the person's work with it.
#[wasm_bindgen]
pub struct Graphics(Renderer);

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen]
#[allow(unsafe_code)]
pub fn graphics_on(context: web_sys::WebGl2RenderingContext) -> Option<Graphics> {
    // SAFETY: a WebGL context is always current, and a page has one thread.
    let renderer =
        unsafe { Renderer::new(segitiga::gl::glow::Context::from_webgl2_context(context)) };
    renderer.ok().map(Graphics)
}

#[wasm_bindgen]
pub struct App {
    screens: Screens,
    art: Art,
    gl: Painter,
    /// `None` while the browser gives no GL.
    renderer: Option<Renderer>,
    /// The page on show, whose controls the script refers to.
    page: Page,
    /// The HTML that each part of the document has now.
    shown: BTreeMap<&'static str, Vec<String>>,
    /// `None` until the browser's memory has been read.
    memory_sync: Option<MemorySync>,
    has_storage_failed: bool,
    /// The page's address without its `#`, while a link is on show for the person to copy.
    address_to_copy: Option<String>,
    /// How long ticks have been too slow to keep up, without a break.
    slow_for: Duration,
    request: Option<command::Request>,
    /// What one tick took, if this frame had any.
    tick_time: Option<Duration>,
    sheet_form: SheetForm,
    marking: Option<Marking>,
    wants_less_motion: bool,
}

/// New content for the element with this id.
#[wasm_bindgen(getter_with_clone)]
pub struct Patch {
    pub id: String,
    /// If only one of its children changes, the place of that child.
    pub child: Option<usize>,
    pub html: String,
}

/// What only the script can do.
#[wasm_bindgen]
pub enum Request {
    FullScreen,
    Picture,
}

#[wasm_bindgen]
impl App {
    #[wasm_bindgen(constructor)]
    pub fn new(wants_less_motion: bool) -> Result<Self, String> {
        // Otherwise the script would learn only that the module had stopped, and not why.
        std::panic::set_hook(Box::new(|panic| {
            wasm_bindgen::throw_str(&panic.to_string())
        }));

        let settings = Settings {
            shell: Shell::Browser,
            scene_name: "classic".into(),
            ..Settings::default()
        };
        let art =
            art::load(art::built_in, &mut Vec::new()).map_err(|refusal| refusal.to_string())?;
        let mut screens = Screens::new(
            Timeline::new(Scene::classic().into(), HISTORY_BYTES),
            settings,
        );
        screens.use_art(&art);
        screens.handle(SystemEvent::Shuffle(random().to_bits()));
        Ok(Self {
            screens,
            art,
            gl: Painter::new(Canvas::new((1, 1), 1.0)),
            renderer: None,
            page: Page::default(),
            shown: BTreeMap::new(),
            memory_sync: None,
            has_storage_failed: false,
            address_to_copy: None,
            slow_for: Duration::ZERO,
            request: None,
            tick_time: None,
            sheet_form: SheetForm::new(teacher::new_seed()),
            marking: None,
            wants_less_motion,
        })
    }

    /// Draws with this from now on: at the start, or after a lost context. Returns whether it can.
    pub fn attach(&mut self, graphics: Graphics) -> bool {
        let Graphics(mut renderer) = graphics;
        // A new painter sends its letters again, since the new renderer's texture has none.
        self.gl = Painter::new(self.gl.canvas());
        self.renderer = paint::load(&mut renderer, &self.art)
            .is_ok()
            .then_some(renderer);
        self.renderer.is_some()
    }

    pub fn detach(&mut self) {
        self.renderer = None;
    }

    pub fn advance(&mut self, milliseconds: f64) {
        self.go_on_marking();
        let start = now();
        let ticks = self
            .screens
            .advance(Duration::from_secs_f64(milliseconds / 1000.0));
        let spent = now() - start;
        self.tick_time = spent.checked_div(ticks);
        let Some(tick_time) = self.tick_time else {
            return;
        };
        let is_slow =
            spent > SLOW_FRAME && tick_time * self.screens.tick_rate() > Duration::from_secs(1);
        // One long frame may be only a phone that slept in the middle of it.
        let was_slow = !self.slow_for.is_zero();
        self.slow_for = if is_slow {
            self.slow_for + spent
        } else {
            Duration::ZERO
        };
        if was_slow && self.slow_for > LONGEST_STALL {
            self.slow_for = Duration::ZERO;
            self.screens.handle(SystemEvent::PauseEverything);
            self.screens
                .handle(SystemEvent::Report(vec![TOO_SLOW.into()]));
        }
    }

    /// The parts of the document that must change, to show the demo as it is now.
    pub fn changed_parts(&mut self) -> Vec<Patch> {
        self.page = self.screens.page();
        let lang = self.screens.lang();
        let mut parts = html::parts(&self.page, lang);
        let is_for_teacher = self.screens.screen() == Screen::Teacher;
        let marking = self.marking.as_mut().filter(|_| is_for_teacher);
        parts.push((
            "marks",
            Vec::from_iter(marking.map(|marking| marking.html(lang))),
        ));
        parts.push((
            "sheets",
            Vec::from_iter(is_for_teacher.then(|| self.sheet_form.html(lang))),
        ));
        let link_to_copy = (self.address_to_copy.as_ref())
            .and_then(|address| Some(format!("{address}#{}", self.screens.link_to_share()?)));
        for (id, markup) in own_words::parts(link_to_copy.as_deref(), is_for_teacher, lang) {
            parts.push((id, vec![markup]));
        }

        let mut changed = Vec::new();
        for (id, pieces) in parts {
            let pieces: Vec<String> = pieces.into_iter().map(Markup::into_string).collect();
            let mut send = |child, html| {
                changed.push(Patch {
                    id: id.into(),
                    child,
                    html,
                })
            };
            match self.shown.get(id) {
                Some(shown) if *shown == pieces => continue,
                Some(shown) if shown.len() == pieces.len() && pieces.len() > 1 => {
                    for (child, piece) in pieces.iter().enumerate() {
                        if *piece != shown[child] {
                            send(Some(child), piece.clone());
                        }
                    }
                }
                Some(_) | None => send(None, pieces.concat()),
            }
            self.shown.insert(id, pieces);
        }
        changed
    }

    /// The width and height are in real pixels, and `density` is real pixels to a logical one.
    pub fn paint(&mut self, width: u32, height: u32, density: f32) -> Result<(), String> {
        let Some(renderer) = &mut self.renderer else {
            return Ok(());
        };
        let start = now();
        let canvas = Canvas::new((width, height), density);
        self.gl.start_frame(canvas);
        self.screens.paint(&mut self.gl, canvas.bounds());
        (self.gl.finish(renderer))
            .and_then(|frame| renderer.draw(frame))
            .map_err(|error| error.to_string())?;
        let timings = self.screens.game.timings.get_or_insert_default();
        timings.record(self.tick_time.take(), now() - start);
        Ok(())
    }

    /// The milliseconds until the next frame is due, if one is.
    pub fn still_for(&self) -> Option<f64> {
        if self.marking.as_ref().is_some_and(Marking::is_running) {
            return Some(0.0);
        }
        self.screens
            .still_for()
            .map(|time| time.as_secs_f64() * 1000.0)
    }

    pub fn take_request(&mut self) -> Option<Request> {
        use command::Request::{
            FocusControls, FullScreen, LargerText, Leave, Screenshot, SmallerText,
        };
        match self.request.take()? {
            FullScreen => Some(Request::FullScreen),
            Screenshot => Some(Request::Picture),
            // The browser has its own ways to do these.
            LargerText | SmallerText | FocusControls | Leave => None,
        }
    }

    /// The sounds to start now, as names for [`sound_file`].
    pub fn take_sounds(&mut self) -> Vec<String> {
        let name = |sound| match sound {
            Sound::Fire => "fire".into(),
            Sound::Hit => "hit".into(),
        };
        self.screens.take_sounds().map(name).collect()
    }

    pub fn notify(&mut self, notice: Notice) {
        self.screens
            .handle(SystemEvent::Notify(notice.words().into()));
    }

    pub fn dismiss(&mut self) {
        self.address_to_copy = None;
        self.execute(Command::Dismiss);
    }

    /// Shows the link in a field, where it follows what is on show. `address` has no `#`.
    pub fn show_link_to_copy(&mut self, address: String) {
        self.address_to_copy = Some(address);
    }

    /// For the style sheets: the screen, its kind, and which words stand beside the picture.
    #[wasm_bindgen(getter)]
    pub fn layout(&self) -> String {
        let screen = match self.page.layout {
            Layout::Game if self.page.welcome.is_some() => "game plain",
            Layout::Game => "game full",
            Layout::Lesson => "lesson whole",
            Layout::Step if self.screens.lesson().is_some() => "lesson step",
            Layout::Step => "lesson practice",
            Layout::Words if self.screens.screen() == Screen::Teacher => "words teacher",
            Layout::Words => "words path",
            Layout::Embedded => "embedded whole",
        };
        let beside = match (
            &self.page.verdict,
            &self.page.overlay[..],
            &self.page.panel[..],
        ) {
            (Some(_), ..) => "verdict",
            (None, [], []) => "none",
            (None, ..) => "words",
        };
        format!("{screen} {beside}")
    }

    #[wasm_bindgen(getter)]
    pub fn lang(&self) -> String {
        self.screens.lang().code().into()
    }

    fn execute(&mut self, command: Command) {
        self.request = self.screens.execute(command);
    }
}

/// The bytes of a WAV file.
#[wasm_bindgen]
pub fn sound_file(name: &str) -> Vec<u8> {
    art::built_in(name).map_or(Vec::new(), |file| file.bytes.into())
}

/// The bytes of a TrueType file.
#[wasm_bindgen]
pub fn font(bold: bool) -> Vec<u8> {
    font_file(bold).into()
}
