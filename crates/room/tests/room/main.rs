//! The room on a fake clock: one situation at a time, then a seeded simulation of many at once.

mod clocks;
mod fuzz;
mod members;
mod offers;
mod simulation;
mod table;
mod wire;
