use segitiga::math::{Circle, Rectangle, Triangle, Vec2, vec2};
use segitiga::sim::World;

fn rows(table: &str) -> Vec<Vec<f32>> {
    table
        .lines()
        .skip(1)
        .map(|row| row.split(',').map(|cell| cell.parse().unwrap()).collect())
        .collect()
}

fn bonus(index: usize) -> Triangle {
    World::classic().bonuses()[index]
}

#[test]
fn the_bonuses_and_their_red_areas_are_the_originals() {
    let rows = rows(include_str!("../data/setup.csv"));
    assert_eq!(rows.len(), World::classic().bonuses().len());
    for row in rows {
        let bonus = bonus(row[0] as usize);
        assert_eq!(
            bonus.corners(),
            [
                vec2(row[1], row[2]),
                vec2(row[3], row[4]),
                vec2(row[5], row[6])
            ]
        );
        assert_eq!(bonus.area_test(Vec2::ZERO, 0.5).red.area, row[7]);
    }
}

#[test]
fn every_recorded_point_matches_bit_for_bit() {
    let (rows, bonuses) = (
        rows(include_str!("../data/points.csv")),
        [bonus(0), bonus(1)],
    );
    assert_eq!(rows.len(), 1200);
    for row in rows {
        let test = bonuses[row[0] as usize].area_test(vec2(row[1], row[2]), 0.5);
        let found = [
            test.blue.area,
            test.green.area,
            test.yellow.area,
            u8::from(test.hit).into(),
        ];
        assert_eq!(
            found.map(f32::to_bits),
            [row[3], row[4], row[5], row[6]].map(f32::to_bits),
            "{row:?}"
        );
    }
}

#[test]
fn a_height_is_the_side_less_its_projection_on_the_base() {
    let test = bonus(0).area_test(vec2(125.0, 275.0), 0.5);
    let blue = test.blue;
    assert_eq!(
        (blue.base, blue.side),
        (vec2(200.0, 0.0), vec2(100.0, 50.0))
    );
    assert_eq!(
        (blue.projection, blue.height, blue.area),
        (vec2(100.0, 0.0), vec2(0.0, 50.0), 5000.0)
    );
    assert_eq!(
        (test.red.base, test.red.side),
        (vec2(0.0, 250.0), vec2(-200.0, 0.0)),
        "red uses BC and BA"
    );
}

#[test]
fn the_area_test_keeps_the_originals_faults() {
    let flat = Triangle::new(vec2(0.0, 0.0), vec2(1.0, 1.0), vec2(2.0, 2.0));
    assert!(
        flat.area_test(vec2(100.0, 100.0), 0.5).hit,
        "collinear corners are hit all along their line"
    );
    let tiny = Triangle::new(vec2(0.0, 0.0), vec2(0.1, 0.0), vec2(0.0, 0.1));
    assert!(
        tiny.area_test(vec2(0.5, 0.5), 0.5).hit,
        "the halo of a tiny triangle is far too wide"
    );
    assert!(
        !bonus(0).area_test(vec2(200.0, 250.0), 0.0).hit,
        "with no tolerance, rounding misses the inside"
    );
}

#[test]
fn the_angle_from_a_vector_to_itself_is_zero() {
    for step in 1..1000 {
        let vector = vec2(step as f32 * 0.37, 11.3);
        assert_eq!(vector.degrees_between(vector), 0.0);
        assert_eq!(vector.degrees_between(-vector), 180.0);
    }
    assert_eq!(vec2(-1.0, -1.0).degrees_between(Vec2::ZERO), 0.0);
}

#[test]
fn the_angle_test_follows_its_stated_rules() {
    let (a, b, c) = (vec2(0.0, 0.0), vec2(6.0, 0.0), vec2(0.0, 6.0));
    for triangle in [Triangle::new(a, b, c), Triangle::new(c, b, a)] {
        let hits = [
            vec2(1.0, 1.0),
            vec2(3.0, 3.0),
            b,
            vec2(3.1, 3.0),
            vec2(7.0, 0.0),
            vec2(f32::NAN, 1.0),
        ]
        .map(|p| triangle.angle_test(p, 0.01).hit);
        assert_eq!(hits, [true, true, true, false, false, false]);
    }
    let flat = Triangle::new(a, b, vec2(2.0, 0.0));
    assert_eq!(
        [4.0, 9.0].map(|x| flat.angle_test(vec2(x, 0.0), 0.01).hit),
        [true, false]
    );
    assert!(!Triangle::new(a, a, a).angle_test(b, 0.01).hit);
}

#[test]
fn the_projection_test_holds_for_a_rectangle_at_any_angle() {
    for degrees in (0..360).step_by(7) {
        let turn = |p: Vec2| p.rotate_about(Vec2::ZERO, degrees as f32);
        let rectangle = Rectangle::new(
            turn(vec2(1.0, 1.0)),
            turn(vec2(8.0, 0.0)),
            turn(vec2(0.0, 2.0)),
        );
        let hits = [(8.9, 2.9), (9.1, 2.0), (0.9, 2.0), (5.0, 3.1), (5.0, 0.9)]
            .map(|(x, y)| rectangle.projection_test(turn(vec2(x, y))).hit);
        assert_eq!(hits, [true, false, false, false, false]);
    }
    assert!(
        !Rectangle::new(Vec2::ZERO, Vec2::ZERO, vec2(0.0, 1.0))
            .projection_test(Vec2::ZERO)
            .hit
    );
}

#[test]
fn the_radius_test_includes_the_rim() {
    let hits = [5.0, 4.999, -5.0].map(|radius| {
        Circle::new(Vec2::ZERO, radius)
            .radius_test(vec2(3.0, 4.0))
            .hit
    });
    assert_eq!(hits, [true, false, false]);
}
