//! What a command can write, and what the output flags ask of it.

use std::path::PathBuf;

use crate::base::rows::STREAMED;
use crate::games::results::ON_REQUEST;
use crate::present::chart::tables::drawn;
use crate::present::fault::{Fault, fault};
use crate::present::format::{FORMATS, Format, TableCapacity};
use crate::present::lang::{Lang, Text, say, text};

/// The default first.
pub fn printed_formats() -> impl Iterator<Item = &'static Format> {
    FORMATS.iter().filter(|format| format.is_printed)
}

/// `.csv, .json or .xlsx`.
pub fn extensions(lang: Lang) -> String {
    lang.either(&Vec::from_iter(FORMATS.iter().filter(|it| it.is_saved).map(|it| format!(".{}", it.name))))
}

/// The tables of one command.
#[derive(Clone, Copy)]
pub struct TableSet {
    /// In their order. The first is the one that CSV holds by default.
    pub tables: &'static [&'static str],
    /// Whether the command's own text already is its first table, which text then does not repeat.
    pub text_is_the_table: bool,
}

impl TableSet {
    /// What an output that holds several tables gets by default.
    pub(super) fn usual(self) -> Vec<&'static str> {
        self.tables.iter().copied().filter(|name| !ON_REQUEST.contains(name)).collect()
    }

    /// The table whose chart is saved when this one is asked for.
    fn drawn(self, table: &'static str) -> Result<&'static str, Fault> {
        drawn(self.tables, table).ok_or_else(|| {
            let others = Vec::from_iter(self.tables.iter().filter(|&&it| drawn(self.tables, it) == Some(it)));
            let fix = Text::with(|lang| match lang.either(&others) {
                others if others.is_empty() => {
                    say!(lang, "save a .csv or .xlsx file", "enregistrez un fichier .csv ou .xlsx")
                }
                others => say!(
                    lang,
                    "ask for --table {others}, or save a .csv or .xlsx file",
                    "demandez --table {others}, ou enregistrez un fichier .csv ou .xlsx"
                ),
            });
            Fault::new(
                text!(
                    "--out: the table {table} has no chart",
                    "--out : la table {table} n'a pas de graphique"
                ),
                fix,
            )
        })
    }
}

/// What the output flags ask for.
#[derive(Clone)]
pub struct Options {
    pub format: &'static Format,
    /// The tables named by `--table`, in the order of the offer.
    pub tables: Vec<&'static str>,
    pub out: Option<PathBuf>,
    pub decimal_comma: bool,
    pub lang: Lang,
}

impl Options {
    pub fn shows_text(&self) -> bool {
        self.format.holds == TableCapacity::Words
    }

    pub(super) fn tables_for(
        &self,
        holds: TableCapacity,
        offer: TableSet,
    ) -> Result<Vec<&'static str>, Fault> {
        let named = self.tables.join(", ");
        // Who saves every game to a file does not want them all on the screen too.
        let is_saved_instead = |name: &str| name == STREAMED && self.out.is_some();
        // The text gives the advice in a few lines, in place of hundreds.
        let is_told = |name: &str| name == "advice" || (offer.text_is_the_table && name == offer.tables[0]);
        let is_shown = |name: &&str| !is_told(name) && !is_saved_instead(name);
        match (holds, self.tables.len()) {
            (TableCapacity::Words, _) => Ok(self.tables.iter().copied().filter(is_shown).collect()),
            (TableCapacity::One, 0) => Ok(offer.tables[..1].to_vec()),
            (TableCapacity::Several, 0) => Ok(offer.usual()),
            (TableCapacity::One, 2..) => Err(fault!(
                "CSV holds one table, but --table names several: {named}",
                "un CSV ne contient qu'une table, mais --table en nomme plusieurs : {named}";
                "name one, or write JSON, an .xlsx file or a folder (--out results/)",
                "nommez-en une, ou écrivez du JSON, un fichier .xlsx ou un dossier (--out resultats/)")),
            (TableCapacity::Chart, 2..) => Err(fault!(
                "an .svg file holds the chart of one table, but --table names several: {named}",
                "un fichier .svg contient le graphique d'une seule table, mais --table en nomme plusieurs : {named}";
                "name one, or write an .xlsx file",
                "nommez-en une, ou écrivez un fichier .xlsx")),
            (TableCapacity::Chart, _) => {
                offer.drawn(self.tables.first().unwrap_or(&offer.tables[0])).map(|it| vec![it])
            }
            _ => Ok(self.tables.clone()),
        }
    }
}
