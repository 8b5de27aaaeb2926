//! Reasons to stop early that come from outside: Ctrl-C, or a reader that has gone away.
//!
//! Long loops ask [`requested`] now and then. What they return after that is thrown away.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::present::fault::Error;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static PIPE_CLOSED: AtomicBool = AtomicBool::new(false);

#[inline(always)]
pub fn requested() -> bool {
    INTERRUPTED.load(Relaxed) || PIPE_CLOSED.load(Relaxed)
}

/// The reason to stop, if there is one, as the error that ends the command.
pub fn check() -> Result<(), Error> {
    if INTERRUPTED.load(Relaxed) {
        Err(Error::Interrupted)
    } else if PIPE_CLOSED.load(Relaxed) {
        Err(Error::ClosedPipe)
    } else {
        Ok(())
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
