//! Every reader and writer, through the crate's public face. One test program keeps linking quick.

mod samples;

use wuzi_record::{Fault, ReadOptions, Reading, Record};

fn read_all(name: &str, bytes: &[u8]) -> Vec<Result<Reading, Fault>> {
    wuzi_record::read(bytes, &ReadOptions { name: Some(name.to_owned()), ..ReadOptions::default() }).collect()
}

fn moves(record: &Record) -> String {
    record.tree.main_line().into_iter().map(|played| played.name(record.size)).collect::<Vec<_>>().join(" ")
}
