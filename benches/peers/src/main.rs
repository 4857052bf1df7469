//! Times segitiga beside its peers: `peers PROGRAM RESULTS.csv`. docs/performance.md has the method.
#![allow(clippy::disallowed_methods)]

mod classic;
mod draw;
mod points;
mod tick;
mod timing;

use std::error::Error;
use std::{env, fs};

use segitiga::sim::Collision;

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
    let [exact, swept] =
        [Collision::Exact, Collision::Swept].map(|test| tick::against_parry(test, &mut notes));
    tick::floor_and_scaling(&mut notes);
    let points = points::against_parry(&mut notes);
    let [original, macroquad] = draw::against_peers(&format!("{results}.pixels"), &mut notes)?;
    classic::measure(program, &mut notes)?;

    let mut csv = String::from("case,ours,peer,ratio\n");
    println!(
        "| Case | Ours, ms | Peer, ms | Ratio | Target | Stretch |\n|---|--:|--:|--:|---|---|"
    );
    for (case, [ours, peer], targets) in [
        ("tick-exact", exact, [12.0, 40.0]),
        ("tick-swept", swept, [5.0, 25.0]),
        ("points-exact", points, [2.0, 5.0]),
        ("draw-original", original, [3.0, 10.0]),
        ("draw-macroquad", macroquad, [1.2, 2.0]),
    ] {
        let ratio = peer / ours;
        let [target, stretch] =
            targets.map(|goal| format!("{goal}x {}", if ratio >= goal { "met" } else { "missed" }));
        println!("| `{case}` | {ours:.2} | {peer:.2} | {ratio:.2}x | {target} | {stretch} |");
        csv += &format!("{case},{ours:.4},{peer:.4},{ratio:.3}\n");
    }
    println!();
    notes.iter().for_each(|note| println!("- {note}"));
    Ok(fs::write(results, csv)?)
}
