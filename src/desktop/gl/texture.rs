//! Makes textures: filtered linearly, as the original's are, and clamped to the edge.

use glow::{HasContext, PixelUnpackData, TEXTURE_2D};

pub enum Texels<'a> {
    Colour(&'a [[u8; 4]]),
    /// One byte a texel, shown as grey.
    Grey(&'a [u8]),
    /// One byte a texel, shown as white of that opacity.
    Coverage(&'a [u8]),
}

/// Makes the bound texture, `texels` a side, show the mipmap that suits `pixels` a side. A sprite
/// is flat, so one serves all of it, and a software renderer spends a fifth of its time if it
/// must choose at every pixel.
pub fn choose_mipmap(gl: &glow::Context, texels: u32, pixels: f32) {
    let level = (((texels as f32 / pixels).log2() + 0.25) as u32).min(texels.ilog2());
    // SAFETY: the context is current (see the module above).
    unsafe {
        gl.tex_parameter_f32(TEXTURE_2D, glow::TEXTURE_MIN_LOD, level as f32);
        gl.tex_parameter_f32(TEXTURE_2D, glow::TEXTURE_MAX_LOD, level as f32);
    }
}

/// With `mipmaps`, a sprite stays smooth when it is drawn much smaller than its picture.
pub fn create(
    gl: &glow::Context,
    (width, height): (u32, u32),
    texels: Texels<'_>,
    mipmaps: bool,
) -> Result<glow::Texture, String> {
    use glow::{ALPHA, BLUE, GREEN, ONE, RED};
    let (bytes, size, storage, format, channels) = match texels {
        Texels::Colour(texels) => (
            texels.as_flattened(),
            4,
            glow::RGBA8,
            glow::RGBA,
            [RED, GREEN, BLUE, ALPHA],
        ),
        Texels::Grey(bytes) => (bytes, 1, glow::R8, RED, [RED, RED, RED, ONE]),
        Texels::Coverage(bytes) => (bytes, 1, glow::R8, RED, [ONE, ONE, ONE, RED]),
    };
    assert_eq!(bytes.len(), width as usize * height as usize * size);
    // SAFETY: the context is current (see the module above), and the assertion keeps GL within `bytes`.
    unsafe {
        let most = gl.get_parameter_i32(glow::MAX_TEXTURE_SIZE) as u32;
        if width.max(height) > most {
            return Err(format!(
                "a picture is {width} x {height}, but this graphics card takes {most} pixels a side; scale it down"
            ));
        }
        let texture = gl.create_texture()?;
        gl.bind_texture(TEXTURE_2D, Some(texture));
        gl.pixel_store_i32(glow::UNPACK_ALIGNMENT, 1);
        let data = PixelUnpackData::Slice(Some(bytes));
        gl.tex_image_2d(
            TEXTURE_2D,
            0,
            storage as i32,
            width as i32,
            height as i32,
            0,
            format,
            glow::UNSIGNED_BYTE,
            data,
        );
        if mipmaps {
            gl.generate_mipmap(TEXTURE_2D);
        }
        for (parameter, value) in [
            (
                glow::TEXTURE_MIN_FILTER,
                if mipmaps {
                    glow::LINEAR_MIPMAP_NEAREST
                } else {
                    glow::LINEAR
                },
            ),
            (glow::TEXTURE_MAG_FILTER, glow::LINEAR),
            (glow::TEXTURE_WRAP_S, glow::CLAMP_TO_EDGE),
            (glow::TEXTURE_WRAP_T, glow::CLAMP_TO_EDGE),
            (glow::TEXTURE_SWIZZLE_R, channels[0]),
            (glow::TEXTURE_SWIZZLE_G, channels[1]),
            (glow::TEXTURE_SWIZZLE_B, channels[2]),
            (glow::TEXTURE_SWIZZLE_A, channels[3]),
        ] {
            gl.tex_parameter_i32(TEXTURE_2D, parameter, value as i32);
        }
        Ok(texture)
    }
}
