//! Wins, draws and refusals in ordinary play.

use wuzi_rules::*;

fn game(rule: Rule, moves: &str) -> Game {
    Game::from_text(Settings { rule, ..Settings::default() }, moves).unwrap()
}

fn at(name: &str) -> Point {
    Point::parse(name, Size::STANDARD).unwrap()
}

fn names(points: &[Point]) -> String {
    points.iter().map(|point| point.name(Size::STANDARD)).collect::<Vec<_>>().join(" ")
}

const BLACK_WINS: Option<Outcome> = Some(Outcome::win(Color::Black, Reason::Five));

#[test]
fn nothing_is_played_after_a_five() {
    let mut game = game(Rule::Freestyle, "h8 a1 i8 a2 j8 a3 k8 a4 l8");
    assert_eq!(game.outcome(), BLACK_WINS);
    assert_eq!(names(game.winning_line()), "h8 i8 j8 k8 l8");
    assert_eq!((game.to_act(), game.step()), (None, None));
    assert_eq!(game.apply(Action::Place(at("a5"))), Err(Illegal::GameOver));
}

#[test]
fn a_row_does_not_wrap_round_the_edge() {
    assert_eq!(game(Rule::Freestyle, "m8 a1 n8 c1 o8 e1 a7 g1 b7").outcome(), None);
}

#[test]
fn each_rule_has_its_own_answer_to_six_in_a_row() {
    let before = "e8 a1 f8 c1 g8 e1 i8 g1 j8 i1";
    assert_eq!(game(Rule::Freestyle, &format!("{before} h8")).outcome(), BLACK_WINS);
    for rule in [Rule::Standard, Rule::Caro] {
        let game = game(rule, &format!("{before} h8"));
        assert_eq!((game.outcome(), game.idle_line()), (None, Some(IdleLine::Overline)));
    }
    let refusal = game(Rule::Renju, before).apply(Action::Place(at("h8")));
    assert_eq!(refusal, Err(Illegal::Forbidden(Forbidden::Overline)));
    let white_six = game(Rule::Renju, "a1 e8 c1 f8 e1 g8 g1 i8 i1 j8 k1 h8");
    assert_eq!(white_six.outcome(), Some(Outcome::win(Color::White, Reason::Five)));
}

#[test]
fn in_caro_two_stones_block_a_five_but_the_edge_does_not() {
    let blocked = game(Rule::Caro, "b8 a8 c8 g8 d8 a1 e8 c1 f8");
    assert_eq!((blocked.outcome(), blocked.idle_line()), (None, Some(IdleLine::Blocked)));
    assert_eq!(game(Rule::Caro, "a8 f8 b8 a1 c8 c1 d8 e1 e8").outcome(), BLACK_WINS);
}

/// Fills a 9×9 board in a pattern with no five, keeping `last` for the final move.
fn fill(color_of: impl Fn(Point) -> Color, last: Point) -> Game {
    let size = Size::MIN;
    let mut stones = Color::BOTH.map(|color| size.points().filter(|&p| color_of(p) == color).collect::<Vec<_>>());
    stones[0].sort_by_key(|&point| point != last);
    let mut game = Game::new(Settings { size, ..Settings::default() }).unwrap();
    for turn in 0..size.area() {
        game.apply(Action::Place(stones[turn % 2].pop().unwrap())).unwrap();
    }
    game
}

#[test]
fn a_full_board_is_a_draw_unless_its_last_stone_wins() {
    let pattern = |p: Point| Color::BOTH[usize::from(p.col / 2 + p.row) % 2];
    assert_eq!(fill(pattern, Point::new(0, 0)).outcome(), Some(Outcome::draw(Reason::Full)));
    let with_five = |p: Point| match (p.row, p.col) {
        (0, 2 | 3) => Color::Black,
        (8, 0 | 8) => Color::White,
        _ => pattern(p),
    };
    assert_eq!(fill(with_five, Point::new(0, 2)).outcome(), BLACK_WINS);
}

#[test]
fn undone_stones_do_not_count() {
    let mut game = game(Rule::Freestyle, "h8 a1 i8 c1 j8 e1 k8 g1").after(6);
    for name in ["o15", "g1", "l8"] {
        game.apply(Action::Place(at(name))).unwrap();
    }
    assert_eq!(game.outcome(), None);
}

#[test]
fn a_refused_stone_changes_nothing() {
    let mut played = game(Rule::Freestyle, "h8");
    assert_eq!(played.apply(Action::Place(at("h8"))), Err(Illegal::Occupied));
    assert_eq!(played.apply(Action::Place(Point::new(15, 0))), Err(Illegal::OffBoard));
    assert_eq!(played, game(Rule::Freestyle, "h8"));
}

#[test]
fn renju_allows_a_pass_after_move_three_and_two_in_a_row_draw() {
    assert_eq!(game(Rule::Renju, "h8 h9").check(Action::Pass), Err(Illegal::NotAllowed));
    assert_eq!(game(Rule::Freestyle, "h8 h9 h10").check(Action::Pass), Err(Illegal::NotAllowed));
    assert_eq!(game(Rule::Renju, "h8 h9 h10 pass a1 pass").outcome(), None);
    assert_eq!(game(Rule::Renju, "h8 h9 h10 pass pass").outcome(), Some(Outcome::draw(Reason::Passes)));
}

#[test]
fn all_400_positions_have_the_right_forbidden_points() {
    let split = |text: &str| text.replace([',', ' '], "").replace(char::is_alphabetic, " ");
    let points = |text: &str| -> Vec<Point> {
        let (letters, numbers) = (text.matches(char::is_alphabetic), split(text));
        letters.zip(numbers.split_whitespace()).map(|(letter, number)| at(&format!("{letter}{number}"))).collect()
    };
    let rows: Vec<&str> = include_str!("data/renju-forbidden.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 400);
    for row in rows {
        let fields: Vec<&str> = row.split('\t').collect();
        let mut position = Position::new(Size::STANDARD, Rule::Renju);
        for (point, color) in points(fields[1]).into_iter().zip(Color::BOTH.into_iter().cycle()) {
            position.board.set(point, Some(color));
        }
        let mut expected = points(fields[2]);
        expected.sort();
        let found: Vec<Point> = position.forbidden_points().into_iter().map(|(point, _)| point).collect();
        assert_eq!(found, expected, "{row}");
    }
}

#[test]
fn two_fours_in_one_line_are_forbidden() {
    let refusal = game(Rule::Renju, "e8 a1 g8 c1 i8 e1 k8 g1").check(Action::Place(at("h8")));
    assert_eq!(refusal, Err(Illegal::Forbidden(Forbidden::DoubleFour)));
}

#[test]
fn threats_are_fours_and_open_threes() {
    let threats = |moves| game(Rule::Freestyle, moves).position().threats(Color::Black);
    let three = threats("h8 a1 i8 c1 j8");
    assert_eq!(three.len(), 1);
    assert_eq!((three[0].kind, names(&three[0].stones)), (ThreatKind::Three, "h8 i8 j8".to_owned()));
    assert_eq!(names(&three[0].points), "g8 k8");
    assert_eq!(threats("h8 g8 i8 c1 j8"), []);
    let four = threats("h8 g8 i8 c1 j8 e1 l8");
    assert_eq!((four.len(), four[0].kind, names(&four[0].points)), (1, ThreatKind::Four, "k8".to_owned()));
}

#[test]
fn sizes_run_from_9_to_22() {
    assert_eq!([8, 9, 22, 23, 265].map(|lines| Size::new(lines).is_ok()), [false, true, true, false, false]);
}

#[test]
fn a_set_up_position_must_be_playable() {
    let start = |black: &str, white: &str| {
        let points = |names: &str| names.split_whitespace().map(at).collect();
        let setup = Setup { black: points(black), white: points(white), to_move: Color::White };
        Game::new(Settings { setup: Some(setup), ..Settings::default() })
    };
    assert_eq!(start("h8 h9", "a1").unwrap().to_act(), Some(Seat::Second));
    assert_eq!(start("h8", "h8"), Err(BadSettings::MisplacedStone));
    assert_eq!(start("a1 a2 a3 a4 a5", ""), Err(BadSettings::AlreadyOver));
}

#[test]
fn a_stated_result_must_fit_the_moves() {
    let resigned = Some(Outcome::win(Color::White, Reason::Resign));
    assert_eq!(game(Rule::Freestyle, "h8").with_outcome(resigned).unwrap().outcome(), resigned);
    assert_eq!(game(Rule::Freestyle, "h8").with_outcome(BLACK_WINS), Err(ReplayError::WrongOutcome));
    let won = game(Rule::Freestyle, "h8 a1 i8 a2 j8 a3 k8 a4 l8");
    assert_eq!(won.clone().with_outcome(resigned), Err(ReplayError::WrongOutcome));
    assert_eq!(won.with_outcome(None), Err(ReplayError::WrongOutcome));
}
