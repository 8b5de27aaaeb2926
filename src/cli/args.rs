//! Reads the flags given to a command, and gathers every fault among them.

use std::path::{self, Path, PathBuf};

use clap::ArgMatches;
use rand::TryRng;

use crate::cli::error::Error;
use crate::cli::journal::Journal;
use crate::cli::output::{Options, TableSet, printed_formats};
use crate::games::engine::{Goal, Shard};
use crate::present::fault::{Fault, fault, quoted, quoted_path};
use crate::present::lang::{Lang, text};
use crate::present::scenario::{FLAGS, GameKind, Request, number, read};

const MOST_THREADS: u64 = 1024;
/// Beyond this, threads only cost time and memory, and no result depends on their number.
const MOST_THREADS_PER_CORE: usize = 16;
/// A drawn seed is short enough to copy by hand, and for a spreadsheet to keep whole.
const DRAWN_SEEDS: u64 = 1_000_000_000;

/// A faulty value reads as if it were not given, until [`Args::check`] reports it.
/// So does a flag that the command does not have.
pub struct Args<'a> {
    pub lang: Lang,
    matches: &'a ArgMatches,
    faults: Vec<Fault>,
    pub journal: Journal,
}

impl<'a> Args<'a> {
    pub fn new(lang: Lang, matches: &'a ArgMatches) -> Self {
        let mut given = Self { lang, matches, faults: Vec::new(), journal: Journal::default() };
        given.value("lang", |typed| Lang::from_tag(typed).ok_or_else(|| read::unknown(typed, &["en", "fr"])));
        if let Some(path) = given.path("journal") {
            let opened = given.spare(&path).and_then(|()| Journal::open(path));
            given.journal = opened.map_err(|fault| given.faults.push(fault)).unwrap_or_default();
        }
        given
    }

    /// Refuses an `--out` that would take the place of this journal.
    pub fn spare(&self, journal: &Path) -> Result<(), Fault> {
        let Some(out) = self.path("out") else { return Ok(()) };
        let is_a_table = journal.extension().is_some_and(|it| it == "csv" || it == "json");
        let in_folder = journal.file_name().filter(|_| is_a_table).map(|name| out.join(name));
        let is_the_journal = |path: &PathBuf| {
            same_file::is_same_file(path, journal)
                .unwrap_or(path::absolute(path).ok() == path::absolute(journal).ok())
        };
        let Some(shown) =
            in_folder.iter().chain([&out]).find(|it| is_the_journal(it)).map(|it| quoted_path(it))
        else {
            return Ok(());
        };
        Err(fault!("--out would overwrite the journal {shown}", "--out écraserait le journal {shown}";
            "give each its own path", "donnez à chacun son chemin"))
    }

    /// Ends the reading: every fault so far, or none.
    pub fn check(&mut self) -> Result<(), Error> {
        if self.faults.is_empty() { Ok(()) } else { Err(Error::Usage(std::mem::take(&mut self.faults))) }
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.matches.try_get_one::<bool>(name).ok().flatten() == Some(&true)
    }

    pub fn path(&self, name: &str) -> Option<PathBuf> {
        self.matches.try_get_one::<PathBuf>(name).ok().flatten().cloned()
    }

    pub fn paths(&self, name: &str) -> Vec<PathBuf> {
        self.matches.try_get_many::<PathBuf>(name).ok().flatten().into_iter().flatten().cloned().collect()
    }

    /// Each value typed for a flag. A switch that is on has one, which is empty.
    fn values(&self, name: &str) -> Vec<&'a str> {
        let values = self.matches.try_get_many::<String>(name).ok().flatten().into_iter().flatten();
        values.map(String::as_str).chain(self.is_on(name).then_some("")).collect()
    }

    /// What was typed for a flag. The values of a repeated one are joined into one list.
    pub fn typed(&self, name: &str) -> Option<String> {
        let values = self.values(name);
        match FLAGS.iter().find(|flag| flag.name == name) {
            Some(flag) => flag.joined(&values),
            None => (!values.is_empty()).then(|| values.join(",")),
        }
    }

    pub fn value<T>(&mut self, name: &str, read: impl FnOnce(&str) -> Result<T, Fault>) -> Option<T> {
        read(&self.typed(name)?).map_err(|fault| self.faults.push(fault.at_flag(name))).ok()
    }

    /// The game with the set-up flags given.
    pub fn request(&mut self, game: GameKind) -> Request {
        let (request, faults) = Request::read(game, |name| self.values(name));
        self.faults.extend(faults);
        request
    }

    pub fn goal(&mut self) -> Goal {
        Goal::new(self.value("games", number::games), self.value("precision", number::precision))
    }

    pub fn shard(&mut self) -> Option<Shard> {
        self.value("shard", |typed| {
            let (number, of) = typed.split_once('/').unwrap_or_default();
            let shard = number::whole(of, 1..=Shard::MOST.into())
                .and_then(|of| Ok(Shard { number: number::whole(number, 1..=of)? as u32, of: of as u32 }));
            let shown = quoted(typed);
            shard.or(Err(fault!("{shown} is no shard", "{shown} n'est pas une part";
                "write K/N, as in 3/8, with K from 1 to N, and N at most 100,000",
                "écrivez K/N, comme 3/8, avec K de 1 à N, et N au plus 100 000")))
        })
    }

    /// Refuses a shard whose seed would be its own.
    pub fn check_shared_seed(&self) -> Result<(), Fault> {
        if self.typed("seed").is_some() || self.journal.job.is_some() {
            return Ok(());
        }
        Err(
            fault!("--shard needs a seed, or each shard would draw its own", "--shard exige une graine, sinon chaque part tirerait la sienne";
            "give every shard the same --seed", "donnez le même --seed à toutes les parts"),
        )
    }

    /// The seed, and whether it had to be drawn, now or when the journal was begun.
    pub fn seed(&mut self) -> (u64, bool) {
        if let Some(seed) = self.value("seed", number::seed) {
            return (seed, false);
        }
        if let Some(seed) = self.journal.seed() {
            return (seed, true);
        }
        let drawn = rand::rngs::SysRng.try_next_u64().unwrap_or_else(|error| {
            let problem = text!(
                "the system gives no random seed: {error}",
                "le système ne fournit pas de graine : {error}"
            );
            self.faults.push(Fault::new(problem, text!("give one with --seed", "donnez-en une par --seed")));
            0
        });
        (drawn % DRAWN_SEEDS, true)
    }

    /// Starts the threads that `--threads` asks for. This thread is one of them.
    pub fn start_threads(&mut self) {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let asked = self.value("threads", |typed| number::count(typed, 1..=MOST_THREADS));
        let asked = asked.or_else(|| super::environment::threads().map(|threads| threads.min(MOST_THREADS)));
        let threads = asked.map_or(cores, |asked| (asked as usize).min(MOST_THREADS_PER_CORE * cores));
        if let Err(error) =
            rayon::ThreadPoolBuilder::new().num_threads(threads).use_current_thread().build_global()
        {
            self.faults.push(fault!(
                "cannot start {threads} threads: {error}",
                "impossible de lancer {threads} fils d'exécution : {error}";
                "ask for fewer with --threads", "demandez-en moins par --threads"));
        }
    }

    pub fn output_options(&mut self, offer: TableSet) -> Options {
        let named =
            self.value("table", |typed| read::choices(typed, offer.tables, |name| name)).unwrap_or_default();
        let formats = Vec::from_iter(printed_formats());
        Options {
            format: self
                .value("format", |typed| read::choice(typed, &formats, |it| it.name))
                .unwrap_or(formats[0]),
            tables: offer.tables.iter().copied().filter(|name| named.contains(name)).collect(),
            out: self.path("out"),
            decimal_comma: self.is_on("decimal-comma"),
            lang: self.lang,
        }
    }
}
