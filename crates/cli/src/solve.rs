//! `wuzi-cli solve`: looks for a forced win for the side to move.

use std::time::Duration;

use anyhow::ensure;
use serde::Serialize;
use wuzi_engine::{Attack, Limits, Solution, Stop};

use crate::input::Input;
use crate::output::Output;
use crate::show::standing;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  wuzi-cli solve \"f8 a1 g8 o1 h9 a15 h10 o15\"
  wuzi-cli solve puzzle.sgf --fours --json

The line runs attack, reply, attack and so on to the five. With --fours it is a shortest win.")]
pub(crate) struct Args {
    #[command(flatten)]
    input: Input,
    /// Attack with fours only, not with threes
    #[arg(long)]
    fours: bool,
    /// Give up after this many milliseconds
    #[arg(long, value_name = "MS", default_value_t = 10_000)]
    time: u64,
}

#[derive(Serialize)]
struct SolutionJson {
    win: Option<bool>,
    line: Vec<String>,
}

pub(crate) fn run(args: Args, output: Output) -> anyhow::Result<()> {
    let record = args.input.first()?.record;
    ensure!(record.winning_line().is_empty(), "there is nothing to solve: {}", standing(&record));
    let position = record.last_position();
    let (attack, by) = if args.fours { (Attack::Fours, "fours") } else { (Attack::ThreesAndFours, "threes and fours") };
    let limits = Limits::time(Duration::from_millis(args.time));
    let (win, line) = match wuzi_engine::solve(&position, attack, limits, &Stop::default()) {
        Solution::Win(line) => (Some(true), line.iter().map(|point| point.name(record.size)).collect()),
        Solution::NoWin => (Some(false), Vec::new()),
        Solution::Unknown => (None, Vec::new()),
    };
    let solution = SolutionJson { win, line };
    let mover = ["Black", "White"][position.to_move.index()];
    output.print(&solution, || match win {
        Some(true) => {
            format!("{mover} wins by {by} in {}: {}", solution.line.len().div_ceil(2), solution.line.join(" "))
        }
        Some(false) => format!("{mover} has no win by {by}."),
        None => format!("No win by {by} for {mover} was found in {} ms. Allow more with --time.", args.time),
    })
}
