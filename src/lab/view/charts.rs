//! The two charts that follow a run, drawn as the lesson's are.

use maud::Markup;

use crate::lab::played::{Played, Tally};
use crate::lab::settings::ParsedSettings;
use crate::lab::state::PageState;
use crate::present::chart::bars::outcome_names;
use crate::present::classroom::draw::chart::{Axis, Chart};
use crate::present::lang::{Lang, say};

const MOST_BARS: usize = 60;
const FEWEST_BARS: usize = 10;
/// A histogram ends once it holds this much of the games that end, so that a thin tail does not squeeze it.
const SHOWN: f64 = 0.995;

fn names(lang: Lang) -> [&'static str; 3] {
    lang.pick(["played", "exact", "kept"], ["joué", "exact", "gardé"])
}

/// The share of the games at each number of turns from 0, or of each outcome.
fn shares(tally: &Tally) -> Vec<(usize, f64)> {
    let share = |count: u64| count as f64 / tally.games().max(1) as f64;
    match tally {
        Tally::Hikers(tally) => {
            tally.turns.seen().map(|(turns, count)| (turns as usize, share(count))).collect()
        }
        Tally::Race(tally) => tally.seats[0].0.into_iter().map(share).enumerate().collect(),
    }
}

pub fn distribution(asked: &ParsedSettings, played: &Played, state: &PageState) -> Markup {
    let lang = asked.lang;
    let exact: Vec<_> = state.known.chances().into_iter().enumerate().collect();
    let kept = state.kept.as_ref().map_or(Vec::new(), |(_, kept)| shares(&kept.tally));
    let all = [shares(&played.tally), exact, kept];
    match played.tally {
        Tally::Hikers(_) => turns(lang, all, asked.request.hikers.players),
        Tally::Race(_) => outcomes(lang, all),
    }
}

fn turns(lang: Lang, all: [Vec<(usize, f64)>; 3], players: usize) -> Markup {
    let end = |shares: &Vec<(usize, f64)>| {
        let mut left = SHOWN * shares.iter().map(|it| it.1).sum::<f64>();
        let last = shares.iter().find(|(_, share)| {
            left -= share;
            left <= 0.0
        });
        last.map(|it| it.0)
    };
    // The exact chances hold the axis still while the games come in.
    let last = end(&all[1]).or(end(&all[0])).max(end(&all[2])).unwrap_or(0).max(FEWEST_BARS);
    // A bar holds whole rounds, or the seats that win more would make a saw of the chart.
    let width = last.div_ceil(MOST_BARS).next_multiple_of(players);
    let bars = last.div_ceil(width);
    let [seen, exact, kept] = all.map(|shares| {
        let mut bins = vec![0.0; if shares.is_empty() { 0 } else { bars }];
        for (turns, share) in shares.into_iter().filter(|&(turns, _)| (1..=bars * width).contains(&turns)) {
            bins[(turns - 1) / width] += share;
        }
        let middle = |bin: usize| (bin * width) as f64 + (width + 1) as f64 / 2.0;
        bins.into_iter().enumerate().map(|(bin, share)| (middle(bin), share)).collect::<Vec<_>>()
    });
    let top = [&seen, &exact, &kept].into_iter().flatten().map(|it| it.1).fold(0.0, f64::max);
    let across = match width {
        1 => say!(lang, "Turns", "Lancers"),
        _ => say!(lang, "Turns, {width} to a bar", "Lancers, {width} par barre"),
    };
    let mut chart = Chart::new(
        Axis::counts(lang, &across, (bars * width + 1) as f64),
        Axis::shares(lang, "", if top > 0.0 { 1.08 * top } else { 0.1 }),
    );
    let names = names(lang);
    chart.bars("bars", 0.86 * width as f64, seen).named(names[0]);
    for (class, line, name) in [("exact", exact, names[1]), ("kept", kept, names[2])] {
        if !line.is_empty() {
            chart.line(class, line).named(name);
        }
    }
    chart.figure("distribution", lang.pick("How long a game lasts", "La durée d'une partie"))
}

fn outcomes(lang: Lang, [seen, exact, kept]: [Vec<(usize, f64)>; 3]) -> Markup {
    let top = [&seen, &exact, &kept].into_iter().flatten().map(|it| it.1).fold(0.2, f64::max);
    let ticks = (0..).map(f64::from).zip(outcome_names(lang).map(String::from)).collect();
    let mut chart = Chart::new(
        Axis::labelled(lang.pick("Outcome", "Issue"), -0.5, 3.5, ticks),
        Axis::shares(lang, "", 1.2 * top),
    );
    let names = names(lang);
    chart.bars("bars", 0.6, seen.iter().map(|&(at, share)| (at as f64, share))).named(names[0]);
    for &(at, share) in &seen {
        let above =
            [&exact, &kept].into_iter().filter_map(|it| it.get(at)).map(|it| it.1).fold(share, f64::max);
        chart.label((at as f64, above), lang.percent(share, 1));
    }
    for (class, shares, name) in [("exact", exact, names[1]), ("kept", kept, names[2])] {
        if !shares.is_empty() {
            let level = |&(at, share): &(usize, f64)| [-0.4, 0.4].map(|side| (at as f64 + side, share));
            chart.segments(class, shares.iter().map(level)).named(name);
        }
    }
    chart.figure("distribution", lang.pick("How a race ends for seat 1", "L'issue pour la place 1"))
}

pub fn running_mean(asked: &ParsedSettings, played: &Played, state: &PageState) -> Markup {
    let lang = asked.lang;
    let is_race = matches!(played.tally, Tally::Race(_));
    let kept = state.kept.as_ref().map_or(&[][..], |(_, kept)| &kept.curve);
    let high = libm::log10(asked.games as f64).max(kept.last().map_or(1.0, |it| it.0)).max(1.0).ceil() as u32;
    let ticks = (0..=high).filter(|power| (high - power).is_multiple_of(high.div_ceil(3)));
    let ticks = ticks.map(|power| (f64::from(power), lang.count(10u64.pow(power)))).collect();

    let mean = state.known.mean();
    let sd = state.known.sd();
    let around =
        mean.into_iter().flat_map(|mean| [-1.0, 1.0].map(|sign| (mean + sign * sd.unwrap_or(0.0)).max(0.0)));
    // The first few games may lie far out, and would flatten the rest.
    let telling = |curve: &[(f64, f64)]| {
        let first = if curve.last().is_some_and(|it| it.0 > 1.5) { 0.6 } else { 0.0 };
        curve.iter().filter(|it| it.0 >= first).map(|it| it.1).collect::<Vec<_>>()
    };
    let values: Vec<f64> = around.chain(telling(&played.curve)).chain(telling(kept)).collect();
    let low = values.iter().copied().reduce(f64::min).unwrap_or(0.0);
    let top = values.iter().copied().fold(low + if is_race { 0.1 } else { 1.0 }, f64::max);
    let up = Axis::around(lang, "", is_race, low, if is_race { top.min(1.0).max(low + 0.01) } else { top });
    let in_sight = |curve: &[(f64, f64)]| {
        let last_out = curve.iter().rposition(|it| it.1 < up.low - 1e-9 || it.1 > up.high + 1e-9);
        let seen = &curve[last_out.map_or(0, |last| last + 1)..];
        // A line needs two points, even for one game.
        Vec::from_iter(seen.first().into_iter().chain(seen).copied())
    };
    let across = Axis::labelled(lang.pick("Games played", "Parties jouées"), 0.0, high.into(), ticks);
    let mut chart = Chart::new(across, up.clone());
    let names = names(lang);
    if let Some((mean, sd)) = mean.zip(sd) {
        chart
            .band(mean, |power| 2.0 * sd / libm::pow(10.0, power / 2.0))
            .named(lang.pick("19 runs in 20", "19 fois sur 20"));
    }
    if let Some(mean) = mean {
        chart.level("exact", mean).named(names[1]);
    }
    if !kept.is_empty() {
        chart.line("kept", in_sight(kept)).named(names[2]);
    }
    chart.line("seen", in_sight(&played.curve)).named(names[0]);
    let title = match is_race {
        true => lang.pick("The win rate so far", "Le taux au fil des parties"),
        false => lang.pick("The mean so far", "La moyenne au fil des parties"),
    };
    chart.figure("means", title)
}
