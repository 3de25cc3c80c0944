//! The grid and the tactics against the rules crate, which works everything out afresh.

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use wuzi_rules::{Color, Point, Position, Rule, Size};

use crate::cell::Cell;
use crate::fours::FoursSearch;
use crate::grid::Grid;
use crate::network::Evaluator;
use crate::tactics::Cells;
use crate::threat::Threats;
use crate::weights::Weights;
use crate::{Attack, Limits, Simd, Solution, Stop, solve};

/// Calls `check` along random games that crowd a corner of the board and never make five, with stones taken back too.
fn along_crowded_games(games: u64, mut check: impl FnMut(&mut Grid, &Position)) {
    let mut checked = 0;
    for seed in 0..games {
        let mut rng = SmallRng::seed_from_u64(seed);
        let size = Size::new([9, 15, 22][seed as usize % 3]).unwrap();
        let mut position = Position::new(size, Rule::ALL[seed as usize % 4]);
        let (mut grid, corner) = (Grid::new(&position), rng.random_range(0..2) * (size.get() - 9));
        for _ in 0..70 {
            let point = Point::new(corner + rng.random_range(0..9), corner + rng.random_range(0..9));
            let color = *[Color::Black, Color::Black, Color::White].choose(&mut rng).unwrap();
            if position.board.get(point).is_none() && !wins(&position, point, color) {
                grid.place(point.into(), color);
                if rng.random_bool(0.2) {
                    grid.undo();
                } else {
                    position.board.set(point, Some(color));
                }
                check(&mut grid, &position);
                checked += 1;
            }
        }
    }
    assert!(checked > games);
}

fn wins(position: &Position, point: Point, color: Color) -> bool {
    position.rule.winning_line(&position.board, point, color).is_some()
}

#[test]
fn fives_and_forbidden_points_are_those_of_the_rules() {
    let mut forbidden = 0;
    along_crowded_games(120, |grid, position| {
        for point in position.board.empty_points() {
            for color in Color::BOTH {
                assert_eq!(grid.threats_at(point.into(), color).any(Threats::FIVE), wins(position, point, color));
            }
            let is_legal = position.check(point).is_ok();
            assert_eq!(grid.is_legal(point.into(), Color::Black), is_legal, "{point:?} in {position:?}");
            forbidden += usize::from(!is_legal);
        }
    });
    assert!(forbidden > 1000);
}

#[test]
fn the_blocks_of_a_four_are_exactly_the_moves_that_stop_it() {
    let mut fours = 0;
    along_crowded_games(120, |grid, _| {
        for defender in
            Color::BOTH.into_iter().filter(|&defender| grid.has(!defender, Threats::FIVE)).collect::<Vec<_>>()
        {
            let mut blocks = grid.blocks(defender).to_vec();
            blocks.sort();
            assert_eq!(blocks, moves_after_which(grid, defender, |grid| !grid.has(!defender, Threats::FIVE)));
            fours += 1;
        }
    });
    assert!(fours > 100);
}

#[test]
fn no_defence_to_a_three_or_to_a_win_by_fours_is_left_out() {
    let mut narrowed = 0;
    along_crowded_games(48, |grid, position| {
        let (mut cells, mut fours) = (Cells::new(), FoursSearch::default());
        if Color::BOTH.iter().any(|&color| grid.has(color, Threats::FIVE)) {
            return;
        }
        let holds = if grid.list_open_four_defences(Color::White, &mut cells) {
            moves_after_which(grid, Color::White, |grid| grid.open_four_point(Color::Black).is_none())
        } else if fours.run(grid, Color::Black).is_some() && fours.list_defences(grid, Color::Black, &mut cells) {
            narrowed += 1;
            let holds = |&point: &Point| {
                let mut after = position.clone();
                after.board.set(point, Some(Color::White));
                solve(&after, Attack::Fours, Limits::default(), &Stop::default()) == Solution::NoWin
            };
            position.board.empty_points().filter(holds).map(Cell::from).collect()
        } else {
            return;
        };
        assert!(holds.iter().all(|cell| cells.contains(cell)), "{position:?}");
    });
    assert!(narrowed > 10);
}

#[test]
fn the_quick_look_finds_only_real_wins_by_fours_and_nearly_all_of_them() {
    let (mut wins, mut found) = (0, 0);
    along_crowded_games(40, |grid, position| {
        for attacker in Color::BOTH.into_iter().filter(|&color| !grid.has(color, Threats::FIVE)).collect::<Vec<_>>() {
            let position = Position { to_move: attacker, ..position.clone() };
            let is_won = solve(&position, Attack::Fours, Limits::default(), &Stop::default()) != Solution::NoWin;
            let is_found = FoursSearch::default().run(grid, attacker).is_some();
            assert!(is_won || !is_found, "{position:?}");
            wins += usize::from(is_won);
            found += usize::from(is_found);
        }
    });
    assert!(wins > 400 && found * 100 > wins * 95, "{found} of {wins}");
}

#[test]
fn the_network_says_the_same_however_a_position_was_reached() {
    let weights = Weights::built_in();
    let mut following: Option<(Rule, Evaluator)> = None;
    along_crowded_games(12, |grid, position| {
        following.take_if(|(rule, _)| *rule != position.rule);
        let fresh = |simd| weights.evaluator(position.rule, simd);
        let (_, evaluator) = following.get_or_insert_with(|| (position.rule, fresh(Simd::detect())));
        let outputs = |evaluator: &mut Evaluator, grid: &Grid| {
            let (evaluation, cells) = (evaluator.evaluate(grid, Color::White), Vec::from_iter(grid.empty_cells()));
            let mut logits = vec![0.0; cells.len()];
            evaluator.add_logits(grid, Color::White, &evaluation, [Cell::NONE; 2], &cells, &mut logits);
            (evaluation.logit, logits)
        };
        // A detour that is judged and taken back must leave nothing behind.
        let detour = grid.empty_cells().next();
        if let Some(cell) = detour {
            grid.place(cell, Color::Black);
            evaluator.evaluate(grid, Color::White);
            grid.undo();
            evaluator.rewind(grid);
        }
        assert_eq!(outputs(evaluator, grid), outputs(&mut fresh(Simd::SCALAR), &Grid::new(position)));
    });
}

fn moves_after_which(grid: &mut Grid, color: Color, holds: impl Fn(&mut Grid) -> bool) -> Vec<Cell> {
    let mut cells: Vec<Cell> = grid.empty_cells().collect();
    cells.retain(|&cell| {
        grid.is_legal(cell, color) && {
            grid.place(cell, color);
            let holds = holds(grid);
            grid.undo();
            holds
        }
    });
    cells
}
