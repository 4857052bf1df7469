//! How often each test is wrong on each kind of hard input, as the table of docs/collision.md:
//! `cargo run --release --example error_rates --no-default-features`.

#[path = "../tests/math/hard.rs"]
mod hard;
#[path = "../tests/math/oracle.rs"]
mod oracle;

const CASES: u32 = 100_000;

fn main() {
    println!("| Input | `area` | `angle` | `exact` | `swept` |\n|---|--:|--:|--:|--:|");
    for (name, make) in hard::KINDS {
        let random = &mut fastrand::Rng::with_seed(1);
        let mut wrong = [0; 4];
        for _ in 0..CASES {
            let ((triangle, p), (_, q)) = (make(random), make(random));
            let truth = oracle::locate(triangle, p);
            let slips = [
                triangle.area_test(p, 0.5).hit != truth.is_hit(),
                triangle.angle_test(p, 0.01).hit != truth.is_hit(),
                triangle.exact_test(p) != truth,
                triangle.swept_test(p, q).is_some()
                    != oracle::first_contact(triangle, p, q).is_some(),
            ];
            wrong
                .iter_mut()
                .zip(slips)
                .for_each(|(count, slipped)| *count += u32::from(slipped));
        }
        let cells = wrong.map(|count| match count {
            0 => "0".to_owned(),
            _ => format!("{:.3}%", 100.0 * f64::from(count) / f64::from(CASES)),
        });
        println!("| {name} | {} |", cells.join(" | "));
    }
}
