//! A table's chart as a picture that stands alone.

mod horizontal;
mod map;
mod page;
mod pens;
mod vertical;

use std::collections::HashSet;
use std::io;

use maud::html;

use self::page::{Entry, Page};
use super::document::{Document, Heading, Out, Style, Writer};
use crate::base::rows::{Layout, Spelling};
use crate::games::table::{Table, TableName};
use crate::present::chart::map::maps;
use crate::present::chart::{Chart, Places};
use crate::present::lang::Lang;

/// The gap between two charts of one picture.
const APART: f64 = 26.0;

struct Svg(Lang);

pub fn writer(style: Style) -> Box<dyn Writer> {
    Box::new(Svg(style.lang))
}

impl Writer for Svg {
    fn begin_rows(&mut self, _: Out, _: &Heading, _: &Layout) -> io::Result<Spelling> {
        unreachable!("the streamed table has no chart")
    }

    fn finish(&mut self, out: Out, document: &Document, tables: &[TableName]) -> io::Result<()> {
        for table in document.tables_named(tables) {
            out.write_all(picture(self.0, document, table, &document.rerun).as_bytes())?;
        }
        Ok(())
    }
}

/// The charts of a table that is [`drawn`](crate::present::chart::tables::drawn), one below the other, and `caption` in small print.
pub fn picture(lang: Lang, document: &Document, table: &Table, caption: &str) -> String {
    let heading = &document.heading;
    // Maps and long lists need a page's width. Sweeps and distributions are made for a paper's column.
    let is_distribution =
        matches!(table.name, TableName::Turns | TableName::Steps | TableName::Rebounds | TableName::Observed);
    let fits_a_column = is_distribution || document.overview.is_some();
    let mut page = Page::new(if fits_a_column { page::COLUMN_WIDTH } else { page::WIDTH });
    let mut titles = Vec::new();
    let mut begin = |page: &mut Page, title: &str, notes: &[String]| {
        page.y += if titles.is_empty() { 0.0 } else { APART };
        page.heading(title, notes);
        titles.push(title.to_owned());
    };
    if let Some(maps) = maps(lang, &heading.command, &heading.settings, table, document.as_it_is) {
        for map in maps {
            begin(&mut page, &map.title, &map.notes);
            map::draw(&mut page, lang, &map);
        }
    } else {
        let charts = document.charts(lang, table);
        let groups = charts.iter().map(Chart::bars_abreast).max().unwrap_or(0);
        page.push(html! { defs { (pens::hatchings(groups)) } });
        for chart in charts {
            begin(&mut page, &chart.title, &chart.notes);
            draw(&mut page, lang, &chart);
        }
    }
    page.y += 6.0;
    page.paragraph(caption, 11.0, 4);
    page.into_svg(lang.pick("en", "fr"), &titles.join(" / "), caption)
}

fn draw(page: &mut Page, lang: Lang, chart: &Chart) {
    if chart.series.is_empty() {
        let why = lang.pick("There is nothing to draw.", "Il n'y a rien à dessiner.");
        return page.paragraph(why, page::FONT, 2);
    }
    let mut named = HashSet::new();
    let mut legend: Vec<Entry> = Vec::new();
    for series in chart.series.iter().filter(|series| named.insert(&series.name)) {
        legend.push(Entry::new(&series.name, |x, y| pens::swatch(series.mark, series.group, x, y)));
    }
    if chart.series.iter().any(|series| series.intervals.iter().any(Option::is_some)) {
        let swatch = |x, y| pens::whiskers([[(x + 5.0, y), (x + 25.0, y)]].into_iter(), false);
        legend.push(Entry::new(lang.pick("95% interval", "intervalle à 95\u{202f}%"), swatch));
    }
    page.legend(&legend);
    match &chart.places {
        Places::Names(names)
            if !vertical::has_room(page, chart, names)
                && names.len() * chart.bars_abreast() <= horizontal::MOST_BARS =>
        {
            horizontal::draw(page, lang, chart, names);
        }
        _ => vertical::draw(page, lang, chart),
    }
}
