//! The wins that the current person missed, and the list of puzzles as the first release gave it.

mod missed;

use serde::Serialize;
use ts_rs::TS;
use wuzi_learn::proof::{Means, Win};
use wuzi_learn::{Goal, Mark, OwnPuzzle, Progress, Puzzle, Task};
use wuzi_problem::Problem;
use wuzi_profiles::{PersonId, Profiles};
use wuzi_store::Store;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum PuzzleGroup {
    Easy,
    Medium,
    Hard,
    Expert,
    Missed,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PuzzleCard {
    pub id: String,
    pub group: PuzzleGroup,
    pub mark: Option<Mark>,
}

impl PuzzleGroup {
    fn of(win: Win) -> PuzzleGroup {
        match (win.means, win.moves) {
            (Means::Fours, ..=5) => PuzzleGroup::Easy,
            (Means::Fours, _) => PuzzleGroup::Medium,
            (Means::Threats, ..=6) => PuzzleGroup::Hard,
            (Means::Threats, _) => PuzzleGroup::Expert,
        }
    }
}

/// Only wins, since a drill has no other goal.
pub(super) async fn list(store: &Store) -> Result<Vec<PuzzleCard>, Problem> {
    let progress = with_latest_missed_wins(store).await?;
    let card = |id: String, group| PuzzleCard { mark: progress.marks.get(&id).copied(), id, group };
    let wins = Puzzle::all().iter().filter_map(|puzzle| match puzzle.task.goal {
        Goal::Win { win } => Some((win, puzzle)),
        _ => None,
    });
    let mut wins: Vec<(Win, &Puzzle)> = wins.collect();
    wins.sort_by_key(|&(win, puzzle)| (PuzzleGroup::of(win), win.moves, puzzle.task.history.len()));
    let mut cards: Vec<_> =
        wins.into_iter().map(|(win, puzzle)| card(puzzle.id.clone(), PuzzleGroup::of(win))).collect();
    cards.extend(own_tasks(&progress).map(|task| card(task.id(), PuzzleGroup::Missed)));
    Ok(cards)
}

/// How many of the current person's missed wins they have since solved, and how many there are.
pub(super) async fn count_own(store: &Store) -> Result<(usize, usize), Problem> {
    let progress = with_latest_missed_wins(store).await?;
    let solved = own_tasks(&progress).filter(|task| progress.marks.contains_key(&task.id())).count();
    Ok((solved, own_tasks(&progress).count()))
}

pub(super) async fn find(store: &Store, id: &str) -> Result<Task, Problem> {
    let (_, progress) = current(store).await?;
    let built_in = Puzzle::find(id).map(|puzzle| puzzle.task.clone());
    built_in.or_else(|| own_tasks(&progress).find(|task| task.id() == id)).ok_or(Problem::NoSuchGame)
}

pub(super) async fn mark(store: &Store, id: String, mark: Mark) -> Result<(), Problem> {
    let profiles = Profiles::new(store.clone());
    profiles.edit(profiles.current().await?, move |progress| progress.mark(id, mark)).await.map(drop)
}

/// A win from a game that someone else on this device played against the computer is not kept.
pub(super) async fn keep_missed_wins(
    store: &Store,
    mut found: Vec<(Option<String>, OwnPuzzle)>,
) -> Result<(), Problem> {
    let profiles = Profiles::new(store.clone());
    let (person, everyone) = (profiles.current().await?, profiles.everyone().await?);
    found.retain(|(game_id, puzzle)| {
        everyone.iter().all(|(other, progress)| match other.id == person {
            true => progress.own_puzzles.iter().all(|known| known.settings != puzzle.settings),
            false => game_id.as_ref().is_none_or(|game_id| !progress.has_played(game_id)),
        })
    });
    if found.is_empty() {
        return Ok(());
    }
    let puzzles = found.into_iter().map(|(_, puzzle)| puzzle).collect();
    profiles.edit(person, |progress| progress.keep_own_puzzles(puzzles)).await.map(drop)
}

/// The oldest first.
pub(super) fn own_tasks(progress: &Progress) -> impl DoubleEndedIterator<Item = Task> {
    progress.own_puzzles.iter().filter_map(OwnPuzzle::task)
}

pub(super) async fn current(store: &Store) -> Result<(PersonId, Progress), Problem> {
    let profiles = Profiles::new(store.clone());
    let person = profiles.current().await?;
    Ok((person, profiles.progress(person).await?))
}

async fn with_latest_missed_wins(store: &Store) -> Result<Progress, Problem> {
    // A store that can't be written should not lock the user out of the built-in puzzles. It logs the failure.
    _ = keep_missed_wins(store, missed::in_latest_games(store).await?).await;
    Ok(current(store).await?.1)
}
