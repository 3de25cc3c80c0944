//! Each step's answers are exactly the moves that the solver, or the rules, find right.

use std::collections::HashSet;

use wuzi_engine::{Limits, Solution, Stop, WinBy, prove, prove_attack};
use wuzi_learn::proof::{five_points, passed};
use wuzi_learn::{Goal, Lesson, LessonId, Made, Puzzle, Shape, Target, Task, Theme};
use wuzi_rules::{Point, Position};

use crate::{NODES, holding, is_won_within};

fn after(position: &Position, point: Point) -> Position {
    let mut next = position.clone();
    next.play(point).unwrap();
    next
}

/// Within the step's number of moves. A longer win is not listed, and is accepted when it is played.
fn wins(position: &Position, point: Point, moves: u32) -> bool {
    let (next, limits) = (after(position, point), Limits { depth: Some(moves - 1), ..Limits::nodes(NODES) });
    five_points(&next).is_empty()
        && match prove_attack(&next, limits, &Stop::default()) {
            Solution::Win(_) => true,
            Solution::NoWin => false,
            Solution::Unknown => panic!("the solver can't settle {point:?} in {position:?}"),
        }
}

/// The open threes that the side to move can make with one stone.
fn threes(position: &Position) -> Vec<Vec<Point>> {
    let made = position.board.empty_points().filter_map(|point| Made::by(position, point));
    made.filter(|made| matches!(made.shape, Shape::OpenThree | Shape::DoubleThree))
        .flat_map(|made| made.lines)
        .collect()
}

/// How many lines through a new stone could then become open threes.
fn open_twos(position: &Position, point: Point) -> usize {
    let through = threes(&passed(&after(position, point))).into_iter().filter(|three| three.contains(&point));
    let directions = through.map(|three| (three[1].row.cmp(&three[0].row), three[1].col.cmp(&three[0].col)));
    directions.collect::<HashSet<_>>().len()
}

fn hits(target: Target, position: &Position, point: Point) -> bool {
    let made = Made::by(position, point);
    let shape = made.as_ref().map(|made| made.shape);
    match target {
        Target::Four => shape.is_some_and(Shape::has_four),
        Target::OpenThree => matches!(shape, Some(Shape::OpenThree | Shape::DoubleThree)),
        Target::SplitThree => {
            made.is_some_and(|made| made.shape == Shape::OpenThree && made.lines[0][0].distance(made.lines[0][2]) == 3)
        }
        Target::OpenTwo => open_twos(position, point) >= 1,
        Target::DoubleTwo => open_twos(position, point) >= 2,
        Target::BlockAndTwo => {
            let next_to_theirs = threes(&passed(position)).iter().any(|three| three.contains(&point));
            next_to_theirs && open_twos(position, point) >= 1
        }
        Target::Centre => point.distance(position.board.size().centre()) <= 1,
        Target::Touch => position.board.stones().any(|(stone, _)| stone.distance(point) == 1),
        Target::Forbidden => false,
    }
}

fn right_answers(task: &Task) -> Vec<Point> {
    let position = &task.position;
    let legal = position.board.empty_points().filter(|&point| position.check(point).is_ok());
    match task.goal {
        Goal::Win { win } if win.moves == 1 => five_points(position),
        Goal::Win { win } => legal.filter(|&point| wins(position, point, win.moves)).collect(),
        Goal::Defend => holding(task),
        Goal::Find { target: Target::Forbidden } => position.forbidden_points().iter().map(|it| it.0).collect(),
        Goal::Find { target } => legal.filter(|&point| hits(target, position, point)).collect(),
    }
}

#[test]
fn every_step_lists_all_its_right_answers_and_no_other() {
    let mut wrong = Vec::new();
    for task in Lesson::all().iter().flat_map(|lesson| &lesson.steps) {
        let (mut listed, right) = (task.answers.clone(), right_answers(task));
        listed.sort();
        if listed != right || right.is_empty() {
            wrong.push(Task { answers: right, ..task.clone() }.to_string());
        }
    }
    assert!(wrong.is_empty(), "these steps should read:\n{}", wrong.join("\n"));
}

#[test]
fn every_win_takes_the_moves_stated_and_every_defence_is_needed() {
    let has_win = |position: &Position| {
        prove(position, WinBy::Threats, Limits::nodes(NODES), &Stop::default()) != Solution::NoWin
    };
    let is_sound = |task: &&Task| match task.goal {
        Goal::Win { win } => is_won_within(task, win),
        Goal::Defend => has_win(&passed(&task.position)) && !has_win(&task.position),
        Goal::Find { target: Target::Forbidden } => true,
        // No lesson asks for a move that loses.
        Goal::Find { .. } => task.answers.iter().all(|&answer| !has_win(&after(&task.position, answer))),
    };
    let steps = Lesson::all().iter().flat_map(|lesson| &lesson.steps);
    assert_eq!(steps.filter(|task| !is_sound(task)).map(Task::to_string).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_lesson_is_read_and_has_its_words_in_each_language() {
    let names: Vec<&str> = include_str!("../../data/lessons.txt")
        .lines()
        .filter_map(|line| line.strip_prefix("lesson ")?.split(' ').next())
        .collect();
    assert_eq!((names.len(), Lesson::all().len()), (25, 25));
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../ui/locales");
    let catalogues: Vec<_> = std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    assert!(catalogues.len() >= 2);
    for path in catalogues {
        let catalogue = std::fs::read_to_string(&path).unwrap();
        for (name, lesson) in names.iter().zip(Lesson::all()) {
            let captions = catalogue.lines().filter(|line| line.starts_with(&format!("caption-{name}-"))).count();
            assert!(captions >= 2 && captions == lesson.steps.len(), "{name} in {}", path.display());
        }
    }
}

#[test]
fn every_theme_leads_to_a_lesson_and_no_step_gives_a_puzzle_away() {
    for theme in Theme::ALL {
        assert!(Lesson::find(LessonId::from(theme)).is_some(), "{theme:?}");
    }
    let steps = Lesson::all().iter().flat_map(|lesson| &lesson.steps);
    assert_eq!(steps.filter_map(|task| Puzzle::find(&task.id())).count(), 0);
}
