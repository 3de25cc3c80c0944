//! A position with something to do in it: a puzzle, or one step of a lesson.
//!
//! As text it is `RULE SIZE | MOVES | GOAL | ANSWERS`, such as `freestyle 9 | e5 e6 f5 f4 d5 | defend | c5 g5`.

use std::fmt;

use serde::Serialize;
use ts_rs::TS;
use wuzi_engine::{Config, Engine, Forced, Limits, Line, Solution, Stop, prove_attack};
use wuzi_rules::{Point, Position, Setup, Size};

use crate::proof::{Means, Proof, Win, five_points};

/// Ten times what any built-in win takes, since another way to win may be longer.
const SOLVER_NODES: u64 = 300_000;
const SEARCH_NODES: u64 = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    pub position: Position,
    /// The moves that led here, as far as they are known.
    pub history: Vec<Point>,
    pub goal: Goal,
    /// Every right move. A win is judged by the solver, so there they may be left out.
    pub answers: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Goal {
    /// To be played out to the five.
    Win {
        win: Win,
    },
    /// Leave the opponent no forced win.
    Defend,
    Find {
        target: Target,
    },
}

/// A point that a lesson asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    Four,
    OpenThree,
    /// An open three with a gap in it.
    SplitThree,
    OpenTwo,
    DoubleTwo,
    /// Blocks the opponent's open two, and makes one.
    BlockAndTwo,
    Centre,
    /// Next to one of the opponent's stones.
    Touch,
    /// To be pointed at, not played.
    Forbidden,
}

const TARGETS: [(&str, Target); 9] = [
    ("four", Target::Four),
    ("open_three", Target::OpenThree),
    ("split_three", Target::SplitThree),
    ("open_two", Target::OpenTwo),
    ("double_two", Target::DoubleTwo),
    ("block_and_two", Target::BlockAndTwo),
    ("centre", Target::Centre),
    ("touch", Target::Touch),
    ("forbidden", Target::Forbidden),
];

/// The defender's answer to an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// The win stands, and this holds out longest.
    Loses(Point),
    /// `None` if the defender has no legal point.
    Holds(Option<Point>),
}

impl Task {
    pub fn parse(text: &str) -> Option<Task> {
        let [board, moves, goal, answers] = text.split('|').map(str::trim).collect::<Vec<_>>()[..] else { return None };
        let (rule, size) = board.split_once(' ')?;
        let size = Size::new(size.parse().ok()?).ok()?;
        let points = |names: &str| names.split_whitespace().map(|name| Point::parse(name, size)).collect();
        let (history, answers): (Option<Vec<Point>>, Option<Vec<Point>>) = (points(moves), points(answers));
        let (history, mut position) = (history?, Position::new(size, rule.parse().ok()?));
        let is_open = history.iter().all(|&point| position.play(point) == Ok(None));
        is_open.then_some(Task { position, history, goal: Goal::parse(goal)?, answers: answers? })
    }

    /// The position itself, so that progress outlives any change to the set.
    pub fn id(&self) -> String {
        let (size, Setup { black, white, to_move }) = (self.position.board.size(), Setup::from(&self.position));
        let names = |points: Vec<Point>| points.iter().map(|point| point.name(size)).collect::<String>();
        format!("{} {size} {to_move} {} {}", self.position.rule, names(black), names(white))
    }
}

impl fmt::Display for Task {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let size = self.position.board.size();
        let names = |points: &[Point]| points.iter().map(|point| format!(" {}", point.name(size))).collect::<String>();
        write!(f, "{} {size} |{} | {} |{}", self.position.rule, names(&self.history), self.goal, names(&self.answers))
    }
}

impl Goal {
    fn parse(text: &str) -> Option<Goal> {
        let win = |means, moves: &str| Some(Goal::Win { win: Win { means, moves: moves.parse().ok()? } });
        match text.split_once(' ') {
            Some(("fours", moves)) => win(Means::Fours, moves),
            Some(("threats", moves)) => win(Means::Threats, moves),
            Some(("find", name)) => TARGETS.iter().find(|it| it.0 == name).map(|&(_, target)| Goal::Find { target }),
            _ => (text == "defend").then_some(Goal::Defend),
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Goal::Win { win: Win { means: Means::Fours, moves } } => write!(f, "fours {moves}"),
            Goal::Win { win: Win { means: Means::Threats, moves } } => write!(f, "threats {moves}"),
            Goal::Defend => f.write_str("defend"),
            Goal::Find { target } => {
                TARGETS.iter().filter(|it| it.1 == target).try_for_each(|(name, _)| write!(f, "find {name}"))
            }
        }
    }
}

/// Judges the move that led to `position`, by someone who should be winning.
pub fn reply_to_attack(position: &Position, stop: &Stop) -> Reply {
    if let Some(&five) = five_points(position).first() {
        return Reply::Holds(Some(five));
    }
    if let Solution::Win(line) = prove_attack(position, Limits::nodes(SOLVER_NODES), stop) {
        return Reply::Loses(line[0]);
    }
    // The search also sees wins that begin with less than a threat, which the solver does not try.
    match best_line(position, stop) {
        Some(line) if matches!(line.forced, Some(Forced::Loss(_))) => Reply::Loses(line.point()),
        line => Reply::Holds(line.map(|line| line.point())),
    }
}

/// For a hint, in a position that should be won.
pub fn winning_move(position: &Position, stop: &Stop) -> Option<Point> {
    match Proof::find_any(position, SOLVER_NODES, stop) {
        Some(proof) => proof.line.first().copied(),
        None => best_line(position, stop).map(|line| line.point()),
    }
}

fn best_line(position: &Position, stop: &Stop) -> Option<Line> {
    let mut engine = Engine::new(Config { threads: 1, hash_megabytes: 4, seed: 0 });
    engine.analyse(position, Limits::nodes(SEARCH_NODES), 1, stop, |_| ()).lines.into_iter().next()
}
