//! "A small simulation shows it": games played, against the exact distribution.

use super::{Claim, Verdict};
use crate::base::stats::{fit, interval};
use crate::cli::progress::Progress;
use crate::games::engine::{Audience, Ending, Goal, Run};
use crate::games::hikers::exact::{Solution, Turns};
use crate::games::hikers::setup::Setup;
use crate::games::hikers::tally::Tally;
use crate::games::simulation::Simulation;
use crate::present::fault::Error;
use crate::present::lang::{Lang, Text, say, text};
use crate::present::screen::exact::standard_errors;

/// Each test raises a false alarm in about one run of 10,000.
const LEVEL: f64 = 1e-4;
const WIDEST_GAP: f64 = 3.9;
/// The turns that a run of the default length may take in all.
const BUDGET: f64 = 1e8;
const FEWEST_GAMES: u64 = 100;

/// The default number of games, divided by ten until the run is quick.
pub fn affordable_games(setup: &Setup, exact: &Solution, turns: &Turns) -> u64 {
    let unfinished = exact.never + turns.cut.map_or(0.0, |cut| cut.late);
    let finished = (1.0 - unfinished) * expected_mean(exact, turns).unwrap_or(0.0);
    let each = finished + unfinished * f64::from(setup.max_turns);
    let mut games = Goal::DEFAULT_GAMES;
    while games > FEWEST_GAMES && games as f64 * each > BUDGET {
        games /= 10;
    }
    games
}

pub fn claim(
    setup: &Setup,
    exact: &Solution,
    seed: u64,
    games: u64,
    audience: &mut dyn Audience,
) -> Result<Run<Claim>, Error> {
    let mut run = Simulation::new(seed, Goal::new(Some(games), None)).hikers(setup, audience)?;
    match run.ending {
        Ending::Interrupted if run.games == 0 => return Err(Error::Interrupted),
        Ending::Endless { games } => {
            (run.tally, run.games) = (Tally { unfinished: games, ..Tally::default() }, games)
        }
        _ => {}
    }
    let turns = exact.turns(run.tally.turns.max().unwrap_or(0), setup.max_turns, &Progress::unseen())?;
    Ok(run.map(|tally| {
        let test = Test::new(&tally, exact, &turns);
        let evidence = Text::with(|lang| test.in_words(lang, setup.max_turns) + &how_many(lang, exact));
        let claim = text!(
            "A small simulation, run many times, shows it",
            "Une petite simulation, souvent répétée, le montre"
        );
        Claim { id: "simulation", verdict: test.verdict(), claim, evidence }
    }))
}

/// The mean of the games that end within the cap.
fn expected_mean(exact: &Solution, turns: &Turns) -> Option<f64> {
    turns.cut.map_or(exact.means.map(|[turns, ..]| turns), |cut| cut.mean)
}

struct Test<'a> {
    tally: &'a Tally,
    exact: &'a Solution,
    is_cut: bool,
    expected: Option<f64>,
    /// Between the simulated and the expected mean, in standard errors.
    gap: Option<f64>,
    p_value: Option<f64>,
}

impl<'a> Test<'a> {
    fn new(tally: &'a Tally, exact: &'a Solution, turns: &Turns) -> Self {
        let expected = expected_mean(exact, turns);
        // Rare long games make either spread too small at times, so the larger one counts.
        let gap = tally.turns.mean().zip(expected).and_then(|(mean, expected)| {
            let sd = turns.cut.map_or(exact.sd(), |_| turns.sd_within_cap())?.max(tally.turns.sd()?);
            (sd > 0.0).then(|| (mean - expected).abs() * (tally.turns.total() as f64).sqrt() / sd)
        });
        let p_value = fit::p_value(&tally.turns, tally.games(), &turns.chances);
        Self { tally, exact, is_cut: turns.cut.is_some(), expected, gap, p_value }
    }

    fn disagrees(&self) -> bool {
        let is_impossible = self.expected.is_none() && self.tally.turns.total() > 0;
        let misfits = |p_value| p_value < LEVEL || self.gap.is_some_and(|gap| gap > WIDEST_GAP);
        is_impossible || self.p_value.is_some_and(misfits)
    }

    fn verdict(&self) -> Verdict {
        if self.disagrees() {
            Verdict::Fails
        } else if self.p_value.is_none() || self.tally.unfinished > 0 || self.exact.dead_end.is_some() {
            Verdict::Caveat
        } else {
            Verdict::Holds
        }
    }

    fn in_words(&self, lang: Lang, cap: u32) -> String {
        let (games, cap) = (lang.games(self.tally.games()), lang.turns(cap.into()));
        let Some(mean) = self.tally.turns.mean().map(|mean| lang.decimal(mean, 3)) else {
            let agreement = match self.disagrees() {
                true => lang.pick("against the calculation", "contrairement au calcul"),
                false => lang.pick("in line with the calculation", "en accord avec le calcul"),
            };
            return say!(
                lang,
                "In {games}, no hiker is home after {cap}, {agreement}. A simulation cannot tell slow from never.",
                "Sur {games}, personne n'est arrivé après {cap}, {agreement}. Une simulation ne distingue pas « tard » de « jamais »."
            );
        };
        let mut words = say!(lang, "Mean of {games}: {mean} turns", "Moyenne de {games} : {mean} lancers");
        if let Some((expected, gap)) = self.expected.zip(self.gap) {
            let (expected, gap) = (lang.decimal(expected, 3), standard_errors(lang, gap));
            let cut =
                if self.is_cut { say!(lang, " within {cap}", " en {cap} au plus") } else { String::new() };
            words +=
                &say!(lang, ", {gap} from the exact {expected}{cut}", ", à {gap} des {expected} exacts{cut}");
        }
        let p_value = |p: f64| if p < 0.01 { lang.decimal(p, 5) } else { lang.decimal(p, 2) };
        words += &match self.p_value.map(p_value) {
            None => say!(
                lang,
                ". That is too few to test the distribution.",
                ". C'est trop peu pour tester la distribution."
            ),
            Some(p) if self.disagrees() => say!(
                lang,
                ". The games do not fit the calculation (chi-squared test: p = {p}).",
                ". Les parties contredisent le calcul (test du khi-deux : p = {p})."
            ),
            Some(p) => say!(
                lang,
                ". The whole distribution fits (chi-squared test: p = {p}).",
                ". Toute la distribution concorde (test du khi-deux : p = {p})."
            ),
        };
        if self.tally.unfinished > 0 {
            let unfinished = lang.games(self.tally.unfinished);
            words += &say!(
                lang,
                " Unfinished after {cap}: {unfinished}, so the run cannot show \"always\".",
                " Sans arrivée après {cap} : {unfinished} ; l'essai ne montre donc pas « toujours »."
            );
        }
        words
    }
}

/// The games whose 95% interval for the mean is a tenth of a turn either way.
fn how_many(lang: Lang, exact: &Solution) -> String {
    let Some(sd) = exact.sd() else { return String::new() };
    let root = interval::Z * sd / 0.1;
    let unit = libm::exp10((libm::log10(root * root).floor() - 1.0).max(0.0)).round();
    let games = lang.figure((root * root / unit).round().max(1.0) * unit, 0);
    say!(
        lang,
        " Knowing the mean to ±0.1 takes some {games} games; to ±0.01, a hundred times more.",
        " Connaître la moyenne à ±0,1 demande environ {games} parties ; à ±0,01, cent fois plus."
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::present::scenario::Request;

    #[test]
    fn games_played_by_other_rules_fail_the_test() {
        let setup = Request::hikers_for_tests("walk");
        let exact = crate::games::hikers::exact::solve(&setup, &Progress::unseen()).unwrap();
        let verdict =
            |line| claim(&Request::hikers_for_tests(line), &exact, 1, 50_000, &mut ()).unwrap().tally.verdict;
        assert_eq!(verdict("walk"), Verdict::Holds);
        assert_eq!(verdict("walk --obstacles r5c5"), Verdict::Fails);
    }
}
