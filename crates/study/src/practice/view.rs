//! What the practice screen is asked for, what it is told to do, and what it shows.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuzi_learn::{Goal, LessonId, Made, RatingChange, Theme};
use wuzi_rules::{Color, Point, Rule};

use crate::coach::{Explanation, Insight};
use crate::diagram::Diagram;

/// A series of positions to solve.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Course {
    Lesson {
        lesson: LessonId,
    },
    /// Without end, picked by one's rating.
    Puzzles {
        theme: Option<Theme>,
    },
    /// `day` counts from 1970.
    Daily {
        day: i32,
    },
    /// As many as one can in three minutes.
    Run,
    /// The wins that one missed.
    Own,
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PracticeOrder {
    Play {
        point: Point,
    },
    Hint,
    /// Takes back a wrong move.
    Retry,
    /// Gives up, and shows the answer.
    Reveal,
    Next,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum PracticeStage {
    ToMove,
    Checking,
    /// With the opponent's win, if the move allows one.
    Wrong {
        why: Option<Shown>,
    },
    /// With the other moves that are right too.
    Solved {
        also: Vec<Point>,
    },
    /// A win comes with its line.
    Revealed {
        answers: Vec<Point>,
        win: Option<Shown>,
    },
    /// The course is over.
    Finished,
}

/// A win to draw and to play out.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Shown {
    pub explanation: Explanation,
    pub insight: Insight,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PracticeView {
    pub diagram: Diagram,
    pub rule: Rule,
    pub player: Color,
    pub goal: Goal,
    pub stage: PracticeStage,
    /// Moves made so far, by both sides.
    pub moves: usize,
    /// What the player's last stone made.
    pub made: Option<Made>,
    /// The point last picked, where a lesson asks for one that can't be played.
    pub picked: Option<Point>,
    pub hint: Option<Point>,
    pub awaits_hint: bool,
    /// From 0.
    pub step: usize,
    pub lesson: Option<LessonView>,
    /// Kept back until the puzzle is over, since its themes would give it away.
    pub puzzle: Option<PuzzleView>,
    /// It was missed before.
    pub is_back: bool,
    /// The player's, where it is at stake.
    pub rating: Option<u16>,
    pub change: Option<RatingChange>,
    /// Daily puzzles solved in a row.
    pub streak: Option<u32>,
    pub run: Option<RunView>,
    /// No step so far needed a hint or a second try.
    pub is_clean: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct LessonView {
    pub steps: usize,
    pub theme: Option<Theme>,
    pub next: Option<LessonId>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct PuzzleView {
    pub rating: u16,
    pub themes: Vec<Theme>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RunView {
    /// As the view was sent.
    pub ms_left: u32,
    pub is_ticking: bool,
    pub solved: u32,
    pub misses_left: u32,
    /// Before this run.
    pub best: u32,
}
