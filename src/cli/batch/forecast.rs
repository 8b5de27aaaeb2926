//! `--dry-run`: the scenarios, the games and the time to expect.

use std::collections::HashSet;
use std::time::Duration;

use super::outcome::Outcome;
use super::run::{Results, Settings};
use super::{Batch, cost, solver};
use crate::cli::journal::Journal;
use crate::games::{exact, footprint};
use crate::present::lang::{Lang, Text, say};
use crate::present::screen::duration::{self, rounded};

const TRIAL: Duration = Duration::from_secs(2);

/// The scenarios with no results, and what to expect of them.
pub fn make(batch: Batch, numbers: &[usize], settings: Settings, journal: &Journal) -> (Results, Text) {
    let costs = cost::estimate(&batch, numbers, settings.kernel, TRIAL);
    let mut games = 0;
    let mut before = 0;
    let mut seconds = 0.0;
    let mut is_known = true;
    let mut outcomes = Vec::new();
    let mut solves = HashSet::new();
    for (&number, cost) in numbers.iter().zip(costs) {
        let scenario = batch.scenario(number);
        let (played, is_over) = journal.played(number);
        let left = if is_over { 0 } else { cost.games.saturating_sub(played) };
        (games, before) = (games + left, before + played);
        seconds += if is_over { 0.0 } else { cost.seconds(left) };
        is_known &= scenario.goal().precision.is_none();
        let setup = scenario.request.check();
        // Smaller solves take less than a second.
        let is_large = |setup| {
            settings.exact && exact::check(setup).is_ok() && footprint::of_solve(setup) > solver::MEMORY / 32
        };
        solves.extend(setup.as_ref().is_ok_and(is_large).then(|| scenario.setup_line()));
        outcomes.push((number, if setup.is_ok() { Outcome::Planned } else { Outcome::Impossible }));
    }

    let threads = cost::working_threads();
    let words = Text::with(|lang| {
        let scenarios =
            lang.counted(numbers.len() as u64, ("scenario", "scenarios"), ("scénario", "scénarios"));
        let games = if is_known {
            lang.games(games)
        } else {
            say!(lang, "about {}", "environ {}", lang.games(rounded(games)))
        };
        let time = time(lang, seconds / threads as f64);
        let threads =
            lang.counted(threads as u64, ("thread", "threads"), ("fil d'exécution", "fils d'exécution"));
        let mut words = say!(
            lang,
            "{scenarios}, {games} to play: {time} on {threads}.",
            "{scenarios}, {games} à jouer : {time} sur {threads}."
        );
        if before > 0 {
            words += &say!(
                lang,
                " The journal already holds {}.",
                " Le journal contient déjà {}.",
                lang.games(before)
            );
        }
        if !solves.is_empty() {
            let solves = lang.counted(
                solves.len() as u64,
                ("large solve", "large solves"),
                ("gros calcul", "gros calculs"),
            );
            words += &say!(
                lang,
                " --exact adds {solves}, of up to about a minute each.",
                " --exact y ajoute {solves}, d'une minute environ au plus chacun."
            );
        }
        words + lang.pick(" This dry run saved nothing.", " Cet essai n'a rien enregistré.")
    });
    (Results { batch, settings, outcomes }, words)
}

fn time(lang: Lang, seconds: f64) -> String {
    if seconds < 0.1 {
        return say!(lang, "under 0.1 s", "moins de 0,1 s");
    }
    say!(lang, "about {}", "environ {}", duration::spelled(lang, seconds))
}
