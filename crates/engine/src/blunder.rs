//! The weak levels' blunders. Like a person, they overlook one stone, and play as if it were not on the board.

use rand::Rng;
use wuzi_rules::Color;

use crate::cell::Cell;
use crate::grid::Grid;
use crate::level::Level;
use crate::shape::Shape;
use crate::threat::Threats;

/// One stone of the opponent's three (up to level 1, also of a four) that goes unnoticed this turn, if any does.
pub(crate) fn overlooked_stone(
    grid: &Grid,
    to_move: Color,
    last: Cell,
    level: Level,
    rng: &mut impl Rng,
) -> Option<Cell> {
    let opponent = !to_move;
    let (point, shape, mut chance) = match grid.five_point(opponent) {
        Some(_) if level > Level::MIN => return None,
        Some(point) => (point, Shape::Five, level.blunder_chance() / 3.0),
        None => (grid.cells_with(opponent, Threats::OPEN_FOUR).next()?, Shape::Four, level.blunder_chance()),
    };
    let direction = (0..4).find(|&direction| grid.shape(point, opponent, direction) >= shape)?;
    let holds = |distance: &i32| grid.holds(point.step(direction, *distance), opponent);
    let stones: Vec<i32> = (-4..=4).filter(holds).collect();

    let is_split = stones.windows(2).any(|pair| pair[1] - pair[0] > 1);
    let is_diagonal = direction >= 2;
    let is_far_from_last_move = last != Cell::NONE && !last.shares_a_five_with(point);
    for harder_to_see in [is_split, is_diagonal, is_far_from_last_move] {
        chance *= if harder_to_see { 1.5 } else { 1.0 };
    }
    let nearest = stones.into_iter().min_by_key(|distance| distance.abs())?;
    rng.random_bool(chance.min(0.9)).then(|| point.step(direction, nearest))
}
