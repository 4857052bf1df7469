//! To and from arrays, tuples and, with the feature `mint`, the vectors of other crates.

use super::{Triangle, Vec2, Vec3, vec2, vec3};

impl From<[f32; 2]> for Vec2 {
    fn from([x, y]: [f32; 2]) -> Self {
        vec2(x, y)
    }
}

impl From<Vec2> for [f32; 2] {
    fn from(vector: Vec2) -> Self {
        [vector.x, vector.y]
    }
}

impl From<(f32, f32)> for Vec2 {
    fn from((x, y): (f32, f32)) -> Self {
        vec2(x, y)
    }
}

impl From<Vec2> for (f32, f32) {
    fn from(vector: Vec2) -> Self {
        (vector.x, vector.y)
    }
}

impl From<[f32; 3]> for Vec3 {
    fn from([x, y, z]: [f32; 3]) -> Self {
        vec3(x, y, z)
    }
}

impl From<Vec3> for [f32; 3] {
    fn from(point: Vec3) -> Self {
        [point.x, point.y, point.z]
    }
}

impl From<(f32, f32, f32)> for Vec3 {
    fn from((x, y, z): (f32, f32, f32)) -> Self {
        vec3(x, y, z)
    }
}

impl From<Vec3> for (f32, f32, f32) {
    fn from(point: Vec3) -> Self {
        (point.x, point.y, point.z)
    }
}

impl<P: Into<Vec2>> From<[P; 3]> for Triangle {
    fn from([a, b, c]: [P; 3]) -> Self {
        Self::new(a.into(), b.into(), c.into())
    }
}

/// Converts both ways between one of our types and each of mint's that has the same fields.
#[cfg(feature = "mint")]
macro_rules! with_mint {
    ($ours:ident, $vector:ident, $point:ident) => {
        with_mint!($ours, $vector);
        with_mint!($ours, $point);

        impl mint::IntoMint for $ours {
            type MintType = mint::$vector<f32>;
        }
    };
    ($ours:ident, $theirs:ident) => {
        impl From<mint::$theirs<f32>> for $ours {
            fn from(theirs: mint::$theirs<f32>) -> Self {
                Self::from(<[f32; _]>::from(theirs))
            }
        }

        impl From<$ours> for mint::$theirs<f32> {
            fn from(ours: $ours) -> Self {
                Self::from(<[f32; _]>::from(ours))
            }
        }
    };
}

#[cfg(feature = "mint")]
with_mint!(Vec2, Vector2, Point2);
#[cfg(feature = "mint")]
with_mint!(Vec3, Vector3, Point3);
