//! JSON: one object, with a line for each row of its tables. With no table it is a `run.json`.

use std::io::{self, Write};

use super::document::{Document, Heading, Out, Style, Writer};
use crate::base::cell::Cell;
use crate::base::rows::{Layout, Spelling, StreamedColumn};
use crate::games::table::{Table, TableName};

struct Json {
    has_streamed_table: bool,
    has_streamed_row: bool,
}

pub fn writer(_: Style) -> Box<dyn Writer> {
    Box::new(Json { has_streamed_table: false, has_streamed_row: false })
}

impl Writer for Json {
    fn begin_rows(
        &mut self,
        out: Out,
        heading: &Heading,
        Layout { columns, .. }: &Layout,
    ) -> io::Result<Spelling> {
        self.has_streamed_table = true;
        write!(out, "{},\n  \"tables\": {{\n    \"{}\": [", opening(heading), TableName::Games)?;
        let before = |(index, column): (usize, &StreamedColumn)| {
            let separator = if index == 0 { ",\n      {" } else { ", " };
            (format!("{separator}\"{}\": ", column.name), 0)
        };
        let columns = columns.iter().enumerate().map(before).collect();
        Ok(Spelling { columns, row_end: "}", empty: "null", quotes_words: true })
    }

    fn write_rows(&mut self, out: Out, rows: &[u8]) -> io::Result<()> {
        // Every row is spelled with a comma before it, which the first must lose.
        let rows = if self.has_streamed_row { rows } else { rows.strip_prefix(b",").unwrap_or(rows) };
        self.has_streamed_row |= !rows.is_empty();
        out.write_all(rows)
    }

    fn finish(&mut self, out: Out, document: &Document, tables: &[TableName]) -> io::Result<()> {
        let streamed = self.has_streamed_table;
        if tables.is_empty() {
            return write!(out, "{}{}\n}}\n", opening(&document.heading), games_and_rerun(document));
        }
        // The games as played are known only at the end, so they follow a streamed table.
        if streamed {
            write!(out, "\n    ]")?;
        } else {
            write!(out, "{}{},\n  \"tables\": {{", opening(&document.heading), games_and_rerun(document))?;
        }
        for (index, table) in document.tables_named(tables).enumerate() {
            write!(out, "{}", comma_if(streamed || index > 0))?;
            write_table(out, table)?;
        }
        let ending = if streamed { games_and_rerun(document) } else { String::new() };
        write!(out, "\n  }}{ending}\n}}\n")
    }
}

fn opening(heading: &Heading) -> String {
    format!(
        "{{\n  \"version\": \"{}\",\n  \"command\": {},\n  \"seed\": {},\n  \"settings\": {}",
        env!("CARGO_PKG_VERSION"),
        string(&heading.command),
        value(&heading.seed.map(|seed| seed.to_string()).into()),
        object(heading.settings.iter().map(|(name, cell)| (*name, cell))),
    )
}

fn games_and_rerun(document: &Document) -> String {
    format!(",\n  \"games\": {},\n  \"rerun\": {}", value(&document.games.into()), string(&document.rerun))
}

fn write_table(out: &mut dyn Write, table: &Table) -> io::Result<()> {
    write!(out, "\n    \"{}\": [", table.name)?;
    for (index, row) in table.rows().enumerate() {
        let row = object(table.columns.iter().map(String::as_str).zip(&row));
        write!(out, "{}\n      {row}", comma_if(index > 0))?;
    }
    write!(out, "\n    ]")
}

fn object<'a>(entries: impl Iterator<Item = (&'a str, &'a Cell)>) -> String {
    let entries: Vec<String> = entries.map(|(name, cell)| format!("\"{name}\": {}", value(cell))).collect();
    format!("{{{}}}", entries.join(", "))
}

fn value(cell: &Cell) -> String {
    match cell {
        Cell::Empty => "null".into(),
        Cell::Text(text) => string(text),
        _ => cell.to_string(),
    }
}

fn string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn comma_if(needed: bool) -> &'static str {
    if needed { "," } else { "" }
}
