//! Writing and then reading gives the same game, or the format said beforehand what it would drop.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use wuzi_record::{Format, Loss, Move, Record, Tree, write};
use wuzi_rules::{Action, Color, Game, Opening, Outcome, Reason, Rule, Settings, Size, Step};

use crate::{read_all, read_one};

/// Full of what each format treats as syntax.
const TEXT: &str = r#"[\]\[\\();:,"{}<>&#/ a-cB1五é😀-]{1,12}|8,8,0|-1|1,Renju|Piskvorky 9x9|\(;B\[aa\]\)|\?"#;

fn name() -> impl Strategy<Value = Option<String>> {
    proptest::option::of(TEXT).prop_map(|text| text.map(|text| text.trim().to_owned()).filter(|text| !text.is_empty()))
}

/// A legal game under any rule and opening, stopped anywhere, perhaps with a result off the board.
fn game() -> impl Strategy<Value = Game> {
    let (rules, openings) = (proptest::sample::select(&Rule::ALL[..]), proptest::sample::select(&Opening::ALL[..]));
    (9..=22_u32, rules, openings, proptest::collection::vec(any::<Index>(), 0..40), 0..6_usize).prop_map(
        |(lines, rule, opening, picks, ending)| {
            let asked = Settings { size: Size::new(lines).unwrap(), rule, opening, setup: None };
            let renju = Settings { size: Size::STANDARD, rule: Rule::Renju, ..asked.clone() };
            let mut game = Game::new(asked).or_else(|_| Game::new(renju)).unwrap();
            for pick in picks {
                let mut actions: Vec<_> = game.settings().size.points().map(|point| game.action_at(point)).collect();
                actions.extend([Action::Pass; 12]);
                if let Some(Step::Choose { choices }) = game.step() {
                    actions = choices.into_iter().map(Action::Choose).collect();
                }
                let start = pick.index(actions.len());
                actions.rotate_left(start);
                actions.into_iter().any(|action| game.apply(action).is_ok());
            }
            let endings = [
                Outcome::win(Color::Black, Reason::Resign),
                Outcome::win(Color::White, Reason::Time),
                Outcome::draw(Reason::Agreement),
            ];
            endings.get(ending).map(|&outcome| game.end(outcome));
            game
        },
    )
}

/// A game with names, and with variations and comments anywhere.
fn record() -> impl Strategy<Value = Record> {
    let edits =
        proptest::collection::vec((any::<Index>(), any::<Index>(), any::<bool>(), "[\\]\\[\\\\ \n;()五a]{0,9}"), 0..8);
    (game(), [name(), name(), name()], edits).prop_map(|(game, names, edits)| {
        let mut record = Record::from_game(&game);
        [record.black, record.white, record.title] = names;
        for (node, point, is_black, comment) in edits {
            let node = *node.get(&record.tree.nodes().collect::<Vec<_>>());
            let point = *point.get(&record.position_at(node).board.empty_points().collect::<Vec<_>>());
            record.tree.set_comment(node, &comment);
            record
                .tree
                .add(node, Move { color: if is_black { Color::Black } else { Color::White }, point: Some(point) });
        }
        record
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn sgf_gives_back_the_game_with_every_swap_and_offer(game in game()) {
        prop_assert_eq!(read_one(write(&Record::from_game(&game), Format::Sgf)).record.to_game(), Ok(game));
    }

    #[test]
    fn sgf_gives_back_the_whole_record(record in record()) {
        let reading = read_one(write(&record, Format::Sgf));
        prop_assert_eq!((reading.record, reading.warnings), (record, vec![]));
    }

    #[test]
    fn an_independent_parser_accepts_the_sgf_and_finds_the_same_nodes(record in record()) {
        let text = String::from_utf8(write(&record, Format::Sgf)).unwrap();
        let strict = sgf_parse::ParseOptions { convert_mixed_case_identifiers: false, lenient: false };
        let [sgf_parse::GameTree::Unknown(root)] = &sgf_parse::parse_with_options(&text, &strict).unwrap()[..] else { panic!("one game") };
        prop_assert_eq!(root.validate(), Ok(()));
        let (mut waiting, mut moves) = (vec![root], 0);
        while let Some(node) = waiting.pop() {
            moves += usize::from(node.get_move().is_some());
            waiting.extend(node.children());
        }
        prop_assert_eq!(moves + 1, record.tree.nodes().count());
    }

    #[test]
    fn the_other_formats_lose_only_what_they_say(record in record(), is_text in any::<bool>()) {
        let format = if is_text { Format::Text } else { Format::Psq };
        let (losses, back) = (format.losses(&record), read_one(write(&record, format)).record);
        prop_assert_eq!((back.size, back.rule, &back.black, &back.white), (record.size, record.rule, &record.black, &record.white));
        prop_assert_eq!(back.tree.main_line() == record.tree.main_line(), !losses.contains(&Loss::MovesAfterPass));
        prop_assert_eq!(back.protocol == record.protocol, !losses.contains(&Loss::SwapsAndOffers));
        prop_assert_eq!(back == record, losses.is_empty());
    }

    #[test]
    fn a_collection_gives_back_each_game(records in proptest::collection::vec(record(), 1..4), is_text in any::<bool>()) {
        let format = if is_text { Format::Text } else { Format::Sgf };
        let file: Vec<u8> = records.iter().flat_map(|record| write(record, format)).collect();
        let lines: Vec<_> = read_all("", &file).into_iter().map(|game| game.unwrap().record.tree.main_line()).collect();
        prop_assert_eq!(lines, records.iter().map(|record| record.tree.main_line()).collect::<Vec<_>>());
    }
}

#[test]
fn a_set_up_position_becomes_moves_that_reach_the_same_board() {
    let record = read_one("(;AB[aa][bb][cc]AW[dd]PL[B];B[hh])").record;
    assert_eq!(record.move_list(), "a15 d12 b14 pass c13 pass h8");
    assert_eq!(Format::Text.losses(&record), [Loss::Setup]);
    assert_eq!(read_one(write(&record, Format::Text)).record.last_position(), record.last_position());
}

/// Stored games are this text, so it must go on opening.
#[test]
fn sgf_as_wuzi_writes_it_never_changes_its_meaning() {
    let text = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Standard]PB[Ann]PW[白]RE[W+R]WZO[swap2]WZA[h8 i9 j10 take-black]C[a \\] b]\n\
                ;B[hh];W[ig];B[jf](;)(;W[aa]LB[bb:A]))\n";
    let record = read_one(text).record;
    assert_eq!(record.to_game().unwrap().to_text(), "h8 i9 j10 take-black");
    assert_eq!(record.tree.comment(Tree::ROOT), "a ] b");
    assert_eq!(String::from_utf8(write(&record, Format::Sgf)).unwrap(), text);
}
