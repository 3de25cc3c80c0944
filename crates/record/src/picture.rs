//! A game as a picture that looks like the app's board: a PNG diagram or an animated GIF.

mod animation;
mod canvas;
mod lettering;
mod wood;

pub(crate) use animation::gif;
use canvas::Canvas;

use crate::{Record, Tree};

/// Pixels between two lines of a diagram.
const DIAGRAM_CELL: u16 = 64;

pub(crate) fn png(record: &Record) -> Vec<u8> {
    let mut canvas = first_position(record, DIAGRAM_CELL);
    let stones = numbered_stones(record);
    for (index, &stone) in stones.iter().enumerate() {
        canvas.stone(stone, index + 1 == stones.len());
    }
    record.winning_line().into_iter().for_each(|point| canvas.ring(point));
    canvas.pixels.encode_png().expect("a PNG can be written to memory")
}

#[derive(Clone, Copy)]
struct Stone {
    point: wuzi_rules::Point,
    color: wuzi_rules::Color,
    /// A set-up stone has none.
    number: Option<usize>,
}

fn first_position(record: &Record, cell: u16) -> Canvas {
    let mut canvas = Canvas::new(record.size, cell);
    for (point, color) in record.position_at(Tree::ROOT).board.stones() {
        canvas.stone(Stone { point, color, number: None }, false);
    }
    canvas
}

fn numbered_stones(record: &Record) -> Vec<Stone> {
    let moves = record.tree.main_line().into_iter().zip(1..);
    moves
        .filter_map(|(played, number)| Some(Stone { point: played.point?, color: played.color, number: Some(number) }))
        .collect()
}
