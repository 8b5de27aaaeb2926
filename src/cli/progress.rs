//! A bar with the rate and the time left.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use console::Term;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle, TermLike};

use crate::base::rows::Rows;
use crate::games::engine::Audience;
use crate::present::fault::Error;
use crate::present::lang::{Lang, say};
use crate::present::screen::for_terminal;

/// Work shorter than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);
const REDRAWS_PER_SECOND: u8 = 10;

/// It appears once the work has lasted a while, only on a terminal, and is wiped when dropped.
/// Threads may share it.
pub struct Progress {
    lang: Lang,
    bar: ProgressBar,
    /// The thread that shows the bar, even while no work comes in. Hanging up on it ends it.
    clock: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    /// A bar for games being played.
    pub fn new(lang: Lang, quiet: bool) -> Self {
        let pace = move |state: &ProgressState, out: &mut dyn std::fmt::Write| {
            let (rate, seconds) = (lang.count(state.per_sec() as u64), state.eta().as_secs());
            let left = format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
            let pace = match state.pos() {
                0 => say!(lang, "playing the first games", "premières parties en cours"),
                _ => say!(lang, "{rate} games/s, {left} left", "{rate} parties/s, reste {left}"),
            };
            let _ = out.write_str(&for_terminal(&pace));
        };
        let style =
            ProgressStyle::with_template("{wide_bar} {percent:>3}%  {pace}").expect("the template is valid");
        Self::styled(lang, quiet, style.with_key("pace", pace))
    }

    /// A bar for work that comes in stages, each begun by [`Progress::stage`].
    pub fn in_stages(lang: Lang, quiet: bool) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {msg}");
        Self::styled(lang, quiet, style.expect("the template is valid"))
    }

    /// For work that nobody watches, or that another bar already covers.
    pub fn unseen() -> Self {
        Self { lang: Lang::En, bar: ProgressBar::hidden(), clock: None }
    }

    fn styled(lang: Lang, quiet: bool, style: ProgressStyle) -> Self {
        let bar = ProgressBar::hidden().with_style(style);
        let is_seen = !quiet
            && io::stderr().is_terminal()
            && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
        Self { lang, clock: is_seen.then(|| start_clock(bar.clone())).flatten(), bar }
    }

    /// Starts the bar afresh, under this name in English and in French.
    pub fn stage(&self, en: &'static str, fr: &'static str, total: u64) {
        self.bar.set_position(0);
        self.bar.set_message(self.lang.pick(en, fr));
        self.expect(total);
    }

    pub fn expect(&self, total: u64) {
        self.bar.set_length(total);
    }

    pub fn reach(&self, done: u64) {
        self.bar.set_position(done);
    }
}

fn start_clock(bar: ProgressBar) -> Option<(Sender<()>, JoinHandle<()>)> {
    let (line, heard) = mpsc::channel();
    let show = move || {
        if heard.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
            let terminal = Box::new(WithMargin(Term::buffered_stderr()));
            bar.set_draw_target(ProgressDrawTarget::term_like_with_hz(terminal, REDRAWS_PER_SECOND));
            bar.tick();
        }
    };
    Some((line, thread::Builder::new().spawn(show).ok()?))
}

/// Follows a run that writes no rows.
impl Audience for Progress {
    fn expect(&mut self, games: u64) {
        self.bar.set_length(games);
    }

    fn receive(&mut self, played: u64, _: Option<Rows>) -> Result<(), Error> {
        self.reach(played);
        Ok(())
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((line, clock)) = self.clock.take() {
            drop(line);
            let _ = clock.join();
        }
        self.bar.finish_and_clear();
    }
}

/// The terminal, less room for the `^C` that it echoes. That would wrap a full line, which then stays on screen.
#[derive(Debug)]
struct WithMargin(Term);

macro_rules! forward {
    ($($method:ident($($argument:ident: $type:ty)?)),*) => {
        $(fn $method(&self $(, $argument: $type)?) -> io::Result<()> {
            self.0.$method($($argument)?)
        })*
    };
}

impl TermLike for WithMargin {
    fn width(&self) -> u16 {
        self.0.width().saturating_sub(5).max(1)
    }

    forward! {
        move_cursor_up(n: usize), move_cursor_down(n: usize), move_cursor_right(n: usize), move_cursor_left(n: usize),
        write_line(text: &str), write_str(text: &str), clear_line(), flush()
    }
}
