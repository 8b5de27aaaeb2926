//! The ways a command can fail, and the exit code of each.

use std::io;

use super::signals::{self, Stop};
use crate::games::error::RunError;
use crate::present::fault::{Fault, fault};

#[derive(Debug)]
pub enum Error {
    /// Bad flags, values or input, found before any game is played.
    Usage(Vec<Fault>),
    /// A run that cannot be done or saved.
    Failed(Fault),
    /// What there was to report has been reported.
    Stopped(Stop),
}

impl Error {
    pub fn exit_code(&self) -> u8 {
        match self {
            Self::Usage(_) => 2,
            Self::Failed(_) => 1,
            Self::Stopped(stop) => stop.exit_code(),
        }
    }

    pub fn of_stdout(error: io::Error) -> Self {
        // A terminal that hangs up takes standard output with it.
        if signals::check() == Err(Stop::Interrupted) {
            return Self::Stopped(Stop::Interrupted);
        }
        // Windows has one more word for it, ERROR_PIPE_NOT_CONNECTED.
        if error.kind() == io::ErrorKind::BrokenPipe || (cfg!(windows) && error.raw_os_error() == Some(233)) {
            return Self::Stopped(Stop::ClosedPipe);
        }
        Self::Failed(fault!(
            "cannot write to standard output: {error}",
            "écriture impossible sur la sortie standard : {error}";
            "check where it is redirected to", "vérifiez vers où elle est redirigée"))
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self::Usage(vec![fault])
    }
}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl From<RunError> for Error {
    fn from(error: RunError) -> Self {
        match error {
            RunError::Stopped => Self::Stopped(signals::check().err().unwrap_or(Stop::Interrupted)),
            RunError::Unsettled | RunError::Endless { .. } => Self::Failed(error.into()),
            _ => Fault::from(error).into(),
        }
    }
}
