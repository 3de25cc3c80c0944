//! The board's wood: straight grain that runs down the picture, as on the app's canvas.

use tiny_skia::{ColorU8, Pixmap};

const LIGHT: [f32; 3] = [238.0, 203.0, 138.0];
const DARK: [f32; 3] = [203.0, 152.0, 82.0];
/// Fibres across the board, whatever its size in pixels.
const FIBRES: f32 = 720.0;

pub(super) fn paint(pixels: &mut Pixmap) {
    let side = pixels.width() as f32;
    let width = pixels.width() as usize;
    for (index, pixel) in pixels.pixels_mut().iter_mut().enumerate() {
        let (across, down) = ((index % width) as f32 / side, (index / width) as f32 / side);
        let fibre = across * FIBRES + 9.0 * noise(across * 3.1 + down * 1.3) + 3.0 * noise(down * 2.2 + 40.0);
        let grain = 0.16 * noise(fibre / 46.0) + 0.12 * noise(fibre / 7.0) + 0.15 * noise(fibre / 1.7);
        let shade = grain + 0.13 * across + 0.19 * down;
        let [red, green, blue] = [0, 1, 2].map(|part| (LIGHT[part] + (DARK[part] - LIGHT[part]) * shade) as u8);
        *pixel = ColorU8::from_rgba(red, green, blue, u8::MAX).premultiply();
    }
}

/// Smooth noise from 0 to 1, the same on every run.
fn noise(position: f32) -> f32 {
    let scatter = |whole: u32| {
        let mixed = (whole + 7).wrapping_mul(0x2C92_77B5);
        (mixed ^ (mixed >> 15)).wrapping_mul(0x5F35_6495) as f32 / u32::MAX as f32
    };
    let whole = position as u32;
    let part = position - whole as f32;
    let eased = part * part * (3.0 - 2.0 * part);
    scatter(whole) * (1.0 - eased) + scatter(whole + 1) * eased
}
