//! Standard error: errors, warnings, notes and the progress bar.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

use super::{Screen, for_terminal};
use crate::engine::Audience;
use crate::error::{Error, Fault};
use crate::lang::{Lang, Text, say};
use crate::output::rows::Rows;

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
    lang: Lang,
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
        Self::styled(lang, quiet, style.with_key("pace", pace))
    }

    /// A bar for work that comes in stages, each begun by [`Progress::stage`].
    pub fn in_stages(lang: Lang, quiet: bool) -> Self {
        let style = ProgressStyle::with_template("{wide_bar} {percent:>3}%  {msg}");
        Self::styled(lang, quiet, style.expect("the template is valid"))
    }

    /// For work that nobody watches, or that another bar already covers.
    pub fn unseen() -> Self {
        Self { lang: Lang::En, bar: ProgressBar::hidden(), due: None, shown: std::sync::Once::new() }
    }

    fn styled(lang: Lang, quiet: bool, style: ProgressStyle) -> Self {
        let (bar, due) = (ProgressBar::hidden().with_style(style), Instant::now() + PATIENCE);
        Self { lang, bar, due: (!quiet).then_some(due), shown: std::sync::Once::new() }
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
        if self.due.is_some_and(|due| Instant::now() >= due) {
            self.shown.call_once(|| self.bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
        self.bar.set_position(done);
    }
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
        self.bar.finish_and_clear();
    }
}
