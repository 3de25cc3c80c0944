//! The libraries' public items are only ever added to. `promised.txt` lists them, and
//! `PROMISE_MORE=1 cargo test -p wuzi-cli --test public-items` adds the new ones; nothing takes a line out.

mod listing;

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

const LIBRARIES: [&str; 7] = ["app", "engine", "lan", "pages", "record", "room", "rules"];

#[test]
fn no_promised_item_is_gone_or_changed() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let items_of = |name| listing::of(name, &root.join(format!("crates/{name}/src/lib.rs")));
    let current: BTreeSet<String> = LIBRARIES.into_iter().flat_map(items_of).collect();
    let file = root.join("tests/public-items/promised.txt");
    let promised: BTreeSet<String> = fs::read_to_string(&file).unwrap().lines().map(String::from).collect();

    let broken: Vec<_> = promised.difference(&current).collect();
    assert!(broken.is_empty(), "programs may depend on these: {broken:#?}");
    if env::var_os("PROMISE_MORE").is_some() {
        return fs::write(file, current.into_iter().map(|item| item + "\n").collect::<String>()).unwrap();
    }
    let new: Vec<_> = current.difference(&promised).collect();
    assert!(new.is_empty(), "make these private, or run this test with PROMISE_MORE=1: {new:#?}");
}

#[test]
fn the_listing_holds_what_a_caller_can_depend_on_and_no_more() {
    let folder = tempfile::tempdir().unwrap();
    let library =
        "mod stone; pub use stone::{Kind, Stone}; #[doc(hidden)] pub mod lab { pub use crate::stone::Secret; }";
    let stone = "#[derive(Clone)] pub struct Stone { pub kind: Kind, age: u8 }
        pub enum Kind { Slate, Shell(u8) }
        pub struct Secret;
        impl Secret { pub fn tell() {} }
        impl Stone { pub async fn place(&self, at: u8) -> Option<u8> { None } pub(crate) fn lift() {} }
        impl Default for Stone {}";
    fs::write(folder.path().join("lib.rs"), library).unwrap();
    fs::write(folder.path().join("stone.rs"), stone).unwrap();
    let expected = [
        "go Kind::Shell(u8)",
        "go Kind::Slate",
        "go Stone async fn place(&self, u8) -> Option<u8>",
        "go Stone.kind: Kind",
        "go Stone: Clone",
        "go Stone: Default",
        "go::Kind",
        "go::Stone",
    ];
    assert_eq!(listing::of("go", &folder.path().join("lib.rs")), expected.map(String::from).into());
}
