//! An act that was made and is not yet known to have landed.
//!
//! No host acknowledges acts, so each is settled by what the next states show. One that is still open after a
//! reconnection never arrived, and is safe to send again.

use serde::{Deserialize, Serialize};

use crate::wire::{Act, OfferKind, Rejection, View};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Pending {
    pub(super) act: Act,
    /// These four are as they stood when the act was made.
    game_id: String,
    turn: u32,
    actions: String,
    declined: Option<OfferKind>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fate {
    Open,
    Landed,
    /// The game moved on without it.
    Missed,
}

impl Pending {
    /// `None` for an act that is not worth sending late, such as locking the room.
    pub(super) fn of(act: &Act, view: &View) -> Option<Pending> {
        if matches!(act, Act::Leave {} | Act::Lock { .. } | Act::Remove { .. } | Act::GiveSeat { .. }) {
            return None;
        }
        let (game_id, actions) = (view.game_id.clone(), view.game.actions.clone());
        Some(Pending { act: act.clone(), game_id, turn: view.turn, actions, declined: view.declined })
    }

    pub(super) fn is_move(&self) -> bool {
        matches!(self.act, Act::Move { .. } | Act::Pass { .. } | Act::Choose { .. })
    }

    /// Whether a second tap made this act.
    pub(super) fn repeats(&self, earlier: &Pending) -> bool {
        let is_chat = matches!(self.act, Act::Chat { .. });
        (self.is_move() && earlier.is_move()) || (self.act == earlier.act && !is_chat)
    }

    /// If not, the refusal is of an earlier act. The state that made that one too late came first, and settled it.
    pub(super) fn may_earn(&self, rejection: &Rejection) -> bool {
        match self.act {
            Act::Chat { .. } => matches!(rejection, Rejection::TooFast | Rejection::BadMessage),
            _ => *rejection != Rejection::Stale,
        }
    }

    pub(super) fn fate(&self, view: &View) -> Fate {
        let is_same_game = view.game_id == self.game_id;
        let (before, after) = (words(&self.actions), words(&view.game.actions));
        let has_grown = is_same_game && after.len() > before.len() && after.starts_with(&before);
        let was_undone = is_same_game && !after.starts_with(&before);
        let has_moved_on = !is_same_game || view.turn != self.turn || after != before;
        let is_over = !is_same_game || view.game.result.is_some();
        let (has_landed, is_missed) = match self.act {
            // It was this player's turn, so nobody else can have added an action.
            Act::Move { .. } | Act::Pass { .. } | Act::Choose { .. } => (has_grown, has_moved_on),
            Act::Resign { .. } => (is_over, self.act.turn().is_some() && has_moved_on),
            Act::Offer { kind, .. } if self.was_offered(kind, view) => (true, false),
            Act::Offer { kind: OfferKind::Undo, turn } => (was_undone, is_over || (turn.is_some() && has_moved_on)),
            Act::Offer { kind: OfferKind::Draw, .. } => {
                (view.game.result.is_some_and(|result| result.winner.is_none()), has_moved_on)
            }
            Act::Offer { kind: OfferKind::Rematch, .. } => (!is_same_game, has_moved_on),
            Act::Answer { accept: true, .. } => {
                (has_moved_on && (was_undone || is_over), has_moved_on || !view.may.answer)
            }
            Act::Answer { accept: false, .. } => (!view.may.answer, has_moved_on),
            _ => (false, false),
        };
        match (has_landed, is_missed) {
            (true, _) => Fate::Landed,
            (false, true) => Fate::Missed,
            (false, false) => Fate::Open,
        }
    }

    fn was_offered(&self, kind: OfferKind, view: &View) -> bool {
        let stands = view.offer.is_some_and(|offer| offer.kind == kind && offer.by == view.you);
        stands || (view.declined == Some(kind) && self.declined != Some(kind))
    }
}

fn words(actions: &str) -> Vec<&str> {
    actions.split_whitespace().collect()
}
