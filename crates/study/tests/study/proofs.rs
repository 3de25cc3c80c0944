//! How often the coach can prove why a beginner's game was thrown away.
//! With `--ignored --nocapture`, it prints the figure in docs/study.md.

use wuzi_engine::{Config, Engine, Level, Limits, Stop};
use wuzi_record::Record;
use wuzi_rules::{Color, Game, Rule, Settings};

/// A move threw the game away if its player had this much before it, and no more than that after.
const THROWN: (f32, f32) = (0.3, 0.1);

/// Levels 1 to 3 against one another. Every fourth game is Renju.
fn beginners_game(number: u64) -> Game {
    let rule = if number % 4 == 3 { Rule::Renju } else { Rule::Freestyle };
    let mut game = Game::new(Settings { rule, ..Settings::default() }).unwrap();
    let mut engine = Engine::new(Config { threads: 1, hash_megabytes: 1, seed: number });
    let levels = [number % 3, number / 3 % 3].map(|above| Level::new(1 + above as u8).unwrap());
    while let Some(action) =
        engine.act_within(&game, levels[game.position().to_move.index()], Limits::default(), &Stop::default())
    {
        game.apply(action).unwrap();
    }
    game
}

#[test]
#[ignore = "a measurement, which takes minutes"]
fn a_move_that_throws_a_beginners_game_away_usually_comes_with_a_proof() {
    let games = std::env::var("WUZI_COACH_GAMES").map_or(40, |count| count.parse().unwrap());
    let (mut thrown, mut proved) = (0, 0);
    for game in (0..games).map(beginners_game) {
        let mut black_before = 0.5;
        for reviewed in wuzi_study::review(&Record::from_game(&game), &Stop::default()) {
            let own = |black: f32| if reviewed.color == Color::Black { black } else { 1.0 - black };
            if own(black_before) >= THROWN.0 && own(reviewed.black_win_rate) <= THROWN.1 {
                let has_proof = reviewed.explanation.as_ref().is_some_and(|why| !why.winning_line.is_empty());
                thrown += 1;
                proved += u32::from(has_proof);
                if !has_proof {
                    println!("no proof for move {} of {}", reviewed.number, game.to_text());
                }
            }
            black_before = reviewed.black_win_rate;
        }
    }
    println!("{proved} of {thrown} moves that threw the game away came with a proof");
    assert!(thrown > 0 && 5 * proved >= 4 * thrown, "{proved} of {thrown}");
}
