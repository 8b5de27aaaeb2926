//! One run of a command, and all that surrounds its work: the seed, signals, the journal, progress and saving.

use std::io::{self, IsTerminal};

use super::args::Args;
use super::error::Error;
use super::journal::{Job, Journal};
use super::output::page::PageFile;
use super::output::stream::Stream;
use super::output::{Options, Output};
use super::progress::Progress;
use super::signals::{self, Stop};
use super::{console, environment};
use crate::base::rows::Layout;
use crate::base::watch::Watch;
use crate::games::engine::Ending;
use crate::games::error::RunError;
use crate::games::simulation::Recording;
use crate::games::study::{Study, StudyError};
use crate::present::fault::{Fault, fault, quoted_path};
use crate::present::format::TableCapacity;
use crate::present::format::choice::TableSet;
use crate::present::format::document::{Document, Heading};
use crate::present::lang::{Lang, Text, text};
use crate::present::report::Audience;
use crate::present::screen;

/// A command opens one, has it conduct its study, and finishes it with the document.
pub struct Invocation {
    pub lang: Lang,
    pub seed: u64,
    /// Whether the seed had to be drawn, now or when the journal was begun.
    pub seed_is_drawn: bool,
    pub options: Options,
    pub journal: Journal,
    is_quiet: bool,
    /// The outputs are prepared as late as they can be, so that bad input touches no file.
    output: Option<Output>,
    /// A journal that could not be saved fails the command only once the results are out.
    journal_failure: Option<Error>,
}

impl Invocation {
    /// Reads the flags that commands share, reports the faults of every flag read so far, and locks the journal.
    pub fn open(args: &mut Args, tables: TableSet) -> Result<Self, Error> {
        let typed_seed = args.seed();
        let options = args.output_options(tables);
        args.start_threads();
        args.check()?;
        let journal = match (args.merged.take(), args.path("journal")) {
            (Some(merged), _) => merged,
            (None, Some(path)) => {
                args.refuse_overwrite(&path)?;
                Journal::open(path)?
            }
            (None, None) => Journal::default(),
        };
        let seed = match typed_seed.or(journal.seed()) {
            Some(seed) => seed,
            None => environment::draw_seed()?,
        };
        Ok(Self {
            lang: args.lang,
            seed,
            seed_is_drawn: typed_seed.is_none(),
            options,
            journal,
            is_quiet: args.is_on("quiet"),
            output: None,
            journal_failure: None,
        })
    }

    pub fn audience(&self) -> Audience<'_> {
        Audience { lang: self.lang, reads_text: self.options.shows_text(), tables: &self.options.tables }
    }

    /// Refuses a shard whose seed would be its own.
    pub fn check_shared_seed(&self) -> Result<(), Fault> {
        if !self.seed_is_drawn || self.journal.job.is_some() {
            return Ok(());
        }
        Err(fault!(
            "--shard needs a seed, or each shard would draw its own",
            "--shard exige une graine, sinon chaque part tirerait la sienne";
            "give every shard the same --seed", "donnez le même --seed à toutes les parts"))
    }

    /// Tells a seed that the user did not choose, where standard output will not.
    pub fn mention_drawn_seed(&self) {
        let seed = self.seed;
        if self.seed_is_drawn && self.options.format.holds == TableCapacity::One {
            console::note(self.lang, &text!("seed {seed}", "graine {seed}"));
        }
    }

    /// Warns of a long wait, also where no progress bar is seen.
    pub fn announce_solve(&self, seconds: f64) {
        if let Some(note) = screen::duration::slow_solve(seconds) {
            console::note(self.lang, &note);
        }
    }

    /// Checks every place that the results go to. From then on, a signal stops the work and not the program.
    pub fn output(&mut self) -> Result<&mut Output, Fault> {
        let output = self.take_output()?;
        Ok(self.output.insert(output))
    }

    fn take_output(&mut self) -> Result<Output, Fault> {
        if let Some(output) = self.output.take() {
            return Ok(output);
        }
        signals::listen(self.options.out.is_some() || self.journal.is_in_use());
        Output::prepare(self.options.clone())
    }

    /// Drops `--out`, for a dry run.
    pub fn save_nothing(&mut self) -> Result<(), Fault> {
        self.options.out = None;
        self.output = Some(Output::prepare(self.options.clone())?);
        Ok(())
    }

    /// Conducts a study with a progress bar, and with the journal if there is one.
    pub fn conduct<S: Study>(&mut self, study: &S, job: Job) -> Result<S::Results, Error> {
        let kernel = environment::kernel()?;
        self.output()?;
        self.mention_drawn_seed();
        self.announce_solve(study.seconds_to_solve());
        let results = self.play(job, |journal, progress| {
            let runner = journal.runner(kernel);
            let results = study.conduct(&runner, &progress);
            Played { results, is_finished: runner.is_finished() }
        })?;
        results.map_err(|error| self.explain(error))
    }

    /// Does work that plays no game, and takes about so many seconds, with a progress bar.
    pub fn solve<T>(
        &mut self,
        seconds: f64,
        work: impl FnOnce(&dyn Watch) -> Result<T, RunError>,
    ) -> Result<T, Error> {
        self.output()?;
        self.announce_solve(seconds);
        let solved = work(&Progress::new(self.lang, self.is_quiet));
        solved.map_err(|error| self.explain(error.into()))
    }

    /// Conducts a study whose table `games` is written while it is played.
    pub fn stream<S: Study>(
        &mut self,
        study: &S,
        heading: &Heading,
        layout: Layout,
    ) -> Result<S::Results, Error> {
        if self.journal.is_in_use() {
            return Err(Error::from(fault!(
                "a journal keeps counts and no single game, so it cannot give the table games",
                "un journal garde des effectifs, et aucune partie : il ne peut pas donner la table games";
                "drop --table games, or ask for it in a run with no journal",
                "retirez --table games, ou demandez-la dans une simulation sans journal")));
        }
        let kernel = environment::kernel()?;
        self.output()?.check_rows(&layout)?;
        self.mention_drawn_seed();
        self.announce_solve(study.seconds_to_solve());
        // Rows on the terminal show the progress themselves, and a bar would tear them.
        let rows_are_on_screen = self.options.out.is_none() && io::stdout().is_terminal();
        let progress = Progress::new(self.lang, self.is_quiet || rows_are_on_screen);
        let recording = Recording::new(kernel, Stream::new(self.output()?, heading, layout));
        let results = study.conduct(&recording, &progress);
        drop(progress);
        recording.into_recorder().finish()?;
        results.map_err(|error| self.explain(error))
    }

    /// Keeps the journal while `work` plays.
    pub fn play<T>(
        &mut self,
        job: Job,
        work: impl FnOnce(&Journal, Progress) -> Played<T>,
    ) -> Result<T, Error> {
        self.output()?;
        let is_resumed = self.journal.job.is_some();
        self.journal.begin(job, self.lang)?;
        if is_resumed && let Some(shown) = self.journal.path().map(quoted_path) {
            let note = text!("carrying on from the journal {shown}", "reprise du journal {shown}");
            console::note(self.lang, &note);
        }
        let played = work(&self.journal, Progress::new(self.lang, self.is_quiet));
        self.journal_failure = self.journal.close(played.is_finished).err();
        Ok(played.results)
    }

    /// Ends the command if it has been asked to stop.
    pub fn heed_signals(&self) -> Result<(), Error> {
        Ok(signals::check()?)
    }

    /// Writes the document, then the warnings, and tells how the command ends.
    pub fn finish(mut self, document: &Document, warnings: &[Text], ending: Ending) -> Result<(), Error> {
        let is_interrupted = ending == Ending::Interrupted;
        if is_interrupted && signals::check() == Err(Stop::ClosedPipe) {
            return Err(Stop::ClosedPipe.into());
        }
        self.take_output()?.finish(document)?;
        for warning in warnings {
            console::warn(self.lang, warning);
        }
        if is_interrupted {
            return Err(self.interrupted());
        }
        self.journal_failure.map_or(Ok(()), Err)
    }

    /// Ends a command that has no results.
    pub fn explain(&mut self, error: StudyError) -> Error {
        match error {
            StudyError::Failed(RunError::Stopped) if signals::check() == Err(Stop::Interrupted) => {
                let note =
                    text!("interrupted before there was any result", "interrompu avant le premier résultat");
                console::note(self.lang, &note);
                self.interrupted()
            }
            StudyError::Failed(error) => error.into(),
            StudyError::GivenUp { .. } => Error::Failed(error.into()),
        }
    }

    /// Tells how to carry on, if the journal was saved.
    fn interrupted(&mut self) -> Error {
        if let Some(failure) = self.journal_failure.take() {
            return failure;
        }
        if let Some(shown) = self.journal.path().map(quoted_path) {
            let note = text!(
                "The same command carries on from the journal {shown}.",
                "La même commande reprendra au journal {shown}."
            );
            console::note(self.lang, &note);
        }
        Error::Stopped(Stop::Interrupted)
    }
}

/// What came of the work that a journal was kept for.
pub struct Played<T> {
    pub results: T,
    /// Whether every run is over.
    pub is_finished: bool,
}

/// Makes a web page with a progress bar, and saves it. Gives its path, as a message quotes it.
pub fn save_page(
    args: &Args,
    default_path: &str,
    make: impl FnOnce(&dyn Watch) -> Result<String, RunError>,
) -> Result<String, Error> {
    signals::catch();
    let file = PageFile::prepare(args.path("out").unwrap_or(default_path.into()))?;
    let page = make(&Progress::new(args.lang, args.is_on("quiet")));
    if page == Err(RunError::Stopped) {
        let note = text!("interrupted: no page was written", "interrompu : aucune page n'a été écrite");
        console::note(args.lang, &note);
    }
    let shown = file.shown.clone();
    file.save(&page?)?;
    Ok(shown)
}
