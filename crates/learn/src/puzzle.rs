//! The built-in puzzles, and those made from a person's own games.

use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use wuzi_rules::{Game, Point, Settings};

use crate::proof::Win;
use crate::task::{Goal, Task};
use crate::theme::Theme;

/// As `wuzi-lab puzzles` prints them: `RATING THEMES | TASK`, the easiest first.
static BUILT_IN: LazyLock<Vec<Puzzle>> =
    LazyLock::new(|| include_str!("../data/puzzles.txt").lines().filter_map(Puzzle::parse).collect());

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub id: String,
    pub rating: u16,
    /// The most telling first.
    pub themes: Vec<Theme>,
    pub task: Task,
}

/// A win that someone missed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct OwnPuzzle {
    pub settings: Settings,
    pub last_move: Option<Point>,
    pub win: Win,
}

impl Puzzle {
    /// The easiest first.
    pub fn all() -> &'static [Puzzle] {
        &BUILT_IN
    }

    pub fn find(id: &str) -> Option<&'static Puzzle> {
        Puzzle::all().iter().find(|puzzle| puzzle.id == id)
    }

    pub fn parse(line: &str) -> Option<Puzzle> {
        let (about, task) = line.split_once('|')?;
        let (mut words, task) = (about.split_whitespace(), Task::parse(task)?);
        let rating = words.next()?.parse().ok()?;
        Some(Puzzle { id: task.id(), rating, themes: words.map(Theme::named).collect::<Option<_>>()?, task })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let themes: Vec<&str> = self.themes.iter().map(|theme| theme.name()).collect();
        write!(f, "{} {} | {}", self.rating, themes.join(" "), self.task)
    }
}

impl OwnPuzzle {
    /// `None` if the stored position is not one that can be played from.
    pub fn task(&self) -> Option<Task> {
        let position = Game::new(self.settings.clone()).ok()?.position().clone();
        let (history, goal) = (self.last_move.into_iter().collect(), Goal::Win { win: self.win });
        Some(Task { position, history, goal, answers: Vec::new() })
    }
}
