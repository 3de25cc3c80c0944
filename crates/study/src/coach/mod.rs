//! Judges one move by what it cost. Limits are in nodes, so a game gets the same review on every device.

mod reasons;

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuzi_engine::{Config, Engine, Forced, Level, Limits, Stop};
use wuzi_rules::{Action, Game, Illegal, Point, Position};

use super::proof::{Means, Proof, escape};
pub use reasons::{Explanation, Flaw};

/// For the first look at a position. A move that seems bad gets a longer one.
const NODES: u64 = 50_000;
const SECOND_LOOK: u64 = 2 * NODES;
const SOLVER_NODES: u64 = 2 * NODES;
/// Above this the solver looks for a win by threes, even if the search saw none.
const PROMISING: f32 = 0.85;
/// A player with fewer chances than this had little left to throw away.
pub(super) const DESPERATE: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Best,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Verdict {
    /// For a move that gave away this much of a win.
    pub(super) fn for_loss(loss: f32) -> Verdict {
        let grades = [(0.3, Verdict::Blunder), (0.18, Verdict::Mistake), (0.1, Verdict::Inaccuracy)];
        grades.into_iter().find(|&(least, _)| loss >= least).map_or(Verdict::Good, |(_, verdict)| verdict)
    }

    pub(super) fn is_flawed(self) -> bool {
        self > Verdict::Good
    }
}

/// How a position stands for the side to move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct Appraisal {
    pub(super) win_rate: f32,
    /// The best move and what should follow. Empty if no point is legal.
    line: Vec<Point>,
    pub(super) proof: Option<Proof>,
    /// If the search sees a loss, the most moves that the winner needs.
    lasts: Option<u32>,
    had_second_look: bool,
}

impl Appraisal {
    pub(super) fn best(&self) -> Option<Point> {
        self.line.first().copied()
    }

    pub(super) fn is_lost(&self) -> bool {
        self.lasts.is_some()
    }

    fn proved(proof: Proof) -> Appraisal {
        Appraisal { win_rate: 1.0, line: proof.line.clone(), proof: Some(proof), lasts: None, had_second_look: false }
    }
}

pub(super) struct Judgement {
    pub(super) verdict: Verdict,
    pub(super) explanation: Option<Explanation>,
    /// What the move was measured against.
    pub(super) before: Appraisal,
    /// The mover's, after the move.
    pub(super) win_rate: f32,
    /// For the opponent; `None` if the move ended the game.
    pub(super) after: Option<Appraisal>,
}

/// Once its `stop` is raised, its answers mean nothing.
pub(super) struct Coach<'a> {
    engine: Engine,
    stop: &'a Stop,
}

/// 0 and 1 are kept for what is proved.
pub(super) fn unproved(win_rate: f32) -> f32 {
    win_rate.clamp(0.01, 0.99)
}

impl Coach<'_> {
    pub(super) fn new(stop: &Stop) -> Coach<'_> {
        Coach { engine: Engine::new(Config { threads: 1, hash_megabytes: 16, seed: 0 }), stop }
    }

    pub(super) fn appraise(&mut self, position: &Position) -> Appraisal {
        self.appraise_with(position, NODES)
    }

    pub(super) fn appraise_with(&mut self, position: &Position, nodes: u64) -> Appraisal {
        let prove = |means| Proof::find(position, means, Limits::nodes(nodes.max(SOLVER_NODES)), self.stop);
        if let Some(proof) = prove(Means::Fours) {
            return Appraisal::proved(proof);
        }
        let best = self.engine.analyse(position, Limits::nodes(nodes), 1, self.stop, |_| ()).lines.into_iter().next();
        let (win_rate, forced) = best.as_ref().map_or((0.5, None), |line| (line.win_rate, line.forced));
        if let Some(proof) = (win_rate >= PROMISING).then(|| prove(Means::Threats)).flatten() {
            return Appraisal::proved(proof);
        }
        Appraisal {
            win_rate: unproved(win_rate),
            line: best.map(|line| line.moves).unwrap_or_default(),
            proof: None,
            lasts: if let Some(Forced::Loss(moves)) = forced { Some(moves) } else { None },
            had_second_look: false,
        }
    }

    /// What the engine would do at a step of an opening.
    pub(super) fn advise(&mut self, game: &Game) -> Option<Action> {
        self.engine.act_within(game, Level::MAX, Limits::nodes(4 * NODES), self.stop)
    }

    /// Judges a stone on an empty point, or a pass, in a position that stood as `before` says.
    pub(super) fn judge(&mut self, position: &Position, mut before: Appraisal, played: Option<Point>) -> Judgement {
        let mut next = position.clone();
        let ending = match played.map(|point| next.play(point)) {
            Some(Ok(Some(_))) => Some((Verdict::Best, 1.0, None)),
            Some(Ok(None)) => next.board.is_full().then_some((Verdict::Best, 0.5, None)),
            Some(Err(why)) => Some((Verdict::Blunder, 0.0, matches!(why, Illegal::Forbidden(_)).then_some(()))),
            None => {
                next.to_move = !next.to_move;
                None
            }
        };
        if let Some((verdict, win_rate, forbidden)) = ending {
            let explanation = forbidden.map(|()| Explanation::bare(Flaw::Forbidden));
            return Judgement { verdict, explanation, before, win_rate, after: None };
        }

        let mut after = self.appraise(&next);
        let follows_proof = before.proof.is_some() && played == before.best();
        let win_rate = if follows_proof { 1.0 } else { 1.0 - after.win_rate };
        if !before.had_second_look && grade(&before, &after, played).is_flawed() {
            before = self.look_again(position, before, after.proof.is_some());
        }
        let mut verdict = grade(&before, &after, played);
        if verdict.is_flawed() && self.keeps_long_win(&before, &next, &after) {
            verdict = Verdict::Good;
        }
        let explanation = verdict.is_flawed().then(|| {
            after.proof = after.proof.take().map(|proof| proof.shortened(&next, SOLVER_NODES, self.stop));
            reasons::explain((position, &before), played, (&next, &after))
        });
        Judgement { verdict, explanation, before, win_rate, after: Some(after) }
    }

    /// Blame needs a better move that stands up to the same scrutiny as the one played.
    fn look_again(&mut self, position: &Position, first: Appraisal, played_loses: bool) -> Appraisal {
        let mut second = if first.proof.is_some() { first } else { self.appraise_with(position, SECOND_LOOK) };
        let mut next = position.clone();
        if let Some(proof) = second.proof.take() {
            second = Appraisal::proved(proof.shortened(position, SOLVER_NODES, self.stop));
        } else if played_loses
            && second.lasts.is_none()
            && second.best().is_some_and(|best| next.play(best).is_ok())
            && let Some(proof) = Proof::find_any(&next, SOLVER_NODES, self.stop)
        {
            (second.win_rate, second.lasts) = (0.0, Some(proof.win().moves));
        }
        Appraisal { had_second_look: true, ..second }
    }

    /// Whether a player who had a forced win made another threat that wins too, though the search can't see that far.
    fn keeps_long_win(&self, before: &Appraisal, next: &Position, after: &Appraisal) -> bool {
        before.proof.as_ref().is_some_and(|proof| proof.win().moves > 1)
            && after.proof.is_none()
            && !next.threats(!next.to_move).is_empty()
            && escape(next, after.best(), SOLVER_NODES, self.stop).is_none()
    }
}

fn grade(before: &Appraisal, after: &Appraisal, played: Option<Point>) -> Verdict {
    if played == before.best() {
        return Verdict::Best;
    }
    let by_loss = Verdict::for_loss(before.win_rate - (1.0 - after.win_rate));
    let moves = |appraisal: &Appraisal| appraisal.proof.as_ref().map(|proof| proof.win().moves);
    let at_least = match (moves(before), moves(after), before.lasts) {
        // Any way to win will do, unless a five was there for the taking.
        (Some(2..), ..) if after.lasts.is_some() => Verdict::Good,
        (Some(1), ..) => Verdict::Mistake,
        (Some(_), ..) => Verdict::Inaccuracy,
        // A lost game should still be defended against a plain four or three.
        (None, Some(quick @ ..=2), Some(lasts)) if lasts > quick => Verdict::Mistake,
        (None, Some(moves), None) if moves <= 2 || before.win_rate >= DESPERATE => Verdict::Blunder,
        (None, Some(_), None) => Verdict::Inaccuracy,
        _ => Verdict::Good,
    };
    by_loss.max(at_least)
}
