//! Text and numbers, in English and Indonesian. The English stands beside the code that shows it,
//! and the Indonesian is in assets/lang/id.po. After you change a phrase, run `cargo words`.

pub mod decimal;
mod lang;
mod message;
mod names;
mod numbers;
mod phrase;
pub mod typed;

pub use self::lang::Lang;
pub use self::message::Message;
pub(crate) use self::message::message;
#[cfg(not(target_arch = "wasm32"))]
pub use self::names::verdict_name;
pub use self::names::{location_name, place_name, test_name};
pub use self::numbers::{pair, rounded};
pub(crate) use self::phrase::fill;
pub use self::phrase::{Phrase, phrase, phrase_in, verbatim};
