//! `hasard batch`, and the sweeps of `walk`, `hikers` and `race`, which are batches of one row.

mod help;
mod report;
mod request;
mod source;
pub mod sweep;

pub use self::help::{command, sweep_flags};
use self::request::{BatchFlags, BatchRequest};
use self::source::LoadedBatch;
use crate::cli::args::Args;
use crate::cli::batch::timing;
use crate::cli::environment;
use crate::cli::error::Error;
use crate::cli::invocation::{Invocation, Played};
use crate::cli::journal::Job;
use crate::present::batch::{Plan, Results};
use crate::present::format::choice::TableSet;

pub fn run(args: Args) -> Result<(), Error> {
    run_from(args, None)
}

/// A sweep comes with its scenarios. Any other batch has them in a file, or in the journals being merged.
fn run_from(mut args: Args, sweep: Option<LoadedBatch>) -> Result<(), Error> {
    let flags = BatchFlags::read(&mut args)?;
    let tables = TableSet::of_batch(args.is_on("baseline"));
    let mut invocation = Invocation::open(&mut args, tables)?;
    let LoadedBatch { batch, origin } = match sweep {
        Some(sweep) => sweep,
        None => LoadedBatch::read(&args, &invocation, &flags.fallbacks)?,
    };
    let request = BatchRequest::new(&batch, origin, flags, &invocation)?;
    let job = request.job(&batch, &invocation);
    invocation.journal.check(&job)?;
    let plan = request.plan(batch, &invocation)?;
    report::check_texts(&mut invocation, &request, &plan)?;

    if args.is_on("dry-run") {
        return report::dry_run(invocation, &request, plan);
    }
    let results = play(&mut invocation, job, &request, plan)?;
    report::results(invocation, &request, results)
}

fn play(invocation: &mut Invocation, job: Job, request: &BatchRequest, plan: Plan) -> Result<Results, Error> {
    let kernel = environment::kernel()?;
    if request.needs_seed {
        invocation.mention_drawn_seed();
    }
    invocation.announce_solve(plan.study().seconds_to_solve());
    invocation.play(job, |journal, progress| {
        let rows = timing::play(&plan, kernel, journal, progress);
        let results = Results { plan, rows };
        Played { is_finished: results.has_every_row(), results }
    })
}
