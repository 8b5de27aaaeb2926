//! Work that is stopped, resumed, made longer or split into shards ends with the bytes of an unbroken run.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::{Job, Journal};
use crate::base::simd::Kernel;
use crate::base::watch::{Stage, Watch};
use crate::cli::batch::selection;
use crate::games::engine::{Ending, Goal, Shard};
use crate::games::error::RunError;
use crate::games::hikers::tally::Measure;
use crate::games::simulation::Runner;
use crate::games::study::compare::CompareStudy;
use crate::games::study::obstacles::ObstacleStudy;
use crate::games::study::run::RunStudy;
use crate::games::study::{Study, StudyError};
use crate::games::table::{Table, TableName};
use crate::present::batch::{self, Plan, Scenario, Scenarios};
use crate::present::format::choice::TableSet;
use crate::present::lang::Lang;
use crate::present::scenario::Request;

const SEED: u64 = 7;
const MOST_GAMES: u64 = 5000;
/// No game, one game, the kernels' smallest chunks, and the looks of a precision, with their neighbours.
const BOUNDARIES: [u64; 12] = [0, 1, 64, 128, 512, 1023, 1024, 1025, 2048, 3072, 4096, MOST_GAMES];
/// A story takes milliseconds, so one that takes this long never ends.
const HANG: Duration = Duration::from_secs(120);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Run,
    Compare,
    EachObstacle,
    /// Three scenarios, with a seed each.
    Batch,
}

#[derive(Clone, Copy, Debug)]
struct Command {
    kind: Kind,
    setup: &'static str,
    precision: Option<f64>,
}

const fn command(kind: Kind, setup: &'static str, precision: Option<f64>) -> Command {
    Command { kind, setup, precision }
}

/// The precisions are met at the first look, at a later one, or never. No game ends on the walled board.
const COMMANDS: [Command; 15] = [
    command(Kind::Run, "walk", None),
    command(Kind::Run, "walk", Some(2.0)),
    command(Kind::Run, "walk", Some(0.3)),
    command(Kind::Run, "walk --level 2", Some(0.001)),
    command(Kind::Run, "walk --side 2 --obstacles r3c1,r3c2", None),
    command(Kind::Run, "hikers --side 2", None),
    command(Kind::Run, "hikers --side 2 --players 3", Some(0.3)),
    command(Kind::Run, "race", None),
    command(Kind::Run, "race", Some(0.015)),
    command(Kind::Run, "race --length 2 --each-hand", None),
    command(Kind::Compare, "hikers --side 2 --strategy greedy,textbook", None),
    command(Kind::EachObstacle, "walk --side 2", None),
    command(Kind::EachObstacle, "walk --side 2", Some(0.2)),
    command(Kind::Batch, "walk", None),
    command(Kind::Batch, "walk", Some(0.3)),
];

struct SameButForTheSeed(Scenario);

impl Scenarios for SameButForTheSeed {
    fn scenario(&self, number: usize) -> Scenario {
        Scenario { seed: Some(number as u64), ..self.0.clone() }
    }

    fn name(&self, _: usize) -> Option<&str> {
        None
    }

    fn row(&self, _: usize) -> Option<u32> {
        None
    }

    fn names_optional_flags(&self) -> bool {
        false
    }
}

/// Stops the work once so many games are done.
struct StopAt {
    games: u64,
    done: AtomicU64,
}

impl Watch for StopAt {
    fn advance(&self, _: Stage, done: u64, _: u64) {
        self.done.fetch_max(done, Relaxed);
    }

    fn wants_to_stop(&self) -> bool {
        self.done.load(Relaxed) >= self.games
    }
}

impl Command {
    fn goal(self, games: u64, shard: Option<Shard>) -> Goal {
        Goal { games, precision: self.precision, shard }
    }

    /// Gives every cell of the tables, or why the run was given up. Gives `None` if it was interrupted.
    fn conduct(self, goal: Goal, runner: &dyn Runner, watch: &dyn Watch) -> Option<String> {
        match self.tables(goal, runner, watch) {
            Ok((_, Ending::Interrupted)) | Err(StudyError::Failed(RunError::Stopped)) => None,
            Ok((tables, ending)) => Some(format!("{ending:?}\n{}", spelled(&tables))),
            Err(StudyError::GivenUp { games, .. }) => Some(format!("given up after {games}")),
            Err(StudyError::Failed(error)) => panic!("{error:?}"),
        }
    }

    fn tables(
        self,
        goal: Goal,
        runner: &dyn Runner,
        watch: &dyn Watch,
    ) -> Result<(Vec<Table>, Ending), StudyError> {
        let request = Request::parse(self.setup).unwrap();
        match self.kind {
            Kind::Run => {
                let each_hand = request.race.each_hand;
                let tables =
                    if each_hand { vec![TableName::Hands] } else { TableSet::of_run(request.game).usual };
                let study = RunStudy::new(request.check().unwrap(), SEED, goal, tables, false)?;
                let results = study.conduct(runner, watch)?;
                Ok((results.tables, results.ending))
            }
            Kind::Compare => {
                let study =
                    CompareStudy::new(&request.hikers.build().unwrap(), SEED, Some(goal.games)).unwrap();
                let comparison = study.conduct(runner, watch)?;
                Ok((comparison.tables(), comparison.ending))
            }
            Kind::EachObstacle => {
                let study = ObstacleStudy::new(
                    request.hikers.build().unwrap(),
                    SEED,
                    Some(goal.games),
                    goal.precision,
                );
                let survey = study.conduct(runner, watch)?;
                Ok((vec![survey.table()], survey.ending))
            }
            Kind::Batch => {
                let scenario = Scenario {
                    games: Some(goal.games),
                    precision: goal.precision,
                    given: Vec::new(),
                    seed: None,
                    request,
                };
                let plan = Plan {
                    scenarios: Box::new(SameButForTheSeed(scenario)),
                    numbers: selection::numbers(goal.shard.unwrap_or(Shard::WHOLE), 3).collect(),
                    seed: SEED,
                    measure: Measure::Turns,
                    baselines: None,
                    wants_exact: false,
                    tables: vec![TableName::Turns],
                };
                let rows = plan.study().conduct(runner, watch, || ());
                let ending =
                    if rows.len() == plan.numbers.len() { Ending::Reached } else { Ending::Interrupted };
                Ok((batch::tables::all(&Arc::new(batch::Results { plan, rows })), ending))
            }
        }
    }

    fn unbroken(self, games: u64) -> Option<String> {
        self.conduct(self.goal(games, None), &Kernel::Vector, &())
    }

    /// Runs the command once with a journal, as [`crate::cli::invocation`] does.
    fn with_journal(self, path: &Path, goal: Goal, stop_at: u64) -> Option<String> {
        let mut journal = Journal::open(path.into()).unwrap();
        journal.begin(Job::new(self.setup, Vec::new(), SEED, goal), Lang::En).unwrap();
        let runner = journal.runner(Kernel::Vector);
        let output = self.conduct(goal, &runner, &StopAt { games: stop_at, done: 0.into() });
        if self.kind != Kind::Batch {
            assert_eq!(runner.is_finished(), output.is_some());
        }
        journal.close(output.is_some()).unwrap();
        output
    }
}

fn spelled(tables: &[Table]) -> String {
    let lines = tables.iter().flat_map(Table::rows).map(|row| format!("{row:?}\n"));
    lines.collect()
}

/// The most games that any run of a journal has played. The command asks for no fewer.
fn most_played(path: &Path) -> u64 {
    Journal::open(path.into()).unwrap().most_played()
}

/// One try at a command.
#[derive(Clone, Copy, Debug)]
struct Attempt {
    /// It asks for exactly the games that the journal holds, if those are more.
    games: u64,
    stop_at: u64,
}

const NEVER: u64 = u64::MAX;

/// Makes the attempts on one journal. Each that is not interrupted must give what an unbroken run gives.
fn check_story(command: Command, attempts: &[Attempt]) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("journal");
    for attempt in attempts {
        let games = attempt.games.max(most_played(&path)).max(1);
        let output = command.with_journal(&path, command.goal(games, None), attempt.stop_at);
        if output.is_some() || attempt.stop_at == NEVER {
            assert_eq!(output, command.unbroken(games), "{command:?} after {attempts:?}");
        }
    }
}

/// Fails if `check` does not return, which a test of its own could not tell.
fn without_hanging(story: String, check: impl FnOnce() + Send + 'static) {
    let (done, wait) = mpsc::channel();
    thread::spawn(move || {
        check();
        done.send(()).unwrap();
    });
    match wait.recv_timeout(HANG) {
        Ok(()) => {}
        Err(RecvTimeoutError::Timeout) => panic!("this never ends: {story}"),
        Err(RecvTimeoutError::Disconnected) => panic!("this fails: {story}"),
    }
}

fn tell(command: Command, attempts: Vec<Attempt>) {
    without_hanging(format!("{command:?} {attempts:?}"), move || check_story(command, &attempts));
}

/// Picks a boundary or any other number of games, with even chances.
fn some_games(rng: &mut Pcg64) -> u64 {
    if rng.random() { *BOUNDARIES.choose(rng).unwrap() } else { rng.random_range(0..=MOST_GAMES) }
}

#[test]
fn work_stopped_at_any_boundary_carries_on() {
    for command in COMMANDS {
        for stop_at in BOUNDARIES {
            let stopped = Attempt { games: MOST_GAMES, stop_at };
            tell(command, vec![stopped, Attempt { games: MOST_GAMES, stop_at: NEVER }]);
            // The command advises this when the journal holds more games than are asked for.
            tell(command, vec![stopped, Attempt { games: 0, stop_at: NEVER }]);
        }
    }
}

#[test]
fn work_that_ended_at_any_boundary_can_be_made_longer() {
    for command in COMMANDS {
        for games in BOUNDARIES {
            let attempts =
                [games, games, games + 1, MOST_GAMES + 2].map(|games| Attempt { games, stop_at: NEVER });
            tell(command, attempts.into());
        }
    }
}

#[test]
fn work_stopped_and_made_longer_at_random_ends_as_an_unbroken_run() {
    let mut rng = Pcg64::seed_from_u64(SEED);
    for _ in 0..150 {
        let command = *COMMANDS.choose(&mut rng).unwrap();
        let mut attempts = Vec::new();
        for _ in 0..rng.random_range(1..5) {
            let games = some_games(&mut rng);
            // A study of several runs counts the games of them all.
            let runs_before = if command.kind == Kind::Run { 0 } else { rng.random_range(0..4) };
            attempts.push(Attempt { games, stop_at: runs_before * games + some_games(&mut rng) });
        }
        attempts.push(Attempt { games: some_games(&mut rng), stop_at: NEVER });
        tell(command, attempts);
    }
}

/// Stops each shard at its own points, lets it end, and merges them all.
fn check_shards(command: Command, games: u64, stops: &[[u64; 2]]) {
    let folder = tempfile::tempdir().unwrap();
    let mut paths: Vec<PathBuf> = Vec::new();
    for (number, &[first, second]) in (1..).zip(stops) {
        let path = folder.path().join(number.to_string());
        let goal = command.goal(games, Some(Shard { number, of: stops.len() as u32 }));
        for stop_at in [first, second, NEVER, NEVER] {
            command.with_journal(&path, goal, stop_at);
        }
        paths.push(path);
    }
    let merged = Journal::merge(&paths).unwrap();
    // Every game is in the journals, so a run that had to play one would be stopped. A batch would not even start.
    let stop = AtomicBool::new(command.kind == Kind::Run);
    let output = command.conduct(command.goal(games, None), &merged.runner(Kernel::Vector), &stop);
    assert_eq!(output, command.unbroken(games));
}

#[test]
fn shards_stopped_at_random_merge_into_the_unbroken_run() {
    let mut rng = Pcg64::seed_from_u64(SEED);
    let can_be_split = |command: &Command| match command.kind {
        Kind::Run => command.precision.is_none(),
        Kind::Batch => true,
        Kind::Compare | Kind::EachObstacle => false,
    };
    let commands: Vec<Command> = COMMANDS.into_iter().filter(can_be_split).collect();
    assert_eq!(commands.len(), 7);
    for command in commands {
        for _ in 0..8 {
            let shards = rng.random_range(1..=4);
            let games = some_games(&mut rng).max(shards);
            let stops: Vec<[u64; 2]> =
                (0..shards).map(|_| [some_games(&mut rng), some_games(&mut rng)]).collect();
            without_hanging(format!("{command:?} {games} {stops:?}"), move || {
                check_shards(command, games, &stops)
            });
        }
    }
}
