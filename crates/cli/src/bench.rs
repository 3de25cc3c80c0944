//! `wuzi-cli bench`: searches a fixed set of positions.

use serde::Serialize;
use wuzi_engine::{Bench, Simd};

use crate::output::Output;

#[derive(clap::Args)]
#[command(after_help = "The node count is the same on every machine, and changes only when the engine's play does.")]
pub(crate) struct Args {
    /// Do without the engine's hand-written vector code
    #[arg(long)]
    scalar: bool,
}

#[derive(Serialize)]
struct BenchJson {
    nodes: u64,
    nps: u64,
    simd: &'static str,
}

pub(crate) fn run(args: Args, output: Output) -> anyhow::Result<()> {
    let simd = if args.scalar { Simd::SCALAR } else { Simd::detect() };
    let bench = Bench::run(simd, 1);
    let json = BenchJson { nodes: bench.nodes, nps: bench.nodes_per_second(), simd: simd.name() };
    output.print(&json, || format!("{} nodes, {} a second, with {}", json.nodes, json.nps, json.simd))
}
