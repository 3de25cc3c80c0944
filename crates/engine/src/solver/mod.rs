//! Proves forced wins, and finds the moves that hold against one. Unlike the search, it tries every defence that
//! could matter; the network only says what to try first.

mod bitboard;
mod cell_set;
mod deepening;
mod estimates;
mod expansion;
mod fours;
#[cfg(test)]
mod fours_tests;
mod graph;
mod path;
mod proof;
mod proof_number;
mod questions;

pub use deepening::{Attack, Solution, solve};
pub use expansion::WinBy;
pub use proof::ProofTree;
pub use questions::{Defences, defences, defences_until, proof_tree, prove, prove_attack};
