//! The charts of a batch: its headline result against what varies.

use std::collections::HashMap;

use super::band::Band;
use super::study::{Study, grouped};
use super::{Chart, MOST_POINTS, Mark, Places, Series, Unit};
use crate::present::lang::{Lang, say};
use crate::present::overview::{Estimate, Overview, Variable, clipped};

/// With more places, dots are not given their intervals.
const MOST_INTERVALS: usize = 60;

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
        let overview = self.overview;
        let of_wins = self.is_of_wins();
        let (across, apart) = self.layout();
        let estimate =
            |row: usize| if of_wins { overview.rows[row].win_rate } else { overview.rows[row].turns };
        let groups = grouped(&self.rows, |row| apart.iter().map(|it| it.key(row)).collect::<Vec<_>>());
        let group_of: HashMap<usize, usize> =
            groups.iter().enumerate().flat_map(|(at, rows)| rows.iter().map(move |&row| (row, at))).collect();
        let (at_places, places, title_across) = self.places(lang, across, &group_of);
        // Evenly spaced, so that the whole range is still in view.
        let every = at_places.len().div_ceil(MOST_POINTS);
        let at_places = thinned(at_places, every);
        let places = match places {
            Places::Numbers(numbers) => Places::Numbers(thinned(numbers, every)),
            Places::Powers(numbers) => Places::Powers(thinned(numbers, every)),
            Places::Names(names) => Places::Names(thinned(names, every)),
        };

        let is_unseen = |column: &Variable| {
            across.is_some() && across.iter().chain(&apart).all(|it| it.name != column.name)
        };
        let unseen: Vec<&Variable> = self.varying().into_iter().filter(|column| is_unseen(column)).collect();
        let has_repeats = self.factors.iter().any(|(column, _)| is_unseen(column));
        let mark = match places {
            Places::Names(_) => Mark::Bars,
            _ if has_repeats || across.is_none_or(|it| it.name == "seed") => Mark::Dots,
            _ => Mark::JoinedDots,
        };
        let is_sampling = across.is_some_and(Variable::is_of_sampling);
        let is_level =
            is_sampling && self.factors.iter().all(|(it, _)| it.is_of_sampling() || !is_unseen(it));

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
        let mut notes = self.notes(lang, &unseen, every);
        if let Some(band) = Band::of(self).filter(|_| is_sampling && apart.is_empty()) {
            series.extend(band.series(lang, at_places.iter().map(|rows| rows[0])));
            notes.extend(band.finding(lang));
        }
        let (unit, title, up) = self.titles(lang);
        Chart { notes, ..Chart::new([&title, &title_across, up], unit, places, series) }
    }

    /// The unit, the chart's title and that of its values.
    fn titles(&self, lang: Lang) -> (Unit, String, &'static str) {
        let wins = lang
            .pick(["Win rate of seat 1", "win rate"], ["Taux de victoire de la place 1", "taux de victoire"]);
        let turns = lang
            .pick(["Mean turns in a game", "mean turns"], ["Nombre moyen de lancers", "lancers en moyenne"]);
        let (unit, [title, up]) = if self.is_of_wins() { (Unit::Share, wins) } else { (Unit::Mean, turns) };
        let names = self.overview.name();
        let name = self.overview.name().value(self.rows[0]).to_string();
        let is_named = !name.is_empty() && !names.varies_in(&self.rows);
        (unit, if is_named { format!("{} — {title}", clipped(&name)) } else { title.into() }, up)
    }

    fn notes(&self, lang: Lang, unseen: &[&Variable], every: usize) -> Vec<String> {
        let others = lang.list(&unseen.iter().map(|it| it.heading(lang)).collect::<Vec<_>>());
        let notes = [
            Some(self.overview.in_common(lang, &self.rows)).filter(|common| !common.is_empty()),
            (!unseen.is_empty())
                .then(|| say!(lang, "Also varying: {others}.", "Ce qui varie aussi : {others}.")),
            (every > 1).then(|| {
                say!(lang, "One scenario in {every} is drawn.", "Un scénario sur {every} est dessiné.")
            }),
        ];
        notes.into_iter().flatten().collect()
    }
}

fn thinned<T>(items: Vec<T>, every: usize) -> Vec<T> {
    items.into_iter().step_by(every).collect()
}
