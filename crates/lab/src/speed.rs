//! Measures what vector instructions and a second thread gain, as ratios within one run.

use anyhow::{Result, ensure};
use wuzi_engine::{Bench, Simd};

/// Runs the benchmark with each instruction set, and with two threads. It needs an idle machine.
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The fastest of so many runs counts.
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let fastest = |simd: Simd, threads| {
        let runs = (1..args.runs).map(|_| Bench::run(simd, threads));
        runs.fold(Bench::run(simd, threads), |a, b| std::cmp::max_by_key(a, b, |run| run.nodes_per_second()))
    };
    let best = Simd::detect();
    let (scalar, one, two) = (fastest(Simd::SCALAR, 1), fastest(best, 1), fastest(best, 2));
    ensure!(scalar.nodes == one.nodes, "the instruction sets disagree: {} and {} nodes", scalar.nodes, one.nodes);
    let ratio = |a: Bench, b: Bench| a.nodes_per_second() as f64 / b.nodes_per_second() as f64;
    println!("{}: {} nodes, {} a second", Simd::SCALAR.name(), scalar.nodes, scalar.nodes_per_second());
    println!("{}: {} a second, {:.2} times as many", best.name(), one.nodes_per_second(), ratio(one, scalar));
    println!("two threads: {} a second, {:.2} times one", two.nodes_per_second(), ratio(two, one));
    Ok(())
}
