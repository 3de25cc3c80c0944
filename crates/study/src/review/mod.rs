//! Takes the coach through a game's main line, move by move.

mod moments;
mod opening_turns;
pub(crate) mod stored;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuzi_engine::Stop;
use wuzi_record::{Move, Record, Tree};
use wuzi_rules::{Action, Color, Point, Position};

use super::coach::{Appraisal, Coach, DESPERATE, Explanation, Flaw, Insight, Praise, Verdict};
use super::diagram::is_over;
pub(crate) use moments::moments;
use opening_turns::{Purpose, Turn};

/// An opening this close to even is as balanced as a player can judge.
const BALANCED_WITHIN: f32 = 0.08;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ReviewedMove {
    /// From 1.
    pub number: usize,
    /// `None` for a pass.
    pub point: Option<Point>,
    pub color: Color,
    /// Who answers for the move, by the colour that they ended the game with.
    pub player: Color,
    pub verdict: Verdict,
    /// False for an opening stone whose worth hangs on the protocol. Its verdict is `Good`.
    pub is_judged: bool,
    pub best: Option<Point>,
    /// After the move, and with the best move instead. A draw counts half.
    pub black_win_rate: f32,
    pub black_win_rate_at_best: f32,
    pub explanation: Option<Explanation>,
    /// Set for a good move that there was something to see in.
    pub praise: Option<Praise>,
    /// What to draw, and what to learn from it, for a move with an explanation or with praise.
    pub insight: Option<Insight>,
    /// A colour chosen just after this move.
    pub pick: Option<ColorPick>,
    /// For a bad move in ordinary play, what another try is measured against.
    #[serde(skip)]
    pub(super) standard: Option<Appraisal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ColorPick {
    pub player: Color,
    pub took: Color,
    /// Only the last choice of an opening is judged.
    pub verdict: Option<Verdict>,
}

/// Judges the main line as far as the move that ends the game. Each step takes a moment.
pub fn review<'a>(record: &Record, stop: &'a Stop) -> impl Iterator<Item = ReviewedMove> + use<'a> {
    review_after(record, 0, stop)
}

/// Goes on from a review that has `done` moves.
pub(super) fn review_after<'a>(
    record: &Record,
    done: usize,
    stop: &'a Stop,
) -> impl Iterator<Item = ReviewedMove> + use<'a> {
    let mut coach = Coach::new(stop);
    let mut turns = opening_turns::opening_turns(record).into_iter().skip(done);
    let mut known: Option<(Color, Appraisal)> = None;
    // For each colour, whether its last move kept a forced win.
    let mut is_winning = [false; 2];
    playable_moves(record).into_iter().zip(1..).skip(done).map_while(move |((position, played), number)| {
        let turn = turns.next().unwrap_or(Turn { player: played.color, purpose: Purpose::Play, choice: None });
        let mut reviewed = ReviewedMove {
            number,
            point: played.point,
            color: played.color,
            player: turn.player,
            verdict: Verdict::Good,
            is_judged: !matches!(turn.purpose, Purpose::Prepare),
            best: played.point,
            black_win_rate: 0.5,
            black_win_rate_at_best: 0.5,
            explanation: None,
            praise: None,
            insight: None,
            pick: turn.choice.map(|(player, took)| ColorPick { player, took, verdict: None }),
            standard: None,
        };
        if let Purpose::Play = turn.purpose {
            let before = known.take().filter(|(color, _)| *color == played.color).map(|(_, appraisal)| appraisal);
            known = reviewed.judge_play(&mut coach, &position, before).map(|after| (!played.color, after));
            let keeps_win = matches!(reviewed.praise, Some(Praise::FoundWin { .. }));
            // A win is found once, by its first move.
            if std::mem::replace(&mut is_winning[played.color.index()], keeps_win) && keeps_win {
                (reviewed.praise, reviewed.insight) = (None, None);
            }
        } else {
            reviewed.judge_opening(&mut coach, &position, turn.purpose);
        }
        (!stop.is_stopped()).then_some(reviewed)
    })
}

/// Each move with the position that it was played in, until the game is won, full or lost by a forbidden move.
pub(super) fn playable_moves(record: &Record) -> Vec<(Position, Move)> {
    let mut position = record.position_at(Tree::ROOT);
    let mut is_open = !is_over(&position);
    let moves = record.tree.main_line().into_iter().map_while(|played| {
        position.to_move = played.color;
        let before = is_open.then(|| position.clone())?;
        is_open = played.point.is_none_or(|point| position.play(point) == Ok(None)) && !position.board.is_full();
        Some((before, played))
    });
    moves.collect()
}

/// The move that a player should look at first: the loser's last real error before the game was lost, or else their worst.
pub(super) fn turning_point(moves: &[ReviewedMove], winner: Option<Color>) -> Option<usize> {
    let flawed = || moves.iter().filter(|reviewed| reviewed.verdict.is_flawed());
    let by_loser = flawed().filter(|reviewed| Some(!reviewed.player) == winner);
    let in_time = by_loser.filter(|reviewed| rate_for(reviewed.player, reviewed.black_win_rate_at_best) >= DESPERATE);
    // Of equals, this takes the last.
    let fatal = in_time.max_by_key(|reviewed| reviewed.verdict >= Verdict::Mistake);
    let worst = || flawed().max_by_key(|reviewed| (Some(!reviewed.player) == winner, reviewed.verdict));
    fatal.or_else(worst).map(|reviewed| reviewed.number)
}

/// Turns Black's win rate into a colour's, and back.
fn rate_for(color: Color, win_rate: f32) -> f32 {
    if color == Color::Black { win_rate } else { 1.0 - win_rate }
}

impl ReviewedMove {
    /// Returns how the next position stands.
    fn judge_play(&mut self, coach: &mut Coach, position: &Position, known: Option<Appraisal>) -> Option<Appraisal> {
        let before = known.unwrap_or_else(|| coach.appraise(position));
        let judgement = coach.judge(position, before, self.point);
        self.verdict = judgement.verdict;
        if self.verdict != Verdict::Best {
            self.best = judgement.before.best();
        }
        self.black_win_rate = rate_for(self.color, judgement.win_rate);
        self.black_win_rate_at_best = rate_for(self.color, judgement.before.win_rate);
        (self.explanation, self.praise, self.insight) = (judgement.explanation, judgement.praise, judgement.insight);
        self.standard = self.verdict.is_flawed().then_some(judgement.before);
        judgement.after
    }

    fn judge_opening(&mut self, coach: &mut Coach, position: &Position, purpose: Purpose) {
        let black_after = |coach: &mut Coach, point: Option<Point>| {
            let mut next = position.clone();
            _ = point.map(|point| next.play(point));
            rate_for(next.to_move, coach.appraise(&next).win_rate)
        };
        let rate = black_after(coach, self.point);
        (self.black_win_rate, self.black_win_rate_at_best) = (rate, rate);
        let (loss, flaw) = match purpose {
            Purpose::Play | Purpose::Prepare => return,
            Purpose::Balance(game) => {
                let tilt = |rate: f32| (rate - 0.5).abs() - BALANCED_WITHIN;
                if let Some(pick) = &mut self.pick {
                    let shortfall = 0.5 - BALANCED_WITHIN - rate_for(pick.took, rate);
                    pick.verdict = Some(Verdict::for_loss(shortfall));
                }
                if Verdict::for_loss(tilt(rate)).is_flawed()
                    && let Some(Action::Place(point)) = coach.advise(&game)
                {
                    let advised = black_after(coach, Some(point));
                    if tilt(advised) < tilt(rate) {
                        (self.best, self.black_win_rate_at_best) = (Some(point), advised);
                    }
                }
                (tilt(rate), Flaw::Lopsided { favours: if rate > 0.5 { Color::Black } else { Color::White } })
            }
            Purpose::Keep(offered) => {
                for point in offered.into_iter().map(Some).filter(|&point| point != self.point) {
                    let other = black_after(coach, point);
                    if other < self.black_win_rate_at_best {
                        (self.best, self.black_win_rate_at_best) = (point, other);
                    }
                }
                (rate - self.black_win_rate_at_best, Flaw::WrongFifth)
            }
        };
        self.verdict = Verdict::for_loss(loss);
        self.explanation = self.verdict.is_flawed().then(|| Explanation::bare(flaw));
    }
}
