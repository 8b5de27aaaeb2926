//! Says which differences from the baseline the games establish.

use super::{Screen, measure_names};
use crate::games::study::batch::difference::{self, Difference, Verdict};
use crate::games::study::batch::outcome::Quantity;
use crate::present::lang::{Lang, say};
use crate::present::overview::Overview;

/// A verdict names this many scenarios, and counts the rest.
const MOST_NAMED: usize = 20;

const VERDICTS: [Verdict; 6] = [
    Verdict::Lower,
    Verdict::Higher,
    Verdict::WithinChance,
    Verdict::TooFewGames,
    Verdict::Unfinished,
    Verdict::Contradicted,
];

/// It writes nothing for a batch that has no baseline.
pub fn describe(screen: &mut Screen, overview: &Overview) {
    let lang = screen.lang;
    let Some(against) = overview.baseline(lang) else { return };
    let results = overview.results();
    let differences = results.differences();
    screen.blank();
    if differences.is_empty() {
        return screen.paragraph(&say!(
            lang,
            "No difference was tested: no scenario here has results beside those of one that differs only by having {against}.",
            "Aucun écart n'est testé : aucun scénario n'a ici de résultats à côté d'un autre qui n'en diffère que par {against}."
        ));
    }

    let verdicts = difference::verdicts(&differences, &results.plan);
    let tested = lang.counted(
        differences.len() as u64,
        ("difference was tested", "differences were tested"),
        ("écart testé", "écarts testés"),
    );
    let established = match verdicts.iter().filter(|verdict| verdict.is_established()).count() {
        0 => say!(lang, "none is established", "aucun n'est établi"),
        count => {
            lang.counted(count as u64, ("is established", "are established"), ("est établi", "sont établis"))
        }
    };
    screen.paragraph(&say!(
        lang,
        "Against the baseline {against}, {tested}, and {established}.",
        "Face à la référence {against}, sur {tested}, {established}."
    ));
    let mut quantities = Difference::QUANTITIES;
    quantities.sort_by_key(|&quantity| quantity != results.plan.measure.into());
    for quantity in quantities {
        if let Some(words) = findings(lang, quantity, &differences, &verdicts) {
            screen.hanging("- ", "  ", &words);
        }
    }
    screen.paragraph(lang.pick(
        "The intervals are cautious, but are not corrected for the number of differences: among many, a few may be established by chance.",
        "Les intervalles sont prudents, mais ne tiennent pas compte du nombre d'écarts : s'ils sont nombreux, quelques-uns peuvent être établis par hasard.",
    ));
}

/// Lists the scenarios under each verdict on one quantity, if any has it.
fn findings(
    lang: Lang,
    quantity: Quantity,
    differences: &[Difference],
    verdicts: &[Verdict],
) -> Option<String> {
    let mut clauses = Vec::new();
    for verdict in VERDICTS {
        let judged =
            differences.iter().zip(verdicts).filter(|&(it, &own)| it.quantity == quantity && own == verdict);
        let numbers: Vec<usize> = judged.map(|(difference, _)| difference.row.number).collect();
        if !numbers.is_empty() {
            clauses.push(clause(lang, verdict, &scenarios(lang, &numbers)));
        }
    }
    let name = match quantity {
        Quantity::Turns | Quantity::Steps | Quantity::Rebounds => measure_names(lang)[quantity as usize],
        _ => lang.pick("wins of seat 1", "victoires de la place 1"),
    };
    (!clauses.is_empty())
        .then(|| say!(lang, "{name}: {}.", "{name} : {}.", clauses.join(lang.pick("; ", " ; "))))
}

fn clause(lang: Lang, verdict: Verdict, scenarios: &str) -> String {
    match verdict {
        Verdict::Lower => say!(lang, "fewer in {scenarios}", "moins dans {scenarios}"),
        Verdict::Higher => say!(lang, "more in {scenarios}", "plus dans {scenarios}"),
        Verdict::WithinChance => say!(
            lang,
            "not established in {scenarios}, where chance could explain it",
            "rien d'établi dans {scenarios}, où le hasard peut expliquer l'écart"
        ),
        Verdict::TooFewGames => say!(
            lang,
            "not established in {scenarios}, where one side has too few games",
            "rien d'établi dans {scenarios}, où l'un des deux côtés a trop peu de parties"
        ),
        Verdict::Unfinished => say!(
            lang,
            "not established in {scenarios}, where the unfinished games could change its sign",
            "rien d'établi dans {scenarios}, où les parties inachevées pourraient inverser l'écart"
        ),
        Verdict::Contradicted => say!(
            lang,
            "not established in {scenarios}, where the exact values disagree",
            "rien d'établi dans {scenarios}, où les valeurs exactes contredisent l'écart"
        ),
    }
}

/// Writes `scenarios 2, 4 and 6`.
fn scenarios(lang: Lang, numbers: &[usize]) -> String {
    let mut named: Vec<String> = numbers.iter().take(MOST_NAMED).map(usize::to_string).collect();
    if numbers.len() > MOST_NAMED {
        named.push(lang.counted(
            (numbers.len() - MOST_NAMED) as u64,
            ("other", "others"),
            ("autre", "autres"),
        ));
    }
    let plural = if numbers.len() > 1 { "s" } else { "" };
    say!(lang, "scenario{plural} {}", "le{plural} scénario{plural} {}", lang.list(&named))
}
