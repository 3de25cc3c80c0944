//! What the screens show of the current person's progress.

use serde::Serialize;
use ts_rs::TS;
use wuzi_learn::{Chapter, Lesson, LessonId, Mark, NextStep, Progress, Puzzle, RatingPoint, Theme, Today, Track};
use wuzi_problem::Problem;
use wuzi_store::now;

use crate::roster::{Person, PersonId, Roster};
use crate::{Profiles, read_everyone, read_progress};

/// Small, and made without reading the puzzles, since it is wanted at launch.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct HomeView {
    pub person: Person,
    /// Others use this device too.
    pub is_shared: bool,
    pub next: NextStep,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Overview {
    pub current: PersonId,
    pub people: Vec<PersonCard>,
    pub games: RatingView,
    pub puzzles: RatingView,
    /// Losses, draws and wins against the computer.
    pub tally: [u32; 3],
    pub lessons: Vec<LessonCard>,
    pub next_lesson: Option<LessonId>,
    pub themes: Vec<ThemeCard>,
    pub puzzle_count: usize,
    /// How many missed puzzles have come back.
    pub due: usize,
    pub has_solved_daily: bool,
    pub streak: u32,
    pub best_run: u32,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PersonCard {
    pub person: Person,
    /// These two are `None` until a result has been rated.
    pub game_rating: Option<u16>,
    pub puzzle_rating: Option<u16>,
    pub tally: [u32; 3],
    pub puzzles_solved: usize,
    pub lessons_done: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RatingView {
    pub rating: u16,
    pub is_provisional: bool,
    pub count: u32,
    pub points: Vec<RatingPoint>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct LessonCard {
    pub id: LessonId,
    pub chapter: Chapter,
    pub mark: Option<Mark>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ThemeCard {
    pub theme: Theme,
    pub solved: usize,
    pub total: usize,
}

impl Profiles {
    pub async fn home(&self, today: Today) -> Result<HomeView, Problem> {
        let read = move |store: &wuzi_store::Store| {
            let mut roster = Roster::read(store)?;
            let next = match store.is_open() {
                true => read_progress(store, roster.current)?.next_step(today, now()),
                false => NextStep::Game { coached: false },
            };
            Ok(HomeView { person: roster.switch_to(roster.current)?, is_shared: roster.people.len() > 1, next })
        };
        self.0.on_thread(read).await
    }

    pub async fn overview(&self, today: Today) -> Result<Overview, Problem> {
        let read = move |store: &wuzi_store::Store| {
            let (current, everyone) = (Roster::read(store)?.current, read_everyone(store)?);
            let (_, progress) =
                everyone.iter().find(|(person, _)| person.id == current).ok_or(Problem::NoSuchPerson)?;
            let card =
                |&Lesson { id, chapter, .. }| LessonCard { id, chapter, mark: progress.lessons.get(&id).copied() };
            Ok(Overview {
                current,
                people: everyone.iter().map(|(person, progress)| PersonCard::of(person, progress)).collect(),
                games: RatingView::of(&progress.games),
                puzzles: RatingView::of(&progress.puzzles),
                tally: progress.tally,
                lessons: Lesson::all().iter().map(card).collect(),
                next_lesson: progress.next_lesson(),
                themes: Theme::ALL.into_iter().map(|theme| ThemeCard::of(theme, progress)).collect(),
                puzzle_count: Puzzle::all().len(),
                due: progress.due(now()).count(),
                has_solved_daily: progress.has_solved_daily(today.day),
                streak: progress.streak(today.day),
                best_run: progress.best_run,
            })
        };
        self.0.on_thread(read).await
    }
}

impl PersonCard {
    pub fn of(person: &Person, progress: &Progress) -> PersonCard {
        let earned = |track: &Track| (track.count > 0).then(|| track.rating.get());
        PersonCard {
            person: person.clone(),
            game_rating: earned(&progress.games),
            puzzle_rating: earned(&progress.puzzles),
            tally: progress.tally,
            puzzles_solved: progress.marks.len(),
            lessons_done: progress.lessons.len(),
        }
    }
}

impl RatingView {
    fn of(Track { rating, count, points }: &Track) -> RatingView {
        RatingView {
            rating: rating.get(),
            is_provisional: rating.is_provisional(),
            count: *count,
            points: points.clone(),
        }
    }
}

impl ThemeCard {
    fn of(theme: Theme, progress: &Progress) -> ThemeCard {
        let puzzles = || Puzzle::all().iter().filter(|puzzle| puzzle.themes.contains(&theme));
        let solved = puzzles().filter(|puzzle| progress.marks.contains_key(&puzzle.id)).count();
        ThemeCard { theme, solved, total: puzzles().count() }
    }
}
