//! The built-in set, and how puzzles are picked from it.

use std::collections::HashSet;

use wuzi_engine::{Limits, Solution, Stop, prove_attack};
use wuzi_learn::proof::{Proof, passed};
use wuzi_learn::{Attempt, Experience, Goal, Progress, Puzzle, Task, Theme, picker};
use wuzi_rules::Rule;

use crate::{holding, is_won_within};

/// With the miner's own limit, most wins are proved again at once, by the same line.
const MINERS_NODES: u64 = 20_000;
const THREADS: usize = 2;
const HOUR: i64 = 60 * 60 * 1000;

fn starting(experience: Experience) -> Progress {
    let mut progress = Progress::default();
    progress.answer(Some(experience));
    progress
}

fn length(puzzle: &Puzzle) -> u32 {
    if let Goal::Win { win } = puzzle.task.goal { win.moves } else { 1 }
}

#[test]
fn the_set_has_over_2000_different_puzzles_with_dozens_of_every_theme() {
    let all = Puzzle::all();
    assert_eq!(all.len(), include_str!("../../data/puzzles.txt").lines().count());
    assert!(all.iter().map(|puzzle| &puzzle.id).collect::<HashSet<_>>().len() == all.len() && all.len() > 2_000);
    assert!(all.is_sorted_by_key(|puzzle| puzzle.rating) && all.iter().all(|puzzle| !puzzle.themes.is_empty()));
    for theme in Theme::ALL {
        assert!(all.iter().filter(|puzzle| puzzle.themes.contains(&theme)).count() >= 24, "{theme:?}");
    }
}

#[test]
fn the_solver_proves_every_win_and_finds_exactly_the_defences_listed() {
    assert!(!Puzzle::all().is_empty());
    let is_sound = |task: &&Task| match task.goal {
        Goal::Win { win } => {
            let quick = Proof::find(&task.position, win.means, Limits::nodes(MINERS_NODES), &Stop::default());
            quick.is_some_and(|proof| proof.win() == win) || is_won_within(task, win)
        }
        _ => holding(task) == task.answers,
    };
    let unsound_among = |first: usize| -> Vec<String> {
        let tasks = Puzzle::all().iter().skip(first).step_by(THREADS).map(|puzzle| &puzzle.task);
        tasks.filter(|task| !is_sound(task)).map(Task::to_string).collect()
    };
    let unsound: Vec<String> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..THREADS).map(|first| scope.spawn(move || unsound_among(first))).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    assert!(unsound.is_empty(), "\n{}", unsound.join("\n"));
}

#[test]
fn a_wasted_move_gives_up_the_win() {
    // It stays because people may have solved it in the first release.
    const RELEASED: &str = "renju 15 | f9 f12 i13 h12 ";
    let is_won_anyway = |task: &&Task| {
        let solution = prove_attack(&passed(&task.position), Limits::nodes(MINERS_NODES), &Stop::default());
        matches!(solution, Solution::Win(_))
    };
    let wins = Puzzle::all().iter().filter(|puzzle| length(puzzle) > 1).map(|puzzle| &puzzle.task);
    let won_anyway: Vec<String> = wins.filter(is_won_anyway).map(Task::to_string).collect();
    assert!(matches!(&won_anyway[..], [only] if only.starts_with(RELEASED)), "\n{}", won_anyway.join("\n"));
}

#[test]
fn a_newcomer_gets_short_freestyle_puzzles_and_harder_ones_as_they_solve_them() {
    let mut progress = starting(Experience::Never);
    let had: Vec<&Puzzle> = std::iter::repeat_with(|| {
        let puzzle = picker::rated(&progress, None, 0).unwrap();
        progress.attempt_puzzle(puzzle, Attempt::Clean, 0).unwrap();
        puzzle
    })
    .take(30)
    .collect();
    assert!(length(had[0]) <= 2 && had[29].rating > had[0].rating + 500);
    assert!(had.iter().all(|puzzle| puzzle.task.position.rule == Rule::Freestyle));
}

#[test]
fn a_missed_puzzle_comes_back_after_some_others_or_the_next_day_and_is_rated_once() {
    let mut progress = starting(Experience::Rules);
    let missed = picker::rated(&progress, None, 0).unwrap();
    assert!(progress.attempt_puzzle(missed, Attempt::Missed, 0).is_some_and(|change| change.after < change.before));
    assert_eq!(picker::rated(&progress, None, 24 * HOUR), Some(missed));
    for _ in 0..8 {
        let other = picker::rated(&progress, None, HOUR).unwrap();
        assert_ne!(other, missed);
        progress.attempt_puzzle(other, Attempt::Clean, HOUR);
    }
    assert_eq!(picker::rated(&progress, None, HOUR), Some(missed));
    assert_eq!(progress.attempt_puzzle(missed, Attempt::Clean, HOUR), None);
    assert_eq!(progress.due(100 * HOUR).count(), 0);
}

#[test]
fn every_theme_has_a_puzzle_for_a_newcomer() {
    for theme in Theme::ALL {
        let puzzle = picker::rated(&starting(Experience::Never), Some(theme), 0).unwrap();
        assert!(puzzle.themes.contains(&theme));
    }
}

#[test]
fn the_daily_puzzle_is_new_for_months_on_any_date() {
    let ids: HashSet<&str> = (20_000..20_200).map(|day| picker::daily(day).unwrap().id.as_str()).collect();
    assert_eq!(ids.len(), 200);
    assert!([i32::MIN, -1, i32::MAX].into_iter().all(|day| picker::daily(day).is_some()));
}

#[test]
fn a_run_starts_with_the_easiest_and_repeats_nothing() {
    let (mut ids, mut ratings) = (Vec::new(), Vec::new());
    for seed in 0..25 {
        let puzzle = picker::for_run(&ids, seed).unwrap();
        assert!(!ids.contains(&puzzle.id));
        ids.push(puzzle.id.clone());
        ratings.push(puzzle.rating);
    }
    assert!(ratings[0] < 400 && ratings[24] > 1_200, "{ratings:?}");
}
