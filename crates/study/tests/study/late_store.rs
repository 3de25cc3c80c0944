//! What is done while the store can't be opened does not write over what it holds.

use std::fs;

use wuzi_gomocup::{Engines, Program};
use wuzi_problem::Problem;
use wuzi_store::Store;
use wuzi_study::{BoardSubject, Update};

use crate::boards::{Desk, play};
use crate::{STUDY, Window};

#[test]
fn the_analysis_board_and_the_engines_outlast_a_launch_with_no_store() {
    let (desk, scratch) = (Desk::new(), BoardSubject::Scratch { settings: None });
    desk.after(&scratch, play("h8 i9"));
    let add = |window: &Window, path: &str| {
        window.runtime.block_on(Engines::new(window.store.clone()).add(Program::file(path.into())))
    };
    add(&desk.window, "pbrain-old").unwrap();
    drop((desk.boards, desk.window.screens, desk.window.store, desk.window.runtime));

    // A file stands where the folder should be, until the folder takes its place.
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("data");
    fs::write(&folder, "").unwrap();
    let late = Desk::in_window(Window::with_store(Store::open_for_play(&folder).unwrap(), parent));
    let (store, runtime) = (&late.window.store, &late.window.runtime);
    assert!(matches!(add(&late.window, "pbrain-new"), Err(Problem::SaveFailed { .. })));
    assert!(runtime.block_on(Engines::new(store.clone()).remove("other")).is_err());
    let screen = late.open(&scratch, play("a1"));
    late.boards.close(STUDY);
    let is_told = screen.0.iter().filter(|update| matches!(update, Update::Problem(_))).count() > 0;
    fs::remove_file(&folder).unwrap();
    fs::rename(desk.window._folder.path(), &folder).unwrap();
    assert!(runtime.block_on(store.flush()));

    assert_eq!(late.after(&scratch, []).study.number, 2);
    assert_eq!(runtime.block_on(Engines::new(store.clone()).names()), ["old"]);
    assert!(is_told);
}
