//! The sheet's argument, in words.

use super::Claim;
use crate::games::claims::Verdict;
use crate::games::claims::argument::{Cases, Pace, SHEET_CASES, Trip, total_gain};
use crate::games::hikers::dice::Roll;
use crate::games::hikers::house_rules::{BlockedRule, EdgeRule, HouseRules};
use crate::games::hikers::setup::Setup;
use crate::present::lang::{Lang, Text, say, text};
use crate::present::screen::exact::percentile;

pub fn cases(&Cases { cases, rolls, verdict }: &Cases) -> Claim {
    let all_cases = cases.iter().sum::<u32>();
    let all_rolls = rolls.iter().sum::<u32>();
    let evidence = Text::with(|lang| {
        let counted = lang.list(&cases.map(|count| count.to_string()));
        let weighed = lang.list(&rolls.map(|count| count.to_string()));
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

pub fn always(setup: &Setup, trip: &Trip) -> Claim {
    let evidence = Text::with(|lang| match trip.dead_end {
        None => say!(
            lang,
            "Proved for this board: from every point that the hiker can reach ({} in all), some rolls lead home. So the chance of arriving is exactly 1.",
            "Démontré pour ce plateau : de tout point accessible ({} en tout), une suite de lancers mène au but. La probabilité d'arriver vaut donc 1.",
            lang.count(trip.reached as u64)
        ),
        Some(point) => say!(
            lang,
            "From {}, no rolls lead home. The chance of never arriving is {}.",
            "Depuis {}, aucune suite de lancers ne mène au but. La probabilité de ne jamais arriver est de {}.",
            setup.board(0).name(point),
            lang.chance(trip.never)
        ),
    });
    let claim =
        text!("The goal is always reached, sooner or later", "Le but finit toujours par être atteint");
    Claim { id: "always", verdict: trip.pace.always(), claim, evidence }
}

pub fn quickly(setup: &Setup, trip: &Trip) -> Claim {
    let verdict = trip.pace.quickly();
    let turns = &trip.turns;
    let evidence = Text::with(|lang| {
        let drift = drift_in_words();
        let suggested = lang.decimal(trip.pace.suggested, 1);
        let Some(mean) = trip.pace.mean else {
            return say!(
                lang,
                "A drift of {drift} rows a turn suggests {suggested} turns, but this hiker does not get home.",
                "À {drift} de rangée par lancer, on attendrait {suggested} lancers, mais ce randonneur n'arrive pas."
            );
        };
        let [median, nearly_all] = [50, 99].map(|percent| percentile(lang, turns, percent, setup.max_turns));
        let ratio = lang.figure(mean / trip.pace.suggested, 2);
        let mean = lang.figure(mean, 1);
        let at_most = if turns.percentile(99).is_some() { lang.pick(" at most", " au plus") } else { "" };
        let bound = match verdict {
            Verdict::Holds => lang.pick("less than double", "moins du double"),
            Verdict::Caveat => lang.pick(
                "more than double: quick, but slower than the sheet's reasoning suggests",
                "plus du double : c'est rapide, mais moins que ne le suggère la fiche",
            ),
            Verdict::Fails => lang.pick("more than tenfold", "plus de dix fois"),
        };
        let mut words = say!(
            lang,
            "The mean is {mean} turns and the median {median}; 99% need {nearly_all}{at_most}. The sheet's drift of {drift} rows a turn suggests {suggested}: the mean is {ratio} times that, so {bound}.",
            "Moyenne : {mean} lancers ; médiane : {median} ; pour 99\u{202f}% des parties, {nearly_all}{at_most}. À {drift} de rangée par lancer, on en attendrait {suggested} : la moyenne vaut {ratio} fois ce nombre, donc {bound}."
        );
        if let Some(mean) = trip.at_random.map(|mean| lang.figure(mean, 1)) {
            words += &say!(lang, " Choosing at random takes {mean}.", " Au hasard, il en faut {mean}.");
        }
        words
    });
    let claim = text!("It is reached fairly quickly", "Il est atteint assez vite");
    Claim { id: "quickly", verdict, claim, evidence }
}

pub fn rebounds(setup: &Setup, trip: &Trip) -> Claim {
    let has_no_rebound =
        setup.board(0).rules() == HouseRules { edge: EdgeRule::Stop, blocked: BlockedRule::Stop };
    let evidence = Text::with(|lang| {
        let open = lang.decimal(trip.on_open_plane, 3);
        let Some(mean) = trip.pace.mean.map(|mean| lang.figure(mean, 3)) else {
            let goes =
                if has_no_rebound { lang.pick("wander", "errer") } else { lang.pick("rebound", "rebondir") };
            return say!(
                lang,
                "On an open plane the hiker would need {open} turns on average. Here it can {goes} for ever.",
                "Sur un plan sans bord, il faudrait {open} lancers en moyenne. Ici, le randonneur peut {goes} sans fin."
            );
        };
        let with = if has_no_rebound {
            lang.pick(
                "These house rules stop the hiker where it would rebound. With every edge and stop",
                "Ces règles maison arrêtent le pion là où il rebondirait. Avec les bords et les arrêts",
            )
        } else {
            lang.pick("With every edge and rebound", "Avec les bords et les rebonds")
        };
        let remark = match trip.pace.quickly() {
            Verdict::Holds => "",
            Verdict::Caveat => lang.pick(
                " The hiker always arrives, though later than the sheet's reasoning suggests.",
                " On arrive toujours, mais plus tard que ne le suggère la fiche.",
            ),
            Verdict::Fails => lang
                .pick(" The hiker always arrives, but not quickly.", " On arrive toujours, mais pas vite."),
        };
        say!(
            lang,
            "{with}, the exact mean is {mean} turns. On an open plane, to reach or pass the goal's row, it is {open}.{remark}",
            "{with}, la moyenne exacte est de {mean} lancers. Sur un plan sans bord, il en faut {open} pour atteindre la rangée du but.{remark}"
        )
    });
    let claim = text!("All this still holds with rebounds", "Tout cela reste vrai avec les rebonds");
    Claim { id: "rebounds", verdict: trip.pace.rebounds(), claim, evidence }
}

/// Says in one sentence whether the hiker gets home "always, and quickly".
pub fn answer(lang: Lang, pace: Pace) -> String {
    let Some(mean) = pace.mean.map(|mean| lang.figure(mean, 1)) else {
        return say!(
            lang,
            "On this board the sheet is wrong: the hiker does not get home.",
            "Sur ce plateau, la fiche se trompe : le randonneur n'arrive pas."
        );
    };
    match pace.quickly() {
        Verdict::Holds => say!(
            lang,
            "The hiker always gets home, and quickly: in {mean} turns on average.",
            "Le randonneur arrive toujours, et vite : en {mean} lancers en moyenne."
        ),
        Verdict::Caveat => say!(
            lang,
            "The hiker always gets home, in {mean} turns on average: quick, but slower than the sheet's reasoning suggests.",
            "Le randonneur arrive toujours, en {mean} lancers en moyenne : c'est rapide, mais moins que ne le suggère la fiche."
        ),
        Verdict::Fails => say!(
            lang,
            "The hiker always gets home, but not quickly: in {mean} turns on average.",
            "Le randonneur arrive toujours, mais pas vite : en {mean} lancers en moyenne."
        ),
    }
}

/// Writes the mean rows gained in a turn, as a fraction in its lowest terms.
fn drift_in_words() -> String {
    let rows = total_gain();
    let rolls = i32::from(Roll::COUNT);
    let common = (1..=rolls).rfind(|factor| rows % factor == 0 && rolls % factor == 0).unwrap_or(1);
    format!("{}/{}", rows / common, rolls / common)
}
