//! Lessons, rated puzzles and the run, as the screen drives them.

use std::sync::mpsc::channel;

use wuzi_learn::{Lesson, LessonId, Mark, Progress, Theme};
use wuzi_profiles::Profiles;
use wuzi_rules::Point;
use wuzi_study::PracticeOrder::{Hint, Next, Play, Retry, Reveal};
use wuzi_study::{Course, Flaw, PracticeOrder, PracticeStage, PracticeView};

use crate::{Screen, Window};

const PRACTICE: u32 = 3;

struct Practice<'a> {
    window: &'a Window,
    screen: Screen<PracticeView>,
    view: PracticeView,
}

impl Window {
    fn practise(&self, course: Course) -> Practice<'_> {
        let (sender, updates) = channel();
        self.screens.open_practice(PRACTICE, course, move |update| _ = sender.send(update));
        let screen = Screen(updates);
        Practice { window: self, view: screen.see(|_| true), screen }
    }

    fn progress(&self) -> Progress {
        let profiles = Profiles::new(self.store.clone());
        self.runtime.block_on(async { profiles.progress(profiles.current().await?).await }).unwrap()
    }
}

impl Practice<'_> {
    /// Returns once the order's search is done.
    fn send(&mut self, order: PracticeOrder) -> &PracticeStage {
        self.window.screens.practise(PRACTICE, order);
        self.view = self.screen.see(|view| view.stage != PracticeStage::Checking && !view.awaits_hint);
        &self.view.stage
    }

    fn play_in_a_corner(&mut self) -> &PracticeStage {
        let last = self.view.diagram.size.get() - 1;
        let corners = [(0, 0), (0, last), (last, 0)].map(|(row, col)| Point::new(row, col));
        let is_empty = |point: &Point| self.view.diagram.stones.iter().all(|stone| stone.point != *point);
        self.send(Play { point: corners.into_iter().find(is_empty).unwrap() })
    }

    fn solve_by_hints(&mut self) {
        while self.view.stage == PracticeStage::ToMove {
            self.send(Hint);
            self.send(Play { point: self.view.hint.unwrap() });
        }
        assert!(matches!(self.view.stage, PracticeStage::Solved { .. }), "{:?}", self.view);
    }
}

#[test]
fn every_lesson_can_be_finished_by_its_hints() {
    let window = Window::new();
    for lesson in Lesson::all() {
        let mut practice = window.practise(Course::Lesson { lesson: lesson.id });
        for _ in &lesson.steps {
            practice.solve_by_hints();
            practice.send(Next);
        }
        assert_eq!(practice.view.stage, PracticeStage::Finished);
    }
    assert_eq!(window.progress().lessons.values().collect::<Vec<_>>(), [&Mark::Helped; 25]);
}

#[test]
fn a_wrong_block_shows_the_opponents_win_and_any_right_one_goes_on() {
    let window = Window::new();
    let mut practice = window.practise(Course::Lesson { lesson: LessonId::BlockThree });
    let PracticeStage::Wrong { why: Some(why) } = practice.play_in_a_corner().clone() else { panic!() };
    assert_eq!((why.explanation.flaw, why.insight.lines.len()), (Flaw::LeftThree, 1));
    assert!(matches!(practice.send(Next), PracticeStage::Wrong { .. }));
    practice.send(Retry);
    let answers = &Lesson::find(LessonId::BlockThree).unwrap().steps[0].answers;
    assert_eq!(*practice.send(Play { point: answers[1] }), PracticeStage::Solved { also: vec![answers[0]] });
}

#[test]
fn a_slip_costs_rating_once_a_hint_none_and_a_clean_solve_earns_some() {
    let window = Window::new();
    let mut practice = window.practise(Course::Puzzles { theme: Some(Theme::BlockThree) });
    let first = practice.view.rating.unwrap();
    assert!(practice.view.puzzle.is_none());
    practice.play_in_a_corner();
    let lowered = practice.view.rating.unwrap();
    assert!(matches!(practice.send(Reveal), PracticeStage::Revealed { answers, .. } if !answers.is_empty()));
    practice.send(Next);
    practice.solve_by_hints();
    assert!(lowered < first && practice.view.rating == Some(lowered));

    practice.send(Next);
    let progress = window.progress();
    let puzzle = wuzi_learn::picker::rated(&progress, Some(Theme::BlockThree), wuzi_store::now()).unwrap();
    practice.send(Play { point: puzzle.task.answers[0] });
    assert!(practice.view.rating > Some(lowered));
    assert_eq!((window.progress().puzzles.count, window.progress().due(i64::MAX).count()), (2, 2));
}

#[test]
fn the_daily_puzzle_is_the_same_on_two_devices_and_starts_a_streak() {
    let (one, other, course) = (Window::new(), Window::new(), Course::Daily { day: 20_500 });
    let mut practice = one.practise(course);
    assert_eq!(practice.view.diagram, other.practise(course).view.diagram);
    practice.solve_by_hints();
    assert_eq!((practice.view.streak, one.progress().streak(20_501)), (Some(1), 1));
}

#[test]
fn a_run_gives_no_help_ends_with_the_third_miss_and_is_not_rated() {
    let window = Window::new();
    let mut practice = window.practise(Course::Run);
    practice.send(Hint);
    assert!(practice.view.hint.is_none() && practice.view.run.as_ref().unwrap().is_ticking);
    for _ in 0..3 {
        assert!(matches!(practice.play_in_a_corner(), PracticeStage::Wrong { .. }));
        practice.send(Next);
    }
    assert_eq!((&practice.view.stage, window.progress().puzzles.count), (&PracticeStage::Finished, 0));
}
