//! What the coach draws, praises and opens a review with, and its question in a coached game.

use wuzi_engine::Stop;
use wuzi_learn::{LessonId, Shape, Theme};
use wuzi_rules::{Game, Settings};
use wuzi_study::{Flaw, Praise, ReviewedMove, StudyOrder, Verdict, check_move};

use crate::{Window, at, is_reviewed, record};

const THROWN_AWAY: &str = "h8 g7 i8 g8 g9 i7 j10 h7 f6 f7 k5 e7";

fn review(moves: &str) -> Vec<ReviewedMove> {
    wuzi_study::review(&record(Settings::default(), moves), &Stop::default()).collect()
}

fn game(moves: &str) -> Game {
    Game::from_text(Settings::default(), moves).unwrap()
}

#[test]
fn the_losing_move_of_a_beginners_game_has_a_proof_and_moves_that_hold() {
    let moves = review(THROWN_AWAY);
    let losing = moves.iter().step_by(2).find(|reviewed| reviewed.black_win_rate == 0.0).unwrap();
    let (explanation, insight) = (losing.explanation.as_ref().unwrap(), losing.insight.as_ref().unwrap());
    assert!(matches!(explanation.flaw, Flaw::AllowedWin { .. }) && explanation.winning_line.len() >= 5);
    assert!(!insight.holding.is_empty());
}

#[test]
fn the_coach_sees_the_loss_that_analysis_sees() {
    assert!(review("h8 g9 i8 i9 j8 g8 j9 k8 j7 f9 a1")[10].black_win_rate <= 0.01);
}

#[test]
fn a_review_opens_with_three_moments_at_most_and_a_good_move_among_them() {
    // Black blocks one open three, and overlooks the next, twice.
    let window = Window::having_played("h8 h9 g7 i9 i8 j9 g9 k9 l9 j10 a1 j8 a3 j7 j6 j11");
    let study = window.open_game();
    window.send([StudyOrder::Review]);
    let review = study.see(is_reviewed).review.unwrap();
    let moments: Vec<&ReviewedMove> = review.moments.iter().map(|number| &review.moves[number - 1]).collect();
    assert!((2..=3).contains(&moments.len()) && review.moments.iter().all(|number| number % 2 == 1));
    assert!(moments.iter().any(|reviewed| reviewed.praise.is_some()));
    assert!(moments.iter().any(|reviewed| reviewed.verdict >= Verdict::Mistake));
    assert!(moments.iter().all(|reviewed| reviewed.insight.as_ref().is_some_and(|insight| insight.theme.is_some())));
}

#[test]
fn a_win_is_praised_once_at_its_first_move() {
    let praised: Vec<_> = review("h8 h9 i8 i9 j8 a1 k8 g8 l8").into_iter().filter(|it| it.praise.is_some()).collect();
    assert!(matches!(praised[..], [ReviewedMove { number: 7, praise: Some(Praise::FoundWin { .. }), .. }]));
}

#[test]
fn the_coach_names_the_point_where_two_threats_meet() {
    let warning = check_move(&game("e7 f7 h8 g7 j9 h7 g10 i8 o1 i9"), at("a1"), 0).unwrap();
    let fork = warning.insight.fork.unwrap();
    assert_eq!((fork.shape, fork.point, fork.lines.len()), (Shape::FourThree, at("i7"), 2));
    assert_eq!((warning.insight.lesson, warning.insight.theme), (LessonId::StopFork, Some(Theme::OnlyMove)));
    assert!(warning.insight.holding.contains(&at("i7")));
}

#[test]
fn a_coached_game_warns_of_a_loss_that_can_be_avoided_and_of_nothing_else() {
    let flaw = |moves, point| check_move(&game(moves), at(point), 1).map(|warning| warning.explanation.flaw);
    assert_eq!(flaw("h8 h9 g7 i9 i7 j9", "a1"), Some(Flaw::LeftThree));
    assert_eq!(flaw("h8 h9 g7 i9 i7 j9", "g9"), None);
    assert!(matches!(flaw("h8 g8 i8 a1 j8 c1 k8 e1", "a15"), Some(Flaw::MissedWin { .. })));
    // Nothing stops an open four, and the room itself refuses a point that is taken.
    assert_eq!(flaw("a1 h9 c1 i9 e1 j9 g1 k9", "o1"), None);
    assert_eq!(flaw("h8 h9 g7 i9 i7 j9", "h8"), None);
}
