//! Files that other programs wrote, or that follow their formats.

use std::fs;

use wuzi_rules::{Color, Opening, Reason, Rule};

use crate::{moves, read_all};

pub(crate) const GAME: &str = "j8 i9 l8 i8 i10 j10 k11 g10 h9 g8 k12 g7 g9 f8 j11 l13 e8 i5 e9 f9 l11 i6 i7 h7 e10 j5";
pub(crate) const MADE: [(&str, &[u8]); 5] = [
    ("game.sgf", include_bytes!("samples/made_c-gomoku-cli.sgf")),
    ("numbered.txt", include_bytes!("samples/made_numbered_bom_crlf.txt")),
    ("playok.txt", include_bytes!("samples/made_playok.txt")),
    ("games.rif", include_bytes!("samples/made_renjunet.rif")),
    ("yixin.sav", include_bytes!("samples/made_yixin.sav")),
];
const PUBLIC: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/records");

/// Each public file's name, bytes and row of `expected.tsv`; nothing where that folder is absent.
pub(crate) fn public() -> Vec<(String, Vec<u8>, Vec<String>)> {
    let table = fs::read_to_string(format!("{PUBLIC}/expected.tsv")).unwrap_or_default();
    let rows = table.lines().skip(1).map(|row| row.split('\t').map(str::to_owned).collect::<Vec<_>>());
    rows.map(|row| (row[0].clone(), fs::read(format!("{PUBLIC}/{}", row[0])).unwrap(), row)).collect()
}

#[test]
fn one_game_reads_the_same_from_five_programs() {
    for (name, bytes) in MADE {
        let [Ok(reading)] = &read_all(name, bytes)[..] else { panic!("{name} holds one game") };
        assert_eq!(moves(&reading.record), GAME, "{name}");
        assert_eq!(reading.record.result().unwrap().winner, Some(Color::White), "{name}");
        assert_eq!(reading.warnings, [], "{name}");
    }
}

#[test]
fn playok_text_keeps_its_swap2_choice() {
    let game = read_all(MADE[2].0, MADE[2].1).remove(0).unwrap().record.to_game().unwrap();
    assert_eq!(game.settings().opening, Opening::Swap2);
    assert!(game.to_text().starts_with("j8 i9 l8 take-white i8"));
}

#[test]
fn public_files_give_their_expected_moves() {
    for (name, bytes, row) in public() {
        let games: Vec<_> = read_all(&name, &bytes).into_iter().map(|game| game.expect(&name).record).collect();
        assert_eq!([games.len().to_string(), games[0].size.to_string(), moves(&games[0])], row[1..4], "{name}");
    }
}

#[test]
fn gomocup_games_replay_to_a_five_on_their_last_move() {
    let leagues = [("caro", Rule::Caro), ("renju", Rule::Renju), ("standard", Rule::Standard)];
    for (name, bytes, _) in public() {
        let Some((_, rule)) = leagues.iter().find(|league| name.contains(&format!("2024_{}", league.0))) else {
            continue;
        };
        let record = read_all(&name, &bytes).remove(0).unwrap().record;
        assert_eq!(record.rule, *rule, "{name}");
        assert_eq!(record.to_game().expect(&name).outcome().map(|end| end.reason), Some(Reason::Five), "{name}");
    }
}
