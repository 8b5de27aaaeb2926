//! The table `obstacles` on the board: at each point, what a game is like with one more obstacle there.

use std::collections::HashMap;
use std::f64::consts::SQRT_2;

use super::Unit;
use super::axis::{decimals_of, round_step};
use super::columns::{Columns, cap_note};
use crate::base::cell::Cell;
use crate::games::hikers::point::Point;
use crate::games::hikers::setup::Setup;
use crate::games::study::obstacles::Figures;
use crate::games::table::{Table, TableName};
use crate::present::lang::{Lang, say};
use crate::present::scenario::{GameKind, Request};

/// Three shades of harm, one for little or no change, and three of help.
pub const SHADES: usize = 7;
pub const NO_CHANGE: usize = SHADES / 2;
/// Orange harms and blue helps. Shades of equal strength are equally dark.
pub const COLOURS: [&str; SHADES] =
    ["#a84400", "#f0a24a", "#fbe0cb", "#ffffff", "#d6e9f6", "#74b4e0", "#0f5f9e"];
/// No change is written more finely than this.
const FINEST: f64 = 0.01;

pub struct Map {
    pub title: String,
    pub notes: Vec<String>,
    pub setup: Setup,
    pub spots: Vec<Spot>,
    /// What harm is, and what help is.
    pub directions: [&'static str; 2],
    /// The changes at which one shade gives way to the next, from the most harm.
    pub bounds: Vec<String>,
}

pub struct Spot {
    pub point: Point,
    /// An index into [`COLOURS`]. It is `None` where the run was refused or given up.
    pub shade: Option<usize>,
    /// The value that gives the shade and, if that is exact, the simulated one.
    pub figures: Vec<String>,
    /// That value less the one with no obstacle added, with its sign.
    #[cfg_attr(not(feature = "lab"), expect(dead_code, reason = "only the lab's map writes it"))]
    pub change: Option<String>,
}

/// Whether a shade is so dark that it takes white figures.
pub fn is_dark(shade: usize) -> bool {
    shade == 0 || shade == SHADES - 1
}

/// The map of seat 1's wins, if there are several players, and that of the mean turns. Only the table
/// `obstacles` has maps. `as_it_is` is the run with no obstacle added.
pub fn maps(
    lang: Lang,
    command: &str,
    settings: &[(&str, Cell)],
    table: &Table,
    as_it_is: Option<Figures>,
) -> Option<Vec<Map>> {
    if table.name != TableName::Obstacles {
        return None;
    }
    let game = [GameKind::Walk, GameKind::Hikers].into_iter().find(|game| game.name() == command)?;
    // `level` and `drawn` are left out: a map shows no drawn obstacle, and the builder refuses the two together.
    let placed = settings.iter().filter(|(name, value)| {
        !["level", "drawn"].contains(name) && !matches!(value, Cell::Empty | Cell::Switch(_))
    });
    let typed: Vec<(&str, String)> = placed.map(|(name, value)| (*name, value.to_string())).collect();
    let values_of = |flag: &str| {
        typed.iter().filter(|(name, _)| *name == flag).map(|(_, value)| value.as_str()).collect()
    };
    let (request, _) = Request::read(game, values_of);
    let setup = request.hikers.build().ok()?;
    let rows = Columns::all(table);
    let units = if setup.players() > 1 { &[Unit::Share, Unit::Mean][..] } else { &[Unit::Mean] };
    Some(units.iter().map(|&unit| map(lang, &setup, &rows, unit, as_it_is)).collect())
}

fn map(lang: Lang, setup: &Setup, rows: &Columns, unit: Unit, as_it_is: Option<Figures>) -> Map {
    let board = setup.board(0);
    let names = rows.words("point");
    let (column, scale, sign) = match unit {
        Unit::Mean => ("turns", 1.0, ""),
        Unit::Share => ("win_rate", 100.0, lang.pick("%", "\u{202f}%")),
    };
    let simulated = rows.numbers(column);
    let exact = if unit == Unit::Mean { rows.numbers("exact") } else { vec![None; rows.len()] };
    let value = |row: usize| Some(scale * exact[row].or(simulated[row])?);
    let mut ranked: Vec<(f64, usize)> = (0..rows.len()).filter_map(|row| Some((value(row)?, row))).collect();
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    let baseline = as_it_is.and_then(|figures| match unit {
        Unit::Mean => figures.exact.or(figures.turns),
        Unit::Share => Some(scale * figures.win_rate()?),
    });
    let change = |row: usize| Some(value(row)? - baseline?);
    let is_exact = exact.iter().any(Option::is_some);
    let intervals = rows.intervals(&format!("{column}_"));
    let mut margins: Vec<f64> = intervals.iter().flatten().map(|it| scale * it.half_width()).collect();
    margins.sort_by(f64::total_cmp);
    let noise = margins.get(margins.len() / 2).filter(|_| !is_exact).map_or(0.0, |margin| SQRT_2 * margin);
    let help = if unit == Unit::Share { 1.0 } else { -1.0 };
    let shading = Shading::new((0..rows.len()).filter_map(change), noise, help);
    // Four digits are what a spot has room for.
    let figure = |value: f64| match value {
        ..100.0 => lang.decimal(value, 2),
        ..1000.0 => lang.decimal(value, 1),
        ..1e5 => lang.decimal(value, 0),
        _ => format!("{value:.0e}"),
    };

    let marks = if unit == Unit::Mean { rows.cap_marks() } else { vec![""; rows.len()] };
    let row_of: HashMap<&str, usize> = names.iter().map(String::as_str).zip(0..).collect();
    let spot = |point| {
        let row = *row_of.get(board.name(point).to_string().as_str())?;
        let marked = simulated[row].map(|value| figure(scale * value) + marks[row]);
        let figures = exact[row].map(figure).into_iter().chain(marked);
        let shade = value(row).map(|_| change(row).map_or(NO_CHANGE, |change| shading.shade(change)));
        let change = change(row).map(|change| shading.in_short(lang, change));
        Some(Spot { point, shade, figures: figures.collect(), change })
    };

    let mut notes = Vec::new();
    if let Some(baseline) = baseline.map(figure) {
        let unit = if unit == Unit::Share { "points" } else { lang.pick("turns", "lancers") };
        notes.push(say!(
            lang,
            "With no obstacle added: {baseline}{sign}. The colours give the change, in {unit}.",
            "Sans obstacle ajouté : {baseline}{sign}. Les couleurs donnent l'écart, en {unit}."
        ));
    }
    if let (Some(least), Some(most)) = (ranked.first(), ranked.last()) {
        let [least, most] = [least, most]
            .map(|&(value, row)| format!("{}{} ({}{sign})", names[row], marks[row], figure(value)));
        notes.push(say!(
            lang,
            "Highest with an obstacle on {most}, lowest on {least}. Columns count from 0, at the left of each row.",
            "Maximum avec un obstacle en {most}, minimum en {least}. Les colonnes se comptent depuis 0, à gauche de chaque rangée."
        ));
    }
    if is_exact {
        notes.push(say!(
            lang,
            "The values are exact; any in brackets are simulated.",
            "Les valeurs sont exactes ; celles entre parenthèses, s'il y en a, sont simulées."
        ));
    } else if let Some(&widest) = margins.last() {
        let margin = lang.figure(widest, decimals_of(widest.max(1e-6)) + 1);
        let unit = if unit == Unit::Share { "\u{a0}points" } else { "" };
        notes.push(say!(
            lang,
            "Each value is known to ±{margin}{unit} or better (95%).",
            "Chaque valeur est connue à ±{margin}{unit} près, ou mieux (95\u{202f}%)."
        ));
    }
    notes.extend(cap_note(lang, &marks));
    let title = match unit {
        Unit::Mean => {
            say!(lang, "Mean turns with one more obstacle", "Lancers en moyenne avec un obstacle de plus")
        }
        Unit::Share => say!(
            lang,
            "Wins of seat 1 with one more obstacle, in %",
            "Victoires de la place 1 avec un obstacle de plus, en %"
        ),
    };
    let directions = match unit {
        Unit::Mean => {
            lang.pick(["longer games", "shorter games"], ["parties plus longues", "parties plus courtes"])
        }
        Unit::Share => lang.pick(["harms seat 1", "helps seat 1"], ["nuit à la place 1", "aide la place 1"]),
    };
    let spots = board.points().filter_map(spot).collect();
    Map { title, notes, setup: setup.clone(), spots, directions, bounds: shading.bounds(lang) }
}

/// A scale of changes that is the same on both sides of zero.
struct Shading {
    /// The round sizes of change from which each stronger shade starts.
    steps: [f64; 3],
    /// It is 1 if a rise helps, and -1 if it harms.
    help: f64,
}

impl Shading {
    /// A change smaller than `noise` may be chance, and gets no colour.
    fn new(changes: impl Iterator<Item = f64>, noise: f64, help: f64) -> Self {
        let mut sizes: Vec<f64> = changes.map(f64::abs).collect();
        sizes.sort_by(|a, b| b.total_cmp(a));
        // The largest 5% may not stretch the scale.
        let reach = sizes.get(sizes.len() / 20).copied().unwrap_or(0.0);
        let first = round_step((reach / 10.0).max(noise).max(FINEST));
        let second = round_step(1.5 * first);
        Self { steps: [first, second, round_step(1.5 * second)], help }
    }

    fn shade(&self, change: f64) -> usize {
        let strength = self.steps.partition_point(|&step| step <= change.abs());
        if change * self.help > 0.0 { NO_CHANGE + strength } else { NO_CHANGE - strength }
    }

    fn bounds(&self, lang: Lang) -> Vec<String> {
        let harm = self.steps.iter().rev().map(|step| -step);
        let bounds = harm.chain(self.steps).map(|bound| self.help * bound);
        bounds.map(|bound| signed(lang, bound, decimals_of(bound.abs()))).collect()
    }

    /// Writes a change in five characters at most.
    fn in_short(&self, lang: Lang, change: f64) -> String {
        match change.abs() {
            ..0.995 if self.steps[0] < 0.1 => signed(lang, change, 2),
            ..9.95 => signed(lang, change, 1),
            ..999.5 => signed(lang, change, 0),
            _ => format!("{change:+.0e}"),
        }
    }
}

fn signed(lang: Lang, value: f64, decimals: usize) -> String {
    let size = lang.figure(value.abs(), decimals);
    if size == lang.figure(0.0, decimals) {
        return "0".into();
    }
    format!("{}{size}", if value < 0.0 { '−' } else { '+' })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn harm_is_shaded_as_strongly_as_the_same_help_and_noise_not_at_all() {
        let changes = [-9.0, -0.3, 0.3, 1.5, 3.0, 9.0];
        let wins = Shading::new(changes.into_iter(), 0.0, 1.0);
        assert_eq!(changes.map(|change| wins.shade(change)), [0, 3, 3, 4, 5, 6]);
        assert_eq!(wins.bounds(Lang::En), ["−5", "−2", "−1", "+1", "+2", "+5"]);
        let noisy_turns = Shading::new(changes.into_iter(), 4.0, -1.0);
        assert_eq!(changes.map(|change| noisy_turns.shade(change)), [4, 3, 3, 3, 3, 2]);
    }
}
