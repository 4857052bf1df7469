//! The teaching kit that is built on [`segitiga`]: lessons, practice, worksheets, marking and a judge.
//!
//! It is a program with two front ends. On a desktop it is the `segitiga` command, which is [`main`].
//! Compiled for WebAssembly, it is the web page. docs/architecture.md describes the folders.

mod files;
mod geometry;
mod paint;
mod paper;
#[cfg(test)]
mod plain_vectors;
mod screens;
mod teach;
mod view;
mod words;

#[cfg(not(target_arch = "wasm32"))]
mod cli;
#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(not(target_arch = "wasm32"))]
mod headless;
// It is compiled for the desktop too, where it is left out of the program. That way one build
// checks both front ends, and finds any code that neither uses.
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use {cli::main, headless::HeadlessGame};
