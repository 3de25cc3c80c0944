//! The benchmark's node count tells a refactoring from a change in play.

use wuzi_engine::{Bench, Simd};

/// Change this only together with a change in play that has won a match.
const NODES: u64 = 765_165;

#[test]
fn every_instruction_set_searches_the_same_known_number_of_nodes() {
    assert_eq!([Simd::detect(), Simd::SCALAR].map(|simd| Bench::run(simd, 1).nodes), [NODES; 2]);
}
