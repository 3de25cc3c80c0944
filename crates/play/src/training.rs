//! A game against the computer as part of someone's progress: whose it is, what help it has, and what it counts for.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wuzi_learn::{GameResult, RatingChange, Score};
use wuzi_problem::Problem;
use wuzi_profiles::{PersonId, Profiles};
use wuzi_room::wire::View;
use wuzi_rules::{Color, Game, Opening, Settings, Setup};
use wuzi_store::Store;

use crate::computer::FULL_THINK_MS;

const SETTING: &str = "training_rooms";
/// A game from before this many others can be continued, but counts for nothing.
const ROOMS_KEPT: usize = 200;
/// From the centre: near enough to join in, and no two of them in an open two.
const HANDICAP_STONES: [(i64, i64); 4] = [(-2, -2), (2, 2), (-2, 2), (2, -2)];
pub const MOST_HANDICAP: u8 = HANDICAP_STONES.len() as u8;

/// What a game against the computer may have, besides a level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Training {
    /// The level is picked so that the player wins about half.
    pub adapts: bool,
    /// The page asks the coach about each stone before it sends it.
    pub coached: bool,
    /// How many of the player's stones are on the board at the start. Only a free opening has any.
    pub handicap: u8,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TrainingView {
    pub training: Training,
    /// No longer so after a hint or an undo.
    pub is_rated: bool,
    /// Once a rated game has ended.
    pub change: Option<RatingChange>,
}

/// What is stored of one room.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Terms {
    room: String,
    person: PersonId,
    training: Training,
    /// The room's latest game in which a hint or an undo was taken.
    helped_in: Option<String>,
}

/// Follows the games of one room.
pub(crate) struct Trainee {
    store: Store,
    terms: Terms,
    /// The latest game that ended here, and what it did to the rating.
    counted: Option<(String, Option<RatingChange>)>,
}

impl Training {
    pub(crate) fn with_handicap(self, settings: Settings, color: Color) -> Settings {
        if self.handicap == 0 || settings.opening != Opening::Free || settings.setup.is_some() {
            return settings;
        }
        let centre = settings.size.centre();
        let offsets = HANDICAP_STONES.into_iter().take(self.handicap.into());
        let points = offsets
            .filter_map(|(row, col)| settings.size.point(i64::from(centre.row) + row, i64::from(centre.col) + col));
        let mut stones = [Vec::new(), Vec::new()];
        stones[color.index()] = points.collect();
        let [black, white] = stones;
        Settings { setup: Some(Setup { black, white, to_move: Color::Black }), ..settings }
    }
}

/// The colour that counts in a rating. An opening other than the free one evens the colours out.
pub(crate) fn rated_color(settings: &Settings, color: Color) -> Option<Color> {
    (settings.opening == Opening::Free).then_some(color)
}

impl Trainee {
    /// Notes that a new room is the current person's. `helped_in` is a game of it that can't be rated.
    pub(crate) async fn enrol(store: &Store, room: &str, training: Training, helped_in: Option<String>) {
        // The store logs a failure, and tells the user that it is behind. The game is then played for nothing.
        if let Ok(person) = Profiles::new(store.clone()).current().await {
            _ = save(store, Terms { room: room.to_owned(), person, training, helped_in }).await;
        }
    }

    /// `None` if the room is not the current person's.
    pub(crate) async fn of(store: &Store, room: &str) -> Option<Trainee> {
        let (terms, is_own) = find(store, room).await?;
        is_own.then(|| Trainee { store: store.clone(), terms, counted: None })
    }

    pub(crate) async fn is_anothers(store: &Store, room: &str) -> bool {
        find(store, room).await.is_some_and(|(_, is_own)| !is_own)
    }

    pub(crate) fn training(&self) -> Training {
        self.terms.training
    }

    pub(crate) async fn note_help(&mut self, game_id: &str) -> Result<(), Problem> {
        self.terms.helped_in = Some(game_id.to_owned());
        save(&self.store, self.terms.clone()).await
    }

    /// Does nothing until the game is over. One that ends before the player has moved counts for nothing.
    pub(crate) async fn count(&mut self, view: &View, game: &Game) -> Result<(), Problem> {
        let (Some(outcome), Some(color)) = (game.outcome(), view.you) else { return Ok(()) };
        let Some(computer) = view.players.of(!color).and_then(|player| player.computer) else { return Ok(()) };
        if !game.actors().contains(&game.seat_of(color)) {
            return Ok(());
        }
        let result = GameResult {
            game_id: view.game_id.clone(),
            level: computer.level,
            color: rated_color(game.settings(), color),
            score: outcome.winner.map_or(Score::Draw, |winner| if winner == color { Score::Win } else { Score::Loss }),
            is_rated: self.is_rated(view),
            was_adaptive: self.terms.training.adapts,
        };
        let profiles = Profiles::new(self.store.clone());
        let change =
            profiles.edit(self.terms.person, |progress| progress.finish_game(result, wuzi_store::now())).await?;
        self.counted = Some((view.game_id.clone(), change.flatten()));
        Ok(())
    }

    pub(crate) fn view(&self, view: &View) -> TrainingView {
        let change = self.counted.as_ref().filter(|(game_id, _)| *game_id == view.game_id).and_then(|it| it.1);
        TrainingView { training: self.terms.training, is_rated: self.is_rated(view), change }
    }

    fn is_rated(&self, view: &View) -> bool {
        let mut computers = Color::BOTH.into_iter().filter_map(|color| view.players.of(color)?.computer);
        !self.terms.training.coached
            && computers.all(|computer| computer.think_ms >= FULL_THINK_MS)
            && view.game.setup.is_none()
            && self.terms.helped_in.as_ref() != Some(&view.game_id)
    }
}

/// A room's terms, and whether they are the current person's.
async fn find(store: &Store, room: &str) -> Option<(Terms, bool)> {
    let terms = store.setting::<Vec<Terms>>(SETTING).await?.into_iter().find(|terms| terms.room == room)?;
    let is_own = Profiles::new(store.clone()).current().await.ok()? == terms.person;
    Some((terms, is_own))
}

async fn save(store: &Store, terms: Terms) -> Result<(), Problem> {
    let edit = move |store: &Store| {
        let mut all: Vec<Terms> = store.setting_now(SETTING)?.unwrap_or_default();
        all.retain(|known| known.room != terms.room);
        all.push(terms);
        all.drain(..all.len().saturating_sub(ROOMS_KEPT));
        store.set_now(SETTING, &all)
    };
    store.on_thread(|store| store.edit_settings(|| edit(store))).await
}
