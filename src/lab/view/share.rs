//! What can be taken away: files, pages for the class, the lab itself, and the command line.

use maud::{Markup, html};

use super::widgets::{command, progress};
use crate::games::study::results::{TableSource, tables_of};
use crate::games::table::TableName;
use crate::lab::settings::ParsedSettings;
use crate::present::lang::Lang;
use crate::present::scenario::GameKind;

/// The tables of a run that can be saved one by one.
pub fn saved_tables(game: GameKind) -> impl Iterator<Item = TableName> {
    tables_of(game).filter(|table| table.source == TableSource::Tally).map(|table| table.name)
}

fn table_name(lang: Lang, table: TableName) -> &'static str {
    match table {
        TableName::Summary => lang.pick("Summary", "Résumé"),
        TableName::Turns => lang.pick("Turns", "Lancers"),
        TableName::Steps => lang.pick("Steps", "Pas"),
        TableName::Rebounds => lang.pick("Rebounds", "Rebonds"),
        TableName::Seats => lang.pick("Wins by seat", "Victoires par place"),
        TableName::Ending => lang.pick("Games that end", "Parties qui finissent"),
        TableName::Hands => lang.pick("Hands", "Mains"),
        other => other.as_str(),
    }
}

pub fn sections(parsed: &ParsedSettings) -> Markup {
    let lang = parsed.lang;
    html! {
        div.take-away {
            section #save .task {
                h2 { (lang.pick("Save the results", "Enregistrer les résultats")) }
                p.fine { (lang.pick(
                    "The workbook has tables and charts, and opens in Excel or LibreOffice.",
                    "Le classeur contient tables et graphiques, et s'ouvre dans Excel ou LibreOffice.",
                )) }
                div.row {
                    (workbook_button(lang))
                    button data-save="png" { (lang.pick("Charts PNG", "Graphiques PNG")) }
                    button data-save="svg" { "SVG" }
                }
                div.row.formats {
                    label.field {
                        (lang.pick("One table", "Une table"))
                        select data-option="table" data-chosen {
                            @for name in saved_tables(parsed.game()) { option value=(name) { (table_name(lang, name)) } }
                        }
                    }
                    button data-save="csv" { "CSV" }
                    button data-save="table-svg" { (lang.pick("Its chart", "Son graphique")) }
                }
                (how_to_open_csv(lang)) (progress(lang)) div.out data-own {}
            }
            section #classroom .task {
                h2 { (lang.pick("For the class", "Pour la classe")) }
                p.fine { (lang.pick("Made for your board. Each works offline.", "Faits pour votre plateau, et utilisables hors ligne.")) }
                @if draws_obstacles(parsed) {
                    p.notice { (lang.pick(
                        "The lesson's hiker meets no drawn obstacle. Its parts 5 and 8 say what those change.",
                        "Le randonneur du cours ne rencontre aucun obstacle tiré au sort. Ses parties 5 et 8 disent ce qu'ils changent.",
                    )) }
                }
                div.row {
                    button data-save="lesson" { (lang.pick("The lesson to project", "Le cours à projeter")) }
                    button data-save="kit" { (lang.pick("The games to print", "Les jeux à imprimer")) }
                }
                (progress(lang)) div.out data-own {}
            }
            section #share {
                h2 { (lang.pick("Share", "Partager")) }
                p.fine { (lang.pick(
                    "The copy of this page opens on your settings. Hand it out like any file.",
                    "La copie de cette page s'ouvre sur vos réglages. Distribuez-la comme tout fichier.",
                )) }
                div.row {
                    button data-do="save-lab" value=(lang.pick("my-lab.html", "mon-labo.html")) { (lang.pick("Save this lab", "Enregistrer ce labo")) }
                    (copy_button(lang, "link", lang.pick("Copy the link", "Copier le lien")))
                }
                (folded_command(lang, html! {
                    code #line data-own {}
                    div.row.formats { (copy_button(lang, "line", lang.pick("Copy the command", "Copier la commande"))) }
                }))
            }
        }
    }
}

/// Whether the page's games have drawn obstacles, which the claims and the lesson leave out.
pub fn draws_obstacles(parsed: &ParsedSettings) -> bool {
    parsed.hikers_setup().is_ok_and(|setup| setup.drawn > 0)
}

/// The buttons that save a study, and its command `line`.
pub fn files_of_study(lang: Lang, has_chart: bool, line: &str) -> Markup {
    html! {
        div.row.formats role="group" aria-label=(lang.pick("Save", "Enregistrer")) {
            (workbook_button(lang))
            @if has_chart {
                button data-save="png" { (lang.pick("Chart PNG", "Graphique PNG")) }
                button data-save="svg" { "SVG" }
            }
            button data-save="csv" { "CSV" }
        }
        (how_to_open_csv(lang))
        (folded_command(lang, html! { code { (command(lang, line)) } }))
    }
}

fn workbook_button(lang: Lang) -> Markup {
    html! { button.main data-save="xlsx" { (lang.pick("Workbook", "Classeur")) } }
}

fn copy_button(lang: Lang, what: &str, words: &str) -> Markup {
    html! { button data-do="copy" value=(what) data-done=(lang.pick("Copied", "Copié")) { (words) } }
}

/// A French CSV has semicolons and decimal commas.
pub fn how_to_open_csv(lang: Lang) -> Markup {
    html! { p.fine.csv { (lang.pick(
        "To open a CSV, use your spreadsheet's File › Open. If it asks, the separator is the comma.",
        "Pour ouvrir un CSV, passez par Fichier › Ouvrir dans le tableur. S'il le demande, le séparateur est le point-virgule seul.",
    )) } }
}

fn folded_command(lang: Lang, line: Markup) -> Markup {
    html! {
        details.command {
            summary { (lang.pick("For users of a terminal", "Pour qui utilise un terminal")) }
            p.fine { (lang.pick(
                "The program hasard, once installed, gives the same results from this command. The lab does not need it.",
                "Le programme hasard, une fois installé, redonne ces résultats par cette commande. Le labo n'en a pas besoin.",
            )) }
            (line)
        }
    }
}
