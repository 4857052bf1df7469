//! The worked answer to a problem: its steps on paper, and why a test's verdict differs from them.

pub mod on_paper;
#[cfg(not(target_arch = "wasm32"))]
mod printed;
mod reasons;

#[cfg(not(target_arch = "wasm32"))]
pub use self::printed::worked;
pub use self::reasons::reasons;
