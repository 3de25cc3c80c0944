//! Finished reviews, so that the second look at a game is at once. One is found by all that it depends on.

use wuzi_record::{Record, Tree};
use wuzi_store::Store;

use super::ReviewedMove;
use crate::coach::Appraisal;

/// Raise it when the coach, or the engine under it, judges differently. So does each release.
const COACH_VERSION: u32 = 4;

/// The page is not sent a move's standard, so that is stored beside it.
type Stored = Vec<(ReviewedMove, Option<Appraisal>)>;

/// `None` also if it can't be read, which is logged: the game is then reviewed again.
pub(crate) async fn load(store: &Store, record: &Record) -> Option<Vec<ReviewedMove>> {
    let stored: Stored = store.review(key(record)).await?;
    Some(stored.into_iter().map(|(reviewed, standard)| ReviewedMove { standard, ..reviewed }).collect())
}

pub(crate) async fn save(store: &Store, record: &Record, moves: &[ReviewedMove]) {
    let stored: Stored = moves.iter().map(|reviewed| (reviewed.clone(), reviewed.standard.clone())).collect();
    store.keep_review(key(record), &stored).await;
}

fn key(Record { size, rule, protocol, setup, tree, .. }: &Record) -> String {
    let mut main_line = Tree::default();
    tree.main_line().into_iter().for_each(|played| _ = main_line.push(played));
    let (protocol, setup) = (protocol.clone(), setup.clone());
    let game = Record { size: *size, rule: *rule, protocol, setup, tree: main_line, ..Record::default() };
    format!("{} {COACH_VERSION} {}", env!("CARGO_PKG_VERSION"), game.to_sgf())
}
