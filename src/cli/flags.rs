//! The flags that commands share, with their help in both languages.
//!
//! Clap takes every value as text. [`super::args`] reads them, so that faults come together, in the
//! user's language, and by the same code as in a batch.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, Command, ValueHint};

use crate::cli::output::{extensions, printed_formats};
use crate::games::hikers::tally::Measure;
use crate::present::format::choice::TableSet;
use crate::present::lang::{Lang, say};
use crate::present::scenario::{Flag, GameKind, Takes};

/// A flag that takes one value. Given twice, the later value holds.
pub fn valued(name: &'static str, value: &'static str, help: impl Into<String>) -> Arg {
    Arg::new(name)
        .long(name)
        .value_name(value)
        .help(help.into())
        .allow_negative_numbers(true)
        .value_hint(ValueHint::Other)
}

pub fn switch(name: &'static str, help: impl Into<String>) -> Arg {
    Arg::new(name).long(name).help(help.into()).action(ArgAction::SetTrue)
}

/// Offers these words to shell completion, and accepts any.
pub fn suggesting(arg: Arg, words: impl IntoIterator<Item = impl ToString>) -> Arg {
    arg.value_parser(Suggestions(words.into_iter().map(|word| word.to_string()).collect()))
        .hide_possible_values(true)
}

#[derive(Clone)]
struct Suggestions(Vec<String>);

impl TypedValueParser for Suggestions {
    type Value = String;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, value: &OsStr) -> Result<String, clap::Error> {
        StringValueParser::new().parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}

/// The end of a command's help: each example is a command line and what it does.
pub fn examples(lang: Lang, examples: &[(&str, &str, &str)]) -> String {
    let lines = examples.iter().map(|&(line, en, fr)| format!("\n  # {}\n  {line}", lang.pick(en, fr)));
    lang.pick("Examples:", "Exemples :").to_owned() + &lines.collect::<String>()
}

/// These set-up flags, as `game` takes them.
pub fn setup<'a>(lang: Lang, game: GameKind, flags: impl IntoIterator<Item = &'a Flag>) -> Vec<Arg> {
    let heading = lang.pick("Set-up", "Mise en place");
    flags.into_iter().map(|flag| setup_flag(lang, game, flag).help_heading(heading)).collect()
}

/// Set-up flags that may go to any of the games, as in a batch.
pub fn setup_of_any_game<'a>(lang: Lang, flags: impl Iterator<Item = &'a Flag>) -> Vec<Arg> {
    let [hikers, race] = [GameKind::Hikers, GameKind::Race].map(|game| lang.either(&game.strategies()));
    let arg = |flag: &Flag| match (flag.name, setup_flag(lang, GameKind::Hikers, flag)) {
        ("players", arg) => arg.help(lang.pick(
            "Players: 1 to 3 hikers, 2 to 8 in a race [default: 2]",
            "Joueurs : de 1 à 3 randonneurs, de 2 à 8 dans une course [défaut : 2]",
        )),
        ("strategy", arg) => suggesting(arg, GameKind::all_strategies()).help(say!(
            lang,
            "{hikers}; in a race, {race} [default: the game's]",
            "{hikers} ; dans une course, {race} [défaut : celle du jeu]"
        )),
        (_, arg) => arg,
    };
    let heading = lang.pick("Set-up, for the cells left empty", "Mise en place, pour les cellules vides");
    flags.map(|flag| arg(flag).help_heading(heading)).collect()
}

fn setup_flag(lang: Lang, game: GameKind, flag: &Flag) -> Arg {
    let help = (flag.help)(lang, game);
    let words = flag.suggestions();
    let arg = match flag.takes {
        Takes::Nothing => return switch(flag.name, help),
        Takes::Whole(_) | Takes::Count => valued(flag.name, "N", help),
        Takes::One(value) => valued(flag.name, value, help),
        Takes::List(value, _) => valued(flag.name, value, help).action(ArgAction::Append),
    };
    if words.is_empty() { arg } else { suggesting(arg, words) }
}

/// Those named among `games`, `seed`, `precision`, `threads`, `exact`, `journal`, `shard` and `quiet`.
pub fn running(lang: Lang, names: &[&str]) -> Vec<Arg> {
    let arg = |name, value, en: &str, fr: &str| valued(name, value, lang.pick(en, fr));
    let all = [
        arg(
            "games",
            "N",
            "Games to play, up to 1e12: 5000, 2.5e6, 500k [default: 1e6]",
            "Parties à jouer, jusqu'à 1e12 : 5000, 2.5e6, 500k [défaut : 1e6]",
        ),
        arg(
            "seed",
            "S",
            "The same seed gives the same results [default: drawn, and shown]",
            "La même graine donne les mêmes résultats [défaut : tirée au sort, et affichée]",
        ),
        arg(
            "precision",
            "E",
            "Stop once the headline's 95% interval is within ±E; --games is then a ceiling, 1e10 by default",
            "S'arrêter quand l'intervalle à 95 % du résultat principal tient dans ±E ; --games est alors un plafond, 1e10 par défaut",
        ),
        arg(
            "threads",
            "N",
            "Threads, 1 to 1024; no result depends on it [default: all cores]",
            "Fils d'exécution, de 1 à 1024 ; sans effet sur les résultats [défaut : tous les cœurs]",
        ),
        switch(
            "exact",
            lang.pick(
                "Set exact values beside the simulated ones",
                "Ajouter les valeurs exactes aux valeurs simulées",
            ),
        ),
        arg(
            "journal",
            "FILE",
            "Keep the work done in this file; the same command then carries on from there",
            "Garder le travail fait dans ce fichier ; la même commande reprend alors là où elle en était",
        )
        .value_parser(clap::value_parser!(std::path::PathBuf))
        .value_hint(ValueHint::FilePath),
        arg(
            "shard",
            "K/N",
            "Play the Kth of N parts of the games; needs a seed. hasard merge joins their journals",
            "Jouer la K-ième de N parts des parties ; exige une graine. hasard merge réunit leurs journaux",
        ),
        switch("quiet", lang.pick("Show no progress bar", "Ne pas afficher de barre de progression")),
    ];
    let named = all.into_iter().filter(|arg| names.contains(&arg.get_id().as_str()));
    named.map(|arg| arg.help_heading(lang.pick("Running", "Exécution"))).collect()
}

pub fn measure(lang: Lang) -> Arg {
    let help = lang.pick(
        "What leads the hikers' text and chart, and what --precision watches: turns, steps or rebounds [default: turns]",
        "Ce qui vient en tête du texte et du graphique des randonneurs, et ce que surveille --precision : lancers, pas ou rebonds [défaut : lancers]",
    );
    let arg = suggesting(valued("measure", "NAME", help), Measure::ALL.map(Measure::name));
    arg.help_heading(lang.pick("Output", "Sortie"))
}

pub fn baseline(lang: Lang) -> Arg {
    let help = lang.pick(
        "Set each scenario against the one that differs only by having this value, as strategy=textbook. Gives the table differences",
        "Comparer chaque scénario à celui qui n'en diffère que par cette valeur, comme stratégie=fiche. Donne la table differences",
    );
    valued("baseline", "COLUMN=VALUE", help).help_heading(lang.pick("Output", "Sortie"))
}

/// `--format`, `--table`, `--out` and `--decimal-comma`.
pub fn output(lang: Lang, offered: &TableSet) -> Vec<Arg> {
    let tables = lang.either(&offered.all);
    let printed: Vec<&str> = printed_formats().iter().map(|format| format.name).collect();
    let formats = lang.either(&printed);
    let files = extensions(lang);
    let format = say!(
        lang,
        "What goes to standard output: {formats} [default: text]",
        "Ce qui va sur la sortie standard : {formats} [défaut : text]"
    );
    let table = say!(
        lang,
        "The table wanted: {tables}. Repeat it for several",
        "La table voulue : {tables}. À répéter pour en avoir plusieurs"
    );
    let save = say!(
        lang,
        "Also save the results: a {files} file, or a folder",
        "Enregistrer aussi les résultats : un fichier {files}, ou un dossier"
    );
    let comma = lang.pick(
        "CSV for a French or German spreadsheet: semicolons and decimal commas",
        "CSV pour un tableur français ou allemand : points-virgules et virgules décimales",
    );
    let all = [
        suggesting(valued("format", "FORMAT", format), printed),
        suggesting(valued("table", "NAME", table), offered.all.iter().map(|name| name.as_str()))
            .action(ArgAction::Append),
        out(&save),
        switch("decimal-comma", comma),
    ];
    all.map(|arg| arg.help_heading(lang.pick("Output", "Sortie"))).into()
}

pub fn out(help: &str) -> Arg {
    valued("out", "PATH", help)
        .value_parser(clap::value_parser!(std::path::PathBuf))
        .value_hint(ValueHint::AnyPath)
}

pub fn lang(lang: Lang) -> Arg {
    let help = lang.pick(
        "The language of text for people: en or fr [default: the system's]",
        "La langue des textes : en ou fr [défaut : celle du système]",
    );
    suggesting(valued("lang", "LANG", help), ["en", "fr"]).global(true)
}
