//! Tools for working on the engine. docs/engine.md shows how they fit together.

mod batch;
mod calibration;
mod games;
mod gomocup_engine;
mod ladder;
mod learners;
mod level_games;
mod line_log;
mod match_score;
mod matches;
mod openings;
mod puzzles;
mod row_sums;
mod samples;
mod selfplay;
mod speed;
mod swap2;
mod tensors;
mod train;
mod trainer;
mod tune;

use clap::Parser;

/// Self-play, training, matches and measurements of Wuzi's engine.
#[derive(Parser)]
#[command(version)]
enum Command {
    Selfplay(selfplay::Args),
    Train(train::Args),
    Tune(tune::Args),
    Match(matches::Args),
    Openings(openings::Args),
    Calibration(calibration::Args),
    Ladder(ladder::Args),
    Puzzles(puzzles::Args),
    Learners(learners::Args),
    Swap2(swap2::Args),
    Speed(speed::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Selfplay(args) => selfplay::run(&args),
        Command::Train(args) => train::run(&args),
        Command::Tune(args) => tune::run(&args),
        Command::Match(args) => matches::run(&args),
        Command::Openings(args) => openings::run(&args),
        Command::Calibration(args) => calibration::run(&args),
        Command::Ladder(args) => ladder::run(&args),
        Command::Puzzles(args) => puzzles::run(&args),
        Command::Learners(args) => learners::run(&args),
        Command::Swap2(args) => swap2::run(&args),
        Command::Speed(args) => speed::run(&args),
    }
}
