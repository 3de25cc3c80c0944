//! Trying a move again, and solving puzzles.

use wuzi_rules::Point;
use wuzi_study::StudyOrder::{Review, SeekInGame};
use wuzi_study::{DrillOrder, DrillStage, DrillView, Exercise, Mark, PuzzleCard, PuzzleGroup};

use crate::{DRILL, Screen, Window, at, is_reviewed};

/// Black lets an open three go at move 7.
const MISSED_WIN: &str = "h8 h9 i8 i9 j8 a1 o15";

impl Window {
    fn puzzles(&self) -> Vec<PuzzleCard> {
        self.runtime.block_on(self.screens.puzzles()).unwrap()
    }

    fn try_again(&self, number: usize) -> Screen<DrillView> {
        let study = self.open_game();
        self.send([Review, SeekInGame { number }]);
        self.open_drill(Exercise::Retry { retry: study.see(is_reviewed).retry.unwrap() })
    }

    /// Returns once the move is answered.
    fn attempt(&self, drill: &Screen<DrillView>, point: Point) -> DrillView {
        self.screens.drill(DRILL, DrillOrder::Play { point });
        let has_stone = |view: &DrillView| view.diagram.stones.iter().any(|stone| stone.point == point);
        drill.see(|view| has_stone(view) && view.stage != DrillStage::Checking)
    }

    fn take_back(&self, drill: &Screen<DrillView>) {
        self.screens.drill(DRILL, DrillOrder::TakeBack);
        drill.see(|view| view.moves == 0);
    }

    fn solve_by_hints(&self, drill: &Screen<DrillView>) -> DrillView {
        loop {
            self.screens.drill(DRILL, DrillOrder::Hint);
            let view = self.attempt(drill, drill.see(|view| view.hint.is_some()).hint.unwrap());
            if view.stage != DrillStage::ToMove {
                return view;
            }
        }
    }
}

#[test]
fn a_second_try_is_judged_as_the_first_was() {
    let window = Window::having_played("h8 h9 i8 i9 j8 a1");
    let drill = window.try_again(6);
    assert!(matches!(window.attempt(&drill, at("o1")).stage, DrillStage::Flawed { explanation: Some(_) }));
    window.take_back(&drill);
    assert!(matches!(window.solve_by_hints(&drill).stage, DrillStage::Solved { verdict: Some(_) }));
}

#[test]
fn any_winning_move_is_accepted_and_one_that_lets_go_is_answered() {
    let window = Window::having_played(MISSED_WIN);
    let drill = window.try_again(7);
    for winning in ["g8", "k8"] {
        assert_eq!(window.attempt(&drill, at(winning)).stage, DrillStage::ToMove);
        window.take_back(&drill);
    }
    let refuted = window.attempt(&drill, at("a15"));
    assert_eq!((refuted.stage, refuted.moves), (DrillStage::Refuted, 2));
}

#[test]
fn a_win_that_the_user_missed_becomes_one_puzzle_and_its_solving_is_kept() {
    // White, the computer, misses a win too, at move 8.
    let window = Window::having_played("h8 a2 i8 a3 j8 a4 o15 o1");
    for _ in 0..2 {
        let study = window.open_game();
        window.send([Review]);
        study.see(is_reviewed);
    }
    let missed: Vec<_> = window.puzzles().into_iter().filter(|card| card.group == PuzzleGroup::Missed).collect();
    let [PuzzleCard { id, mark: None, .. }] = &missed[..] else { panic!("{missed:?}") };
    let mark = || window.puzzles().pop().unwrap().mark;

    window.solve_by_hints(&window.open_drill(Exercise::Puzzle { id: id.clone() }));
    assert_eq!(mark(), Some(Mark::Helped));

    let drill = window.open_drill(Exercise::Puzzle { id: id.clone() });
    let blocked = window.attempt(&drill, at("k8")).diagram.last_move;
    let five = window.attempt(&drill, at(if blocked == Some(at("g8")) { "l8" } else { "g8" }));
    assert_eq!((five.stage, mark()), (DrillStage::Solved { verdict: None }, Some(Mark::Solved)));
}

#[test]
fn puzzles_of_every_grade_can_be_won_against_the_defence() {
    let window = Window::new();
    let sample: Vec<_> = window.puzzles().into_iter().skip(5).step_by(250).collect();
    assert!(sample.len() >= 5);
    for PuzzleCard { id, .. } in sample {
        let end = window.solve_by_hints(&window.open_drill(Exercise::Puzzle { id: id.clone() }));
        assert_eq!(end.diagram.winning_line.len().min(5), 5, "{id}");
    }
}

#[test]
fn a_win_by_fours_that_slipped_away_is_a_puzzle_without_a_review() {
    let missed =
        |game| Window::having_played(game).puzzles().iter().filter(|card| card.group == PuzzleGroup::Missed).count();
    assert_eq!(missed("h8 a1 i8 c1 j8 e1 o15 g1 a15 k8 o13"), 1);
    assert_eq!(missed("h8 a1 i8 c1 j8 e1 o15 g1 k8 g8 l8"), 0);
}
