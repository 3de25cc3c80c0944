//! Live analysis and reviews start, give way and end with their screen.

use std::sync::mpsc::RecvTimeoutError;
use std::time::Duration;

use wuzi_study::StudyOrder::*;
use wuzi_study::{Means, StudyView, Win};

use crate::{STUDY, Window, is_reviewed};

fn candidates(view: &StudyView) -> usize {
    view.analysis.as_ref().map_or(0, |analysis| analysis.candidates.len())
}

#[test]
fn analysis_follows_the_cursor_and_calls_only_a_proved_win_certain() {
    let window = Window::having_played("h8 a1 i8 c1 j8 e1");
    let screen = window.open_game();
    window.send([Analyse { on: true }]);
    let best = screen.see(|view| candidates(view) > 0).analysis.unwrap().candidates.remove(0);
    assert_eq!((best.win, best.win_rate), (Some(Win { means: Means::Fours, moves: 2 }), 1.0));

    window.send([Seek { number: 1 }]);
    assert_eq!(candidates(&screen.see(|view| view.number == 1)), 0);
    let replies = screen.see(|view| candidates(view) == 3).analysis.unwrap().candidates;
    assert!(replies.iter().all(|reply| reply.win.is_none() && (0.01..=0.99).contains(&reply.win_rate)));
}

#[test]
fn closing_a_screen_ends_it_but_a_late_close_spares_the_next() {
    let window = Window::having_played("h8");
    let screen = window.open_game();
    window.screens.close(STUDY + 7);
    window.send([Analyse { on: true }]);
    screen.see(|view| candidates(view) > 0);
    window.screens.close(STUDY);
    let last = screen.0.iter().last();
    assert!(!matches!(last, Some(wuzi_study::Update::View(view)) if view.analysis.as_ref().unwrap().is_done));
}

#[test]
fn a_review_rests_while_paused_and_goes_on_afterwards() {
    let window = Window::having_played("h8 i9 j10");
    let screen = window.open_game();
    screen.see(|_| true);
    window.send([Review]);
    screen.see(|view| view.review.as_ref().is_some_and(|review| !review.moves.is_empty()));
    window.is_paused.send_replace(true);
    window.send([Seek { number: 0 }, Analyse { on: true }]);
    screen.see(|view| view.analysis.is_some());
    // The pause itself may still cause one more view, with nothing new in it.
    while let Ok(wuzi_study::Update::View(view)) = screen.0.recv_timeout(Duration::from_millis(500)) {
        assert_eq!(candidates(&view), 0);
    }
    assert_eq!(screen.0.recv_timeout(Duration::ZERO).err(), Some(RecvTimeoutError::Timeout));

    window.is_paused.send_replace(false);
    let moves = screen.see(|view| is_reviewed(view) && candidates(view) > 0).review.unwrap().moves;
    assert_eq!(moves.iter().map(|reviewed| reviewed.number).collect::<Vec<_>>(), [1, 2, 3]);
}

#[test]
fn a_review_is_there_at_once_the_second_time_unless_the_rule_has_changed() {
    let window = Window::having_played("h8 a1 i8 c1 j8 e1");
    let screen = window.open_game();
    window.send([Review]);
    let first = screen.see(is_reviewed);

    // While it is paused, nothing can be worked out.
    window.is_paused.send_replace(true);
    let review_again = || {
        let screen = window.open_game();
        window.send([Comment { node: first.node, text: "noted".to_owned() }, Review]);
        screen.see(|view| view.review.is_some())
    };
    let second = review_again();
    assert!(second.retry.is_some());
    assert_eq!(second.review.unwrap().moves, first.review.clone().unwrap().moves);
    window.runtime.block_on(window.library().set_rule("played".to_owned(), wuzi_rules::Rule::Renju)).unwrap();
    assert_eq!(review_again().review.unwrap().moves, []);
}
