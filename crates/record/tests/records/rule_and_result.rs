//! A record that states no rule gets one under which it makes sense, and its result follows.

use wuzi_record::{NotAGame, ReadOptions};
use wuzi_rules::Color::{Black, White};
use wuzi_rules::{Color, Rule};

use crate::read_one;

const OVERLINE: &str = "e8a1f8c1g8e1i8g1j8i1h8";
const BLOCKED_FIVE: &str = "e8d8f8j8g8a1h8c1i8";

fn judged(text: &str) -> (Rule, Option<Color>) {
    let record = read_one(text).record;
    (record.rule, record.result().and_then(|result| result.winner))
}

#[test]
fn an_unstated_rule_is_one_that_explains_the_moves() {
    assert!(read_one("h8").rule_is_assumed);
    assert_eq!(judged(OVERLINE), (Rule::Freestyle, Some(Black)));
    assert_eq!(judged(&format!("{OVERLINE} k1")), (Rule::Standard, None));
    assert_eq!(judged(&format!("{OVERLINE} 0-1")), (Rule::Renju, Some(White)));
    assert_eq!(judged(&format!("{BLOCKED_FIVE} e1")), (Rule::Caro, None));
    assert_eq!(judged("h8 i9 j10 pass"), (Rule::Renju, None));
}

#[test]
fn a_given_rule_outranks_the_file() {
    for (rule, winner) in [(Rule::Freestyle, Some(Black)), (Rule::Standard, None), (Rule::Renju, Some(White))] {
        let text = format!("[Rule \"caro\"]\n{OVERLINE}");
        let options = ReadOptions { rule: Some(rule), ..ReadOptions::default() };
        let reading = wuzi_record::read(text.as_bytes(), &options).next().unwrap().unwrap();
        assert_eq!(reading.record.result().and_then(|result| result.winner), winner);
        assert!(!reading.rule_is_assumed);
    }
}

#[test]
fn sgf_names_a_rule_by_word_or_by_number() {
    for (name, rule) in [
        ("0", Rule::Freestyle),
        ("1", Rule::Standard),
        ("4", Rule::Renju),
        ("9", Rule::Caro),
        ("RIF", Rule::Renju),
        ("有禁手", Rule::Renju),
    ] {
        let reading = read_one(format!("(;RU[{name}];B[hh])"));
        assert_eq!((reading.record.rule, reading.rule_is_assumed), (rule, false));
    }
}

#[test]
fn a_study_keeps_moves_past_a_five_and_out_of_turn() {
    let record = read_one("(;RU[0];B[aa];B[ab];B[ac];B[ad];B[ae];W[hh])").record;
    assert_eq!(record.tree.main_line().len(), 6);
    assert_eq!(record.to_game(), Err(NotAGame::OutOfTurn { number: 2 }));
}

#[test]
fn the_board_outranks_a_wrongly_stated_winner() {
    assert_eq!(judged("h8a1i8a2j8a3k8a4l8 0-1"), (Rule::Freestyle, Some(Black)));
    assert_eq!(read_one("h8a1i8a2j8a3k8a4l8 0-1").record.stated_result, None);
}
