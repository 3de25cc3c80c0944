//! Measures how well the engine plays Swap2.

use anyhow::{Context, Result};
use indicatif::ProgressIterator;
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};
use wuzi_engine::{Config, Engine, Level, Limits, Stop};
use wuzi_rules::{Action, Choice, Color, Game, Opening, Point, Rule, Seat, Settings, Size, Step};

/// An opening is lopsided if one colour wins this many games in a row from it.
const WINS_IN_A_ROW: usize = 6;

/// Plays Swap2 against itself for the opener's score, then picks a colour in lopsided openings.
#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(long, default_value_t = 100)]
    games: u32,
    /// For each action in the opening. A later move has a tenth as many.
    #[arg(long, default_value_t = 200_000)]
    nodes: u64,
    #[arg(long, default_value = "standard")]
    rule: Rule,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut rng = SmallRng::seed_from_u64(args.seed);
    let start = Game::new(Settings { rule: args.rule, opening: Opening::Swap2, ..Settings::default() })?;
    let (mut score, mut openings) = (0.0, Vec::new());
    for _ in (0..args.games).progress() {
        let game = play_out(start.clone(), args.nodes, &mut rng)?;
        score += winner(&game).map_or(0.5, |color| f64::from(game.seat_of(color) == Seat::First));
        openings.push(game.moves()[..3].to_vec());
    }
    openings.sort();
    openings.dedup();
    println!("the opener scored {score} of {}, from {} different openings", args.games, openings.len());

    let (mut offered, mut taken) = ([0; 2], [0; 2]);
    for _ in (0..args.games).progress() {
        let (mut game, favoured) = lopsided(&start, args.nodes / 5, &mut rng)?;
        let action = engine(&mut rng).act_within(&game, Level::MAX, Limits::nodes(args.nodes), &Stop::default());
        let action = action.context("the game is not over")?;
        game.apply(action)?;
        offered[favoured.index()] += 1;
        taken[favoured.index()] += u32::from(action == Action::Choose(Choice::Take { color: favoured }));
    }
    for color in Color::BOTH {
        println!("took {color} in {} of {} openings that {color} wins", taken[color.index()], offered[color.index()]);
    }
    Ok(())
}

fn engine(rng: &mut SmallRng) -> Engine {
    Engine::new(Config { threads: 1, hash_megabytes: 2, seed: rng.random() })
}

fn winner(game: &Game) -> Option<Color> {
    game.outcome().and_then(|outcome| outcome.winner)
}

fn play_out(mut game: Game, nodes: u64, rng: &mut SmallRng) -> Result<Game> {
    let mut engines = [engine(rng), engine(rng)];
    while let Some(seat) = game.to_act() {
        // A little play in the limit makes games from one opening differ.
        let in_play = rng.random_range(nodes / 12..=nodes / 8);
        let limits = Limits::nodes(if game.step() == Some(Step::Play) { in_play } else { nodes });
        let action = engines[seat.index()].act_within(&game, Level::MAX, limits, &Stop::default());
        game.apply(action.context("the game is not over")?)?;
    }
    Ok(game)
}

/// Three random stones and the colour that wins from them, judged by playing and not by any score.
fn lopsided(start: &Game, nodes: u64, rng: &mut SmallRng) -> Result<(Game, Color)> {
    // Black is favoured by being near the centre, and White by Black's being on the rim.
    let favoured = Color::BOTH[rng.random_range(0..2)];
    let centre = Size::STANDARD.centre();
    loop {
        let mut game = start.clone();
        while game.moves().len() < 3 {
            let point = Point::new(rng.random_range(0..15), rng.random_range(0..15));
            let distance = point.distance(centre);
            let fits = if game.position().to_move == favoured { distance <= 3 } else { distance >= 4 };
            if fits && game.position().board.get(point).is_none() {
                game.apply(Action::Place(point))?;
            }
        }
        let mut chosen = game.clone();
        chosen.apply(Action::Choose(Choice::Take { color: favoured }))?;
        let mut wins = 0;
        while wins < WINS_IN_A_ROW && winner(&play_out(chosen.clone(), nodes, rng)?) == Some(favoured) {
            wins += 1;
        }
        if wins == WINS_IN_A_ROW {
            return Ok((game, favoured));
        }
    }
}
