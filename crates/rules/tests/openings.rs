//! Every branch of every opening protocol, and the names of Renju's standard openings.

use std::collections::HashSet;

use wuzi_rules::*;

fn game(opening: Opening, actions: &str) -> Game {
    let game = Game::from_text(Settings { rule: Rule::Renju, opening, ..Settings::default() }, actions).unwrap();
    assert_eq!(game.to_text(), actions);
    game
}

/// Who made each action, then who holds Black and who acts next, as `A` and `B`.
fn seats(opening: Opening, actions: &str) -> String {
    let game = game(opening, actions);
    assert_eq!(game.step(), Some(Step::Play));
    let letter = |seat: Seat| ['A', 'B'][seat.index()];
    let actors: String = game.actors().iter().copied().map(letter).collect();
    format!("{actors}, {} is Black, {} plays", letter(game.seat_of(Color::Black)), letter(game.to_act().unwrap()))
}

fn refusal(opening: Opening, actions: &str, next: &str) -> Option<Illegal> {
    game(opening, actions).check(Action::parse(next, Size::STANDARD).unwrap()).err()
}

#[test]
fn swap_after_one() {
    assert_eq!(seats(Opening::Swap1, "c3 take-white"), "AB, A is Black, B plays");
    assert_eq!(seats(Opening::Swap1, "c3 take-black"), "AB, B is Black, A plays");
    assert_eq!(refusal(Opening::Swap1, "c3", "h8"), Some(Illegal::NotAllowed));
    assert_eq!(refusal(Opening::Swap1, "c3", "add-two"), Some(Illegal::NotAllowed));
}

#[test]
fn swap2() {
    let after = |rest| seats(Opening::Swap2, &format!("h8 a1 c3 {rest}"));
    assert_eq!(after("take-white"), "AAAB, A is Black, B plays");
    assert_eq!(after("take-black"), "AAAB, B is Black, A plays");
    assert_eq!(after("add-two d4 e5 take-black"), "AAABBBA, A is Black, B plays");
    assert_eq!(after("add-two d4 e5 take-white"), "AAABBBA, B is Black, A plays");
    assert_eq!(refusal(Opening::Swap2, "h8 a1 c3 add-two d4 e5", "add-two"), Some(Illegal::NotAllowed));
    assert_eq!(refusal(Opening::Swap2, "h8 a1 c3 add-two", "pass"), Some(Illegal::NotAllowed));
}

#[test]
fn pro_and_long_pro() {
    for (opening, inside, outside) in [(Opening::Pro, "j10", "k8"), (Opening::LongPro, "k11", "l8")] {
        assert_eq!(refusal(opening, "", "h9"), Some(Illegal::OutsideZone));
        assert_eq!(refusal(opening, "h8 a1", inside), Some(Illegal::OutsideZone));
        assert_eq!(seats(opening, &format!("h8 a1 {outside}")), "ABA, A is Black, B plays");
    }
}

const TARAGUCHI_FOUR: &str = "h8 take-white h9 take-black h10 take-white h11";

#[test]
fn taraguchi_zones_widen_with_each_move() {
    let words: Vec<&str> = TARAGUCHI_FOUR.split(' ').chain(["take-black"]).collect();
    for (radius, (edge, beyond)) in
        [("h8", "i8"), ("i7", "j8"), ("j6", "k8"), ("k5", "l8"), ("l4", "m8")].iter().enumerate()
    {
        let so_far = words[..radius * 2].join(" ");
        assert_eq!(refusal(Opening::Taraguchi10, &so_far, edge), None);
        assert_eq!(refusal(Opening::Taraguchi10, &so_far, beyond), Some(Illegal::OutsideZone));
    }
}

#[test]
fn taraguchi_lets_the_other_player_swap_after_each_of_five_moves() {
    for swaps in 0..32 {
        let mut game = game(Opening::Taraguchi10, "");
        for (index, name) in ["h8", "h9", "h10", "h11", "h12"].into_iter().enumerate() {
            let (placer, placed) = (game.to_act().unwrap(), game.position().to_move);
            game.apply(Action::parse(name, Size::STANDARD).unwrap()).unwrap();
            assert_eq!(game.to_act(), Some(!placer));
            let swap = swaps >> index & 1 == 1;
            game.apply(Action::Choose(Choice::Take { color: if swap { placed } else { !placed } })).unwrap();
            assert_eq!(game.to_act(), Some(if swap { placer } else { !placer }));
        }
        assert_eq!((game.step(), game.position().to_move), (Some(Step::Play), Color::White));
    }
}

#[test]
fn taraguchi_with_ten_offers() {
    let offers: String = (1..=10).map(|row| format!(" propose-a{row}")).collect();
    let offered = format!("{TARAGUCHI_FOUR} offer-ten{offers}");
    assert_eq!(refusal(Opening::Taraguchi10, &offered, "propose-a11"), Some(Illegal::NotAllowed));
    assert_eq!(refusal(Opening::Taraguchi10, &offered, "keep-a11"), Some(Illegal::NotOffered));
    let kept = format!("{offered} keep-a3");
    assert_eq!(seats(Opening::Taraguchi10, &kept), "ABBAABBAAAAAAAAAAAB, A is Black, B plays");
    let game = game(Opening::Taraguchi10, &kept);
    assert_eq!((game.moves().len(), game.moves()[4]), (5, Point::parse("a3", Size::STANDARD)));
    assert!(game.proposals().is_empty());
}

#[test]
fn soosyrv() {
    let after = |first, second| {
        let actions = format!("h8 h9 j10 take-{first} a1 declare-2 take-{second} propose-b2 propose-c3 keep-c3");
        seats(Opening::Soosyrv8, &actions)
    };
    assert_eq!(after("white", "black"), "AAABBBAAAB, A is Black, B plays");
    assert_eq!(after("white", "white"), "AAABBBABBA, B is Black, A plays");
    assert_eq!(after("black", "black"), "AAABAABBBA, B is Black, A plays");
    assert_eq!(after("black", "white"), "AAABAABAAB, A is Black, B plays");
    for (count, allowed) in [(0, false), (1, true), (8, true), (9, false)] {
        assert_eq!(
            refusal(Opening::Soosyrv8, "h8 h9 j10 take-white a1", &format!("declare-{count}")).is_none(),
            allowed
        );
    }
}

#[test]
fn a_mirrored_offer_is_refused() {
    let offer = |four: &str, first: &str, second: &str| {
        let (three, fourth) = four.rsplit_once(' ').unwrap();
        let so_far = format!("{three} take-white {fourth} declare-3 take-black propose-{first}");
        refusal(Opening::Soosyrv8, &so_far, &format!("propose-{second}"))
    };
    assert_eq!(offer("h8 h9 h10 h11", "g8", "i8"), Some(Illegal::Symmetric));
    assert_eq!(offer("h8 h9 h10 h11", "g8", "g8"), Some(Illegal::Occupied));
    // Flipping top and bottom would swap the colours, so it is no symmetry.
    assert_eq!(offer("h8 h9 h10 h11", "g8", "g11"), None);
    // The mirror of this square runs between two columns, not through the centre.
    assert_eq!(offer("h8 h9 i8 i9", "g8", "j8"), Some(Illegal::Symmetric));
    assert_eq!(offer("h8 h9 j10 a1", "g8", "i8"), None);
}

#[test]
fn renju_openings_need_renju_on_15_lines() {
    for (rule, size) in [(Rule::Standard, Size::STANDARD), (Rule::Renju, Size::MAX)] {
        let settings = Settings { rule, size, opening: Opening::Taraguchi10, setup: None };
        assert_eq!(Game::new(settings), Err(BadSettings::OpeningNeedsRenju));
    }
}

#[test]
fn every_standard_start_has_one_of_26_names() {
    let centre = Size::STANDARD.centre();
    let near = |radius| Size::STANDARD.points().filter(move |p| (1..=radius).contains(&p.distance(centre)));
    let starts =
        near(1).flat_map(|second| near(2).filter(move |&p| p != second).map(move |third| [centre, second, third]));
    let names: HashSet<OpeningName> = starts.map(|moves| OpeningName::of(&moves.map(Some)).unwrap()).collect();
    assert_eq!(names.len(), 26);

    let name = |moves| OpeningName::of(game(Opening::Free, moves).moves());
    assert_eq!([name("h8 h9 i9"), name("h8 g8 g7"), name("h8 h7 g7")], [Some(OpeningName::D4); 3]);
    assert_eq!([name("h8 i9 i7"), name("h8 g7 i7")], [Some(OpeningName::I7); 2]);
    assert_eq!([name("h8 h9"), name("h8 h10 h9"), name("g8 h9 h10")], [None; 3]);
}
