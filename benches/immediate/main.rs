//! Times our `begin` and `end` beside the real ones, on Linux with Mesa. Run `scripts/bench begin`.
//! docs/performance.md has the method.
//!
//! Like any benchmark it is a crate of its own, and it is built with no link-time optimisation.

#[cfg(target_os = "linux")]
#[path = "../../tests/drawing/old_gl.rs"]
#[allow(unsafe_code, dead_code, reason = "the tests call more of it")]
mod old_gl;
#[cfg(target_os = "linux")]
mod sides;
#[cfg(target_os = "linux")]
mod table;
#[cfg(target_os = "linux")]
#[path = "../peers/src/timing.rs"]
mod timing;
#[cfg(target_os = "linux")]
mod work;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    #[cfg(target_os = "linux")]
    return table::print();
    #[cfg(not(target_os = "linux"))]
    Err("this benchmark needs Linux and Mesa".into())
}
