//! Reads the flags given to a command, and gathers every fault among them.

use std::collections::BTreeMap;
use std::path::{self, Path, PathBuf};

use clap::ArgMatches;

use super::environment;
use super::error::Error;
use super::journal::Journal;
use super::output::{Options, printed_formats};
use crate::games::engine::{Goal, Shard};
use crate::games::hikers::tally::Measure;
use crate::games::table::TableName;
use crate::present::fault::{Fault, fault, quoted, quoted_path};
use crate::present::format::choice::{TableChoice, TableSet};
use crate::present::lang::Lang;
use crate::present::scenario::{FLAGS, GameKind, Request, number, read};

const MOST_THREADS: u64 = 1024;
/// Beyond this, threads only cost time and memory, and no result depends on their number.
const MOST_THREADS_PER_CORE: usize = 16;

/// A faulty value reads as if it were not given, until [`Args::check`] reports it.
/// So does a flag that the command does not have.
pub struct Args {
    pub lang: Lang,
    /// The values typed for each flag. A switch that is on has one, which is empty.
    values: BTreeMap<String, Vec<String>>,
    /// The flags that have a value, in the order in which each was last typed.
    order: Vec<String>,
    paths: BTreeMap<String, Vec<PathBuf>>,
    faults: Vec<Fault>,
    /// In a merge, the shards' journals stand in for `--journal`.
    pub merged: Option<Journal>,
}

impl Args {
    pub fn new(lang: Lang, matches: &ArgMatches) -> Self {
        let mut args = Self {
            lang,
            values: BTreeMap::new(),
            order: Vec::new(),
            paths: BTreeMap::new(),
            faults: Vec::new(),
            merged: None,
        };
        for name in matches.ids().map(clap::Id::as_str) {
            if let Ok(Some(values)) = matches.try_get_many::<String>(name) {
                args.values.insert(name.into(), values.cloned().collect());
                args.order.push(name.into());
            } else if let Ok(Some(paths)) = matches.try_get_many::<PathBuf>(name) {
                args.paths.insert(name.into(), paths.cloned().collect());
            } else if matches.get_flag(name) {
                args.set(name, "");
            }
        }
        args.order.sort_by_key(|name| matches.indices_of(name).and_then(Iterator::max));
        args.value("lang", |typed| Lang::from_tag(typed).ok_or_else(|| read::unknown(typed, &["en", "fr"])));
        args
    }

    /// Gives a flag a value, as if it had been typed.
    pub fn set(&mut self, name: &str, value: impl ToString) {
        self.values.insert(name.into(), vec![value.to_string()]);
    }

    /// Drops a flag, as if it had not been typed.
    pub fn unset(&mut self, name: &str) {
        self.values.remove(name);
    }

    pub fn in_order(&self) -> impl Iterator<Item = &str> {
        self.order.iter().map(String::as_str)
    }

    /// Keeps a fault, to be reported with the others.
    pub fn add_fault(&mut self, fault: Fault) {
        self.faults.push(fault);
    }

    /// Reports every fault found so far.
    pub fn check(&mut self) -> Result<(), Error> {
        if self.faults.is_empty() { Ok(()) } else { Err(Error::Usage(std::mem::take(&mut self.faults))) }
    }

    /// Whether a flag was given, with a value or without.
    pub fn is_on(&self, name: &str) -> bool {
        self.values.contains_key(name)
    }

    pub fn path(&self, name: &str) -> Option<PathBuf> {
        self.paths(name).first().cloned()
    }

    pub fn paths(&self, name: &str) -> &[PathBuf] {
        self.paths.get(name).map_or(&[], Vec::as_slice)
    }

    pub fn values(&self, name: &str) -> Vec<&str> {
        self.values.get(name).into_iter().flatten().map(String::as_str).collect()
    }

    /// What was typed for a flag. The values of a repeated one are joined into one list.
    pub fn typed(&self, name: &str) -> Option<String> {
        let values = self.values(name);
        match FLAGS.iter().find(|flag| flag.name == name) {
            Some(flag) => flag.joined(&values),
            None => self.is_on(name).then(|| values.join(",")),
        }
    }

    pub fn value<T>(&mut self, name: &str, read: impl FnOnce(&str) -> Result<T, Fault>) -> Option<T> {
        match read(&self.typed(name)?) {
            Ok(value) => Some(value),
            Err(fault) => {
                self.faults.push(fault.at_flag(name));
                None
            }
        }
    }

    /// The game with the set-up flags given.
    pub fn request(&mut self, game: GameKind) -> Request {
        let (request, faults) = Request::read(game, |name| self.values(name));
        self.faults.extend(faults);
        request
    }

    /// The tables named, of whatever command. Gives none if `--table` is faulty, which is reported with the other flags.
    pub fn named_tables(&self) -> Vec<TableName> {
        let typed = self.typed("table").unwrap_or_default();
        read::choices(&typed, &TableName::ALL, TableName::as_str).unwrap_or_default()
    }

    pub fn games(&mut self) -> Option<u64> {
        self.value("games", number::games)
    }

    pub fn precision(&mut self) -> Option<f64> {
        self.value("precision", number::precision)
    }

    pub fn seed(&mut self) -> Option<u64> {
        self.value("seed", number::seed)
    }

    pub fn measure(&mut self) -> Measure {
        self.value("measure", read::measure).unwrap_or_default()
    }

    pub fn goal(&mut self) -> Goal {
        let goal = Goal::new(self.games(), self.precision());
        Goal { shard: self.shard(), ..goal }
    }

    pub fn shard(&mut self) -> Option<Shard> {
        self.value("shard", |typed| {
            let shown = quoted(typed);
            read_shard(typed).ok_or(fault!("{shown} is no shard", "{shown} n'est pas une part";
                "write K/N, as in 3/8, with K from 1 to N, and N at most 100,000",
                "écrivez K/N, comme 3/8, avec K de 1 à N, et N au plus 100 000"))
        })
    }

    /// Starts the threads that `--threads` asks for. This thread is one of them.
    pub fn start_threads(&mut self) {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let asked = self.value("threads", |typed| number::count(typed, 1..=MOST_THREADS));
        let asked = asked.or_else(|| environment::threads().map(|threads| threads.min(MOST_THREADS)));
        let threads = asked.map_or(cores, |asked| (asked as usize).min(MOST_THREADS_PER_CORE * cores));
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).use_current_thread();
        if let Err(error) = pool.build_global() {
            self.faults.push(fault!(
                "cannot start {threads} threads: {error}",
                "impossible de lancer {threads} fils d'exécution : {error}";
                "ask for fewer with --threads", "demandez-en moins par --threads"));
        }
    }

    pub fn output_options(&mut self, tables: TableSet) -> Options {
        let named = self.value("table", |typed| read::choices(typed, &tables.all, TableName::as_str));
        let formats = printed_formats();
        let format = self.value("format", |typed| read::choice(typed, &formats, |format| format.name));
        Options {
            format: format.unwrap_or(formats[0]),
            tables: TableChoice::new(tables, &named.unwrap_or_default()),
            out: self.path("out"),
            decimal_comma: self.is_on("decimal-comma"),
            lang: self.lang,
        }
    }

    /// Refuses an `--out` that would take the place of this journal.
    pub fn refuse_overwrite(&self, journal: &Path) -> Result<(), Fault> {
        let Some(out) = self.path("out") else { return Ok(()) };
        let mut written = Vec::new();
        // If `--out` is a folder, the journal may have the name of one of its files.
        if journal.extension().is_some_and(|extension| extension == "csv" || extension == "json") {
            written.extend(journal.file_name().map(|name| out.join(name)));
        }
        written.push(out);
        let Some(path) = written.iter().find(|path| is_same_place(path, journal)) else { return Ok(()) };
        let shown = quoted_path(path);
        Err(fault!("--out would overwrite the journal {shown}", "--out écraserait le journal {shown}";
            "give each its own path", "donnez à chacun son chemin"))
    }
}

fn read_shard(typed: &str) -> Option<Shard> {
    let (number, of) = typed.split_once('/')?;
    let of = number::whole(of, 1..=Shard::MOST.into()).ok()?;
    let number = number::whole(number, 1..=of).ok()?;
    Some(Shard { number: number as u32, of: of as u32 })
}

/// Files that do not exist yet can be compared only by their paths.
fn is_same_place(one: &Path, other: &Path) -> bool {
    same_file::is_same_file(one, other).unwrap_or(path::absolute(one).ok() == path::absolute(other).ok())
}
