//! The one thing that Home suggests. A day goes: a lesson, the daily puzzle, a game, and then more of whatever is left.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::lesson::{Lesson, LessonId};
use crate::progress::{Experience, Progress};

/// Someone who has never played takes this many lessons before the first game, and has the coach in as many games.
const FIRST_LESSONS: usize = 2;
const COACHED_GAMES: u32 = 2;

/// The date where the person is. The page knows their time zone.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
pub struct Today {
    /// Days since 1970.
    pub day: i32,
    /// Midnight, in milliseconds since 1970.
    #[ts(type = "number")]
    pub began: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum NextStep {
    /// How much have you played?
    Question,
    Lesson {
        lesson: LessonId,
    },
    Daily {
        streak: u32,
    },
    Game {
        coached: bool,
    },
    /// `due` of those that were missed have come back.
    Puzzles {
        due: usize,
    },
}

impl Progress {
    /// The first that is not done, from where their experience starts them.
    pub fn next_lesson(&self) -> Option<LessonId> {
        let first = match self.experience {
            Some(Experience::Club) => LessonId::WinByFours,
            Some(Experience::Rules) => LessonId::OpenThree,
            Some(Experience::Never) | None => LessonId::Five,
        };
        let ids = Lesson::all().iter().map(|lesson| lesson.id);
        ids.skip_while(|&id| id != first).find(|id| !self.lessons.contains_key(id))
    }

    pub fn next_step(&self, today: Today, now: i64) -> NextStep {
        if !self.was_asked {
            return NextStep::Question;
        }
        let is_today = |time: Option<i64>| time.is_some_and(|time| time >= today.began);
        let is_new = self.experience == Some(Experience::Never);
        let games = self.tally.into_iter().fold(0, u32::saturating_add);
        let lesson = self.next_lesson().map(|lesson| NextStep::Lesson { lesson });
        let game = NextStep::Game { coached: is_new && games < COACHED_GAMES };
        let due = self.due(now).count();
        let puzzles = NextStep::Puzzles { due };
        // The daily puzzle takes a fork or a few fours.
        let is_ready = !is_new || self.lessons.contains_key(&LessonId::BlockThree);
        let wants_lessons = matches!(self.experience, Some(Experience::Never | Experience::Rules));
        let daily = NextStep::Daily { streak: self.streak(today.day) };

        let in_order = [
            lesson.filter(|_| is_new && self.lessons.len() < FIRST_LESSONS),
            Some(game).filter(|_| is_new && games == 0),
            Some(puzzles).filter(|_| self.experience == Some(Experience::Club) && self.attempts == 0),
            lesson.filter(|_| wants_lessons && !is_today(self.last_lesson)),
            Some(daily).filter(|_| is_ready && !self.has_solved_daily(today.day)),
            Some(game).filter(|_| !is_today(self.last_game)),
            Some(puzzles).filter(|_| due > 0),
            lesson,
        ];
        in_order.into_iter().flatten().next().unwrap_or(puzzles)
    }
}
