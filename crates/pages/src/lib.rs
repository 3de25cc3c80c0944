//! The guest page's files. Building this crate builds the whole UI, so the app depends on it for its window too.

use wuzi_lan::Page;

pub static GUEST: &[Page] = include!(concat!(env!("OUT_DIR"), "/guest.rs"));
