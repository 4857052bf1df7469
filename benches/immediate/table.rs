//! Runs every kind of work at each size and scaling, and prints the ratios.

use std::env;
use std::error::Error;
use std::hint::black_box;
use std::process::{Command, Stdio};

use crate::sides::{Glut, Trial};
use crate::timing::in_turn;
use crate::work::{KINDS, Kind, Work};

const SMALL: usize = 1_000;
const LARGE: usize = 100_000;
/// The size and the scaling of each column.
const COLUMNS: [(usize, f32); 4] = [(SMALL, 1.0), (LARGE, 1.0), (SMALL, 1.25), (LARGE, 1.25)];
/// Tells a child process which cell of the table to time, counting row by row.
const CELL: &str = "SEGITIGA_BENCH_CELL";

pub fn print() -> Result<(), Box<dyn Error>> {
    // With this set, Mesa takes every call and draws nothing.
    let is_drawing = env::var_os("GALLIUM_NOOP").is_none();
    if let Ok(cell) = env::var(CELL) {
        let cell: usize = cell.parse()?;
        let ((kind, _), (count, scale)) = (KINDS[cell / 4], COLUMNS[cell % 4]);
        let [ours, real] = compare(kind, count, scale, is_drawing, &Glut::load()?);
        print!("{ours} {real}");
        return Ok(());
    }
    let title = if is_drawing {
        "llvmpipe drawing"
    } else {
        "Nothing drawn"
    };
    println!(
        "| {title} | 1,000 | 100,000 | 1,000 at 125% | 100,000 at 125% | 100,000: ours, ms | Peer, ms |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|");
    let mut products = [1.0; 4];
    for (row, (_, name)) in KINDS.iter().enumerate() {
        let times: Vec<[f64; 2]> = (4 * row..4 * row + 4)
            .map(in_child)
            .collect::<Result<_, _>>()?;
        print!("| {name} |");
        for (product, [ours, real]) in products.iter_mut().zip(&times) {
            *product *= real / ours;
            print!(" {:.2} |", real / ours);
        }
        println!(" {:.2} | {:.2} |", times[1][0], times[1][1]);
    }
    let means =
        products.map(|product| format!("**{:.2}**", product.powf(1.0 / KINDS.len() as f64)));
    println!("| **Geometric mean** | {} | | |\n", means.join(" | "));
    Ok(())
}

/// Mesa's empty driver never frees a buffer, so each cell is timed in a process of its own.
fn in_child(cell: usize) -> Result<[f64; 2], Box<dyn Error>> {
    let keep_the_heap =
        "glibc.malloc.trim_threshold=4000000000:glibc.malloc.mmap_threshold=33554432";
    let output = Command::new(env::current_exe()?)
        .env(CELL, cell.to_string())
        .env("GLIBC_TUNABLES", keep_the_heap)
        .stderr(Stdio::inherit())
        .output()?;
    let times = String::from_utf8(output.stdout)?;
    let (ours, real) = times.split_once(' ').ok_or("a case failed")?;
    Ok([ours.parse()?, real.parse()?])
}

/// Our time and the peer's. It checks that they light about as many pixels.
fn compare(kind: Kind, count: usize, scale: f32, is_drawing: bool, glut: &Glut) -> [f64; 2] {
    if !is_drawing {
        // That leak would cost the peer page faults that no real driver has, so the heap is touched first.
        let megabytes = if count == LARGE { 1_000 } else { 200 };
        black_box(Vec::from_iter((0..megabytes).map(|_| vec![1_u8; 1 << 20])));
    }
    let trial = Trial {
        work: &Work::new(kind, count),
        scale,
        frames: if count == LARGE { 5 } else { 21 },
    };
    in_turn(3, || {
        let [(ours, our_pixels), (real, real_pixels)] = [trial.ours(), trial.real(glut)];
        // The fonts differ, and at 125% OpenGL rounds a size that we scale.
        let allowed = if kind == Kind::Text || scale != 1.0 {
            4.0
        } else {
            1.02
        };
        let ratio = our_pixels as f64 / real_pixels as f64;
        assert!(
            !is_drawing || (1.0 / allowed..allowed).contains(&ratio),
            "we lit {our_pixels} pixels, and `glBegin` lit {real_pixels}"
        );
        [ours, real]
    })
}
