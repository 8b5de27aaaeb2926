//! Reasons to stop early that come from outside: a signal, or a reader that has gone away.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use crate::base::watch::Watch;

/// The number of the last signal caught, or 0.
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static PIPE_CLOSED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The program got Ctrl-C, SIGTERM or SIGHUP.
    Interrupted,
    /// The reader of standard output went away.
    ClosedPipe,
}

impl Stop {
    pub fn exit_code(self) -> u8 {
        if self == Self::ClosedPipe {
            return 0;
        }
        // Shells report a signal as 128 plus its number.
        match SIGNAL.load(Relaxed) {
            signal @ 1..=15 => 128 + signal as u8,
            _ => 130,
        }
    }
}

/// Gives the reason to stop, if there is one.
pub fn check() -> Result<(), Stop> {
    if SIGNAL.load(Relaxed) != 0 {
        Err(Stop::Interrupted)
    } else if PIPE_CLOSED.load(Relaxed) {
        Err(Stop::ClosedPipe)
    } else {
        Ok(())
    }
}

/// A watch that stops the work after a given time.
pub struct Deadline {
    at: Instant,
    heeds_signals: bool,
}

impl Deadline {
    pub fn after(time: Duration, heeds_signals: bool) -> Self {
        Self { at: Instant::now() + time, heeds_signals }
    }
}

impl Watch for Deadline {
    fn wants_to_stop(&self) -> bool {
        Instant::now() >= self.at || (self.heeds_signals && check().is_err())
    }
}

/// From now on, a signal asks the command to stop and report, and no longer kills it.
pub fn catch() {
    // Where no handler can be set, the signal kills the program, which spoils no file.
    #[cfg(unix)]
    catch_signals();
    // Ctrl-Break comes this way too. The C library's imitation of signals crashes under Wine.
    #[cfg(windows)]
    let _ = ctrlc::set_handler(|| SIGNAL.store(2, Relaxed));
}

/// A signal that was ignored at the start stays ignored, as `nohup` needs. Where the system does not list
/// those, SIGHUP is left as it is.
#[cfg(unix)]
fn catch_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};
    let ignored = ignored_signals().unwrap_or(1 << (SIGHUP - 1));
    for signal in [SIGHUP, SIGINT, SIGTERM] {
        if ignored & (1 << (signal - 1)) == 0 {
            let _ = signal_hook::flag::register_usize(signal, Arc::clone(&SIGNAL), signal as usize);
        }
    }
    // A limit on the size of files then fails a write, which can be rescued, and does not kill.
    let _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
}

/// Linux lists the ignored signals as a mask, whose lowest bit stands for signal 1.
#[cfg(unix)]
fn ignored_signals() -> Option<u128> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let mask = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    u128::from_str_radix(mask.trim(), 16).ok()
}

/// Catches signals, and watches for a closed pipe unless the run also has a file to save.
pub fn listen(saves_a_file: bool) {
    catch();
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
