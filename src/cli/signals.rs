//! Reasons to stop early that come from outside: Ctrl-C, or a reader that has gone away.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static PIPE_CLOSED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    Interrupted,
    /// The reader of standard output went away.
    ClosedPipe,
}

impl Stop {
    pub fn exit_code(self) -> u8 {
        if self == Self::Interrupted { 130 } else { 0 }
    }
}

/// The reason to stop, if there is one.
pub fn check() -> Result<(), Stop> {
    match (INTERRUPTED.load(Relaxed), PIPE_CLOSED.load(Relaxed)) {
        (true, _) => Err(Stop::Interrupted),
        (_, true) => Err(Stop::ClosedPipe),
        _ => Ok(()),
    }
}

/// From now on, Ctrl-C asks the command to stop and report, and no longer kills it.
pub fn catch_ctrl_c() {
    // Where no handler can be set, Ctrl-C kills the program, which spoils no file.
    let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Relaxed));
}

/// Catches Ctrl-C, and watches for a closed pipe unless the run also has a file to save.
pub fn listen(saves_a_file: bool) {
    catch_ctrl_c();
    if !saves_a_file {
        watch_stdout();
    }
}

/// Notices a closed pipe even while nothing is being written. Other systems notice at the next write.
fn watch_stdout() {
    #[cfg(unix)]
    let _ = std::thread::Builder::new().spawn(|| {
        use rustix::event::{PollFd, PollFlags, poll};
        let stdout = std::io::stdout();
        let mut watched = [PollFd::new(&stdout, PollFlags::empty())];
        if poll(&mut watched, None).is_ok()
            && watched[0].revents().intersects(PollFlags::ERR | PollFlags::HUP)
        {
            PIPE_CLOSED.store(true, Relaxed);
        }
    });
}
