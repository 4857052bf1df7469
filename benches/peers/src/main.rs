//! Times segitiga beside its peers: `peers PROGRAM RESULTS.csv [GROUP]...`. docs/performance.md has
//! the method.
#![allow(clippy::disallowed_methods)]

mod classic;
mod draw;
mod frames;
mod macroquad;
#[path = "../../../tests/drawing/old_gl.rs"]
#[expect(dead_code, reason = "the tests call more of it")]
mod old_gl;
mod parry;
mod points;
mod tick;
mod timing;

use std::error::Error;
use std::{env, fs};

use segitiga::sim::Collision::{Area, Exact, Swept};

use crate::macroquad::Job;
use crate::parry::Method;

const GROUPS: [&str; 4] = ["ticks", "points", "drawing", "window"];

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [program, results, groups @ ..] = &arguments[..] else {
        return Err("run this through scripts/bench".into());
    };
    if let Some(job) = Job::named(program) {
        macroquad::child(job, results.clone());
        return Ok(());
    }
    if let Some(unknown) = groups
        .iter()
        .find(|group| !GROUPS.contains(&group.as_str()))
    {
        return Err(format!(
            "no group is called {unknown}; use any of {}",
            GROUPS.join(", ")
        )
        .into());
    }
    let wants = |name: &str| groups.is_empty() || groups.iter().any(|group| group == name);

    let (mut cases, mut notes) = (Vec::new(), Vec::new());
    if wants("ticks") {
        let grid = tick::best_grid(Exact, Method::Grid);
        let grid_and_areas = tick::best_grid(Area, Method::GridAndAreas);
        for (case, method, test) in [
            ("tick-grid", grid, Exact),
            ("tick-area", grid_and_areas, Area),
            ("tick-exact", Method::Tree, Exact),
            ("tick-swept", Method::TreeAndRays, Swept),
        ] {
            cases.push((case, tick::against(method, test, &mut notes)));
        }
        tick::floor_and_scaling(&mut notes);
        tick::long_thin_bonuses(&mut notes);
    }
    if wants("points") {
        let [batch, single] = points::against_peers(&mut notes);
        cases.extend([("point-single", single), ("points-exact", batch)]);
    }
    if wants("drawing") {
        let scratch = format!("{results}.pixels");
        let [original, macroquad] = draw::sprites(&scratch, &mut notes);
        cases.extend([("draw-original", original), ("draw-macroquad", macroquad)]);
        cases.push(("swarm-frame", draw::swarm(&scratch)?));
    }
    if wants("window") {
        cases.push(("first-frame", classic::first_frame(program)?));
        classic::frame_and_load(program, &mut notes)?;
    }

    let mut csv = String::from("case,ours,peer,ratio\n");
    println!("| Case | Ours, ms | Peer, ms | Ratio |\n|---|--:|--:|--:|");
    for (case, [ours, peer]) in cases {
        let ratio = peer / ours;
        println!("| `{case}` | {ours:.2} | {peer:.2} | {ratio:.2}x |");
        csv += &format!("{case},{ours:.4},{peer:.4},{ratio:.3}\n");
    }
    println!();
    for note in notes {
        println!("- {note}");
    }
    Ok(fs::write(results, csv)?)
}
