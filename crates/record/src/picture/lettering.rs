//! Digits and column letters as pen strokes, so that a picture needs no font and is the same on every machine.

use tiny_skia::{Path, PathBuilder};

/// A glyph's box, with the origin at its top left.
const WIDTH: f32 = 12.0;
pub(super) const HEIGHT: f32 = 20.0;
const ADVANCE: f32 = 17.0;

/// Strokes in SVG's path notation, with `M`, `L` and `C` only.
const DIGITS: [&str; 10] = [
    "M6,0 C1.5,0,0,4,0,10 C0,16,1.5,20,6,20 C10.5,20,12,16,12,10 C12,4,10.5,0,6,0",
    "M2,4 L7.5,0 L7.5,20",
    "M0.4,4.5 C1,-1.5,11.6,-1.5,11.6,5.3 C11.6,10,5,13.5,0.4,20 L12,20",
    "M0.6,3.5 C2.5,-1.8,11.2,-1,11.2,4.8 C11.2,8,8.5,9.5,5,9.5 C9,9.5,12,11,12,14.7 C12,21.3,1.8,21.7,0,16",
    "M9.5,20 L9.5,0 L-0.5,14.5 L13,14.5",
    "M11,0 L2,0 L1,9.5 C4.5,5.5,12,7,12,13.5 C12,21.5,2,21.7,0.3,16.3",
    "M11.2,3 C8.5,-1.8,0,-1.5,0,10.5 C0,17,2,20,6,20 C14,20,14,7.5,6.3,7.5 C3,7.5,0.5,9.5,0.1,13",
    "M0,0 L12,0 L3.5,20",
    "M6,9.3 C-1,9.3,-1,0,6,0 C13,0,13,9.3,6,9.3 C-2,9.3,-2,20,6,20 C14,20,14,9.3,6,9.3",
    "M0.8,17 C3.5,21.8,12,21.5,12,9.5 C12,3,10,0,6,0 C-2,0,-2,12.5,5.7,12.5 C9,12.5,11.5,10.5,11.9,7",
];

/// A to V: the columns of the largest board.
const LETTERS: [&str; 22] = [
    "M-1.5,20 L6,0 L13.5,20 M1,13.5 L11,13.5",
    "M0,9.5 L6,9.5 C13,9.5,13,0,6,0 L0,0 L0,20 L6.5,20 C14.5,20,14.5,9.5,6,9.5",
    "M14,4.5 C11.5,-2.5,-1.5,-2,-1.5,10 C-1.5,22,11.5,22.5,14,15.5",
    "M-0.5,0 L-0.5,20 L4.5,20 C16.5,20,16.5,0,4.5,0 L-0.5,0",
    "M12,0 L0.5,0 L0.5,20 L12,20 M0.5,9.7 L11,9.7",
    "M12,0 L1,0 L1,20 M1,10 L11,10",
    "M13.7,4.3 C11,-2.5,-1.5,-1.8,-1.5,10 C-1.5,23.5,14.2,22.7,14.2,11 L7.5,11",
    "M-0.5,0 L-0.5,20 M12.5,0 L12.5,20 M-0.5,9.7 L12.5,9.7",
    "M6,0 L6,20",
    "M10.5,0 L10.5,14.5 C10.5,21.8,1,21.8,1,15",
    "M0.5,0 L0.5,20 M12.5,0 L0.5,13 M4.5,9 L13,20",
    "M1.5,0 L1.5,20 L12,20",
    "M-2.5,20 L-2.5,0 L6,19 L14.5,0 L14.5,20",
    "M-0.5,20 L-0.5,0 L12.5,20 L12.5,0",
    "M6,0 C-4.7,0,-4.7,20,6,20 C16.7,20,16.7,0,6,0",
    "M0.5,20 L0.5,0 L6,0 C14.5,0,14.5,11.5,6,11.5 L0.5,11.5",
    "M6,0 C-4.7,0,-4.7,20,6,20 C16.7,20,16.7,0,6,0 M7.5,14.5 L13.5,21.5",
    "M0.5,20 L0.5,0 L6,0 C14.2,0,14.2,11,6,11 L0.5,11 M7,11 L12.5,20",
    "M12,4 C10.5,-1.5,0.3,-1.3,0.3,5 C0.3,11.5,12.3,8,12.3,14.8 C12.3,21.5,1,21.7,-0.3,15.7",
    "M-1,0 L13,0 M6,0 L6,20",
    "M-0.5,0 L-0.5,13 C-0.5,22.3,12.5,22.3,12.5,13 L12.5,0",
    "M-1.5,0 L6,20 L13.5,0",
];

/// The strokes of a text, centred on the origin. `None` if it has no digit or column letter.
pub(super) fn strokes(text: &str) -> Option<Path> {
    let glyph = |byte: u8| match byte {
        b'0'..=b'9' => DIGITS.get(usize::from(byte - b'0')),
        _ => LETTERS.get(usize::from(byte.checked_sub(b'A')?)),
    };
    let mut left = -(WIDTH + ADVANCE * (text.len() as f32 - 1.0)) / 2.0;
    let mut path = PathBuilder::new();
    for glyph in text.bytes().filter_map(glyph) {
        for (command, numbers) in glyph.split(' ').map(|step| step.split_at(1)) {
            let offsets = [left, -HEIGHT / 2.0].into_iter().cycle();
            let at: Vec<f32> =
                numbers.split(',').zip(offsets).filter_map(|(text, by)| Some(text.parse::<f32>().ok()? + by)).collect();
            match (command, at.as_slice()) {
                ("M", &[x, y]) => path.move_to(x, y),
                ("L", &[x, y]) => path.line_to(x, y),
                ("C", &[x1, y1, x2, y2, x, y]) => path.cubic_to(x1, y1, x2, y2, x, y),
                _ => return None,
            }
        }
        left += ADVANCE;
    }
    path.finish()
}

#[test]
fn every_digit_and_column_has_strokes() {
    assert!(('0'..='9').chain('A'..='V').all(|glyph| strokes(&glyph.to_string()).is_some()));
}
