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

/// The bar appears once the work has lasted a while, only on a terminal, and is wiped when dropped.
/// Threads may share it.
pub struct Progress {
    lang: Lang,
    bar: ProgressBar,
    stage: Mutex<Stage>,
    /// It is `None` where no bar is to be shown.
    timer: Option<Timer>,
}

/// A thread that shows the bar after a while, even if no work comes in meanwhile.
struct Timer {
    /// Dropping this ends the thread at once.
    cancel: Sender<()>,
    thread: JoinHandle<()>,
}

impl Progress {
    pub fn new(lang: Lang, quiet: bool) -> Self {
        let bar = ProgressBar::hidden().with_style(style(lang, Stage::Playing));
        let is_seen = !quiet
            && io::stderr().is_terminal()
            && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
        let timer = if is_seen { start_timer(bar.clone()) } else { None };
        Self { lang, bar, stage: Mutex::new(Stage::Playing), timer }
    }

    pub fn is_seen(&self) -> bool {
        self.timer.is_some()
    }

    /// Shows which of a batch's scenarios was last begun. Its bar counts costs and not games, so it has no rate.
    pub fn count_scenarios(&self, begun: Arc<AtomicUsize>, all: usize) {
        let lang = self.lang;
        self.bar.set_style(with_words(move |state| {
            let now = lang.count(begun.load(Relaxed).clamp(1, all.max(1)) as u64);
            let all = lang.count(all as u64);
            match state.pos() {
                0 => say!(lang, "scenario {now} of {all}", "scénario {now} sur {all}"),
                _ => say!(
                    lang,
                    "scenario {now} of {all}, {} left",
                    "scénario {now} sur {all}, reste {}",
                    time_left(state)
                ),
            }
        }));
    }
}

impl Watch for Progress {
    fn advance(&self, stage: Stage, done: u64, total: u64) {
        if self.timer.is_none() {
            return;
        }
        let mut is_new_stage = false;
        if let Ok(mut shown) = self.stage.lock()
            && *shown != stage
        {
            is_new_stage = true;
            *shown = stage;
            self.bar.set_style(style(self.lang, stage));
            self.bar.reset();
        }
        let earlier_total = self.bar.length();
        if earlier_total != Some(total) {
            self.bar.set_length(total);
        }
        self.bar.set_position(done);
        // What a journal already held says nothing of the rate.
        if is_new_stage || earlier_total.is_none() {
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
        let left = time_left(state);
        match stage {
            Stage::Playing if state.pos() == 0 => {
                say!(lang, "playing the first games", "premières parties en cours")
            }
            Stage::Playing => say!(lang, "{rate} games/s, {left} left", "{rate} parties/s, reste {left}"),
            Stage::Listing => say!(lang, "exact: listing the moves", "calcul exact : liste des coups"),
            Stage::Solving => say!(lang, "exact: solving the chain", "calcul exact : résolution"),
            Stage::Distribution => say!(lang, "exact: the distribution", "calcul exact : distribution"),
            Stage::Enumerating => say!(lang, "exact: every race", "calcul exact : toutes les courses"),
            Stage::Learning => say!(lang, "expert: solving the race", "expert : résolution de la course"),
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

fn time_left(state: &ProgressState) -> String {
    let seconds = state.eta().as_secs();
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

fn start_timer(bar: ProgressBar) -> Option<Timer> {
    let (cancel, cancelled) = mpsc::channel();
    let show = move || {
        if cancelled.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
            let terminal = Box::new(WithMargin(Term::buffered_stderr()));
            bar.set_draw_target(ProgressDrawTarget::term_like_with_hz(terminal, REDRAWS_PER_SECOND));
            bar.tick();
        }
    };
    let thread = thread::Builder::new().spawn(show).ok()?;
    Some(Timer { cancel, thread })
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(Timer { cancel, thread }) = self.timer.take() {
            drop(cancel);
            let _ = thread.join();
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
