//! How a host's games ended, for players who were away at the end and come back when the room is gone.

use std::sync::Arc;

use tokio::sync::OnceCell;
use wuzi_room::protocol::HostMessage;
use wuzi_room::{Ending, RoomCode, Token};
use wuzi_store::Store;

const HOST_ID_SETTING: &str = "host_id";

#[derive(Clone)]
pub(crate) struct Endings {
    store: Store,
    host_id: Arc<OnceCell<String>>,
}

impl Endings {
    pub(crate) fn new(store: Store) -> Endings {
        Endings { store, host_id: Arc::default() }
    }

    /// By this, a guest knows the host again in another room, and at another address.
    pub(crate) async fn host_id(&self) -> String {
        let read_or_make = async || {
            if let Some(id) = self.store.setting(HOST_ID_SETTING).await {
                return id;
            }
            let (store, id) = (self.store.clone(), format!("{:016x}", rand::random::<u64>()));
            let saved = id.clone();
            // The store may have one that it could not give just now.
            let save_if_first = move |store: &Store| match store.setting_now::<String>(HOST_ID_SETTING)? {
                Some(_) => Ok(()),
                None => store.set_now(HOST_ID_SETTING, &saved),
            };
            // No guest waits for a store that is locked. The store logs a failure.
            tokio::spawn(async move { store.edit_settings_and_save(save_if_first).await });
            id
        };
        self.host_id.get_or_init(read_or_make).await.clone()
    }

    /// The messages that tell this token's holder how a game ended: the one named, or else their latest.
    pub(crate) async fn told(&self, code: &RoomCode, token: &Token, game_id: Option<&str>) -> Option<[HostMessage; 2]> {
        let host_id = self.host_id().await;
        let stored = self.store.endings(&code.to_string()).await.ok()?;
        let endings = stored.iter().filter_map(|stored| {
            let ending = serde_json::from_str::<Ending>(&stored.json);
            ending.inspect_err(|error| tracing::error!(column = error.column(), "could not read an ending")).ok()
        });
        let mut wanted = endings.filter(|ending| game_id.is_none_or(|game_id| ending.game_id() == game_id));
        wanted.find_map(|ending| ending.told_to(token, Some(host_id.clone())))
    }
}
