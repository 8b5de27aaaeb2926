//! The flags that commands share, with their help in both languages.
//!
//! Clap takes every value as text. [`super::given`] reads them, so that faults come together, in the
//! user's language, and by the same code as in a batch.

use std::ffi::OsStr;

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use clap::{Arg, ArgAction, Command, ValueHint};

use crate::cli::output::{Format, Offer};
use crate::games::hikers::point::Rose;
use crate::present::lang::{Lang, say};
use crate::present::scenario::{Flag, Game, Request};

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
pub fn setup(lang: Lang, game: Game, flags: &[Flag]) -> Vec<Arg> {
    flags
        .iter()
        .map(|&flag| setup_flag(lang, game, flag).help_heading(lang.pick("Set-up", "Mise en place")))
        .collect()
}

/// Set-up flags that may go to any of the games, as in a batch.
pub fn setup_of_any_game(lang: Lang, flags: impl Iterator<Item = Flag>) -> Vec<Arg> {
    let arg = |flag| match flag {
        Flag::Players => valued(
            "players",
            "N",
            lang.pick(
                "Players: 1 to 3 hikers, 2 to 8 in a race [default: 2]",
                "Joueurs : de 1 à 3 randonneurs, de 2 à 8 dans une course [défaut : 2]",
            ),
        ),
        Flag::Strategy => {
            let help = say!(
                lang,
                "{}; in a race, {} [default: the game's]",
                "{} ; dans une course, {} [défaut : celle du jeu]",
                lang.either(&Game::Hikers.strategies()),
                lang.either(&Game::Race.strategies())
            );
            suggesting(valued("strategy", "NAME", help), Game::all_strategies()).action(ArgAction::Append)
        }
        _ => setup_flag(lang, Game::Hikers, flag),
    };
    let heading = lang.pick("Set-up, for the cells left empty", "Mise en place, pour les cellules vides");
    flags.map(|flag| arg(flag).help_heading(heading)).collect()
}

fn setup_flag(lang: Lang, game: Game, flag: Flag) -> Arg {
    let arg = |value, en: &str, fr: &str| valued(flag.name(), value, lang.pick(en, fr));
    match flag {
        Flag::Side => arg("N", "Steps along an edge of the board, 2 to 30 [default: 5]", "Côté du plateau, de 2 à 30 [défaut : 5]"),
        Flag::Rose => suggesting(
            arg(
                "ROSE",
                "The directions back-left, back-right, left, right, forward-left, forward-right [default: 123456]",
                "Les directions arrière gauche, arrière droite, gauche, droite, avant gauche, avant droite [défaut : 123456]",
            ),
            Rose::all(),
        ),
        Flag::Obstacles => arg(
            "POINTS",
            "Obstacles by row and column, as r5c5,r7c3 [default: none]",
            "Obstacles par rangée et colonne, comme r5c5,r7c3 [défaut : none]",
        )
        .action(ArgAction::Append),
        Flag::Strategy => strategy(lang, game).action(ArgAction::Append),
        Flag::Level => arg(
            "N",
            "1 to 3: each player adds 0, 1 or 2 obstacles, drawn for each game [default: 1]",
            "De 1 à 3 : chaque joueur ajoute 0, 1 ou 2 obstacles, tirés à chaque partie [défaut : 1]",
        ),
        Flag::Drawn => arg(
            "N",
            "Obstacles drawn for each game, 0 to 100, in place of --level",
            "Obstacles tirés à chaque partie, de 0 à 100, à la place de --level",
        ),
        Flag::MaxTurns => arg(
            "N",
            "A game is unfinished after this many turns, 1 to 1e6 [default: 400 × side²]",
            "Une partie est inachevée après tant de lancers, de 1 à 1e6 [défaut : 400 × côté²]",
        ),
        Flag::Start => arg(
            "POINT",
            "Where the lone hiker starts, as r0c2 [default: the middle of row 0]",
            "Départ du randonneur seul, comme r0c2 [défaut : le milieu de la rangée 0]",
        ),
        Flag::Players if game == Game::Race => arg("N", "Players, 2 to 8 [default: 2]", "Joueurs, de 2 à 8 [défaut : 2]"),
        Flag::Players => arg("N", "Players, 1 to 3 [default: 2]", "Joueurs, de 1 à 3 [défaut : 2]"),
        Flag::Pawns => arg(
            "N",
            "Pawns for each player, 1 to side - 1 [default: 4, or as many as fit]",
            "Pions par joueur, de 1 à côté - 1 [défaut : 4, ou ce qui tient]",
        ),
        Flag::Length => arg("N", "Gates in a hand: even, 2 to 20 [default: 6]", "Portes par main : pair, de 2 à 20 [défaut : 6]"),
        Flag::Hand => arg(
            "HAND",
            "A seat's hand, as \"X X H H cX I\". Repeat it, or put / between hands, in seat order; dealt skips a seat",
            "La main d'une place, comme \"X X H H cX I\". À répéter, ou séparer par /, dans l'ordre des places ; dealt en saute une",
        )
        .action(ArgAction::Append),
        Flag::Deck => arg(
            "COUNTS",
            "A finite deck, as X=12,H=12,cX=6,I=6 [default: independent cards, equal chances]",
            "Un paquet fini, comme X=12,H=12,cX=6,I=6 [défaut : cartes indépendantes, à chances égales]",
        ),
        Flag::Pack => arg("N", "X cards in the special pack, 0 to 200 [default: 6]", "Cartes X du paquet spécial, de 0 à 200 [défaut : 6]"),
        Flag::EachHand => switch(
            flag.name(),
            lang.pick("Play --games games for every hand of seat 1", "Jouer --games parties pour chaque main de la place 1"),
        ),
    }
}

fn strategy(lang: Lang, game: Game) -> Arg {
    let (names, default) = (game.strategies(), Request::new(game).setting(Flag::Strategy));
    let by_seat = if game == Game::Walk {
        ""
    } else {
        lang.pick("; one name, or one for each seat", " ; un nom, ou un par place")
    };
    let help = say!(
        lang,
        "{}{by_seat} [default: {default}]",
        "{}{by_seat} [défaut : {default}]",
        lang.either(&names)
    );
    suggesting(valued("strategy", "NAME", help), names)
}

/// Those named among `games`, `seed`, `precision`, `threads`, `exact` and `quiet`.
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
        switch("quiet", lang.pick("Show no progress bar", "Ne pas afficher de barre de progression")),
    ];
    let named = all.into_iter().filter(|arg| names.contains(&arg.get_id().as_str()));
    named.map(|arg| arg.help_heading(lang.pick("Running", "Exécution"))).collect()
}

/// `--format`, `--table`, `--out` and `--decimal-comma`.
pub fn output(lang: Lang, offer: Offer) -> Vec<Arg> {
    let tables = lang.either(offer.tables);
    let format = lang.pick(
        "What goes to standard output: text, csv or json [default: text]",
        "Ce qui va sur la sortie standard : text, csv ou json [défaut : text]",
    );
    let table = say!(
        lang,
        "The table wanted: {tables}. Repeat it for several",
        "La table voulue : {tables}. À répéter pour en avoir plusieurs"
    );
    let save = lang.pick(
        "Also save the results: a .csv, .json or .xlsx file, or a folder",
        "Enregistrer aussi les résultats : un fichier .csv, .json ou .xlsx, ou un dossier",
    );
    let comma = lang.pick(
        "CSV for a French or German spreadsheet: semicolons and decimal commas",
        "CSV pour un tableur français ou allemand : points-virgules et virgules décimales",
    );
    let all = [
        suggesting(valued("format", "FORMAT", format), Format::ALL.map(Format::name)),
        suggesting(valued("table", "NAME", table), offer.tables).action(ArgAction::Append),
        out(save),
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
