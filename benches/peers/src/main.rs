//! Times segitiga beside its peers: `peers PROGRAM RESULTS.csv`. docs/performance.md has the method.
#![allow(clippy::disallowed_methods)]

mod classic;
mod draw;
mod parry;
mod points;
mod tick;
mod timing;

use std::error::Error;
use std::{env, fs};

use segitiga::sim::Collision::{Area, Exact, Swept};

use crate::parry::Method;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [program, results] = &arguments[..] else {
        return Err("run this through scripts/bench".into());
    };
    if program == draw::MACROQUAD_CHILD {
        draw::macroquad_child(results.clone());
        return Ok(());
    }

    let mut notes = Vec::new();
    let grid = tick::against(tick::best_grid(Exact, Method::Grid), Exact, &mut notes);
    let area = tick::against(
        tick::best_grid(Area, Method::GridAndAreas),
        Area,
        &mut notes,
    );
    let exact = tick::against(Method::Tree, Exact, &mut notes);
    let swept = tick::against(Method::TreeAndRays, Swept, &mut notes);
    tick::floor_and_scaling(&mut notes);
    tick::long_thin_bonuses(&mut notes);
    let [batch, single] = points::against_peers(&mut notes);
    let [original, macroquad] = draw::against_peers(&format!("{results}.pixels"), &mut notes)?;
    classic::measure(program, &mut notes)?;

    let mut csv = String::from("case,ours,peer,ratio\n");
    println!("| Case | Ours, ms | Peer, ms | Ratio |\n|---|--:|--:|--:|");
    for (case, [ours, peer]) in [
        ("tick-grid", grid),
        ("tick-area", area),
        ("tick-exact", exact),
        ("tick-swept", swept),
        ("point-single", single),
        ("points-exact", batch),
        ("draw-original", original),
        ("draw-macroquad", macroquad),
    ] {
        let ratio = peer / ours;
        println!("| `{case}` | {ours:.2} | {peer:.2} | {ratio:.2}x |");
        csv += &format!("{case},{ours:.4},{peer:.4},{ratio:.3}\n");
    }
    println!();
    notes.iter().for_each(|note| println!("- {note}"));
    Ok(fs::write(results, csv)?)
}
