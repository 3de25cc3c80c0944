//! The lessons, from `data/lessons.txt`. Their words are in the UI's catalogues.

use std::sync::LazyLock;

use serde::de::{DeserializeOwned, value};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::task::Task;
use crate::theme::Theme;

static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    include_str!("../data/lessons.txt").split("\nlesson ").skip(1).filter_map(Lesson::parse).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum LessonId {
    Five,
    BlockFour,
    Four,
    OpenFour,
    OpenThree,
    BlockThree,
    SplitThree,
    Centre,
    OpenTwos,
    BlockAndBuild,
    WhichEnd,
    WhoIsFaster,
    DoubleFour,
    FourThree,
    DoubleThree,
    StopFork,
    WinByFours,
    LongFours,
    WinByThreats,
    QuietMove,
    StopFours,
    CounterFour,
    Forbidden,
    BlackWins,
    Trap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Chapter {
    Basics,
    Opening,
    Forks,
    Forcing,
    Renju,
}

#[derive(Debug)]
pub struct Lesson {
    pub id: LessonId,
    pub chapter: Chapter,
    /// The puzzles that practise it.
    pub theme: Option<Theme>,
    pub steps: Vec<Task>,
}

impl Lesson {
    /// In the order in which they are taught.
    pub fn all() -> &'static [Lesson] {
        &LESSONS
    }

    pub fn find(id: LessonId) -> Option<&'static Lesson> {
        Lesson::all().iter().find(|lesson| lesson.id == id)
    }

    /// `ID CHAPTER [THEME]`, then a task on each line.
    fn parse(text: &str) -> Option<Lesson> {
        let mut lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        let mut words = lines.next()?.split_whitespace();
        let (id, chapter) = (named(words.next()?)?, named(words.next()?)?);
        let theme = match words.next() {
            Some(name) => Some(named(name)?),
            None => None,
        };
        Some(Lesson { id, chapter, theme, steps: lines.map(Task::parse).collect::<Option<_>>()? })
    }
}

impl From<Theme> for LessonId {
    fn from(theme: Theme) -> LessonId {
        match theme {
            Theme::Five => LessonId::Five,
            Theme::BlockFour => LessonId::BlockFour,
            Theme::OpenFour => LessonId::OpenFour,
            Theme::BlockThree => LessonId::BlockThree,
            Theme::DoubleFour => LessonId::DoubleFour,
            Theme::FourThree => LessonId::FourThree,
            Theme::DoubleThree => LessonId::DoubleThree,
            Theme::Fours => LessonId::WinByFours,
            Theme::Threats => LessonId::WinByThreats,
            Theme::Quiet => LessonId::QuietMove,
            Theme::OnlyMove => LessonId::StopFork,
            Theme::Trap => LessonId::Trap,
        }
    }
}

fn named<T: DeserializeOwned>(name: &str) -> Option<T> {
    T::deserialize(value::StrDeserializer::<value::Error>::new(name)).ok()
}
