//! The flags, the tables and the help of `batch`.

use std::path::PathBuf;

use clap::{Arg, Command, ValueHint};

use crate::cli::flags;
use crate::present::batch::column_flags;
use crate::present::format::choice::TableSet;
use crate::present::lang::Lang;

pub fn command(lang: Lang) -> Command {
    let file = lang.pick(
        "A CSV, TSV, xlsx, xls or ods file, or - for standard input. Its columns are game (walk, hikers or race), and any of name, games, seed, precision and the set-up flags. A cell may hold choices, a|b, or a range, 3..10",
        "Un fichier CSV, TSV, xlsx, xls ou ods, ou - pour l'entrée standard. Ses colonnes sont jeu (walk, hikers ou race) et, au choix, nom, parties, graine, précision et les options de mise en place. Une cellule peut contenir des choix, a|b, ou une plage, 3..10",
    );
    let sheet = lang.pick(
        "The workbook's sheet, by name or number [default: the first that holds scenarios]",
        "La feuille du classeur, par son nom ou son numéro [défaut : la première qui contient des scénarios]",
    );
    let shard = lang.pick(
        "Run every Nth scenario from the Kth; needs a seed",
        "Ne jouer qu'un scénario sur N, à partir du K-ième ; exige une graine",
    );
    let examples = [
        (
            "hasard batch scenarios.xlsx --out results.xlsx",
            "From one workbook to another",
            "D'un classeur à un autre",
        ),
        (
            "hasard batch scenarios.csv --games 100k --seed 7 --format csv",
            "Fewer games, where a row names no number",
            "Moins de parties, quand la ligne n'en fixe pas le nombre",
        ),
        (
            "hasard batch scenarios.csv --baseline strategy=textbook --measure steps",
            "Which strategies take fewer steps than textbook",
            "Quelles stratégies font moins de pas que la fiche",
        ),
        (
            "hasard batch scenarios.csv --seed 7 --shard 3/8 --journal 3.journal",
            "One of eight shards, for hasard merge",
            "Une part sur huit, pour hasard merge",
        ),
    ];
    Command::new("batch")
        .about(lang.pick(
            "Many set-ups from a spreadsheet, a row of results for each",
            "Un lot de scénarios venu d'un tableur, une ligne de résultats pour chacun",
        ))
        .arg(
            Arg::new("file")
                .value_name("FILE")
                .required(true)
                .help(file)
                .value_parser(clap::value_parser!(PathBuf))
                .value_hint(ValueHint::FilePath),
        )
        .arg(flags::valued("sheet", "NAME", sheet))
        .args(flags::running(lang, &["games", "seed", "precision", "exact", "journal", "threads", "quiet"]))
        .arg(flags::valued("shard", "K/N", shard).help_heading(lang.pick("Running", "Exécution")))
        .args(scenario_flags(lang).map(|arg| arg.help_heading(lang.pick("Running", "Exécution"))))
        .arg(flags::baseline(lang))
        .arg(flags::measure(lang))
        .args(flags::output(lang, &TableSet::of_batch(true)))
        .args(flags::setup_of_any_game(lang, column_flags()))
        .after_help(flags::examples(lang, &examples))
}

/// The flags that `walk`, `hikers` and `race` take only in a sweep.
pub fn sweep_flags(lang: Lang) -> [Arg; 3] {
    let heading = lang.pick(
        "Sweep, where a flag holds choices (\"a|b\") or a range (3..10)",
        "Balayage, quand une option a des choix (\"a|b\") ou une plage (3..10)",
    );
    let [only, dry_run] = scenario_flags(lang);
    [flags::baseline(lang), only, dry_run].map(|arg| arg.help_heading(heading))
}

fn scenario_flags(lang: Lang) -> [Arg; 2] {
    let only =
        lang.pick("Run these scenarios alone, as 1..40,42", "Ne jouer que ces scénarios, comme 1..40,42");
    let dry_run = lang.pick(
        "Check the scenarios, and tell the games and the time to expect; nothing is saved",
        "Vérifier les scénarios, et annoncer les parties et la durée à prévoir ; rien n'est enregistré",
    );
    [flags::valued("only", "NUMBERS", only), flags::switch("dry-run", dry_run)]
}
