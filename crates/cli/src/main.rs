//! `wuzi-cli`: one file for each subcommand. Exits with 0, with 1 for bad input, or with 2 for a wrong call.

mod analyse;
mod bench;
mod book;
mod completions;
mod convert;
mod explore;
mod games;
mod host;
mod import;
mod input;
mod library;
mod output;
mod report;
mod review;
mod rooms;
mod show;
mod solve;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::output::Output;

/// Gomoku and Renju from a terminal.
#[derive(Parser)]
#[command(version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object per line, for programs
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Draw each game's last position
    Show(show::Args),
    /// Save a game as SGF, text, .psq, a RenLib tree, a PNG diagram or an animated GIF
    Convert(convert::Args),
    /// Add games to the library
    Import(import::Args),
    /// List the library
    Games(games::Args),
    /// List what was played next from a position in the library
    Explore(explore::Args),
    /// List, add, look up, merge and export opening books
    Book(book::Args),
    /// Host rooms for a club or classroom, with no window
    Host(host::Args),
    /// List the rooms on this network
    Rooms(rooms::Args),
    /// List the best lines of a position, by Wuzi or by a Gomocup engine
    Analyse(analyse::Args),
    /// Look for a forced win for the side to move
    Solve(solve::Args),
    /// Judge each move of a game
    Review(review::Args),
    /// Search a fixed set of positions, and report the nodes and the speed
    Bench(bench::Args),
    /// Print what a bug report needs: versions, the data folder, the network and the end of the log
    Report,
    /// Print a script that completes these commands in a shell
    Completions(completions::Args),
}

const EXAMPLES: &str = "\
Examples:
  wuzi-cli show h8i9j10                 a move list, typed as one argument
  wuzi-cli convert game.psq game.gif    an animation of a Gomocup game
  wuzi-cli import *.sgf                 add games to the app's library

A point is a column letter and a row number from the bottom: h8 is the centre of 15×15.
Exit status: 0, 1 for bad input (the cause is on standard error), 2 for a wrong call.";

fn main() -> ExitCode {
    // Windows' shells leave wildcards to the program.
    let cli = Cli::parse_from(wild::args_os());
    let output = Output { json: cli.json };
    let result = match cli.command {
        Command::Show(args) => show::run(args, output),
        Command::Convert(args) => convert::run(args, output),
        Command::Import(args) => import::run(args, output),
        Command::Games(args) => games::run(args, output),
        Command::Explore(args) => explore::run(args, output),
        Command::Book(args) => book::run(args, output),
        Command::Analyse(args) => analyse::run(args, output),
        Command::Host(args) => host::run(args, output),
        Command::Rooms(args) => rooms::run(args, output),
        Command::Review(args) => review::run(args, output),
        Command::Solve(args) => solve::run(args, output),
        Command::Bench(args) => bench::run(args, output),
        Command::Report => report::run(output),
        Command::Completions(args) => completions::run(args),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // The reader, such as `head`, has seen enough.
        Err(error) if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) => ExitCode::SUCCESS,
        Err(error) => {
            output::tell(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}
