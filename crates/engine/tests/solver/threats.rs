//! Wins by threats, and the defences to them, on generated positions and against the verifier.
//! `WUZI_SOLVER_POSITIONS=1000` checks that many under each rule.

use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};
use wuzi_engine::{Attack, Limits, ProofTree, Solution, Stop, WinBy, defences, proof_tree, prove, prove_attack, solve};
use wuzi_rules::{Color, Point, Position, Rule, Size};

use crate::verifier::{NoWinVerifier, WinVerifier, makes_five, passed};
use crate::{length_of, position};

fn count(by_default: usize) -> usize {
    std::env::var("WUZI_SOLVER_POSITIONS").map_or(by_default, |count| count.parse().unwrap())
}

/// Positions with no four on the board, from sparse to crowded, often at an edge. In Renju, Black has more stones
/// than its turns gave it, so that forbidden points are common.
fn positions(rule: Rule, seed: u64) -> impl Iterator<Item = Position> {
    let mut rng = SmallRng::seed_from_u64(seed + rule as u64);
    std::iter::repeat_with(move || {
        let size = Size::new([9, 9, 11, 15][rng.random_range(0..4)]).unwrap();
        let (mut position, width) = (Position::new(size, rule), rng.random_range(6..=9));
        let corner = [(); 2].map(|()| rng.random_range(0..=size.get() - width));
        for _ in 0..rng.random_range(8..usize::from(width * width) * 2 / 3) {
            let [row, col] = corner.map(|start| start + rng.random_range(0..width));
            let mut next = position.clone();
            if rule == Rule::Renju && rng.random_bool(0.15) {
                next.to_move = Color::Black;
            }
            let mover = next.to_move;
            if next.play(Point::new(row, col)) == Ok(None) && next.threats(mover).is_empty() {
                position = next;
            }
        }
        position
    })
    .take(1_000 * count(10))
}

fn small(rule: Rule, seed: u64) -> impl Iterator<Item = Position> {
    positions(rule, seed).filter(|position| position.board.size() == Size::MIN)
}

fn solution(position: &Position, by: WinBy, nodes: u64) -> Solution {
    prove(position, by, Limits::nodes(nodes), &Stop::default())
}

fn verify_proofs(rule: Rule) {
    let proved = positions(rule, 10).filter_map(|position| {
        let tree = proof_tree(&position, WinBy::Threats, Limits::nodes(5_000), &Stop::default())?;
        Some((position, tree))
    });
    let (mut by_threats, mut by_fours, mut checked) = (0, 0, 0);
    for (position, tree) in proved {
        let mut verifier = WinVerifier::default();
        assert!(verifier.wins(&position, &tree, false), "{position:?}");
        checked += verifier.positions();
        let is_by_fours = WinVerifier::default().wins(&position, &tree, true);
        by_fours += usize::from(is_by_fours);
        by_threats += usize::from(!is_by_fours);
        if by_threats == count(12) {
            break;
        }
    }
    assert_eq!(by_threats, count(12));
    println!("{rule}: {by_threats} wins by threats and {by_fours} by fours, through {checked} positions");
}

#[test]
fn every_proof_stands_against_every_legal_reply() {
    std::thread::scope(|scope| {
        for rule in Rule::ALL {
            scope.spawn(move || verify_proofs(rule));
        }
    });
}

#[test]
fn the_verifier_refuses_a_proof_with_a_reply_left_out_or_for_another_position() {
    let double_three = position(Rule::Freestyle, "f8a1g8o1h9a15h10o15");
    let tree = |position| proof_tree(position, WinBy::Threats, Limits::default(), &Stop::default()).unwrap();
    let wins = |position, tree: &ProofTree| WinVerifier::default().wins(position, tree, false);
    let mut proof = tree(&double_three);
    assert!(wins(&double_three, &proof));
    std::rc::Rc::get_mut(&mut proof).unwrap().replies.clear();
    assert!(!wins(&double_three, &proof));

    let (four_four, renju) =
        ["freestyle", "renju"].map(|rule| position(rule.parse().unwrap(), "e8d8f8h12g8a1h9o1h10a15h11o15")).into();
    assert!(wins(&four_four, &tree(&four_four)) && !wins(&renju, &tree(&four_four)));
    assert!(!NoWinVerifier::new(3_000).holds(&double_three, &|position| position.board.empty_points().next()));
}

#[test]
fn no_win_stands_against_every_legal_attack() {
    let suggest = |position: &Position| {
        let holding = |nodes| defences(position, WinBy::Threats, Limits::nodes(nodes), &Stop::default()).holding;
        [20_000, 200_000, 20_000_000].into_iter().find_map(|nodes| holding(nodes).first().copied())
    };
    for rule in Rule::ALL {
        // Those that the solver settles at once have nothing to check.
        let is_held = |position: &Position, nodes| solution(position, WinBy::Threats, nodes) == Solution::NoWin;
        let held = small(rule, 20).filter(|position| !is_held(position, 60) && is_held(position, 1_000));
        let verified = held.filter(|position| {
            let mut verifier = NoWinVerifier::new(1_500);
            assert!(verifier.holds(position, &suggest) || verifier.gave_up(), "{position:?}");
            !verifier.gave_up()
        });
        assert_eq!(verified.take(count(2)).count(), count(2));
    }
}

#[test]
fn a_win_by_threes_and_fours_is_never_denied_and_every_line_plays_out() {
    for rule in Rule::ALL {
        let by_threes =
            |position: &Position| solve(position, Attack::ThreesAndFours, Limits::nodes(3_000), &Stop::default());
        for position in
            positions(rule, 30).filter(|position| matches!(by_threes(position), Solution::Win(_))).take(count(6))
        {
            assert_ne!(length_of(&position, solution(&position, WinBy::Threats, 30_000)), Some(0), "{position:?}");
        }
    }
}

#[test]
fn the_defences_to_fours_are_those_that_trying_every_move_finds() {
    for rule in Rule::ALL {
        let is_threatened =
            |position: &Position| matches!(solution(&passed(position), WinBy::Fours, 2_000), Solution::Win(_));
        let verified = small(rule, 40).filter(is_threatened).filter(|position| {
            let mut verifier = NoWinVerifier::new(2_000);
            let holds = |&point: &Point| {
                let mut next = position.clone();
                makes_five(position, point, position.to_move)
                    || (next.play(point).is_ok() && !verifier.wins_by_fours(&next))
            };
            let expected: Vec<Point> = position.board.empty_points().filter(holds).collect();
            if verifier.gave_up() {
                return false;
            }
            let found = defences(position, WinBy::Fours, Limits::nodes(1_000_000), &Stop::default());
            assert_eq!((found.holding, found.unsettled), (expected, vec![]), "{position:?}");
            assert!(length_of(&passed(position), found.threat) > Some(0));
            true
        });
        assert_eq!(verified.take(count(5)).count(), count(5));
    }
}

#[test]
fn the_defences_to_threats_agree_with_solving_after_each_move() {
    for rule in Rule::ALL {
        let mut seen = [0; 2];
        for position in small(rule, 50) {
            let found = defences(&position, WinBy::Threats, Limits::nodes(50_000), &Stop::default());
            for point in position.board.empty_points().filter(|point| !found.unsettled.contains(point)) {
                let (mut next, holds) = (position.clone(), found.holding.contains(&point));
                match next
                    .play(point)
                    .map(|_| solve(&next, Attack::ThreesAndFours, Limits::nodes(300), &Stop::default()))
                {
                    Ok(Solution::Win(_)) | Err(_) => assert!(!holds, "{point:?} in {position:?}"),
                    Ok(_) if holds => {}
                    Ok(_) => {
                        assert_ne!(solution(&next, WinBy::Threats, 3_000), Solution::NoWin, "{point:?} in {position:?}")
                    }
                }
                seen[usize::from(holds)] += 1;
            }
            if seen.iter().all(|&moves| moves >= 10 * count(4)) {
                break;
            }
        }
        assert!(seen.iter().all(|&moves| moves >= 10 * count(4)));
    }
}

#[test]
fn a_quiet_threat_wins_where_threes_and_fours_do_not() {
    for moves in [
        "f10g6e8f7f11h11k10e5g10e9f9h9f6j7i9e6k8f5h10i10h8f8",
        "k7e8j6j9h7e9g8f10i9g6k11i11h8e10j11i6h11e6",
        "g7i5g11j6k7e6j8e5k10e9f9e7j10j7",
    ] {
        let position = position(Rule::Renju, moves);
        assert_eq!(solve(&position, Attack::ThreesAndFours, Limits::default(), &Stop::default()), Solution::NoWin);
        assert!(length_of(&position, solution(&position, WinBy::Threats, 1_000_000)) > Some(0));
        let tree = proof_tree(&position, WinBy::Threats, Limits::default(), &Stop::default()).unwrap();
        assert!(WinVerifier::default().wins(&position, &tree, false), "{moves}");
    }
}

#[test]
fn limits_leave_the_answer_unknown() {
    let position = position(Rule::Freestyle, "f8a1g8o1h9a15h10o15");
    let within =
        |depth| prove(&position, WinBy::Threats, Limits { depth: Some(depth), ..Limits::default() }, &Stop::default());
    assert_eq!((within(2), length_of(&position, within(3))), (Solution::Unknown, Some(3)));
    let stop = Stop::default();
    stop.stop();
    assert_eq!(prove(&position, WinBy::Threats, Limits::default(), &stop), Solution::Unknown);
    let found = defences(&position, WinBy::Threats, Limits::default(), &stop);
    assert_eq!((found.threat, found.holding.len(), found.unsettled.len()), (Solution::Unknown, 0, 225 - 8));
}

#[test]
fn an_attack_wins_only_if_it_threatens_and_every_reply_loses() {
    let after = |attack: &str| {
        let game = wuzi_rules::Game::from_text(Default::default(), &format!("f8 a1 g8 o1 h9 a15 h10 o15 {attack}"));
        let mut position = game.unwrap().position().clone();
        let Solution::Win(line) = prove_attack(&position, Limits::nodes(100_000), &Stop::default()) else {
            return None;
        };
        let five = line.iter().map(|&point| position.play(point).unwrap()).last().flatten();
        Some((five.is_some(), !position.to_move))
    };
    assert_eq!(after("h8"), Some((true, Color::Black)));
    assert_eq!(after("c1"), None);
}
