//! The two charts that follow a run, drawn as the lesson's are.

use maud::Markup;

use crate::games::simulation::Counts;
use crate::lab::played::Played;
use crate::lab::settings::ParsedSettings;
use crate::lab::state::PageState;
use crate::present::chart::axis::Axis;
use crate::present::chart::bars::{Bins, outcome_names, shares_by_turns};
use crate::present::classroom::draw::plot::{Layer, Plot};
use crate::present::lang::{Lang, say};
use crate::present::screen::hikers::has_capped_mean;

/// A histogram ends once it holds this much of the games that end, so that a thin tail does not squeeze it.
const SHOWN: f64 = 0.995;

/// Pairs of a number of turns, or of a race's outcome, and its share of the games.
type Shares = Vec<(usize, f64)>;

/// What a chart compares: the games being played, the exact values, and a result that the user kept.
struct Compared<T> {
    played: T,
    exact: T,
    kept: T,
}

/// It follows a figure or a chart that leaves out unfinished games. The headline has the footnote.
pub fn cap_mark(counts: &Counts) -> &'static str {
    if matches!(counts, Counts::Hikers(_, tally) if has_capped_mean(tally)) { "*" } else { "" }
}

fn names(lang: Lang) -> Compared<&'static str> {
    Compared { played: lang.pick("played", "joué"), exact: "exact", kept: lang.pick("kept", "gardé") }
}

fn shares(tally: &Counts) -> Shares {
    let share = |count: u64| count as f64 / tally.games().max(1) as f64;
    match tally {
        Counts::Hikers(_, tally) => shares_by_turns(tally).collect(),
        Counts::Race(_, tally) => tally.seats[0].0.into_iter().map(share).enumerate().collect(),
    }
}

pub fn distribution(parsed: &ParsedSettings, played: &Played, state: &PageState) -> Markup {
    let lang = parsed.lang;
    let exact: Vec<_> = state.exact.chances().iter().copied().enumerate().collect();
    let kept = state.kept.as_ref().map_or(Vec::new(), |kept| shares(&kept.tally));
    let all = Compared { played: shares(&played.tally), exact, kept };
    match played.tally {
        Counts::Hikers(..) => turns(lang, all, parsed.request.hikers.players, cap_mark(&played.tally)),
        Counts::Race(..) => outcomes(lang, all),
    }
}

fn turns(lang: Lang, shares: Compared<Shares>, players: usize, mark: &str) -> Markup {
    // The exact chances hold the axis still while the games come in.
    let last = last_shown(&shares.exact).or(last_shown(&shares.played)).max(last_shown(&shares.kept));
    let last = last.unwrap_or(0).max(Bins::FEWEST_TURNS);
    // A bar holds whole rounds, or the seats that win more would make a saw of the chart.
    let width = Bins::width_to_reach(last).next_multiple_of(players);
    let layer =
        |class, name, shares| Layer { class, name, bins: Bins::new(width, last.div_ceil(width), shares) };

    let names = names(lang);
    let bars = layer("bars", names.played, shares.played);
    let mut curves = Vec::new();
    for (class, name, shares) in [("exact", names.exact, shares.exact), ("kept", names.kept, shares.kept)] {
        if !shares.is_empty() {
            curves.push(layer(class, name, shares));
        }
    }
    let x_title = match width {
        1 => say!(lang, "Turns", "Lancers"),
        _ => say!(lang, "Turns, {width} to a bar", "Lancers, {width} par barre"),
    };
    let title = say!(lang, "How long a game lasts{mark}", "La durée d'une partie{mark}");
    Plot::histogram(lang, &x_title, "", &bars, &curves).figure("distribution", &title)
}

/// The number of turns by which [`SHOWN`] of these games have ended.
fn last_shown(shares: &Shares) -> Option<usize> {
    let mut left = SHOWN * shares.iter().map(|(_, share)| share).sum::<f64>();
    for &(turns, share) in shares {
        left -= share;
        if left <= 0.0 {
            return Some(turns);
        }
    }
    None
}

fn outcomes(lang: Lang, Compared { played, exact, kept }: Compared<Shares>) -> Markup {
    let top = [&played, &exact, &kept].into_iter().flatten().map(|&(_, share)| share).fold(0.2, f64::max);
    let mut chart = Plot::new(
        Axis::names(lang.pick("Outcome", "Issue"), outcome_names(lang).map(String::from).into()),
        Axis::shares(lang, "", 1.2 * top),
    );
    let names = names(lang);
    chart.bars("bars", 0.6, played.iter().map(|&(at, share)| (at as f64, share))).named(names.played);
    for &(at, share) in &played {
        let others = [&exact, &kept].into_iter().filter_map(|shares| shares.get(at));
        let highest = others.map(|&(_, share)| share).fold(share, f64::max);
        chart.label((at as f64, highest), lang.percent(share, 1));
    }
    for (class, name, shares) in [("exact", names.exact, exact), ("kept", names.kept, kept)] {
        if !shares.is_empty() {
            let level = |&(at, share): &(usize, f64)| [-0.4, 0.4].map(|side| (at as f64 + side, share));
            chart.segments(class, shares.iter().map(level)).named(name);
        }
    }
    chart.figure("distribution", lang.pick("How a race ends for seat 1", "L'issue pour la place 1"))
}

pub fn running_mean(parsed: &ParsedSettings, played: &Played, state: &PageState) -> Markup {
    let lang = parsed.lang;
    let is_race = matches!(played.tally, Counts::Race(_, _));
    let kept = state.kept.as_ref().map_or(&[][..], |kept| &kept.curve);
    let kept_power = kept.last().map_or(1.0, |&(power, _)| power);
    let last_power = libm::log10(parsed.games as f64).max(kept_power).max(1.0).ceil() as u32;
    let x =
        Axis::games(lang, lang.pick("Games played", "Parties jouées"), last_power, last_power.div_ceil(3));

    let mean = state.exact.mean();
    let sd = state.exact.sd();
    let mut values: Vec<f64> = settled(&played.curve).chain(settled(kept)).collect();
    if let Some(mean) = mean {
        let sd = sd.unwrap_or(0.0);
        values.extend([(mean - sd).max(0.0), mean + sd]);
    }
    let y = axis_of_means(lang, &values, is_race);

    let mut chart = Plot::new(x, y.clone());
    let names = names(lang);
    if let Some((mean, sd)) = mean.zip(sd) {
        chart.funnel(mean, sd).named(lang.pick("19 runs in 20", "19 fois sur 20"));
    }
    if let Some(mean) = mean {
        chart.level("exact", mean).named(names.exact);
    }
    if !kept.is_empty() {
        chart.line("kept", in_sight(kept, &y)).named(names.kept);
    }
    chart.line("seen", in_sight(&played.curve, &y)).named(names.played);
    let title = if is_race {
        lang.pick("The win rate so far", "Le taux au fil des parties")
    } else {
        lang.pick("The mean so far", "La moyenne au fil des parties")
    };
    chart.figure("means", &format!("{title}{}", cap_mark(&played.tally)))
}

/// The means that the axis must hold. Those of a long run's first games may lie far out, and would flatten the rest.
fn settled(curve: &[(f64, f64)]) -> impl Iterator<Item = f64> {
    let is_long = curve.last().is_some_and(|&(power, _)| power > 1.5);
    let first_power = if is_long { 0.6 } else { 0.0 };
    curve.iter().filter(move |&&(power, _)| power >= first_power).map(|&(_, mean)| mean)
}

fn axis_of_means(lang: Lang, values: &[f64], are_shares: bool) -> Axis {
    let low = values.iter().copied().reduce(f64::min).unwrap_or(0.0);
    let least_span = if are_shares { 0.1 } else { 1.0 };
    let mut high = values.iter().copied().fold(low + least_span, f64::max);
    if are_shares {
        high = high.min(1.0).max(low + 0.01);
    }
    Axis::around(lang, "", are_shares, low, high)
}

/// The end of a curve, from where it stays within the axis.
fn in_sight(curve: &[(f64, f64)], y: &Axis) -> Vec<(f64, f64)> {
    let last_out = curve.iter().rposition(|&(_, mean)| mean < y.low - 1e-9 || mean > y.high + 1e-9);
    let seen = &curve[last_out.map_or(0, |last| last + 1)..];
    // A line needs two points, even for one game, so the first is given twice.
    seen.first().into_iter().chain(seen).copied().collect()
}
