//! Ratings, the opponent that adapts, and the next thing to do.

use wuzi_learn::{Experience, GameResult, LessonId, Mark, NextStep, Progress, Score, Today};
use wuzi_rules::Color;

const DAY: i64 = 24 * 60 * 60 * 1000;
const BLACK: Option<Color> = Some(Color::Black);

fn play(progress: &mut Progress, score: Score, is_rated: bool, now: i64) {
    let (game_id, level) = (format!("{:?}", progress.tally), progress.fitting_level(BLACK));
    progress.finish_game(GameResult { game_id, level, color: BLACK, score, is_rated, was_adaptive: true }, now);
}

fn starting(experience: Option<Experience>) -> Progress {
    let mut progress = Progress::default();
    progress.answer(experience);
    progress
}

fn step(progress: &Progress, day: i32) -> NextStep {
    progress.next_step(Today { day, began: i64::from(day) * DAY }, i64::from(day) * DAY)
}

#[test]
fn the_first_answer_picks_the_level_and_the_first_step() {
    assert_eq!(step(&Progress::default(), 0), NextStep::Question);
    for (experience, level, first) in [
        (Some(Experience::Never), 0, NextStep::Lesson { lesson: LessonId::Five }),
        (Some(Experience::Rules), 2, NextStep::Lesson { lesson: LessonId::OpenThree }),
        (Some(Experience::Club), 5, NextStep::Puzzles { due: 0 }),
        (None, 2, NextStep::Daily { streak: 0 }),
    ] {
        let progress = starting(experience);
        assert_eq!((progress.fitting_level(BLACK), step(&progress, 0)), (level, first));
    }
}

#[test]
fn a_newcomer_has_two_lessons_then_a_coached_game_and_a_new_lesson_tomorrow() {
    let mut progress = starting(Some(Experience::Never));
    progress.finish_lesson(LessonId::Five, Mark::Solved, 0);
    progress.finish_lesson(LessonId::BlockFour, Mark::Helped, 0);
    assert_eq!(step(&progress, 0), NextStep::Game { coached: true });
    play(&mut progress, Score::Win, false, 0);
    assert_eq!(step(&progress, 1), NextStep::Lesson { lesson: LessonId::Four });
}

#[test]
fn a_streak_grows_by_one_a_day_and_ends_when_a_day_is_left_out() {
    let mut progress = starting(None);
    [5, 6, 6].into_iter().for_each(|day| progress.solve_daily(day));
    assert_eq!([6, 7, 8].map(|day| progress.streak(day)), [2, 2, 0]);
    assert_eq!(
        [6, 7].map(|day| step(&progress, day)),
        [NextStep::Game { coached: false }, NextStep::Daily { streak: 2 }]
    );
}

#[test]
fn unrated_wins_bring_a_harder_level_and_leave_the_rating() {
    let mut progress = starting(Some(Experience::Never));
    // A bad start is not held against the first wins.
    (0..9).for_each(|_| play(&mut progress, Score::Loss, false, 0));
    (0..4).for_each(|_| play(&mut progress, Score::Win, false, 0));
    assert_eq!((progress.fitting_level(BLACK), progress.games.rating.get(), progress.games.count), (1, 500, 0));
}

#[test]
fn a_game_counts_once() {
    let mut progress = starting(None);
    let game = || GameResult {
        game_id: "a".into(),
        level: 2,
        color: None,
        score: Score::Win,
        is_rated: true,
        was_adaptive: false,
    };
    assert_eq!([(); 2].map(|()| progress.finish_game(game(), 0).is_some()), [true, false]);
    assert_eq!((progress.tally, progress.games.points.len()), ([0, 0, 1], 2));
}

#[test]
fn merging_an_older_copy_loses_nothing_and_a_newer_one_brings_all() {
    let mut older = starting(Some(Experience::Rules));
    play(&mut older, Score::Win, true, 0);
    let mut newer = older.clone();
    play(&mut newer, Score::Loss, true, DAY);
    newer.finish_lesson(LessonId::Trap, Mark::Solved, DAY);
    newer.mark("a".into(), Mark::Helped);
    for (mut here, imported) in [(newer.clone(), older.clone()), (older, newer.clone())] {
        here.merge(serde_json::from_str(&serde_json::to_string(&imported).unwrap()).unwrap());
        assert_eq!((here.games.rating.get(), &here.games.points), (newer.games.rating.get(), &newer.games.points));
        assert_eq!((here.tally, &here.lessons, &here.marks), (newer.tally, &newer.lessons, &newer.marks));
    }
}
