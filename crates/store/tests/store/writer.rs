//! What play saves is on the disk when the save returns, or else waits, is seen, and gets there by itself.

use std::fs;
use std::path::Path;

use futures_util::FutureExt;
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use wuzi_problem::Problem;
use wuzi_store::{SavedRoom, Store, StoreFault};

use crate::{FILE, caught_up, lock, on_disk, open, room};

const STATES: &str = "SELECT game_id || ' ' || state FROM rooms ORDER BY key";

fn fault(store: &Store) -> Option<(StoreFault, bool)> {
    store.unsaved().borrow().as_ref().map(|unsaved| (unsaved.fault, unsaved.is_open))
}

async fn pending(store: &Store) -> Vec<(String, u32)> {
    let reader = store.clone();
    let games = store.read(move |db| reader.pending_games(db)).await.unwrap();
    let mut games: Vec<_> = games.iter().map(|game| (game.game_id.clone(), game.state().unwrap())).collect();
    games.sort();
    games
}

#[tokio::test]
async fn a_room_is_in_the_file_when_its_save_returns() {
    let folder = tempfile::tempdir().unwrap();
    let (store, _) = open(folder.path());
    for state in 0..20 {
        store.save_room(room("a-1", state), true).await;
        assert_eq!(on_disk(folder.path(), STATES), [format!("a-1 {state}")]);
    }
}

#[tokio::test]
async fn nothing_waits_for_a_lock_and_every_game_is_saved_when_it_lifts() {
    let folder = tempfile::tempdir().unwrap();
    let (store, problems) = open(folder.path());
    let other_program = lock(folder.path());
    store.save_room(room("a-1", 1), true).await;
    assert_eq!(fault(&store), Some((StoreFault::Locked, true)));
    for (game_id, state) in [("a-1", 2), ("a-2", 3), ("a-3", 4), ("b-1", 5)] {
        store.save_room(room(game_id, state), true).now_or_never().expect("a move waited");
    }
    store.set("port", 7).now_or_never().expect("a setting waited").unwrap();
    store.keep_ending("K7QM".into(), "a-1".into(), "8".into());
    assert_eq!(store.setting("port").await, Some(7));
    assert_eq!(store.endings("K7QM").await.unwrap()[0].json, "8");
    assert_eq!(store.unfinished_room(None).await.unwrap().unwrap().state, "5");
    assert!(!store.flush().await);

    drop(other_program);
    caught_up(&store).await;
    assert_eq!(on_disk(folder.path(), STATES), ["a-3 4", "b-1 5"]);
    assert_eq!(on_disk(folder.path(), "SELECT state FROM pending_games ORDER BY game_id"), ["2", "3"]);
    assert_eq!(on_disk(folder.path(), "SELECT json FROM endings UNION ALL SELECT value FROM settings"), ["8", "7"]);
    assert_eq!(problems.try_iter().collect::<Vec<_>>(), [Problem::SaveFailed { detail: "database is locked".into() }]);
}

#[tokio::test]
async fn what_is_unsaved_is_tried_once_more_at_the_end() {
    let folder = tempfile::tempdir().unwrap();
    let (store, _) = open(folder.path());
    let other_program = lock(folder.path());
    store.save_room(room("a-1", 1), true).await;
    drop((other_program, store));
    assert_eq!(on_disk(folder.path(), STATES), ["a-1 1"]);
}

#[tokio::test]
async fn a_file_that_cannot_be_opened_is_tried_again_and_gets_what_was_played_meanwhile() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join(FILE)).unwrap();
    let (store, problems) = open(folder.path());
    let Ok(Problem::SaveFailed { detail }) = problems.try_recv() else { panic!("the user was not told") };
    assert!(detail.contains("unable to open") && (cfg!(windows) || detail.contains("Is a directory")), "{detail}");
    assert_eq!(fault(&store), Some((StoreFault::Other, false)));
    store.save_room(room("a-1", 1), true).now_or_never().expect("a move waited");
    assert_eq!(store.rooms_left_open().await.unwrap()[0].state, "1");

    fs::remove_dir(folder.path().join(FILE)).unwrap();
    caught_up(&store).await;
    assert_eq!(on_disk(folder.path(), STATES), ["a-1 1"]);
}

#[tokio::test]
async fn a_checkpoint_reaches_the_file_unasked_but_neither_undoes_a_save_nor_reopens_a_room() {
    let folder = tempfile::tempdir().unwrap();
    let (store, _) = open(folder.path());
    store.save_room(room("a-1", 1), true).await;
    store.checkpoint_room(room("a-1", 2));
    while on_disk(folder.path(), STATES) != ["a-1 2"] {
        tokio::time::sleep(std::time::Duration::from_millis(20)).await;
    }
    store.checkpoint_room(room("a-1", 3));
    store.save_room(room("a-1", 4), true).await;
    store.close_room("a".into()).await;
    store.checkpoint_room(room("a-1", 5));
    assert!(store.flush().await);
    assert_eq!(on_disk(folder.path(), "SELECT state || ' ' || is_open FROM rooms"), ["4 0"]);
}

#[tokio::test]
async fn the_library_is_given_a_room_as_it_was_when_its_game_last_changed() {
    let folder = tempfile::tempdir().unwrap();
    let (store, _) = open(folder.path());
    store.save_room(room("a-1", 1), true).await;
    store.save_room(room("a-1", 2), false).await;
    assert_eq!(pending(&store).await, [("a-1".to_owned(), 1)]);
    store.save_room(SavedRoom { unfinished: false, ..room("a-1", 3) }, true).await;
    store.close_room("a".into()).await;
    assert_eq!(pending(&store).await, [("a-1".to_owned(), 3)]);
}

#[tokio::test]
async fn the_latest_two_thousand_endings_are_kept_and_found_by_their_code() {
    let folder = tempfile::tempdir().unwrap();
    let (store, _) = open(folder.path());
    for number in 0..2_010 {
        store.keep_ending(["EVEN", "ODD"][number % 2].into(), format!("a-{number}"), number.to_string());
    }
    store.keep_ending("ODD".into(), "a-2007".into(), "null".into());
    assert!(store.flush().await);
    let odd = store.endings("ODD").await.unwrap();
    assert_eq!(odd.len(), 1_000);
    assert_eq!([&odd[0].json, &odd[1].json, &odd[2].json, &odd[999].json], ["null", "2009", "2005", "11"]);
}

/// All that the store tells of its rooms.
async fn answers(store: &Store) -> impl PartialEq + std::fmt::Debug + use<> {
    let mut open: Vec<_> = store.rooms_left_open().await.unwrap().into_iter().map(|room| room.state).collect();
    open.sort();
    let mut unfinished = Vec::new();
    for (game_id, _) in pending(store).await {
        unfinished.push(store.unfinished_room(Some(game_id)).await.unwrap().map(|room| room.state));
    }
    (open, unfinished, pending(store).await)
}

/// Moves, other saves, next games and closings in three rooms.
async fn play(store: &Store, seed: u64) {
    let (mut rng, mut games) = (StdRng::seed_from_u64(seed), [1; 3]);
    for state in 0..40 {
        let index = rng.random_range(0..games.len());
        let action = rng.random_range(0..8);
        games[index] += u32::from(action == 0);
        let next = SavedRoom { unfinished: games[index] % 3 != 0, ..room(&format!("{index}-{}", games[index]), state) };
        match action {
            0..4 => store.save_room(next, true).await,
            4..7 => store.save_room(next, false).await,
            _ => store.close_room(next.key).await,
        }
    }
}

async fn behind(folder: &Path) -> (Store, rusqlite::Connection) {
    let (store, _) = open(folder);
    let other_program = lock(folder);
    store.set("port", 7).await.unwrap();
    (store, other_program)
}

#[tokio::test]
async fn a_store_that_is_behind_answers_like_one_that_is_not() {
    for seed in 0..6 {
        let (folder, locked_folder) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let ((store, _), (locked_store, other_program)) = (open(folder.path()), behind(locked_folder.path()).await);
        play(&store, seed).await;
        play(&locked_store, seed).await;
        assert_eq!(answers(&locked_store).await, answers(&store).await, "seed {seed}");
        drop(other_program);
        assert!(locked_store.flush().await);
        assert_eq!(answers(&locked_store).await, answers(&store).await, "seed {seed}");
    }
}

#[tokio::test]
async fn moves_are_saved_in_space_that_the_journal_already_has() {
    let folder = tempfile::tempdir().unwrap();
    let (store, _problems) = open(folder.path());
    let journal_length = || fs::metadata(folder.path().join("wuzi.sqlite-wal")).unwrap().len();
    let reserved = journal_length();
    for state in 1..=60 {
        store.save_room(room("a-1", state), true).await;
    }
    assert_eq!(journal_length(), reserved);
    assert_eq!(on_disk(folder.path(), "SELECT state FROM rooms"), ["60"]);
    assert_eq!(on_disk(folder.path(), "SELECT name FROM sqlite_schema WHERE name = 'filler'"), [""; 0]);
}
