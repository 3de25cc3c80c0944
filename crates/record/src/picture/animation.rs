//! The game as a GIF. All frames share one palette, and each holds only the pixels that changed, so the file is small.

use std::collections::HashMap;

use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use tiny_skia::Pixmap;

use super::canvas::Canvas;
use super::{Stone, first_position, numbered_stones};
use crate::Record;

/// Pixels between two lines.
const CELL: u16 = 40;
/// In hundredths of a second.
const MOVE_TIME: u16 = 70;
const END_TIME: u16 = 400;
/// The palette's last entry shows the frame before.
const UNCHANGED: u8 = u8::MAX;

pub(crate) fn gif(record: &Record) -> Vec<u8> {
    encode(record).expect("a GIF of a board's size can be written to memory")
}

fn encode(record: &Record) -> Result<Vec<u8>, EncodingError> {
    let mut canvas = first_position(record, CELL);
    let stones = numbered_stones(record);
    let mut palette = Palette::of(&canvas, record);
    let side = canvas.pixels.width() as u16;
    let mut encoder = Encoder::new(Vec::new(), side, side, &palette.rgb())?;
    encoder.set_repeat(Repeat::Infinite)?;
    let mut shown = None;
    let mut show = |canvas: Canvas, delay| {
        let frame = Frame { delay, ..palette.difference(shown.as_ref(), &canvas.pixels) };
        shown = Some(canvas.pixels);
        encoder.write_frame(&frame)
    };
    show(canvas.clone(), MOVE_TIME)?;
    for (index, &stone) in stones.iter().enumerate() {
        let (mut frame, is_final) = (canvas.clone(), index + 1 == stones.len());
        frame.stone(stone, true);
        if is_final {
            record.winning_line().into_iter().for_each(|point| frame.ring(point));
        }
        show(frame, if is_final { END_TIME } else { MOVE_TIME })?;
        canvas.stone(stone, false);
    }
    encoder.into_inner()
}

struct Palette {
    colors: NeuQuant,
    known: HashMap<[u8; 4], u8>,
}

impl Palette {
    /// Learns from a board half covered with every kind of stone and mark, so that rare colours get their share.
    fn of(board: &Canvas, record: &Record) -> Palette {
        let mut sample = board.clone();
        for (index, point) in record.size.points().enumerate().take(record.size.area() / 2) {
            let color = wuzi_rules::Color::BOTH[index % 2];
            sample.stone(Stone { point, color, number: Some(index) }, index % 3 == 0);
            if index % 5 == 0 {
                sample.ring(point);
            }
        }
        Palette { colors: NeuQuant::new(20, UNCHANGED.into(), sample.pixels.data()), known: HashMap::new() }
    }

    fn rgb(&self) -> Vec<u8> {
        [self.colors.color_map_rgb(), vec![0; 3]].concat()
    }

    /// The smallest frame that turns `before` into `after`.
    fn difference(&mut self, before: Option<&Pixmap>, after: &Pixmap) -> Frame<'static> {
        let side = after.width() as usize;
        let row = |pixels: &Pixmap, y: usize| pixels.data()[4 * side * y..][..4 * side].to_vec();
        let differs =
            |x: usize, y: usize| before.is_none_or(|old| old.pixels()[y * side + x] != after.pixels()[y * side + x]);
        let span = |holds: &dyn Fn(usize) -> bool| {
            (0..side).find(|&at| holds(at)).unwrap_or(0)..(0..side).rfind(|&at| holds(at)).unwrap_or(0) + 1
        };
        let rows = span(&|y| before.is_none_or(|old| row(old, y) != row(after, y)));
        let cols = span(&|x| rows.clone().any(|y| differs(x, y)));
        let mut buffer = Vec::with_capacity(rows.len() * cols.len());
        for (x, y) in rows.clone().flat_map(|y| cols.clone().map(move |x| (x, y))) {
            let pixel = after.pixels()[y * side + x];
            buffer.push(if differs(x, y) {
                self.index([pixel.red(), pixel.green(), pixel.blue(), u8::MAX])
            } else {
                UNCHANGED
            });
        }
        Frame {
            left: cols.start as u16,
            top: rows.start as u16,
            width: cols.len() as u16,
            height: rows.len() as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: buffer.into(),
            ..Frame::default()
        }
    }

    fn index(&mut self, color: [u8; 4]) -> u8 {
        *self.known.entry(color).or_insert_with(|| self.colors.index_of(&color) as u8)
    }
}
