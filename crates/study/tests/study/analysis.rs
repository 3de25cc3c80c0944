//! Analysis beside a board, and the solver's answers.

use std::sync::mpsc::channel;

use wuzi_gomocup::{Engines, Program};
use wuzi_problem::{EngineFault, Problem};
use wuzi_study::AnalysisOrder::*;
use wuzi_study::{AnalysisOptions, AnalysisView, Answer, Question};

use crate::boards::{Desk, position};
use crate::{STUDY, Screen, at};

fn open(desk: &Desk) -> Screen<AnalysisView> {
    let (sender, updates) = channel();
    desk.boards.open_analysis(STUDY, move |update| _ = sender.send(update));
    Screen(updates)
}

fn analyse(desk: &Desk, moves: &str, lines: u8, engine: Option<&str>) {
    let options = AnalysisOptions { lines, seconds: None, engine: engine.map(str::to_owned) };
    desk.boards.order_analysis(STUDY, Analyse { position: position(moves), options });
}

#[test]
fn eight_lines_come_with_depth_and_speed_and_stay_when_it_is_stopped() {
    let desk = Desk::new();
    let screen = open(&desk);
    analyse(&desk, "h8 i9 j7", 200, None);
    let best = screen.see(|view| view.best.depth > Some(2)).best;
    assert!(best.lines.len() == 8 && best.nodes_per_second > Some(0));
    desk.boards.order_analysis(STUDY, Run { on: false });
    assert_eq!(screen.see(|view| !view.is_running).best.lines.len(), 8);
    analyse(&desk, "h8", 1, None);
    let view = screen.see(|view| view.position == Some(position("h8")));
    assert!(!view.is_running && view.best.lines.is_empty());
}

#[test]
fn the_solver_answers_each_question() {
    let desk = Desk::new();
    let screen = open(&desk);
    desk.boards.order_analysis(STUDY, Run { on: false });
    let answer = |moves, question| {
        analyse(&desk, moves, 1, None);
        desk.boards.order_analysis(STUDY, Ask { question: Some(question) });
        let is_asked = |view: &AnalysisView| view.position == Some(position(moves)) && view.question == Some(question);
        screen.see(|view| is_asked(view) && view.answer.is_some()).answer.unwrap()
    };
    let double_three = "f8 a1 g8 o1 h9 a15 h10 o15";
    assert_eq!(answer(double_three, Question::Fours), Answer::NoWin);
    assert!(matches!(answer(double_three, Question::Threats), Answer::Win { line } if line.len() == 5));
    assert_eq!(answer("h8", Question::Defences), Answer::NoWin);
    let four = answer("a1 o15 a2 o13 a3 m15 a4", Question::Defences);
    assert!(matches!(four, Answer::Defences { holding, is_by_fours: true, .. } if holding == [at("a5")]));
}

#[cfg(unix)]
#[test]
fn only_an_added_engine_is_started_and_one_that_fails_is_not_started_again() {
    let desk = Desk::new();
    let screen = open(&desk);
    analyse(&desk, "h8", 1, Some("/bin/true"));
    assert_eq!(
        screen.see(|view| view.failure.is_some()).failure,
        Some(Problem::NoSuchEngine { name: "/bin/true".into() })
    );

    let engines = Engines::new(desk.window.store.clone());
    let name = desk.window.runtime.block_on(engines.add(Program::command("true".into(), Vec::new()))).unwrap();
    analyse(&desk, "h8", 1, Some(&name));
    screen.see(|view| matches!(view.failure, Some(Problem::EngineFailed { fault: EngineFault::Crashed, .. })));
    analyse(&desk, "h8 i9", 1, Some(&name));
    let view = screen.see(|view| view.position == Some(position("h8 i9")));
    assert!(!view.is_running && view.failure.is_some());
}
