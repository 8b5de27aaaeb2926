//! The sheet's claim under the nine house rules, as a table and in one line.

use crate::base::cell::row;
use crate::games::claims::Verdict;
use crate::games::claims::argument::Pace;
use crate::games::hikers::house_rules::HouseRules;
use crate::games::table::{Table, TableName};
use crate::present::lang::{Lang, say};

pub fn table(paces: &[(HouseRules, Pace)]) -> Table {
    let rows = paces.iter().map(|(rules, pace)| {
        row![rules.edge.name(), rules.blocked.name(), pace.mean, pace.always().name(), pace.quickly().name()]
    });
    Table::new(TableName::Rules, "edge,blocked,turns,always,quickly", rows.collect())
}

pub fn in_one_line(lang: Lang, paces: &[(HouseRules, Pace)]) -> String {
    let count = |verdict| paces.iter().filter(|(_, pace)| pace.quickly() == verdict).count();
    let means = paces.iter().filter_map(|(_, pace)| pace.mean);
    // A single step is the same under all nine, so a hiker that one of them strands is stranded by all.
    let Some((low, high)) = means.clone().reduce(f64::min).zip(means.reduce(f64::max)) else {
        return say!(
            lang,
            "None of the nine house rules gets this hiker home.",
            "Aucune des neuf règles maison ne mène ce randonneur au but."
        );
    };
    let low = lang.figure(low, 1);
    let high = lang.figure(high, 1);
    match (count(Verdict::Caveat), count(Verdict::Fails)) {
        (0, 0) => say!(
            lang,
            "The claim survives all nine house rules: {low} to {high} turns.",
            "C'est vrai sous les neuf règles maison : de {low} à {high} lancers."
        ),
        (caveats, 0) => say!(
            lang,
            "The claim survives all nine house rules, {caveats} with a caveat: {low} to {high} turns.",
            "C'est vrai sous les neuf règles maison, {caveats} à nuancer : de {low} à {high} lancers."
        ),
        (_, slow) => say!(
            lang,
            "All nine house rules get it home, {slow} not quickly: {low} to {high} turns.",
            "Les neuf règles maison mènent au but, {slow} lentement : de {low} à {high} lancers."
        ),
    }
}
