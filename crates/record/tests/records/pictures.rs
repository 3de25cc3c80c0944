//! The pictures show the game, as a decoder sees them.

use wuzi_record::{Format, Record};
use wuzi_rules::Color;

use crate::read_one;

/// Checks every point of an RGBA picture, a little off its middle, where there is no line and no number.
fn assert_shows(record: &Record, pixels: &[u8], side: usize) {
    let (board, cell) = (record.last_position().board, side / (usize::from(record.size.get()) + 1));
    for point in record.size.points() {
        let (x, y) =
            ((usize::from(point.col) + 1) * cell + cell / 8, (usize::from(point.row) + 1) * cell + cell * 3 / 10);
        let seen = match pixels[4 * (y * side + x) + 2] {
            ..50 => Some(Color::Black),
            50..170 => None,
            170.. => Some(Color::White),
        };
        assert_eq!(seen, board.get(point), "{}", point.name(record.size));
    }
}

#[test]
fn a_diagram_shows_the_last_position() {
    let record = read_one("(;SZ[9]AB[aa]AW[ii];B[ee];W[];B[ia];W[ai])").record;
    let picture = tiny_skia::Pixmap::decode_png(&wuzi_record::write(&record, Format::Png)).unwrap();
    assert_shows(&record, picture.data(), picture.width() as usize);
}

#[test]
fn sixty_moves_animate_in_under_a_megabyte() {
    let scattered = (0..60)
        .map(|number| number * 37 % 225)
        .map(|at: u32| format!("{}{}", char::from(b'a' + (at % 15) as u8), at / 15 + 1));
    let record = read_one(scattered.collect::<String>()).record;
    let bytes = wuzi_record::write(&record, Format::Gif);
    assert!(bytes.len() < 1_000_000, "{} bytes", bytes.len());

    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(&bytes[..]).unwrap();
    let side = usize::from(decoder.width());
    let (mut screen, mut frames) = (vec![0; 4 * side * side], 0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        for (index, pixel) in frame.buffer.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] > 0) {
            let width = usize::from(frame.width);
            let (x, y) = (usize::from(frame.left) + index % width, usize::from(frame.top) + index / width);
            screen[4 * (y * side + x)..][..4].copy_from_slice(pixel);
        }
        frames += 1;
    }
    assert_eq!(frames, 61);
    assert_shows(&record, &screen, side);
}
