//! Engines that behave and engines that don't, each a few lines of shell.
#![cfg(unix)]

use std::time::Duration;

use wuzi_engine::Stop;
use wuzi_gomocup::{Brain, Program, Request, Thought};
use wuzi_problem::{EngineFault, Problem};
use wuzi_rules::{Game, Settings, Size};

const START: &str = "START*) echo OK;;";
const YIXIN: &str = "START*) echo OK;; YXSHOWINFO) echo MESSAGE INFO MAX_THREAD_NUM 1;;";

/// `cases` are the arms of a `case` on each line that the engine is sent.
fn brain(cases: &str) -> Brain {
    let script = format!("while read line; do case $line in END) exit;; {cases} esac; done");
    Brain::new(Program::command("sh".into(), vec!["-c".to_owned(), script]))
}

fn ask(brain: &mut Brain, lines: usize, [hurry, abandon]: &[Stop; 2]) -> Result<Option<Thought>, Problem> {
    let game = Game::from_text(Settings::default(), "h8 i9 a15").unwrap();
    let request = Request { position: game.position(), time: Duration::ZERO, lines, hurry, abandon };
    brain.think(&request, &mut |_| abandon.stop())
}

fn lines_of(thought: &Thought) -> Vec<(String, Option<f32>)> {
    let names =
        |moves: &[wuzi_rules::Point]| moves.iter().map(|it| it.name(Size::STANDARD)).collect::<Vec<_>>().join(" ");
    thought.variations.iter().map(|variation| (names(&variation.moves), variation.win_rate)).collect()
}

#[test]
fn a_plain_engine_is_sent_the_stones_in_turn_and_may_chatter() {
    let mut plain = brain(
        r#"START*) echo Welcome; printf 'ok\r\n';; YX*) echo UNKNOWN;; BOARD) seen=;; *,*) seen="$seen $line";;
           DONE) echo DEBUG hm; [ "$seen" = " 0,0,2 8,6,1 7,7,2" ] && echo 1,14 || echo "$seen";;"#,
    );
    for _ in 0..2 {
        assert_eq!(lines_of(&ask(&mut plain, 3, &Default::default()).unwrap().unwrap()), [("b1".to_owned(), None)]);
    }
}

#[test]
fn lines_are_read_as_far_as_they_are_legal() {
    let line = |place, rate, moves| {
        format!("INFO PV {place}\\nINFO DEPTH 9\\nINFO WINRATE {rate}\\nINFO BESTLINE {moves}\\nINFO PV DONE\\n")
    };
    let told = [line(0, "0.7", "1,1 2,2 7,7 3,3"), line(1, "nan", "4,4"), line(2, "0.1", "99,99")].concat();
    let mut talker = brain(&format!("{YIXIN} 'YXNBEST 3') printf '{told}5,5\\n';;"));
    let (game, stop) = (Game::from_text(Settings::default(), "h8").unwrap(), Stop::default());
    let request = Request { position: game.position(), time: Duration::ZERO, lines: 3, hurry: &stop, abandon: &stop };
    let mut reports = Vec::new();
    let thought = talker.think(&request, &mut |thought| reports.push(lines_of(thought))).unwrap().unwrap();
    assert_eq!(reports[1], [("b14 c13".to_owned(), Some(0.7)), ("e11".to_owned(), None)]);
    assert_eq!((reports.len(), thought.depth, &lines_of(&thought)), (2, Some(9), &reports[1]));
    assert_eq!(thought.played, Some(wuzi_rules::Point::new(5, 5)));
}

#[test]
fn an_engine_that_misbehaves_is_named_with_its_fault() {
    use EngineFault::*;
    let cases = [
        (String::new(), Hung, ""),
        ("START*) exit 3;;".to_owned(), Crashed, "exit status: 3"),
        ("START*) echo ERROR only 20;;".to_owned(), Refused, "ERROR only 20"),
        ("START*) yes hello;;".to_owned(), Nonsense, "hello"),
        (format!("{START} DONE) sleep 600;;"), Hung, ""),
        (format!("{START} DONE) yes MESSAGE thinking;;"), Hung, ""),
        (format!("{START} DONE) kill -9 $$;;"), Crashed, "signal: 9 (SIGKILL)"),
        (format!("{START} DONE) echo UNKNOWN command;;"), Refused, "UNKNOWN command"),
        (format!("{START} DONE) echo 7,7;;"), IllegalMove, "h8"),
        (format!("{START} DONE) echo 15,0;;"), Nonsense, "15,0"),
        (format!("{START} DONE) yes | tr -d '\\n';;"), Nonsense, &"y".repeat(80)),
    ];
    std::thread::scope(|scope| {
        for (cases, fault, detail) in cases {
            scope.spawn(move || {
                let answer = ask(&mut brain(&cases).with_patience(Duration::from_secs(3)), 1, &Default::default());
                assert_eq!(
                    answer,
                    Err(Problem::EngineFailed { name: "sh".into(), fault, detail: detail.into() }),
                    "{cases}"
                );
            });
        }
    });
    let missing = Brain::new(Program::file("/nowhere/pbrain-gone.exe".into())).check();
    assert!(matches!(missing, Err(Problem::EngineFailed { name, fault: NotStarted, .. }) if name == "gone"));
}

#[test]
fn a_search_is_hurried_or_abandoned() {
    let stops: [Stop; 2] = Default::default();
    stops[0].stop();
    assert!(ask(&mut brain(&format!("{YIXIN} YXSTOP) echo 1,1;;")), 1, &stops).unwrap().is_some());
    let deaf = format!("{START} DONE) echo MESSAGE REALTIME BEST 1,1; sleep 600;;");
    assert_eq!(ask(&mut brain(&deaf), 1, &Default::default()), Ok(None));
}
