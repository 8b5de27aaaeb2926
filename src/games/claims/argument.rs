//! The sheet's argument: 21 cases, so always, and quickly, and with rebounds too.

use super::{Claim, Verdict};
use crate::base::stats::chain::{Transition, expected_totals};
use crate::games::hikers::dice::Roll;
use crate::games::hikers::exact::{Solution, Turns};
use crate::games::hikers::setup::Setup;
use crate::games::hikers::strategy::textbook_gain;
use crate::present::lang::{Lang, Text, say, text};
use crate::present::screen::exact::percentile;

/// The sheet's count of the cases that lead away, lead closer, and are neutral.
const SHEET_CASES: [u32; 3] = [3, 11, 7];
/// "Quickly" allows this many times the turns that the drift suggests.
const SLACK: f64 = 2.0;
/// On an open plane, a hiker falls this many rows behind its start less than once in 1e40.
const FURTHEST_BACK: usize = 120;

pub fn cases() -> Claim {
    let count = |weight: fn(u8) -> u32| {
        [-1, 1, 0].map(|sign| {
            let alike = Roll::cases().filter(|&(roll, _)| textbook_gain(roll).signum() == sign);
            alike.map(|(_, rolls)| weight(rolls)).sum::<u32>()
        })
    };
    let (cases, rolls) = (count(|_| 1), count(u32::from));
    let (all_cases, all_rolls) = (cases.iter().sum::<u32>(), rolls.iter().sum::<u32>());
    let verdict = match cases {
        SHEET_CASES if cases.map(|it| it * all_rolls) == rolls.map(|it| it * all_cases) => Verdict::Holds,
        SHEET_CASES => Verdict::Caveat,
        _ => Verdict::Fails,
    };
    let evidence = Text::with(|lang| {
        let [counted, weighed] = [cases, rolls].map(|counts| lang.list(&counts.map(|it| it.to_string())));
        let chance = lang.percent(f64::from(rolls[1]) / f64::from(all_rolls), 1);
        let naive = lang.percent(f64::from(cases[1]) / f64::from(all_cases), 1);
        say!(
            lang,
            "The count gives {counted}, but the cases are not equally likely: they make {weighed} of the {all_rolls} rolls. So {chance} lead closer, not {naive}.",
            "On compte bien {counted}, mais ces cas ne sont pas équiprobables : ils font {weighed} des {all_rolls} lancers. Donc {chance} rapprochent, et non {naive}."
        )
    });
    let [away, closer, neutral] = SHEET_CASES;
    let claim = text!(
        "Of 21 cases, {away} lead away, {closer} lead closer and {neutral} are neutral",
        "Sur 21 cas, {away} éloignent, {closer} rapprochent et {neutral} sont neutres"
    );
    Claim { id: "cases", verdict, claim, evidence }
}

pub fn always(setup: &Setup, exact: &Solution) -> Claim {
    let evidence = Text::with(|lang| match &exact.dead_end {
        None => say!(
            lang,
            "Proved for this board: from every point that the hiker can reach ({} in all), some rolls lead home. So the chance of arriving is exactly 1.",
            "Démontré pour ce plateau : de tout point accessible ({} en tout), une suite de lancers mène au but. La probabilité d'arriver vaut donc 1.",
            lang.count(exact.reached() as u64)
        ),
        Some(pawns) => say!(
            lang,
            "From {}, no rolls lead home. The chance of never arriving is {}.",
            "Depuis {}, aucune suite de lancers ne mène au but. La probabilité de ne jamais arriver est de {}.",
            setup.board(0).name(pawns[0]),
            lang.chance(exact.never)
        ),
    });
    let verdict = if sure_mean(exact).is_some() { Verdict::Holds } else { Verdict::Fails };
    let claim =
        text!("The goal is always reached, sooner or later", "Le but finit toujours par être atteint");
    Claim { id: "always", verdict, claim, evidence }
}

pub fn quickly(setup: &Setup, exact: &Solution, turns: &Turns, at_random: &Solution) -> Claim {
    let is_quick = is_quick(setup, exact);
    let evidence = Text::with(|lang| {
        let (drift, suggested) = (drift_in_words(), lang.decimal(suggested_turns(setup), 1));
        let Some(mean) = sure_mean(exact) else {
            return say!(
                lang,
                "A drift of {drift} rows a turn suggests {suggested} turns, but this hiker does not get home.",
                "À {drift} de rangée par lancer, on attendrait {suggested} lancers, mais ce randonneur n'arrive pas."
            );
        };
        let [median, nearly_all] = [50, 99].map(|percent| percentile(lang, turns, percent, setup.max_turns));
        let (mean, ratio) = (lang.figure(mean, 1), lang.figure(mean / suggested_turns(setup), 2));
        let at_most = turns.percentile(99).map_or("", |_| lang.pick(" at most", " au plus"));
        let bound = match is_quick {
            true => lang.pick("less than double", "moins du double"),
            false => lang.pick("more than double", "plus du double"),
        };
        let mut words = say!(
            lang,
            "The mean is {mean} turns and the median {median}; 99% need {nearly_all}{at_most}. The sheet's drift of {drift} rows a turn suggests {suggested}: the mean is {ratio} times that, so {bound}.",
            "Moyenne : {mean} lancers ; médiane : {median} ; pour 99\u{202f}% des parties, {nearly_all}{at_most}. À {drift} de rangée par lancer, on en attendrait {suggested} : la moyenne vaut {ratio} fois ce nombre, donc {bound}."
        );
        if let Some(mean) = sure_mean(at_random).map(|mean| lang.figure(mean, 1)) {
            words += &say!(lang, " Choosing at random takes {mean}.", " Au hasard, il en faut {mean}.");
        }
        words
    });
    let verdict = if is_quick { Verdict::Holds } else { Verdict::Fails };
    let claim = text!("It is reached fairly quickly", "Il est atteint assez vite");
    Claim { id: "quickly", verdict, claim, evidence }
}

pub fn rebounds(setup: &Setup, exact: &Solution) -> Claim {
    let verdict = match sure_mean(exact) {
        None => Verdict::Fails,
        Some(_) if is_quick(setup, exact) => Verdict::Holds,
        Some(_) => Verdict::Caveat,
    };
    let open = turns_on_open_plane(rows_to_go(setup));
    let evidence = Text::with(|lang| {
        let open = lang.decimal(open, 3);
        let Some(mean) = sure_mean(exact).map(|mean| lang.figure(mean, 3)) else {
            return say!(
                lang,
                "On an open plane the hiker would need {open} turns on average. Here it can rebound for ever.",
                "Sur un plan sans bord, il faudrait {open} lancers en moyenne. Ici, le randonneur peut rebondir sans fin."
            );
        };
        say!(
            lang,
            "With every edge and rebound, the exact mean is {mean} turns. On an open plane, to reach or pass the goal's row, it is {open}.{}",
            "Avec les bords et les rebonds, la moyenne exacte est de {mean} lancers. Sur un plan sans bord, il en faut {open} pour atteindre la rangée du but.{}",
            slow_remark(lang, verdict)
        )
    });
    let claim = text!("All this still holds with rebounds", "Tout cela reste vrai avec les rebonds");
    Claim { id: "rebounds", verdict, claim, evidence }
}

fn slow_remark(lang: Lang, verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Caveat => {
            lang.pick(" The hiker always arrives, but not quickly.", " On arrive toujours, mais pas vite.")
        }
        _ => "",
    }
}

/// The mean turns of a hiker who is sure to get home.
fn sure_mean(exact: &Solution) -> Option<f64> {
    exact.means.filter(|_| exact.dead_end.is_none()).map(|[turns, ..]| turns)
}

fn is_quick(setup: &Setup, exact: &Solution) -> bool {
    sure_mean(exact).is_some_and(|mean| mean <= SLACK * suggested_turns(setup))
}

fn rows_to_go(setup: &Setup) -> usize {
    (setup.board(0).side() - setup.starts[0].r) as usize
}

/// The rows that the 36 rolls gain together.
fn total_gain() -> i32 {
    Roll::all().map(|roll| i32::from(textbook_gain(roll))).sum()
}

/// The mean rows a turn, as a fraction in its lowest terms.
fn drift_in_words() -> String {
    let (rows, rolls) = (total_gain(), i32::from(Roll::COUNT));
    let common = (1..=rolls).rfind(|factor| rows % factor == 0 && rolls % factor == 0).unwrap_or(1);
    format!("{}/{}", rows / common, rolls / common)
}

fn suggested_turns(setup: &Setup) -> f64 {
    rows_to_go(setup) as f64 * f64::from(Roll::COUNT) / f64::from(total_gain())
}

/// The mean turns to gain at least `rows` rows with nothing in the way.
fn turns_on_open_plane(rows: usize) -> f64 {
    let ways = |row: usize| {
        let to = |roll| {
            Some(row.saturating_add_signed(textbook_gain(roll).into()))
                .filter(|&to| to < FURTHEST_BACK + rows)
        };
        Roll::all().map(|roll| Transition { to: to(roll), chance: 1.0 / f64::from(Roll::COUNT) }).collect()
    };
    let chain: Vec<Vec<Transition>> = (0..FURTHEST_BACK + rows).map(ways).collect();
    expected_totals(&chain, &vec![[1.0]; chain.len()])[FURTHEST_BACK][0]
}
