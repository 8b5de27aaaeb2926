//! The `games` table, written while the games are played.

use crate::base::rows::{Layout, Rows, STREAMED};
use crate::base::watch::Stopped;
use crate::cli::error::Error;
use crate::cli::output::Output;
use crate::games::engine::Recorder;
use crate::present::format::document::Heading;

/// A failure stops the run, and is kept.
pub struct Stream<'a> {
    pub output: &'a mut Output,
    pub heading: &'a Heading,
    pub layout: Layout,
    pub written: Result<(), Error>,
}

impl Stream<'_> {
    fn keep<T>(&mut self, done: Result<T, Error>) -> Result<T, Stopped> {
        done.map_err(|error| self.written = Err(error)).or(Err(Stopped))
    }
}

impl Recorder for Stream<'_> {
    fn begin(&mut self) -> Result<Option<Rows>, Stopped> {
        let rows = self.output.wants(STREAMED).then(|| self.output.begin_rows(self.heading, &self.layout));
        self.keep(rows.transpose())
    }

    fn receive(&mut self, rows: Rows) -> Result<(), Stopped> {
        let written = self.output.write_rows(&rows);
        self.keep(written)
    }
}
