//! Games and puzzles played by the levels, as the app plays them: from an empty board, with no clock.

use std::collections::HashMap;

use wuzi_engine::{Config, Engine, Level, Limits, Stop};
use wuzi_learn::proof::Proof;
use wuzi_learn::{Goal, Task};
use wuzi_rules::{Color, Point, Position};

use crate::games::{PlayedGame, PlayedMove};

/// A longer game is called a draw.
const LONGEST_GAME: usize = 120;
/// Level 8's, which has no limit of its own.
const MOST_NODES: u64 = 20_000;
/// An attack that takes more to prove counts as a wrong one.
const JUDGE_NODES: u64 = 30_000;
/// How many more moves than the solver a level may take to win.
const DETOUR: u32 = 8;

/// A player whose every move is by one of two levels, in turn. For a plain level the two are the same.
#[derive(Clone, Copy)]
pub(crate) struct Player(pub(crate) [u8; 2]);

impl Player {
    pub(crate) fn level(level: u8) -> Player {
        Player([level; 2])
    }
}

pub(crate) struct Table {
    engine: Engine,
    /// By position and attack: the longest reply, if the attack wins.
    replies: HashMap<(Position, Point), Option<Point>>,
    /// Which of a player's two levels begins.
    phase: usize,
}

impl Table {
    pub(crate) fn new(seed: u64) -> Table {
        Table { engine: Engine::new(Config { threads: 1, hash_megabytes: 1, seed }), replies: HashMap::new(), phase: 0 }
    }

    /// `players` are Black and White.
    pub(crate) fn play(&mut self, mut position: Position, players: [Player; 2]) -> PlayedGame {
        let (mut history, mut winner) = (Vec::new(), None);
        self.phase += 1;
        while winner.is_none() && history.len() < LONGEST_GAME {
            let mover: Color = position.to_move;
            let Some(point) = self.choose(&position, &history, players[mover.index()]) else { break };
            history.push(point);
            winner = position.play(point).expect("the engine plays legal moves").map(|_| mover);
        }
        let moves = history.into_iter().map(|point| PlayedMove { point, search: None }).collect();
        PlayedGame { rule: position.rule, size: position.board.size(), winner, moves }
    }

    /// Whether the player gets through a puzzle with no wrong move. It is not told that there is one.
    pub(crate) fn solves(&mut self, task: &Task, player: Player) -> bool {
        let (mut position, mut history) = (task.position.clone(), task.history.clone());
        self.phase += 1;
        let Goal::Win { win } = task.goal else {
            return self.choose(&position, &history, player).is_some_and(|point| task.answers.contains(&point));
        };
        for _ in 0..win.moves + DETOUR {
            let Some(attack) = self.choose(&position, &history, player) else { break };
            let before = position.clone();
            if position.play(attack).expect("the engine plays legal moves").is_some() {
                return true;
            }
            let judge = |(before, attack): &(Position, Point)| {
                Some(Proof::beginning_with(before, *attack, JUDGE_NODES, &Stop::default())?.line[1])
            };
            let Some(reply) = *self.replies.entry((before, attack)).or_insert_with_key(judge) else { break };
            position.play(reply).expect("the solver plays legal moves");
            history.extend([attack, reply]);
        }
        false
    }

    fn choose(&mut self, position: &Position, history: &[Point], Player(levels): Player) -> Option<Point> {
        let level = Level::with_gentle(levels[(self.phase + history.len() / 2) % 2])?;
        self.engine.choose(position, history, level, Limits::nodes(MOST_NODES), &Stop::default())
    }
}

/// Elo's expected score for a player who is this many points ahead.
pub(crate) fn expected_score(lead: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-lead / 400.0))
}

/// The rating at which `excess`, which must fall as the rating rises, is zero.
pub(crate) fn rating_where_zero(excess: impl Fn(f64) -> f64) -> f64 {
    let (mut low, mut high) = (-2_000.0, 6_000.0);
    while high - low > 0.01 {
        let middle = f64::midpoint(low, high);
        if excess(middle) > 0.0 {
            low = middle;
        } else {
            high = middle;
        }
    }
    low
}
