//! `show`, `convert`, `import` and `games`, run as a program.

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::TempDir;

struct Terminal(TempDir);

struct Answer {
    status: i32,
    out: String,
    errors: String,
}

impl Terminal {
    fn new() -> Terminal {
        Terminal(tempfile::tempdir().unwrap())
    }

    fn run(&self, args: &[&str]) -> Answer {
        self.pipe("", args)
    }

    fn pipe(&self, input: &str, args: &[&str]) -> Answer {
        let mut command = Command::new(env!("CARGO_BIN_EXE_wuzi-cli"));
        command.args(args).current_dir(&self.0).env("WUZI_DATA_DIR", self.0.path().join("data"));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let (output, text) = (child.wait_with_output().unwrap(), |bytes| String::from_utf8(bytes).unwrap());
        Answer { status: output.status.code().unwrap(), out: text(output.stdout), errors: text(output.stderr) }
    }
}

impl Answer {
    fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

#[test]
fn show_prints_the_promised_keys() {
    let answer = Terminal::new().run(&["show", "e13 m12 e12 j9 d11 m10 f11 pass", "--rule", "renju", "--json"]);
    let expected = json!({
        "size": 15, "rule": "renju", "moves": ["e13", "m12", "e12", "j9", "d11", "m10", "f11", "pass"],
        "result": null, "forbidden": ["e11"], "black": null, "white": null, "title": null, "date": null,
    });
    assert_eq!((answer.status, answer.objects()), (0, vec![expected]));
}

#[test]
fn show_draws_the_board_for_people() {
    let out = Terminal::new().run(&["show", "a1 i9", "--size", "9"]).out;
    assert!(out.starts_with(" 9 . . . . . . . .[O]\n"), "{out}");
    assert!(
        out.ends_with(
            " 1 X . . . . . . . .\n   a b c d e f g h i\n9×9, freestyle (assumed), 2 moves. Black to move.\n"
        ),
        "{out}"
    );
}

#[test]
fn the_rule_decides_the_result() {
    for (rule, result) in [("freestyle", json!("black")), ("standard", json!(null)), ("renju", json!("white"))] {
        let answer = Terminal::new().run(&["show", "e8a1f8c1g8e1i8g1j8i1h8", "--rule", rule, "--json"]);
        assert_eq!(answer.objects()[0]["result"], result, "{rule}");
    }
}

#[test]
fn a_bad_game_in_a_collection_is_named_and_the_others_are_shown() {
    let answer = Terminal::new().pipe("(;B[hh];W[dundefined])(;PB[Ann]RE[0];B[hh])", &["show", "-", "--json"]);
    assert_eq!((answer.status, answer.errors.as_str()), (1, "error: game 1, move 2: \"dundefined\" is not a point\n"));
    assert_eq!([&answer.objects()[0]["black"], &answer.objects()[0]["result"]], ["Ann", "draw"]);
}

#[test]
fn bad_input_exits_with_1_and_a_wrong_call_with_2() {
    let calls: [(&[&str], i32, &str); 7] = [
        (&["show", "h8h8"], 1, "move 2"),
        (&["show", "h8.sgf"], 1, "can't open h8.sgf"),
        (&["convert", "h8", "missing/a.sgf"], 1, "can't write missing/a.sgf"),
        (&["show"], 2, "<INPUT>"),
        (&["show", "h8", "--size", "8"], 2, "9 to 22"),
        (&["show", "h8", "--rule", "go"], 2, "renju"),
        (&["convert", "h8", "a.doc"], 2, ".sgf"),
    ];
    for (args, status, cause) in calls {
        let answer = Terminal::new().run(args);
        assert!(answer.status == status && answer.errors.contains(cause), "{args:?}: {}", answer.errors);
    }
}

#[test]
fn convert_says_what_it_drops_and_leaves_the_target_alone_on_failure() {
    let terminal = Terminal::new();
    let answer = terminal.pipe("(;B[hh]C[hello];W[ig])", &["convert", "-", "game.psq"]);
    assert_eq!((answer.status, answer.errors.as_str()), (0, "note: .psq drops comments and labels\n"));
    assert_eq!(terminal.run(&["convert", "h8h8", "game.psq"]).status, 1);
    assert_eq!(terminal.run(&["show", "game.psq", "--json"]).objects()[0]["moves"], json!(["h8", "i9"]));
    assert_eq!(fs::read_dir(&terminal.0).unwrap().count(), 1);
}

#[test]
fn imported_games_are_listed_and_survive_a_backup() {
    let (terminal, other) = (Terminal::new(), Terminal::new());
    fs::write(terminal.0.path().join("three.sgf"), "(;PB[Ann];B[hh])(;B[zz])(;PB[Ann];B[hh])").unwrap();
    let answer = terminal.run(&["import", "three.sgf", "h8i9", "gone.psq", "--json"]);
    assert_eq!((answer.status, answer.objects()), (1, vec![json!({ "added": 2, "duplicates": 1, "failed": 2 })]));
    assert!(answer.errors.contains("three.sgf: game 2, move 1:") && answer.errors.contains("gone.psq"));

    let games = terminal.run(&["games", "--json"]).objects();
    assert_eq!((&games[0]["black"], &games[1]["moves"]), (&json!("Ann"), &json!(["h8", "i9"])));
    assert_ne!(games[0]["id"], games[1]["id"]);
    assert_eq!(other.pipe(&terminal.run(&["games", "--sgf"]).out, &["import", "-"]).status, 0);
    assert_eq!(other.run(&["games", "--json"]).objects(), games);
}

#[test]
fn convert_prints_the_promised_keys() {
    let answer = Terminal::new().pipe("(;B[hh]C[hello])(;B[aa])", &["convert", "-", "games.txt", "--json"]);
    assert_eq!(answer.objects(), [json!({ "games": 2, "dropped": ["comments"] })]);
}

#[test]
fn a_guessed_encoding_is_told_and_can_be_overridden() {
    let terminal = Terminal::new();
    fs::write(terminal.0.path().join("a.sgf"), b"(;PB[\x92\x86\x91\xBA\x96\xCE];B[hh])").unwrap();
    assert!(terminal.run(&["show", "a.sgf"]).errors.contains("--encoding"));
    let answer = terminal.run(&["show", "a.sgf", "--encoding", "cp932", "--json"]);
    assert_eq!((&answer.objects()[0]["black"], answer.errors.as_str()), (&json!("中村茂"), ""));
    assert_eq!(terminal.run(&["import", "a.sgf", "--encoding", "klingon"]).status, 2);
}

#[test]
fn convert_writes_a_renlib_tree_of_15_lines_only() {
    let terminal = Terminal::new();
    let answer = terminal.pipe("(;B[hh]C[好](;W[ig])(;W[hg]))", &["convert", "-", "a.lib", "--json"]);
    assert_eq!(answer.objects(), [json!({ "games": 1, "dropped": [] })]);
    assert_eq!(terminal.run(&["convert", "a.lib", "a.sgf"]).status, 0);
    assert!(fs::read_to_string(terminal.0.path().join("a.sgf")).unwrap().contains(";B[hh]C[好](;W[ig])(;W[hg])"));
    let answer = terminal.run(&["convert", "h8", "--size", "19", "b.lib"]);
    assert!(answer.status == 1 && answer.errors.contains("19×19") && !terminal.0.path().join("b.lib").exists());
}

#[test]
fn the_first_releases_library_is_searched_and_explored_by_position() {
    let terminal = Terminal::new();
    fs::create_dir(terminal.0.path().join("data")).unwrap();
    let stored = concat!(env!("CARGO_MANIFEST_DIR"), "/../app/tests/library/formats/1.sqlite");
    fs::copy(stored, terminal.0.path().join("data/wuzi.sqlite")).unwrap();
    assert_eq!(terminal.run(&["import", "f6 g7 h8 a1 0-1"]).status, 0);
    let games = terminal.run(&["games", "--position", "h8 g9 f10", "--json"]).objects();
    assert_eq!((&games[0]["id"], &games[games.len() - 1]["moves"][0]), (&json!("four"), &json!("f6")));
    let moves = terminal.run(&["explore", "h8 g9 f10", "--json"]).objects();
    assert_eq!(moves, [json!({ "move": "a15", "games": 1, "black": 0, "white": 1, "draws": 0 })]);
    assert_eq!(terminal.run(&["games", "--size", "19"]).status, 2);
}

#[test]
fn every_promised_command_and_flag_is_still_there() {
    let promised = [
        ("show", "--rule --size"),
        ("convert", "--rule --size"),
        ("import", "--rule --size"),
        ("games", "--sgf"),
        ("solve", "--rule --size --fours --time"),
        ("review", "--rule --size"),
        ("host", "--bind --port --no-mdns"),
        ("rooms", "--wait"),
        ("bench", "--scalar"),
    ];
    for (command, flags) in promised {
        let help = Terminal::new().run(&[command, "--help"]).out;
        let listed: Vec<_> = help.lines().filter_map(|line| line.split_whitespace().next()).collect();
        assert!(flags.split(' ').chain(["--json"]).all(|flag| listed.contains(&flag)), "{command}: {help}");
    }
}

#[test]
fn completions_know_the_commands() {
    assert!(Terminal::new().run(&["completions", "bash"]).out.contains("convert"));
}

#[test]
fn books_are_added_merged_looked_up_in_any_orientation_and_exported() {
    let terminal = Terminal::new();
    terminal.run(&["convert", "h8 h9 j10 g7", "mine.lib"]);
    fs::write(terminal.0.path().join("theirs.sgf"), "(;B[hh];W[ih];B[jj]C[花月];W[aa])").unwrap();
    for file in ["mine.lib", "theirs.sgf"] {
        assert_eq!(terminal.run(&["book", "add", file, "--json"]).objects()[0]["moves"], 4);
    }
    assert_eq!(terminal.run(&["book", "merge", "mine", "theirs", "--json"]).objects()[0]["moves"], 5);
    assert_eq!(terminal.run(&["book", "show", "mine", "f10 h9 h8"]).out, "花月\ni7\no1\n");
    assert_eq!(terminal.run(&["book", "export", "mine", "both.lib"]).status, 0);
    terminal.run(&["convert", "both.lib", "both.sgf"]);
    assert!(fs::read_to_string(terminal.0.path().join("both.sgf")).unwrap().contains("C[花月](;W[gi])"));
    terminal.run(&["book", "delete", "mine"]);
    let missing = terminal.run(&["book", "export", "mine", "x.lib"]);
    assert!(missing.status == 1 && missing.errors.contains("no book"));
}
