//! A drone climbs, crosses a field and lands: `cargo run --example mover_3d --no-default-features`.

use segitiga::math::{Mover, Vec3, vec3};

fn main() {
    let mut drone = Mover::new(vec3(0.0, 0.0, 0.0), 8.0);
    drone.set_acceleration(Some(2.0));
    for waypoint in [
        vec3(0.0, 12.0, 0.0),
        vec3(30.0, 12.0, 40.0),
        vec3(30.0, 0.0, 40.0),
    ] {
        drone.add_waypoint(waypoint);
    }

    println!("second       x       y       z   speed");
    let mut second = 0;
    while drone.is_moving() {
        drone.advance(1.0);
        second += 1;
        let Vec3 { x, y, z } = drone.position();
        println!("{second:6} {x:7.2} {y:7.2} {z:7.2} {:7.2}", drone.speed());
    }
}
