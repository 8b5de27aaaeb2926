//! The `games` table, written while the games are played.

use super::Output;
use crate::base::rows::{Layout, Rows};
use crate::base::watch::Stopped;
use crate::cli::error::Error;
use crate::games::engine::Recorder;
use crate::present::format::document::Heading;

pub struct Stream<'a> {
    output: &'a mut Output,
    heading: &'a Heading,
    layout: Layout,
    /// A write that fails stops the run, and its error waits here.
    failure: Option<Error>,
}

impl<'a> Stream<'a> {
    pub fn new(output: &'a mut Output, heading: &'a Heading, layout: Layout) -> Self {
        Self { output, heading, layout, failure: None }
    }

    /// Gives the error that stopped the run, if one did.
    pub fn finish(self) -> Result<(), Error> {
        self.failure.map_or(Ok(()), Err)
    }

    fn stop(&mut self, error: Error) -> Stopped {
        self.failure = Some(error);
        Stopped
    }
}

impl Recorder for Stream<'_> {
    fn begin(&mut self) -> Result<Option<Rows>, Stopped> {
        let rows = self.output.begin_rows(self.heading, &self.layout).map_err(|error| self.stop(error))?;
        Ok(Some(rows))
    }

    fn receive(&mut self, rows: Rows) -> Result<(), Stopped> {
        self.output.write_rows(&rows).map_err(|error| self.stop(error))
    }
}
