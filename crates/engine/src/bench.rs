//! A fixed piece of work. Its node count changes only when the engine's play does, and its time shows the speed.

use std::time::{Duration, Instant};

use wuzi_rules::{Game, Rule, Settings};

use crate::{Config, Engine, Limits, Simd, Stop};

const DEPTH: u32 = 15;
const POSITIONS: [(Rule, &str); 8] = [
    (Rule::Freestyle, "c3 e5 f3 e4"),
    (Rule::Freestyle, "h8 h7 m12 i8 g6"),
    (Rule::Freestyle, "b8 d9 e7 d7 d8 c8 e10 e6 b9"),
    (Rule::Standard, "m13 k11 k13 l13 l12"),
    (Rule::Standard, "h8 i9 d4 h9 g9 i7 i8"),
    (Rule::Renju, "h8 h9 h10 i9 g9 i11 i7 f10"),
    (Rule::Renju, "h8 i9 j6 i8 i7 k5 g9 f10"),
    (Rule::Caro, "h8 i9 i7 g9 h9 h10"),
];

#[derive(Clone, Copy, Debug)]
pub struct Bench {
    pub nodes: u64,
    pub time: Duration,
}

impl Bench {
    /// Searches each position to a fixed depth. With one thread, the node count is the same on every machine.
    pub fn run(simd: Simd, threads: usize) -> Bench {
        let mut bench = Bench { nodes: 0, time: Duration::ZERO };
        for (rule, moves) in POSITIONS {
            let game = Game::from_text(Settings { rule, ..Settings::default() }, moves).expect("the moves are legal");
            let mut engine = Engine::new(Config { threads, hash_megabytes: 16, seed: 0 }).with_simd(simd);
            engine.prepare(rule);
            let (limits, started) = (Limits { depth: Some(DEPTH), ..Limits::default() }, Instant::now());
            bench.nodes += engine.analyse(game.position(), limits, 1, &Stop::default(), |_| ()).nodes;
            bench.time += started.elapsed();
        }
        bench
    }

    pub fn nodes_per_second(self) -> u64 {
        (self.nodes as f64 / self.time.as_secs_f64()) as u64
    }
}
