//! Standard error: errors, warnings, notes and the progress bar.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

use super::{Screen, for_terminal};
use crate::error::Fault;
use crate::lang::{Lang, Text, say};

/// A run shorter than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);

pub fn error(lang: Lang, fault: &Fault) {
    tell(lang, lang.pick("error: ", "erreur : "), &[&fault.problem, &fault.fix]);
}

pub fn warn(lang: Lang, warning: &Text) {
    tell(lang, lang.pick("warning: ", "attention : "), &[warning]);
}

pub fn note(lang: Lang, note: &Text) {
    tell(lang, "", &[note]);
}

fn tell(lang: Lang, label: &str, paragraphs: &[&Text]) {
    let mut screen = Screen::new(lang);
    for (index, paragraph) in paragraphs.iter().enumerate() {
        screen.hanging(if index == 0 { label } else { "  " }, "  ", paragraph.get(lang));
    }
    // With standard error gone, there is nobody left to tell.
    let _ = io::stderr().write_all(screen.into_text().as_bytes());
}

/// A bar with the rate and the time left. It appears once the work has lasted a while, only on a
/// terminal, and is wiped when dropped. Threads may share it.
pub struct Progress {
    bar: ProgressBar,
    /// When to appear; never, under `--quiet`.
    due: Option<Instant>,
    shown: std::sync::Once,
}

impl Progress {
    /// `unit` is what is counted, in the plural.
    pub fn new(lang: Lang, quiet: bool, unit: &'static str) -> Self {
        let pace = move |state: &ProgressState, out: &mut dyn std::fmt::Write| {
            let (rate, seconds) = (lang.count(state.per_sec() as u64), state.eta().as_secs());
            let left = format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
            let _ = out.write_str(&for_terminal(&say!(
                lang,
                "{rate} {unit}/s, {left} left",
                "{rate} {unit}/s, reste {left}"
            )));
        };
        let style =
            ProgressStyle::with_template("{wide_bar} {percent:>3}%  {pace}").expect("the template is valid");
        let bar = ProgressBar::hidden().with_style(style.with_key("pace", pace));
        Self { bar, due: (!quiet).then(|| Instant::now() + PATIENCE), shown: std::sync::Once::new() }
    }

    pub fn expect(&self, total: u64) {
        self.bar.set_length(total);
    }

    pub fn reach(&self, done: u64) {
        if self.due.is_some_and(|due| Instant::now() >= due) {
            self.shown.call_once(|| self.bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
        self.bar.set_position(done);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
