//! The folded panels under the result. The script asks a panel's question from its `id` and its options.

use maud::{Markup, PreEscaped, html};

use super::map;
use super::widgets::{command, progress};
use crate::games::claims::drawn::Drawn;
use crate::games::study::results::{Source, tables_of};
use crate::games::table::TableName;
use crate::lab::settings::ParsedSettings;
use crate::present::claims::{Claim, drawn};
use crate::present::format::document::Document;
use crate::present::format::svg;
use crate::present::lang::Lang;
use crate::present::scenario::GameKind;

pub fn all(parsed: &ParsedSettings) -> Markup {
    let lang = parsed.lang;
    let game = parsed.game();
    let start_button = |words: &str| html! { div.row.idle { button.main data-do="study" { (words) } } };
    let games_menu = |id: &str, label: &str, usual: u64| {
        html! {
            label.field {
                (label)
                select id=(id) data-option="each" data-chosen {
                    @for games in [1000, 10_000, 100_000, 1_000_000] { option value=(games) selected[games == usual] { (lang.count(games)) } }
                }
            }
        }
    };
    html! {
        @if game == GameKind::Race {
            (panel(lang, "advice", lang.pick("Which card should I play?", "Quelle carte jouer ?"), html! {}))
        }
        (panel(lang, "replay", lang.pick("Watch a game, move by move", "Regarder une partie, coup par coup"), html! {
            label.field { (lang.pick("Game number", "Partie numéro")) input data-option="game" value="1" inputmode="numeric" autocomplete="off" data-own; }
        }))
        @if game != GameKind::Race {
            (panel(lang, "claims", lang.pick("Is the rule sheet right, on this board?", "La fiche a-t-elle raison, sur ce plateau ?"), html! {
                p.fine { (lang.pick("Judged for one hiker who reads the dice as the sheet does.", "Pour un randonneur seul, qui lit les dés comme le fait la fiche.")) }
                (start_button(lang.pick("Judge the claims", "Juger les affirmations")))
            }))
            (panel(lang, "obstacles", lang.pick("Where does one more obstacle matter most?", "Où un obstacle de plus compte-t-il le plus ?"), html! {
                (games_menu(&format!("each-point-{}", game.name()), lang.pick("Games for each point", "Parties par point"), if game == GameKind::Walk { 100_000 } else { 10_000 }))
                (start_button(lang.pick("Draw the map", "Dessiner la carte")))
            }))
        }
        @if game == GameKind::Hikers && parsed.request.hikers.players > 1 {
            (panel(lang, "compare", lang.pick("What are a strategy, a seat and the first move worth?", "Que valent une stratégie, une place et le premier coup ?"), html! {
                (games_menu("each-arrangement", lang.pick("Games for each arrangement", "Parties par disposition"), 100_000))
                (start_button(lang.pick("Compare", "Comparer")))
            }))
        }
        (save_and_share(parsed))
    }
}

fn panel(lang: Lang, id: &str, title: &str, options: Markup) -> Markup {
    html! {
        details.study.task id=(id) {
            summary { h2 { (title) } }
            div.options { (options) (progress(lang)) }
            div.out data-own {}
            div.task { (progress(lang)) div.out data-own {} }
        }
    }
}

/// The tables of a run that can be saved one by one.
pub fn saved_tables(game: GameKind) -> impl Iterator<Item = TableName> {
    tables_of(game).filter(|table| table.source == Source::Tally).map(|table| table.name)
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

fn save_and_share(parsed: &ParsedSettings) -> Markup {
    let lang = parsed.lang;
    let copy = |what: &str, words: &str| {
        html! {
            button data-do="copy" value=(what) data-done=(lang.pick("Copied", "Copié")) { (words) }
        }
    };
    html! {
        div.take-away {
            section #save .task {
                h2 { (lang.pick("Save the results", "Enregistrer les résultats")) }
                label.field {
                    (lang.pick("Table", "Table"))
                    select data-option="table" data-chosen {
                        @for name in saved_tables(parsed.game()) { option value=(name) { (table_name(lang, name)) } }
                    }
                }
                (formats(lang, true)) (progress(lang)) div.out data-own {}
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
                div.row { (copy("link", lang.pick("Copy the link", "Copier le lien"))) (copy("line", lang.pick("Copy the command", "Copier la commande"))) }
                code #line data-own {}
            }
        }
    }
}

fn formats(lang: Lang, has_chart: bool) -> Markup {
    html! {
        div.row.formats role="group" aria-label=(lang.pick("Save", "Enregistrer")) {
            button data-save="csv" { "CSV" }
            button data-save="xlsx" { (lang.pick("Workbook", "Classeur")) }
            @if has_chart {
                button data-save="png" { (lang.pick("Chart PNG", "Graphique PNG")) }
                button data-save="svg" { "SVG" }
            }
        }
    }
}

/// Whether the page's games have drawn obstacles, which the claims and the lesson leave out.
fn draws_obstacles(parsed: &ParsedSettings) -> bool {
    parsed.hikers_setup().is_ok_and(|setup| setup.drawn > 0)
}

pub fn verdicts(
    parsed: &ParsedSettings,
    claims: &[Claim],
    drawn: Option<&Drawn>,
    document: &Document,
) -> Markup {
    let lang = parsed.lang;
    html! {
        p.scope.notice[draws_obstacles(parsed)] { (drawn::scope(lang, drawn)) }
        ol.verdicts {
            @for claim in claims {
                li data-claim=(claim.id) {
                    b class={ "stamp " (claim.verdict.name()) } { (claim.verdict.in_words(lang)) }
                    div { h3 { (claim.claim.get(lang)) } p { (claim.evidence.get(lang)) } }
                }
            }
        }
        (formats(lang, false)) code { (command(lang, &document.rerun)) }
    }
}

/// Shows the answer of a survey of obstacles above its maps.
pub fn with_maps(lang: Lang, document: &Document) -> Markup {
    html! {
        p.answer-line { (document.answer) }
        (map::all(lang, document))
        (formats(lang, true)) code { (command(lang, &document.rerun)) }
    }
}

/// Shows an answer above the command's own chart of its first table. The first row of `figures` holds their headings.
pub fn with_chart(lang: Lang, answer: &str, figures: &[Vec<String>], document: &Document) -> Markup {
    let file = svg::picture(lang, document, &document.tables[0], "");
    // A page cannot hold the XML declaration that starts the file.
    let picture = &file[file.find("<svg").unwrap_or(0)..];
    html! {
        p.answer-line { (answer) }
        @if let Some((headings, rows)) = figures.split_first() {
            table.figures.effects {
                tr { @for heading in headings { th scope="col" { (heading) } } }
                @for row in rows { tr { @for cell in row { td { (cell) } } } }
            }
        }
        div.picture { (PreEscaped(picture)) }
        (formats(lang, true)) code { (command(lang, &document.rerun)) }
    }
}
