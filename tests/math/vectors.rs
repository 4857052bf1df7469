//! The operators and conversions that a user of the library reaches for.

use segitiga::math::{Triangle, Vec2, Vec3, vec2, vec3};

#[test]
fn each_operator_works_on_both_parts() {
    let mut vector = 2.0 * vec2(3.0, 5.0);
    assert_eq!(vector, vec2(6.0, 10.0));
    vector -= vec2(2.0, 4.0);
    assert_eq!(vector, vec2(4.0, 6.0));
    vector *= 3.0;
    assert_eq!(vector, vec2(12.0, 18.0));
    vector /= 6.0;
    assert_eq!(vector, vec2(2.0, 3.0));
    assert_eq!(
        [vector, vec2(1.0, 10.0)].iter().sum::<Vec2>(),
        vec2(3.0, 13.0)
    );
}

#[test]
fn arrays_and_tuples_keep_the_order_of_the_parts() {
    assert_eq!(Vec2::from([1.0, 2.0]), vec2(1.0, 2.0));
    assert_eq!(Vec2::from((1.0, 2.0)), vec2(1.0, 2.0));
    assert_eq!(<[f32; 2]>::from(vec2(1.0, 2.0)), [1.0, 2.0]);
    assert_eq!(<(f32, f32)>::from(vec2(1.0, 2.0)), (1.0, 2.0));

    let point = vec3(1.0, 2.0, 3.0);
    assert_eq!(Vec3::from([1.0, 2.0, 3.0]), point);
    assert_eq!(Vec3::from((1.0, 2.0, 3.0)), point);
    assert_eq!(<[f32; 3]>::from(point), [1.0, 2.0, 3.0]);
    assert_eq!(<(f32, f32, f32)>::from(point), (1.0, 2.0, 3.0));

    let triangle = Triangle::from([(1.0, 2.0), (3.0, 4.0), (5.0, 6.0)]);
    assert_eq!(
        triangle.corners(),
        [vec2(1.0, 2.0), vec2(3.0, 4.0), vec2(5.0, 6.0)]
    );
}

#[test]
#[cfg(feature = "mint")]
fn mint_keeps_the_order_of_the_parts() {
    assert_eq!(Vec2::from(mint::Point2 { x: 1.0, y: 2.0 }), vec2(1.0, 2.0));
    let vector: mint::Vector3<f32> = vec3(1.0, 2.0, 3.0).into();
    assert_eq!((vector.x, vector.y, vector.z), (1.0, 2.0, 3.0));
}

/// Users keep these in their own files, so the form never changes.
#[test]
#[cfg(feature = "serde")]
fn serde_names_every_field() {
    use segitiga::math::{Circle, Rectangle};

    let text = concat!(
        r#"[{"a":{"x":1.0,"y":2.0},"b":{"x":3.0,"y":4.0},"c":{"x":5.0,"y":6.0}},"#,
        r#"{"centre":{"x":1.0,"y":2.0},"radius":3.0},"#,
        r#"{"origin":{"x":1.0,"y":2.0},"sides":[{"x":3.0,"y":4.0},{"x":5.0,"y":6.0}]},"#,
        r#"{"x":1.0,"y":2.0,"z":3.0}]"#,
    );
    let (a, b, c) = (vec2(1.0, 2.0), vec2(3.0, 4.0), vec2(5.0, 6.0));
    let shapes = (
        Triangle::new(a, b, c),
        Circle::new(a, 3.0),
        Rectangle::new(a, b, c),
        vec3(1.0, 2.0, 3.0),
    );
    assert_eq!(serde_json::to_string(&shapes).unwrap(), text);
    assert_eq!(serde_json::from_str(text).ok(), Some(shapes));
}
