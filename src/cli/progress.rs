//! The command's watch: a bar with the rate and the time left, which stops the work at a signal.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use console::Term;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle, TermLike};

use super::signals;
use crate::base::watch::{Stage, Watch};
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
    stage: Mutex<Stage>,
    /// The thread that shows the bar, even while no work comes in. Hanging up on it ends it.
    clock: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub fn new(lang: Lang, quiet: bool) -> Self {
        let bar = ProgressBar::hidden().with_style(style(lang, Stage::Playing));
        let is_seen = !quiet
            && io::stderr().is_terminal()
            && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
        let clock = is_seen.then(|| start_clock(bar.clone())).flatten();
        Self { lang, bar, stage: Mutex::new(Stage::Playing), clock }
    }

    pub fn is_seen(&self) -> bool {
        self.clock.is_some()
    }

    /// For a batch, whose units are its cost: shows which of `all` its scenarios was last begun.
    pub fn count_scenarios(&self, begun: Arc<AtomicUsize>, all: usize) {
        let lang = self.lang;
        self.bar.set_style(with_words(move |state| {
            let [now, all] =
                [begun.load(Relaxed).clamp(1, all.max(1)), all].map(|count| lang.count(count as u64));
            match state.pos() {
                0 => say!(lang, "scenario {now} of {all}", "scénario {now} sur {all}"),
                _ => say!(
                    lang,
                    "scenario {now} of {all}, {} left",
                    "scénario {now} sur {all}, reste {}",
                    left(state)
                ),
            }
        }));
    }
}

impl Watch for Progress {
    fn advance(&self, stage: Stage, done: u64, total: u64) {
        if self.clock.is_none() {
            return;
        }
        if self.stage.lock().is_ok_and(|mut shown| std::mem::replace(&mut *shown, stage) != stage) {
            self.bar.set_style(style(self.lang, stage));
            self.bar.reset();
        }
        let before = self.bar.length();
        if before != Some(total) {
            self.bar.set_length(total);
        }
        self.bar.set_position(done);
        // What a journal already held says nothing of the rate.
        if before.is_none() {
            self.bar.reset_eta();
        }
    }

    fn wants_to_stop(&self) -> bool {
        signals::check().is_err()
    }
}

fn style(lang: Lang, stage: Stage) -> ProgressStyle {
    with_words(move |state| {
        let rate = lang.count(state.per_sec() as u64);
        let left = left(state);
        match stage {
            Stage::Playing if state.pos() == 0 => {
                say!(lang, "playing the first games", "premières parties en cours")
            }
            Stage::Playing => say!(lang, "{rate} games/s, {left} left", "{rate} parties/s, reste {left}"),
            Stage::Listing => say!(lang, "exact: listing the moves", "calcul exact : liste des coups"),
            Stage::Solving => say!(lang, "exact: solving the chain", "calcul exact : résolution"),
            Stage::Distribution => say!(lang, "exact: the distribution", "calcul exact : distribution"),
            Stage::Enumerating => say!(lang, "exact: every race", "calcul exact : toutes les courses"),
        }
    })
}

fn with_words(words: impl Fn(&ProgressState) -> String + Clone + Send + Sync + 'static) -> ProgressStyle {
    let write = move |state: &ProgressState, out: &mut dyn std::fmt::Write| {
        let _ = out.write_str(&for_terminal(&words(state)));
    };
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {words}");
    style.expect("the template is valid").with_key("words", write)
}

fn left(state: &ProgressState) -> String {
    let seconds = state.eta().as_secs();
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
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
