//! Whether a race is fair, in words: its balance, why some hands never win, and how good `expert` is proved to be.

use super::Screen;
use crate::games::race::balance::{Balance, Finding, Group, HandKind, Reason};
use crate::games::race::exact::Solution;
use crate::games::race::expert::{Expert, TARGET};
use crate::games::race::setup::Setup;
use crate::present::chart::bars::hand_in_short;
use crate::present::lang::{Lang, Text, say};
use crate::present::scenario::names;

/// A longer list of hands is cut short.
const HANDS_LISTED: usize = 4;

pub fn describe(screen: &mut Screen, setup: &Setup, balance: &Balance) {
    let lang = screen.lang;
    let undecided = lang.percent(1.0 - balance.decided, 1);
    let win_rate = lang.percent(balance.win_rate, 1);
    screen.paragraph(&say!(
        lang,
        "{undecided} of the races have no single winner, and seat 1 wins {win_rate}.",
        "{undecided} des courses n'ont pas de vainqueur unique, et la place 1 en gagne {win_rate}."
    ));
    let sd = points(lang, balance.hands_sd, 1);
    let worst = lang.percent(balance.worst, 1);
    let best = lang.percent(balance.best, 1);
    screen.paragraph(&say!(
        lang,
        "The deal moves that rate by {sd} (a standard deviation): the worst hand wins {worst}, and the best {best}.",
        "La donne fait varier ce taux de {sd} (un écart type) : la pire main gagne {worst} des courses, la meilleure {best}."
    ));
    let weak = lang.chance(balance.weak_deals);
    let strong = lang.chance(balance.strong_deals);
    screen.paragraph(&say!(
        lang,
        "{weak} of the deals are weak, and win less than half as often as the average. {strong} are strong, and win over 1.5 times as often.",
        "{weak} des donnes sont faibles : elles gagnent plus de deux fois moins que la moyenne. {strong} sont fortes : elles gagnent plus de 1,5 fois autant."
    ));
    if let Some(exploitable) = balance.exploitable {
        let strategy = names::in_a_sentence(lang, setup.strategies[0].name());
        let margin = if exploitable < 0.01 {
            points(lang, rounded_up(exploitable), 3)
        } else {
            points(lang, exploitable, 1)
        };
        screen.paragraph(&say!(
            lang,
            "Against {strategy}, an opponent who knows that strategy can win at most {margin} more often than it loses.",
            "Face à {strategy}, un adversaire qui connaît cette stratégie peut gagner plus souvent qu'il ne perd de {margin} au plus."
        ));
    }
}

/// Rounds a bound to five decimals, so that it still holds.
fn rounded_up(bound: f64) -> f64 {
    (bound * 1e5).ceil() / 1e5
}

fn points(lang: Lang, share: f64, decimals: usize) -> String {
    format!("{} {}", lang.decimal(100.0 * share, decimals), lang.points_unit(share))
}

/// Says which hands never win or hardly, and why.
pub fn explain_hands(screen: &mut Screen, setup: &Setup, solution: Option<&Solution>) {
    let sentences = Finding::if_quick(setup, solution).as_ref().map_or(Vec::new(), sentences);
    if !sentences.is_empty() {
        screen.blank();
    }
    screen.texts(sentences);
}

/// Gives a paragraph to each group of hopeless hands, and one to the kinds of hand if these decide the race.
pub fn sentences(finding: &Finding) -> Vec<Text> {
    let mut sentences = Vec::new();
    for (reason, group) in &finding.hopeless {
        sentences
            .push(Text::with(|lang| format!("{} {}", hopeless(lang, group), reason_in_words(lang, *reason))));
    }
    if finding.kinds_decide() {
        sentences.push(Text::with(|lang| {
            let rates = rates_of_kinds(lang, finding);
            say!(
                lang,
                "Here the H and the X of a hand are the whole game. Its win rate is {rates}.",
                "Ici, les H et les X d'une main décident de tout. Son taux de victoire est de {rates}."
            )
        }));
    }
    sentences
}

fn hopeless(lang: Lang, group: &Group) -> String {
    let dealt = lang.chance(group.dealt);
    let hands = some_hands(lang, group);
    if group.best == 0.0 {
        return say!(
            lang,
            "{dealt} of the deals never win: {hands}.",
            "{dealt} des donnes ne gagnent jamais : {hands}."
        );
    }
    // More digits would only show the noise of a solve.
    let rate = lang.chance(group.best.max(1e-4));
    say!(
        lang,
        "{dealt} of the deals win at most {rate} of their races: {hands}.",
        "{dealt} des donnes gagnent au plus {rate} de leurs courses : {hands}."
    )
}

/// Lists the win rate of each kind of hand.
pub fn rates_of_kinds(lang: Lang, finding: &Finding) -> String {
    let rates: Vec<String> =
        finding.kinds.iter().map(|(kind, group)| rate_of_kind(lang, *kind, group)).collect();
    rates.join(lang.pick("; ", " ; "))
}

fn some_hands(lang: Lang, group: &Group) -> String {
    let spelled: Vec<String> =
        group.hands.iter().take(HANDS_LISTED).map(|&hand| hand_in_short(hand)).collect();
    if group.hands.len() <= HANDS_LISTED {
        return lang.list(&spelled);
    }
    let count = lang.count(group.hands.len() as u64);
    let examples = lang.list(&spelled[..2]);
    say!(lang, "{count} hands, such as {examples}", "{count} mains, dont {examples}")
}

fn reason_in_words(lang: Lang, reason: Reason) -> &'static str {
    match reason {
        Reason::AlwaysWhite => lang.pick(
            "With no H and an even number of X the token ends white, and no opponent's cX ever changes that.",
            "Sans H et avec un nombre pair de X, le jeton finit blanc, et aucune cX adverse n'y change rien.",
        ),
        Reason::NeedsStrike => lang.pick(
            "With no H and an even number of X the token ends white, unless an opponent's cX turns an I into an X.",
            "Sans H et avec un nombre pair de X, le jeton finit blanc, sauf si une cX adverse change une I en X.",
        ),
        Reason::Struck => lang.pick(
            "Left alone the token could end black, but an opponent's cX turns it white.",
            "Le jeton pourrait finir noir, mais une cX adverse le rend blanc.",
        ),
        Reason::NeverAlone => lang.pick(
            "The token can end black, but then so does an opponent's.",
            "Le jeton peut finir noir, mais celui d'un adversaire l'est alors aussi.",
        ),
    }
}

fn rate_of_kind(lang: Lang, kind: HandKind, group: &Group) -> String {
    let worst = lang.percent(group.worst, 1);
    let best = lang.percent(group.best, 1);
    let rate = if worst == best { best } else { say!(lang, "{worst} to {best}", "{worst} à {best}") };
    match kind {
        HandKind::WithH => say!(lang, "{rate} with an H", "{rate} avec une H"),
        HandKind::OddX => {
            say!(
                lang,
                "{rate} with no H and an odd number of X",
                "{rate} sans H et avec un nombre impair de X"
            )
        }
        HandKind::EvenX => {
            say!(
                lang,
                "{rate} with no H and an even number of X",
                "{rate} sans H et avec un nombre pair de X"
            )
        }
    }
}

/// Gives the figure that the solve proved, and says if it fell short.
pub fn proof(expert: &Expert) -> Text {
    Text::with(|lang| {
        let figure = lang.decimal(rounded_up(expert.exploitable), 5);
        let target = lang.decimal(TARGET, 3);
        let rounds = lang.count(expert.rounds.into());
        if expert.falls_short() {
            return say!(
                lang,
                "The solve fell short: after {rounds} rounds, expert is still exploitable by {figure}, which is over {target}.",
                "La résolution n'a pas abouti : après {rounds} itérations, la stratégie « experte » reste exploitable de {figure}, soit plus de {target}."
            );
        }
        say!(
            lang,
            "The strategy expert is proved exploitable by at most {figure}: with both hands dealt, no opponent's chance of winning passes its chance of losing by more.",
            "Il est prouvé que la stratégie « experte » est exploitable de {figure} au plus : à mains distribuées, aucun adversaire n'a un plus grand écart entre ses chances de gagner et de perdre."
        )
    })
}
