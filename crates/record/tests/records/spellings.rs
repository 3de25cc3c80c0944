//! A file as people really save or type it reads the same as a clean one.

use encoding_rs::GB18030;
use wuzi_record::Tree;
use wuzi_rules::{Color, Point};

use crate::samples::{GAME, MADE};
use crate::{moves, read_all, read_one};

#[test]
fn move_lists_are_typed_in_many_ways() {
    for text in [
        "h8i9j10",
        "H8,I9,J10",
        "1. h8 i9 2. j10",
        "1.h8 2.i9 3.j10 *",
        "1) h8\r\n\r\n2) i9\r\n\r\n3) j10\r\n",
        "h8-i9-j10",
        "h8\ti9|j10;",
        "\"h8\", \"i9\", \"j10\"",
        "ｈ８，Ｉ９、ｊ１０。",
        "h8\u{A0}i9\u{3000}j10\u{1A}",
        "h8! i9?? {a slip} j10",
        "Club night, 3 May 2024\n-----\nh8 i9 j10",
        "Game 1: A1 club against the B2 club\nh8 i9 j10",
        "D4 notes\nh8 i9 j10",
        "Moves: h8 i9 j10",
        "棋谱：h8 i9 j10",
        "1. 黑 H8 2. 白 I9 3. 黑 J10",
        "1. Black h8\n2. White i9\n3. Black j10",
        "Bh8 Wi9 Bj10",
        "B: h8\nW: i9\nB: j10",
        "●H8 ○I9 ●J10",
        "h8 (B) i9 (W) j10 (B)",
        "第1手 黑 H8\n第2手 白 I9\n第3手 黑 J10",
        "1수 흑 H8\n2수 백 I9\n3수 흑 J10",
        "Move 1: h8\nMove 2: i9\nMove 3: j10",
        "1. h8 {a note}\n1… i9 2. j10",
        "1 B h8\n1 W i9\n2 B j10",
        "88 99 AA",
        "0,0; 1,-1; 2,-2",
        "https://renju-note.com/#g%3AH8I9J10%2Cc%3A1",
        "lfz084.github.io/renju/renju.html#H8I9J10%%%15%0",
        "https://www.playok.com/p/?g=gm+h8i9j10#2",
        "Move,Black,White\n1,h8,i9\n2,j10,",
        "# saved today\nh8\n# a remark\ni9\nj10",
        "https://gomocalc.com/#/h8i9j10",
        "look at this https://www.gomocalc.com/#/h8i9j10 please",
    ] {
        let reading = read_one(text);
        assert_eq!((moves(&reading.record), reading.warnings), ("h8 i9 j10".to_owned(), vec![]), "{text}");
    }
}

#[test]
fn every_text_format_survives_windows_and_an_editor() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let psq = wuzi_record::write(&read_one(GAME).record, wuzi_record::Format::Psq);
    for (name, bytes) in MADE.into_iter().chain([("game.psq", &psq[..])]) {
        let clean = str::from_utf8(bytes).unwrap().trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
        let variants = [
            format!("\u{FEFF}{clean}").into_bytes(),
            clean.replace('\n', "\r").into_bytes(),
            clean.replace('\n', " \r\n\r\n").into_bytes(),
            clean.to_uppercase().into_bytes(),
            GB18030.encode(&format!("五子棋对局\n\n{clean}")).0.into_owned(),
            utf16(&format!("\u{FEFF}{clean}"), u16::to_le_bytes),
            utf16(&format!("\u{FEFF}{clean}"), u16::to_be_bytes),
        ];
        for (index, variant) in variants.iter().enumerate() {
            let read: Vec<_> =
                read_all(name, variant).into_iter().map(|game| game.map(|it| moves(&it.record))).collect();
            assert_eq!(read, [Ok(GAME.to_owned())], "{name}, variant {index}");
        }
    }
}

#[test]
fn brackets_in_a_name_or_a_comment_stay_text() {
    let record = read_one("(;SZ[15]PB[A[3d]]C[see [this] (not that); really];B[hh];W[ig])").record;
    assert_eq!(record.black.as_deref(), Some("A[3d]"));
    assert_eq!(record.tree.comment(Tree::ROOT), "see [this] (not that); really");
    assert_eq!(moves(&record), "h8 i9");
}

#[test]
fn bad_metadata_never_stops_a_game() {
    for text in ["(;SZ[15]PL[X]C[黑胜];B[hh])", "(;GM[x]RE[?]RU[7]DT[]LB[zz:a][b]5A[gg];B[hh];)---", "(B[hh]SZ[15])"]
    {
        assert_eq!(moves(&read_one(text).record), "h8");
    }
}

#[test]
fn a_terminals_colour_codes_swallow_no_move() {
    assert_eq!(moves(&read_one("(;\u{1B}[1;31mB[hh]\u{1B}[0m;W[ig])").record), "h8 i9");
}

#[test]
fn colours_beside_every_move_are_no_swap() {
    assert_eq!(read_one("1. Black h8 2. White i9 3. Black j10 4. White a1").record, read_one("h8i9j10a1").record);
}

#[test]
fn sgf_sets_up_ranges_and_knows_both_passes() {
    let record = read_one("(;SZ[15];AB[aa:bb]AW[cc]AE[aa]PL[W];W[tt];B[])").record;
    let setup = record.setup.clone().unwrap();
    assert_eq!((setup.black.len(), setup.white, setup.to_move), (3, vec![Point::new(2, 2)], Color::White));
    assert_eq!(moves(&record), "pass pass");
    assert_eq!(moves(&read_one("(;SZ[20];B[tt])").record), "t1");
}

#[test]
fn a_comment_written_before_its_move_belongs_to_that_move() {
    let tree = read_one("(;C[start];C[first]B[hh])").record.tree;
    assert_eq!([tree.comment(Tree::ROOT), tree.comment(tree.end())], ["start", "first"]);
}

#[test]
fn several_move_lists_in_one_text_are_told_apart() {
    for text in
        ["h8 i9 1-0\ng7 g8", "1. h8 i9\nSecond game\n1. g7 g8", "x/#/h8i9\nx/#/g7g8", "h8 i9\n[Black \"a\"]\ng7 g8"]
    {
        let games: Vec<_> =
            read_all("", text.as_bytes()).into_iter().map(|game| moves(&game.unwrap().record)).collect();
        assert_eq!(games, ["h8 i9", "g7 g8"], "{text}");
    }
}

#[test]
fn a_renlib_tree_keeps_its_variations_comments_and_labels() {
    let nodes = b"\x00\x00\x78\x08\xCC\xEC\xD4\xAA\x00\x00\x11\xC3\x00\x01A\x00\x69\xC0\x68\x40\x0A";
    let record = read_one([&b"\xFFRenLib\xFF\x03\x04"[..], &[0xFF; 10], nodes].concat()).record;
    let first = record.tree.children(Tree::ROOT)[0];
    assert_eq!(moves(&record), "h8 i9");
    assert_eq!((record.tree.comment(first), record.tree.children(first).len()), ("天元", 2));
    assert_eq!(record.tree.labels(first), [(Point::new(1, 0), "A".to_owned())]);
}

#[test]
fn a_renjunet_game_looks_up_its_players_and_tournament() {
    let record = read_one(
        r#"<database><players><player id="7" name="Ann" surname="O&apos;Hara"/></players>
        <tournaments><tournament id="2" name="Spring &amp; Autumn" start="2019-04-01"/></tournaments>
        <games><game tournament="2" black="7" white="8" bresult="0.5"><move>h8 h9</move><info>a &lt; b</info></game>"#,
    )
    .record;
    assert_eq!((record.black.as_deref(), record.white.as_deref()), (Some("Ann O'Hara"), None));
    assert_eq!((record.details["EV"].as_str(), record.date.as_deref()), ("Spring & Autumn", Some("2019-04-01")));
    assert_eq!((record.tree.comment(Tree::ROOT), record.result().unwrap().winner), ("a < b", None));
}

#[test]
fn moves_in_parentheses_are_a_comment_and_not_the_main_line() {
    assert_eq!(read_one("h8 i9 (g7 (f6) e5) j10").record, read_one("h8 i9 {(g7 (f6) e5)} j10").record);
    for text in ["h8 i9（g7）j10", "(h8 i9 j10)", "(h8) (i9) (j10)", "(1) h8 (2) i9 (3) j10", "h8 {(a1} i9 j10)"] {
        assert_eq!(moves(&read_one(text).record), "h8 i9 j10", "{text}");
    }
}

#[test]
fn a_table_is_read_by_its_header() {
    for (text, expected) in [
        ("Move, White, Black\n1, i9, h8\n2, , j10", "h8 i9 j10"),
        ("Move\tWhite\tBlack\r\n1\ti9\th8\r\n2\t\tj10\r\n1-0", "h8 i9 j10"),
        ("No.  White  Black\n1.   i9     h8\n2.          j10", "h8 i9 j10"),
        ("Move,White,Black,Time\n1,i9,h8,12\n2,,j10,7", "h8 i9 j10"),
        ("White,Black,Move\ni9,h8,1\n,j10,2", "h8 i9 j10"),
        ("手数，白方，黑方\n1，i9，h8\n2，pass，j10", "h8 i9 j10 pass"),
        ("Move,Black,White\n1,h8,i9\n2,j10,", "h8 i9 j10"),
    ] {
        let reading = read_one(text);
        assert_eq!((moves(&reading.record), reading.record.title, reading.warnings), (expected.into(), None, vec![]));
    }
    assert_eq!(read_one("White,Black\ni9 {solid},h8 (g7)").record, read_one("h8 (g7) i9 {solid}").record);
    for title in ["White: Ann, Black: Bob", "White-Black cup"] {
        assert_eq!(moves(&read_one(format!("{title}\n1. h8 i9")).record), "h8 i9");
    }

    let tables = "Move,White,Black\n1,i9,h8\n1,g8,g7\nMove,Black,White\n1,a1,b2";
    let games: Vec<_> = read_all("", tables.as_bytes()).into_iter().map(|game| moves(&game.unwrap().record)).collect();
    assert_eq!(games, ["h8 i9", "g7 g8", "a1 b2"]);
}

#[test]
fn a_header_that_does_not_fit_the_moves_is_passed_over_with_a_warning() {
    for rows in ["1,h8,i9\n2,j10,", "1. h8 i9\n2. j10", "h8 i9 j10", "h8\ni9\nj10"] {
        let reading = read_one(format!("Move,White,Black\n{rows}"));
        assert_eq!(moves(&reading.record), "h8 i9 j10");
        assert_eq!(reading.warnings[0].to_string(), "game 1: the text \"Move,White,Black\" was not read as moves");
    }
}
