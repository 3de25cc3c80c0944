//! The rules against a slow referee that follows their wording literally, window by window.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use wuzi_rules::{Color, Forbidden, Illegal, Position, Rule, Size};

type Cell = (i64, i64);
const LINES: [Cell; 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];
const SIZE: Size = Size::MIN;

#[derive(Clone, Debug)]
struct Referee(BTreeMap<Cell, Color>);

fn along(from: Cell, line: Cell, steps: i64) -> Cell {
    (from.0 + line.0 * steps, from.1 + line.1 * steps)
}

impl Referee {
    fn with(&self, cell: Cell, color: Color) -> Referee {
        let mut next = self.clone();
        next.0.insert(cell, color);
        next
    }

    fn has(&self, cell: Cell, color: Color) -> bool {
        self.0.get(&cell) == Some(&color)
    }

    fn empty_near(&self, cell: Cell, line: Cell) -> Vec<Cell> {
        let cells = (-4..=4).map(|steps| along(cell, line, steps));
        cells.filter(|near| SIZE.point(near.0, near.1).is_some() && !self.0.contains_key(near)).collect()
    }

    /// The first cell of each window of this length through `cell` that is all one colour.
    fn windows(&self, cell: Cell, line: Cell, length: i64, color: Color) -> Vec<Cell> {
        let starts = (0..length).map(|back| along(cell, line, -back));
        starts.filter(|&start| (0..length).all(|steps| self.has(along(start, line, steps), color))).collect()
    }

    fn exact_five(&self, cell: Cell, line: Cell, color: Color) -> Option<Cell> {
        let five = self.windows(cell, line, 5, color).first().copied();
        five.filter(|_| self.windows(cell, line, 6, color).is_empty())
    }

    fn wins(&self, rule: Rule, cell: Cell, color: Color) -> bool {
        LINES.into_iter().any(|line| match (rule, color) {
            (Rule::Freestyle, _) | (Rule::Renju, Color::White) => !self.windows(cell, line, 5, color).is_empty(),
            (Rule::Standard | Rule::Renju, _) => self.exact_five(cell, line, color).is_some(),
            (Rule::Caro, _) => self.exact_five(cell, line, color).is_some_and(|start| {
                !(self.has(along(start, line, -1), !color) && self.has(along(start, line, 5), !color))
            }),
        })
    }

    /// Each set of four stones through `cell`, with how many points make it exactly five.
    fn fours(&self, cell: Cell, line: Cell) -> BTreeMap<BTreeSet<Cell>, usize> {
        let mut fours = BTreeMap::new();
        for fifth in self.empty_near(cell, line) {
            if let Some(start) = self.with(fifth, Color::Black).exact_five(cell, line, Color::Black) {
                let stones: BTreeSet<Cell> = (0..5).map(|n| along(start, line, n)).filter(|&c| c != fifth).collect();
                *fours.entry(stones).or_insert(0) += 1;
            }
        }
        fours
    }

    fn forbidden(&self, cell: Cell) -> Option<Forbidden> {
        let played = self.with(cell, Color::Black);
        let is_real_three = |line: &Cell| {
            played.empty_near(cell, *line).into_iter().any(|fourth| {
                let extended = played.with(fourth, Color::Black);
                extended.fours(cell, *line).iter().any(|(stones, &fives)| fives == 2 && stones.contains(&fourth))
                    && !extended.wins(Rule::Renju, fourth, Color::Black)
                    && played.forbidden(fourth).is_none()
            })
        };
        if played.wins(Rule::Renju, cell, Color::Black) {
            None
        } else if LINES.into_iter().any(|line| !played.windows(cell, line, 6, Color::Black).is_empty()) {
            Some(Forbidden::Overline)
        } else if LINES.into_iter().map(|line| played.fours(cell, line).len()).sum::<usize>() >= 2 {
            Some(Forbidden::DoubleFour)
        } else {
            (LINES.into_iter().filter(is_real_three).count() >= 2).then_some(Forbidden::DoubleThree)
        }
    }
}

fn boards(most: usize, black_share: f64) -> impl Strategy<Value = Referee> {
    let color = prop::bool::weighted(black_share).prop_map(|black| if black { Color::Black } else { Color::White });
    prop::collection::btree_map((0..9i64, 0..9i64), color, 8..most).prop_map(Referee)
}

fn position(referee: &Referee, rule: Rule) -> Position {
    let mut position = Position::new(SIZE, rule);
    for (cell, &color) in &referee.0 {
        position.board.set(SIZE.point(cell.0, cell.1).unwrap(), Some(color));
    }
    position
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default()
    })]

    #[test]
    fn wins_agree(referee in boards(65, 0.7)) {
        let board = position(&referee, Rule::Freestyle).board;
        for point in board.empty_points() {
            let cell = (point.row.into(), point.col.into());
            for color in Color::BOTH {
                let played = referee.with(cell, color);
                for rule in Rule::ALL {
                    prop_assert_eq!(rule.winning_line(&board, point, color).is_some(), played.wins(rule, cell, color));
                }
            }
        }
    }

    #[test]
    fn forbidden_points_agree(referee in boards(30, 0.8)) {
        let position = position(&referee, Rule::Renju);
        for point in position.board.empty_points() {
            let expected = referee.forbidden((point.row.into(), point.col.into())).map(Illegal::Forbidden);
            prop_assert_eq!(position.check(point).err(), expected, "{:?} on {:?}", point, position.board);
        }
    }
}
