//! What the window shows of its club: the way in, the live boards and the results.

use std::net::SocketAddr;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tokio::sync::{mpsc, watch};
use tokio::task::JoinSet;
use tokio::time::{MissedTickBehavior, interval};
use ts_rs::TS;
use wuzi_room::Room;
use wuzi_room::protocol::{Listing, Progress};
use wuzi_room::wire::{Invitation, RoomSummary};
use wuzi_rules::Point;
use wuzi_store::{Store, now};

use super::reachable_at;
use super::standings::{Standing, standings};
use crate::runner::RoomHandle;

const RESULTS_SETTING: &str = "club_results";
const RESULTS_SHOWN: usize = 200;
/// The standings rest on these: a hundred pupils with twenty games each.
const MOST_RESULTS: usize = 2_000;
/// A club that starts again on the same day goes on with that day's results.
const RESULT_LIFE_MS: i64 = 12 * 60 * 60 * 1000;
const ADDRESS_CHECK: Duration = Duration::from_secs(3);

#[derive(Clone, Debug, Serialize, TS)]
pub struct ClubView {
    /// One for each of this device's addresses, the likeliest first. Empty with no network.
    pub invitations: Vec<Invitation>,
    /// The oldest room first, so that a board keeps its place.
    pub boards: Vec<ClubBoard>,
    /// The latest first.
    pub results: Vec<ClubResult>,
    pub standings: Vec<Standing>,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ClubBoard {
    pub room: Listing,
    /// Colours alternate from Black. `None` is a pass.
    pub moves: Vec<Option<Point>>,
    pub winning_line: Vec<Point>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct ClubResult {
    pub game: Progress,
    /// Milliseconds since 1970.
    #[ts(type = "number")]
    pub at: i64,
}

enum Change {
    Board(ClubBoard),
    Result(Progress),
    Closed { key: String },
}

/// Where a club's view comes from.
pub(super) struct Sources {
    pub(super) address: SocketAddr,
    pub(super) opened: mpsc::UnboundedReceiver<RoomHandle>,
    pub(super) on_offer: watch::Receiver<Vec<RoomSummary>>,
    pub(super) store: Store,
}

/// Keeps `view` current until dropped.
pub(super) async fn keep_current(mut sources: Sources, view: watch::Sender<Option<ClubView>>) {
    let stored = todays_results(&sources.store).await;
    let mut has_stored = stored.is_some();
    let results = stored.unwrap_or_default();
    let mut all =
        ClubView { invitations: invitations(sources.address), boards: Vec::new(), results, standings: Vec::new() };
    all.rank();
    let (sender, mut changes) = mpsc::unbounded_channel();
    let mut tasks = JoinSet::new();
    let mut address_check = interval(ADDRESS_CHECK);
    address_check.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut has_changed = true;
    loop {
        if has_changed && changes.is_empty() {
            view.send_replace(Some(all.with_only(&sources.on_offer.borrow_and_update())));
        }
        has_changed = true;
        tokio::select! {
            Some(room) = sources.opened.recv() => drop(tasks.spawn(follow(room, sender.clone()))),
            Some(change) = changes.recv() => {
                let is_result = matches!(change, Change::Result(_));
                all.apply(change);
                // Results that could not be read at first must not be written over.
                if is_result && !has_stored && let Some(earlier) = todays_results(&sources.store).await {
                    all.results.extend(earlier);
                    all.rank();
                    has_stored = true;
                }
                if is_result && has_stored {
                    // The store logs its failures, and tries again.
                    _ = sources.store.set(RESULTS_SETTING, all.results.clone()).await;
                }
            }
            Ok(()) = sources.on_offer.changed() => {}
            Some(_) = tasks.join_next() => {}
            _ = address_check.tick() => {
                has_changed = std::mem::replace(&mut all.invitations, invitations(sources.address)) != all.invitations;
            }
        }
    }
}

/// `None` while the store is not open.
async fn todays_results(store: &Store) -> Option<Vec<ClubResult>> {
    let is_open = store.is_open();
    let mut results: Vec<ClubResult> = store.setting(RESULTS_SETTING).await.unwrap_or_default();
    results.retain(|result| now().saturating_sub(result.at) < RESULT_LIFE_MS);
    is_open.then_some(results)
}

impl ClubView {
    fn apply(&mut self, change: Change) {
        match change {
            Change::Board(board) => match self.boards.iter_mut().find(|known| known.key() == board.key()) {
                Some(known) => *known = board,
                None => self.boards.push(board),
            },
            Change::Result(game) => {
                self.results.insert(0, ClubResult { game, at: now() });
                self.results.truncate(MOST_RESULTS);
                self.rank();
            }
            Change::Closed { key } => self.boards.retain(|board| board.key() != key),
        }
    }

    fn rank(&mut self) {
        self.standings = standings(self.results.iter().map(|result| &result.game));
    }

    fn with_only(&self, rooms: &[RoomSummary]) -> ClubView {
        let boards = self.boards.iter().filter(|board| rooms.iter().any(|room| room.key == board.key()));
        ClubView {
            invitations: self.invitations.clone(),
            boards: boards.cloned().collect(),
            results: self.results.iter().take(RESULTS_SHOWN).cloned().collect(),
            standings: self.standings.clone(),
        }
    }
}

impl ClubBoard {
    fn of(room: &Room) -> ClubBoard {
        let game = room.game();
        ClubBoard { room: room.listing(), moves: game.moves().to_vec(), winning_line: game.winning_line().to_vec() }
    }

    fn key(&self) -> &str {
        &self.room.summary.key
    }
}

fn invitations(address: SocketAddr) -> Vec<Invitation> {
    reachable_at(address).iter().map(|address| wuzi_lan::invitation(&address.to_string(), None)).collect()
}

/// Tells of one room until it closes. Sending fails only when nobody is left to tell.
async fn follow(room: RoomHandle, changes: mpsc::UnboundedSender<Change>) {
    let mut listing = room.listing.clone();
    let key = listing.borrow().summary.key.clone();
    // A game that was over when its room reopened has been counted.
    let mut was_over = true;
    loop {
        let game = listing.borrow_and_update().progress.clone().unwrap_or_default();
        let is_over = game.result.is_some();
        if is_over && !was_over {
            _ = changes.send(Change::Result(game));
        }
        was_over = is_over;
        if let Some(board) = room.inspect(ClubBoard::of).await {
            _ = changes.send(Change::Board(board));
        }
        if listing.changed().await.is_err() {
            break;
        }
    }
    _ = changes.send(Change::Closed { key });
}
