//! Between a played `Game` and its record, with every swap and offer.

use wuzi_rules::{Action, BadSettings, Color, Game, Illegal, Outcome, Reason, Settings};

use crate::{Move, Protocol, Record, Tree};

/// Why a record's main line could not have been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotAGame {
    #[error(transparent)]
    Settings(#[from] BadSettings),
    #[error("move {number} is out of turn")]
    OutOfTurn { number: usize },
    #[error("move {number} is illegal: {why}")]
    Illegal { number: usize, why: Illegal },
}

impl Record {
    /// A game's moves, opening and result. Set `black`, `white` and `date` afterwards.
    pub fn from_game(game: &Game) -> Record {
        let mut record = Record::default();
        record.follow(game);
        record
    }

    /// Catches up with this record's game, which has gone on or been taken back. Variations and comments stay.
    pub fn follow(&mut self, game: &Game) {
        let Settings { size, rule, opening, setup } = game.settings().clone();
        if (size, &setup) != (self.size, &self.setup) {
            self.tree = Tree::default();
        }
        let is_decision = |action: &Action| !matches!(action, Action::Place(_) | Action::Pass);
        let decided = game.actions().iter().rposition(is_decision).map_or(0, |last| last + 1);
        self.protocol = Protocol { opening, actions: game.actions()[..decided].to_vec() };
        (self.size, self.rule, self.setup) = (size, rule, setup);
        self.tree.set_main_line(&moves_of(game));
        self.stated_result = game.outcome().filter(|outcome| !outcome.reason.is_on_the_board()).map(Into::into);
    }

    /// Replays the main line. If it no longer fits the opening protocol, it is replayed as a free opening.
    pub fn to_game(&self) -> Result<Game, NotAGame> {
        let mut game = self.replay_protocol().map_or_else(|| self.replay(self.new_game(&Protocol::default())?), Ok)?;
        if let Some(stated) = self.stated_result {
            let unstated = if stated.winner.is_some() { Reason::Resign } else { Reason::Agreement };
            let reason = stated.reason.filter(|reason| !reason.is_on_the_board()).unwrap_or(unstated);
            // Refused only if the game already ended on the board, and then that ending stands.
            game.end(Outcome { winner: stated.winner, reason }).ok();
        }
        Ok(game)
    }

    /// The game under its opening protocol, if the main line follows that.
    pub(crate) fn replay_protocol(&self) -> Option<Game> {
        let mut game = self.new_game(&self.protocol).ok()?;
        for &action in &self.protocol.actions {
            game.apply(action).ok()?;
        }
        let is_prefix = self.tree.main_line().starts_with(&moves_of(&game));
        is_prefix.then(|| self.replay(game).ok())?
    }

    fn new_game(&self, protocol: &Protocol) -> Result<Game, BadSettings> {
        Game::new(Settings { size: self.size, rule: self.rule, opening: protocol.opening, setup: self.setup.clone() })
    }

    fn replay(&self, mut game: Game) -> Result<Game, NotAGame> {
        for (played, number) in self.tree.main_line().into_iter().zip(1..).skip(game.moves().len()) {
            if played.color != game.position().to_move {
                return Err(NotAGame::OutOfTurn { number });
            }
            let action = played.point.map_or(Action::Pass, Action::Place);
            game.apply(action).map_err(|why| NotAGame::Illegal { number, why })?;
        }
        Ok(game)
    }
}

fn moves_of(game: &Game) -> Vec<Move> {
    let first = game.settings().setup.as_ref().map_or(Color::Black, |setup| setup.to_move);
    game.moves().iter().zip([first, !first].into_iter().cycle()).map(|(&point, color)| Move { color, point }).collect()
}
