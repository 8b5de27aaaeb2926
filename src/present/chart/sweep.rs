//! The charts of a batch: its headline result against what varies.

use std::collections::HashMap;

use super::band::Band;
use super::study::{Groups, MOST_BARS, Study, grouped};
use super::{Chart, MOST_POINTS, Mark, Places, Series, Unit};
use crate::present::lang::{Lang, say};
use crate::present::overview::{Column, Estimate, Overview, clipped};

/// With more places, dots are not given their intervals.
const MOST_INTERVALS: usize = 60;
/// Numbers that span this ratio may stand on a scale of powers.
const WIDE_RATIO: f64 = 100.0;

/// One for each study, or a blank one.
pub fn charts(lang: Lang, overview: &Overview) -> Vec<Chart> {
    let studies = Study::all(overview);
    if studies.is_empty() {
        let title = lang.pick("Results of the batch", "Résultats du lot");
        return vec![Chart::new([title, "", ""], Unit::Mean, Places::Names(Vec::new()), Vec::new())];
    }
    studies.iter().map(|study| study.chart(lang)).collect()
}

/// How the samples fall, if the whole batch is samples of one set-up.
pub fn finding(lang: Lang, overview: &Overview) -> Option<String> {
    let [study] = &Study::all(overview)[..] else { return None };
    Band::of(study)?.finding(lang)
}

impl Study<'_> {
    fn chart(&self, lang: Lang) -> Chart {
        let (overview, of_wins, (across, apart)) = (self.overview, self.is_of_wins(), self.layout());
        let estimate =
            |row: usize| if of_wins { overview.rows[row].win_rate } else { overview.rows[row].turns };
        let groups = grouped(&self.rows, |row| apart.iter().map(|it| it.key(row)).collect::<Vec<_>>());
        let group_of: HashMap<usize, usize> =
            groups.iter().enumerate().flat_map(|(at, rows)| rows.iter().map(move |&row| (row, at))).collect();
        let (mut at_places, mut places, title_across) = self.places(lang, across, &group_of);
        let mut notes = vec![overview.in_common(lang, &self.rows)];
        if let (Places::Numbers(numbers) | Places::Powers(numbers), true) =
            (&mut places, at_places.len() > MOST_POINTS)
        {
            // Evenly spaced, so that the whole range is still in view.
            let every = at_places.len().div_ceil(MOST_POINTS);
            at_places = at_places.into_iter().step_by(every).collect();
            *numbers = numbers.iter().copied().step_by(every).collect();
            notes.push(say!(
                lang,
                "One scenario in {every} is drawn.",
                "Un scénario sur {every} est dessiné."
            ));
        }

        let is_sampling = across.is_some_and(Column::is_of_sampling);
        let unseen = self.factors.iter().map(|(it, _)| *it).filter(|column| {
            across.is_some_and(|it| it.name != column.name) && apart.iter().all(|it| it.name != column.name)
        });
        let unseen: Vec<&Column> = unseen.collect();
        let mark = match places {
            Places::Names(_) => Mark::Bars,
            _ if across.is_none_or(|it| it.name == "seed") || !unseen.is_empty() => Mark::Dots,
            _ => Mark::JoinedDots,
        };
        if !unseen.is_empty() {
            let others = lang.list(&unseen.iter().map(|it| it.heading(lang)).collect::<Vec<_>>());
            notes.push(say!(
                lang,
                "A dot for each scenario; also varying: {others}.",
                "Un point par scénario ; varient aussi : {others}."
            ));
        }
        let is_level = is_sampling && unseen.iter().all(|it| it.is_of_sampling());

        let mut series = Vec::new();
        for (group, name) in self.names(lang, &groups, &apart, true).into_iter().enumerate() {
            let found =
                at_places.iter().map(|rows| estimate(*rows.iter().find(|row| group_of[row] == group)?));
            let found: Vec<Option<Estimate>> = found.collect();
            let name = if apart.is_empty() { lang.pick("simulated", "simulé").into() } else { name };
            let mut simulated = Series::new(name, mark, found.iter().map(|it| Some((*it)?.value)).collect());
            if found.len() <= MOST_INTERVALS && !is_sampling {
                simulated.intervals = found.iter().map(|it| (*it)?.interval).collect();
            }
            let exact = match found.iter().find_map(|it| (*it)?.exact) {
                exact if is_level => Series::new("exact", Mark::ExactLine, vec![exact; found.len()]),
                _ => Series::new("exact", Mark::ExactDots, found.iter().map(|it| (*it)?.exact).collect()),
            };
            series.extend([simulated, exact].map(|series| Series { group, ..series }));
        }
        // The legend follows this order, and exact marks are drawn over the others.
        series.sort_by_key(|series| series.mark != mark);
        if let Some(band) = Band::of(self).filter(|_| is_sampling && apart.is_empty()) {
            series.extend(band.series(lang, at_places.iter().map(|rows| rows[0])));
            notes.extend(band.finding(lang));
        }

        let (unit, [title, up]) = match of_wins {
            true => (
                Unit::Share,
                lang.pick(
                    ["Win rate of seat 1", "win rate"],
                    ["Taux de victoire de la place 1", "taux de victoire"],
                ),
            ),
            false => (
                Unit::Mean,
                lang.pick(
                    ["Mean turns in a game", "mean turns"],
                    ["Nombre moyen de lancers par partie", "lancers en moyenne"],
                ),
            ),
        };
        let name = overview.name().value(self.rows[0]).to_string();
        let title = match name.is_empty() || overview.name().varies_in(&self.rows) {
            true => title.into(),
            false => format!("{} — {title}", clipped(&name)),
        };
        notes.retain(|note| !note.is_empty());
        Chart { notes, ..Chart::new([&title, &title_across, up], unit, places, series) }
    }

    /// The rows at each place, the places and their title. A place has at most one row of each group.
    fn places(
        &self,
        lang: Lang,
        across: Option<&Column>,
        group_of: &HashMap<usize, usize>,
    ) -> (Groups, Places, String) {
        let Some(column) = across else {
            let (alone, title): (Groups, _) =
                (self.rows.iter().map(|&row| vec![row]).collect(), say!(lang, "scenario", "scénario"));
            if self.rows.len() <= MOST_BARS {
                let factors: Vec<&Column> = self.factors.iter().map(|(it, _)| *it).collect();
                let names = self.names(lang, &alone, &factors, true);
                return (alone, Places::Names(names), title);
            }
            let mut alone = alone;
            alone.sort();
            let numbers = alone.iter().map(|rows| self.overview.rows[rows[0]].number as f64).collect();
            return (alone, Places::Numbers(numbers), title);
        };
        let mut by_value = grouped(&self.rows, |row| column.key(row));
        let (is_seed, is_numeric) = (column.name == "seed", column.is_numeric_in(&self.rows));
        if !is_seed && !is_numeric {
            let names = self.names(lang, &by_value, &[column], false);
            return (by_value, Places::Names(names), column.heading(lang));
        }
        let number = |rows: &Vec<usize>| column.value(rows[0]).number();
        by_value.sort_by_key(|rows| number(rows).map(|number| number as u64));
        let (mut at_places, mut numbers) = (Groups::new(), Vec::new());
        for (rank, rows) in (1..).zip(&by_value) {
            let repeats = grouped(rows, |row| group_of[&row]);
            for repeat in 0..repeats.iter().map(Vec::len).max().unwrap_or(0) {
                at_places.push(repeats.iter().filter_map(|rows| rows.get(repeat).copied()).collect());
                numbers.push(number(rows).unwrap_or(f64::from(rank)));
            }
        }
        if is_seed {
            let title = say!(lang, "sample (one for each seed)", "échantillon (un par graine)");
            return (at_places, Places::Numbers(numbers), title);
        }
        // Evenly spaced numbers stay so, however far they reach.
        let (least, middle, most) =
            (numbers[0], numbers[(numbers.len() - 1) / 2], numbers[numbers.len() - 1]);
        let is_wide = least > 0.0 && most >= WIDE_RATIO * least && middle < most / 4.0;
        (
            at_places,
            if is_wide { Places::Powers(numbers) } else { Places::Numbers(numbers) },
            column.heading(lang),
        )
    }

    /// Each group's own name if it has one, or else its values in these columns.
    fn names(&self, lang: Lang, groups: &Groups, columns: &[&Column], says_which: bool) -> Vec<String> {
        let name = self.overview.name();
        let own = |rows: &Vec<usize>| {
            Some(name.value(rows[0]).to_string()).filter(|it| !it.is_empty() && !name.varies_in(rows))
        };
        let are_named = grouped(&self.rows, |row| name.key(row)).len() == groups.len();
        let spell = |rows: &Vec<usize>| {
            let said = columns.iter().filter_map(|column| column.said(lang, rows[0], says_which));
            match own(rows).filter(|_| are_named).unwrap_or_else(|| said.collect::<Vec<_>>().join(", ")) {
                said if said.is_empty() => say!(lang, "#{}", "n° {}", self.overview.rows[rows[0]].number),
                said => clipped(&said),
            }
        };
        let names: Vec<String> = groups.iter().map(spell).collect();
        // Names that were cut short may have become the same.
        if grouped(&(0..names.len()).collect::<Vec<_>>(), |at| &names[at]).len() == names.len() {
            return names;
        }
        let numbered =
            groups.iter().zip(&names).map(|(rows, name)| (self.overview.rows[rows[0]].number, name));
        numbered.map(|(number, name)| say!(lang, "#{number} {name}", "n° {number} {name}")).collect()
    }
}
