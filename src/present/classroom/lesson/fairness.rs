//! Whether the whole game is fair: what the order of play is worth, and apart from it, the seat.

use maud::{Markup, html};

use super::tables::{Fairness, Table};
use super::widgets::{exercise, strategy_in_short};
use crate::games::hikers::strategy::Strategy;
use crate::games::study::compare::Effect;
use crate::present::chart::axis::Axis;
use crate::present::classroom::draw::plot::Plot;
use crate::present::classroom::page::rich;
use crate::present::classroom::seats::{self, Handicap};
use crate::present::lang::{Lang, say};

/// A seat is called better only beyond this many times its 95% margin, which makes three standard errors.
/// The bar is that high because several seats are looked at.
const BEYOND_DOUBT: f64 = 1.5;
const MOST_DECIMALS: usize = 6;

fn compared(tables: &[Table]) -> impl Iterator<Item = &Fairness> {
    tables.iter().filter_map(|table| table.fairness.as_ref())
}

pub fn charts(lang: Lang, tables: &[Table]) -> Markup {
    let places = lang.pick(["1st", "2nd", "3rd"], ["1er", "2e", "3e"]);
    let order = lang.pick("Order of play (2 or 3 players)", "Ordre de jeu (à 2 ou à 3)");
    let seat = lang.pick("Player (of 2 or of 3)", "Joueur (à 2 ou à 3)");
    html! {
        @if compared(tables).next().is_some() {
            div.pair {
                (chart(lang, tables, |it| &it.order, order, places)
                    .figure("", lang.pick("The order, whatever the seat", "L'ordre, quelle que soit la place")))
                (chart(lang, tables, |it| &it.seats, seat, ["1", "2", "3"])
                    .figure("", lang.pick("The seat, whoever starts", "La place, quel que soit l'ordre")))
            }
        }
    }
}

fn chart(
    lang: Lang,
    tables: &[Table],
    effects: fn(&Fairness) -> &[Effect],
    title: &str,
    names: [&str; 3],
) -> Plot {
    let mut bars = Vec::new();
    let mut labels = Vec::new();
    let mut fair = Vec::new();
    let mut ticks = Vec::new();
    let mut x = 0.0;
    for fairness in compared(tables) {
        let effects = effects(fairness);
        let even = fairness.equal_share();
        fair.push([(x - 0.5, even), (x + effects.len() as f64 - 0.5, even)]);
        for (&Effect { win_rate, .. }, name) in effects.iter().zip(names) {
            bars.push((x, win_rate));
            labels.push(((x, win_rate.max(even)), lang.decimal(100.0 * win_rate, 1)));
            ticks.push((x, name.into()));
            x += 1.0;
        }
        x += 0.4;
    }
    let highest = bars.iter().fold(0.5, |highest, &(_, share)| share.max(highest));
    let won = lang.pick("Share of the games won, at level 1", "Part des parties gagnées, au niveau 1");
    let mut chart = Plot::new(
        Axis::labelled(title, -0.6, x - 0.8, ticks),
        Axis::shares(lang, won, (1.2 * highest).min(1.1)),
    );
    chart.bars("bars", 0.7, bars).named("simulation");
    chart.segments("exact", fair).named(lang.pick("an equal share", "parts égales"));
    for (at, words) in labels {
        chart.label(at, words);
    }
    chart
}

pub fn in_words(lang: Lang, table: &Table) -> Markup {
    let Ok((setup, _)) = &table.played else { return html! {} };
    let shut_out = (0..table.players).filter(|&seat| Handicap::of(setup, seat).is_some());
    let shut_out: Vec<_> =
        shut_out.map(|seat| lang.pick("", "le ").to_owned() + &seats::player(lang, seat)).collect();
    let lines = match &table.fairness {
        Some(fairness) => vec![order(lang, fairness), seat(lang, fairness)],
        None if shut_out.is_empty() => vec![say!(
            lang,
            "Too few games finished to tell what the order of play or a seat is worth.",
            "Trop peu de parties se sont terminées pour dire ce que valent l'ordre de jeu ou la place."
        )],
        None => vec![say!(
            lang,
            "**The board is unfair:** whoever starts, obstacles shut out {}.",
            "**Le plateau est injuste :** quel que soit l'ordre de jeu, les obstacles empêchent {} de gagner.",
            lang.list(&shut_out)
        )],
    };
    html! { ul { @for line in lines { li { (rich(line)) } } } }
}

fn points(lang: Lang, gap: f64, decimals: usize) -> String {
    let points = lang.decimal(100.0 * gap.abs(), decimals);
    format!("{points} {}", if lang == Lang::Fr && gap.abs() < 0.0195 { "point" } else { "points" })
}

/// The first player's wins against an equal share. The exercise and the answer both conclude from it.
struct FirstMove {
    won: f64,
    even: f64,
    /// How far the 95% interval reaches from `won`, toward `even`.
    margin: f64,
}

impl FirstMove {
    fn new(fairness: &Fairness) -> Self {
        let Effect { win_rate, interval, .. } = fairness.order[0];
        let even = fairness.equal_share();
        let bound = if win_rate > even { interval.low } else { interval.high };
        Self { won: win_rate, even, margin: (win_rate - bound).abs() }
    }

    fn gap(&self) -> f64 {
        self.won - self.even
    }

    fn is_clear(&self) -> bool {
        self.gap().abs() > self.margin
    }

    /// With this many decimals, a reader who works from the rounded percentages comes to the same conclusion.
    fn decimals(&self) -> usize {
        let slack = 100.0 * (self.gap().abs() - self.margin).abs();
        // Three figures are rounded, each by half a unit at most.
        let suffices = |&decimals: &usize| slack * f64::from(10u32.pow(decimals as u32)) > 1.5;
        (1..MOST_DECIMALS).find(suffices).unwrap_or(MOST_DECIMALS)
    }

    fn conclusion(&self, lang: Lang) -> String {
        let points = points(lang, self.gap(), self.decimals());
        if !self.is_clear() {
            say!(lang, "chance could explain the gap", "le hasard suffit à expliquer l'écart")
        } else if self.gap() > 0.0 {
            say!(lang, "moving first is worth {points}", "commencer rapporte {points}")
        } else {
            say!(lang, "moving first costs {points}", "commencer coûte {points}")
        }
    }
}

fn order(lang: Lang, fairness: &Fairness) -> String {
    let first = FirstMove::new(fairness);
    let interval = fairness.order[0].interval;
    let conclusion = first.conclusion(lang);
    let [won, low, high, even] =
        [first.won, interval.low, interval.high, first.even].map(|it| lang.percent(it, first.decimals()));
    say!(
        lang,
        "Order of play. Each player starts {}. The one who starts wins {won} (95% interval: {low} to {high}), against an equal share of {even}: **{conclusion}**.",
        "L'ordre de jeu. Chaque joueur commence {}. Celui qui commence en gagne {won} (intervalle à 95 % : de {low} à {high}), contre {even} à parts égales : **{conclusion}**.",
        lang.games(fairness.games)
    )
}

fn seat(lang: Lang, fairness: &Fairness) -> String {
    let even = fairness.equal_share();
    let rates: Vec<_> = fairness.seats.iter().map(|it| lang.chance(it.win_rate)).collect();
    let is_clear =
        |it: &Effect| (it.win_rate - even).abs() > BEYOND_DOUBT * (it.interval.high - it.interval.low) / 2.0;
    let best = fairness.seats.iter().enumerate().max_by(|(_, a), (_, b)| a.win_rate.total_cmp(&b.win_rate));
    let verdict = match best.filter(|_| fairness.seats.iter().any(is_clear)) {
        Some((seat, best)) => say!(
            lang,
            "the seat of {} is worth {}",
            "la place du {} rapporte {}",
            seats::player(lang, seat),
            points(lang, best.win_rate - even, 1)
        ),
        None => say!(lang, "no seat is clearly better", "aucune place n'est nettement meilleure"),
    };
    say!(
        lang,
        "Seat. Over the same games, the players win {}: **{verdict}**.",
        "La place. De ces mêmes parties, les joueurs remportent {} : **{verdict}**.",
        lang.list(&rates)
    )
}

pub fn on_paper(lang: Lang, tables: &[Table]) -> Markup {
    let Some(fairness) = compared(tables).next() else { return html! {} };
    let players = fairness.order.len();
    let games = lang.games(fairness.games * players as u64);
    let greedy = strategy_in_short(lang, Strategy::Greedy);
    let first = FirstMove::new(fairness);
    let [won, even] = [first.won, first.even].map(|it| lang.percent(it, first.decimals()));
    let margin = points(lang, first.margin, first.decimals());
    let conclusion = first.conclusion(lang);
    let side = if first.is_clear() { lang.pick("outside", "hors de") } else { lang.pick("inside", "dans") };
    exercise(
        lang,
        &say!(
            lang,
            "{players} players take turns to start, and always take the move that {greedy} In {games}, the one who starts wins {won}, give or take {margin} (95% interval). If starting made no difference, it would be {even}. Is that in the interval? What do you conclude?",
            "{players} joueurs commencent à tour de rôle, et jouent toujours le coup qui {greedy} Sur {games}, celui qui commence en gagne {won}, à {margin} près (intervalle à 95 %). Si commencer ne changeait rien, ce serait {even}. Cette valeur est-elle dans l'intervalle ? Qu'en concluez-vous ?"
        ),
        &say!(
            lang,
            "{even} is {side} the interval: with {players} players, {conclusion}.",
            "{even} est {side} l'intervalle : à {players} joueurs, {conclusion}."
        ),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rounded_figures_lead_to_the_conclusion_of_the_exact_ones() {
        for step in 0..500 {
            let first = FirstMove { won: 0.495 + f64::from(step) * 2.03e-5, even: 0.49996, margin: 0.001_74 };
            let shown =
                |share: f64| Lang::En.decimal(100.0 * share, first.decimals()).parse::<f64>().unwrap();
            let seems_clear = (shown(first.won) - shown(first.even)).abs() > shown(first.margin);
            assert_eq!(seems_clear, first.is_clear(), "{}", first.won);
        }
    }
}
