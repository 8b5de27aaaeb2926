//! Words, points, hands and decks as people type them.

use super::number;
use crate::games::hikers::point::{PointName, Rose};
use crate::games::hikers::tally::Measure;
use crate::games::limits::Limit;
use crate::games::race::cards::{Cards, Deck};
use crate::games::race::gate::Gate;
use crate::present::fault::{Fault, fault, quoted};
use crate::present::lang::{Text, say, text};

const MOST_CARDS: u64 = Limit::Cards.most() as u64;

/// The French names of the program's words. Those of the strategies and house rules stand in `FLAGS`.
#[rustfmt::skip]
const WORDS: &[(&str, &[&str])] = &[
    // Games
    ("walk", &["randonneur"]), ("hikers", &["randonneurs"]), ("race", &["course"]),
    // Measures
    ("turns", &["lancers"]), ("steps", &["pas"]), ("rebounds", &["rebonds"]), ("win_rate", &["taux de victoire"]),
    // Outcomes
    ("finished", &["terminée"]), ("unfinished", &["inachevée"]), ("endless", &["sans fin"]),
    ("won", &["gagnée"]), ("shared", &["partagée"]), ("lost", &["perdue"]), ("nobody", &["personne"]),
    ("white", &["blanc"]), ("black", &["noir"]),
    // Verdicts
    ("holds", &["vrai"]), ("caveat", &["à nuancer"]), ("fails", &["faux"]),
    // What a comparison weighs
    ("strategy", &["stratégie"]), ("seat", &["place"]), ("order", &["ordre de jeu"]),
    // Values of set-up flags
    ("none", &["aucun"]), ("dealt", &["distribuée"]), ("independent", &["indépendant"]),
    // Tables
    ("summary", &["résumé"]), ("seats", &["places"]), ("ending", &["fins"]), ("chances", &["probabilités"]),
    ("hands", &["mains"]), ("matchups", &["duels"]), ("advice", &["conseils"]), ("games", &["parties"]),
    ("effects", &["effets"]), ("arrangements", &["dispositions"]), ("scenarios", &["scénarios"]),
    ("differences", &["différences"]), ("balance", &["équilibre"]), ("claims", &["affirmations"]),
    ("rules", &["règles"]), ("moves", &["coups"]), ("observed", &["classe"]),
];

pub fn french_names(word: &str) -> &'static [&'static str] {
    WORDS.iter().find(|(english, _)| *english == word).map_or(&[], |(_, french)| french)
}

/// The items of a list, which commas, semicolons or spaces set apart.
pub fn list(typed: &str) -> impl Iterator<Item = &str> {
    typed.split(|c: char| c == ',' || c == ';' || c.is_whitespace()).filter(|item| !item.is_empty())
}

/// Splits a line such as `race --hand "X H" --pack=2` into its first word, and each flag's name and value.
pub fn line(typed: &str) -> (&str, Vec<(&str, &str)>) {
    let mut parts = typed.split(" --");
    let first = parts.next().unwrap_or_default();
    let flags = parts.map(|part| {
        let (name, value) = part.split_once([' ', '=']).unwrap_or((part, ""));
        (name, value.trim().trim_matches(['\'', '"']))
    });
    (first, flags.collect())
}

/// The items of a list that may not be empty. An empty one gives `typed` itself, for the caller to refuse.
pub fn items(typed: &str) -> impl Iterator<Item = &str> {
    let is_empty = list(typed).next().is_none();
    list(typed).chain(is_empty.then_some(typed))
}

/// Reads a list of `choices`, by their names.
pub fn choices<T: Copy>(typed: &str, choices: &[T], name: fn(T) -> &'static str) -> Result<Vec<T>, Fault> {
    Glossary::of_words().choices(typed, choices, name)
}

/// Reads one of `choices`, by its name. It may be named in French.
pub fn choice<T: Copy>(typed: &str, choices: &[T], name: impl Fn(T) -> &'static str) -> Result<T, Fault> {
    Glossary::of_words().choice(typed, choices, name)
}

/// The fault of a word that is none of `names`. It suggests the likely one after a near miss.
pub fn unknown(typed: &str, names: &[&str]) -> Fault {
    Glossary::of_words().unknown(typed, names)
}

/// English names, each with the French names that may be typed instead.
pub(super) struct Glossary(pub Vec<(&'static str, &'static [&'static str])>);

impl Glossary {
    fn of_words() -> Self {
        Self(WORDS.into())
    }

    fn french(&self, name: &str) -> &'static [&'static str] {
        self.0.iter().find(|(english, _)| *english == name).map_or(&[], |(_, french)| french)
    }

    /// Finds which of `names` was typed, in either language. The second word of a French name of two is
    /// enough: `mieux` stands for `au mieux`.
    fn position(&self, typed: &str, names: &[&str]) -> Option<usize> {
        let plain = plainly(typed);
        let is_typed = |french: &&str| {
            let french = plainly(french);
            let second_word =
                french.split_once([' ', '\'']).map(|(_, rest)| rest).filter(|it| !it.contains(' '));
            french == plain || second_word == Some(&plain)
        };
        let in_english = names.iter().position(|name| name.eq_ignore_ascii_case(typed.trim()));
        in_english.or_else(|| names.iter().position(|name| self.french(name).iter().any(is_typed)))
    }

    pub fn choices<T: Copy>(
        &self,
        typed: &str,
        choices: &[T],
        name: fn(T) -> &'static str,
    ) -> Result<Vec<T>, Fault> {
        let names: Vec<&str> = choices.iter().map(|&choice| name(choice)).collect();
        let is_known = |words: &str| self.position(words, &names).is_some();
        let mut words = items(typed).peekable();
        let mut named = Vec::new();
        while let Some(word) = words.next() {
            // A French name may take two words, as `au hasard` does. An unknown one is quoted whole.
            let item =
                match words.next_if(|next| is_known(&format!("{word} {next}")) || plainly(word) == "au") {
                    Some(next) => format!("{word} {next}"),
                    None => word.into(),
                };
            named.push(self.choice(&item, choices, name)?);
        }
        Ok(named)
    }

    pub fn choice<T: Copy>(
        &self,
        typed: &str,
        choices: &[T],
        name: impl Fn(T) -> &'static str,
    ) -> Result<T, Fault> {
        let names: Vec<&str> = choices.iter().map(|&choice| name(choice)).collect();
        match self.position(typed, &names) {
            Some(index) => Ok(choices[index]),
            None => Err(self.unknown(typed, &names)),
        }
    }

    fn unknown(&self, typed: &str, names: &[&str]) -> Fault {
        let shown = quoted(typed);
        let french = names.iter().flat_map(|name| self.french(name));
        let known: Vec<&str> = names.iter().chain(french).copied().collect();
        let fix = Text::with(|lang| {
            let all = lang.either(names);
            match near_miss(typed, &known) {
                Some(likely) => say!(
                    lang,
                    "did you mean {likely}? The choices are {all}",
                    "vouliez-vous dire {likely} ? Les choix sont {all}"
                ),
                None => say!(lang, "choose {all}", "choisissez {all}"),
            }
        });
        Fault::new(text!("{shown} is not known here", "{shown} n'est pas reconnu ici"), fix)
    }
}

/// Drops the capitals, accents and commas that a French name may be typed without.
fn plainly(name: &str) -> String {
    let words: Vec<&str> = list(name).collect();
    words.join(" ").to_lowercase().replace('’', "'").replace(['é', 'è', 'ê'], "e")
}

/// The name that `typed` most likely stands for, if any is close.
pub fn near_miss<'a>(typed: &str, names: &[&'a str]) -> Option<&'a str> {
    let typed: String = typed.trim().to_lowercase().chars().take(40).collect();
    let likeness = |name: &&'a str| (strsim::jaro_winkler(&typed, &name.to_lowercase()), *name);
    let closest = names.iter().map(likeness).reduce(|best, next| if next.0 > best.0 { next } else { best });
    closest.filter(|&(likeness, _)| likeness > 0.8).map(|(_, name)| name)
}

pub fn measure(typed: &str) -> Result<Measure, Fault> {
    choice(typed, &Measure::ALL, Measure::name)
}

pub fn rose(typed: &str) -> Result<Rose, Fault> {
    // A spreadsheet takes a rose for a number, and may write it as one.
    let digits =
        number::count(typed, 0..=u64::MAX).map_or_else(|_| list(typed).collect(), |rose| rose.to_string());
    Rose::all().into_iter().find(|rose| rose.to_string() == digits).ok_or_else(|| {
        let shown = quoted(typed);
        let all = Rose::all().map(|rose| rose.to_string()).join(", ");
        fault!(
            "{shown} is not one of the eight roses", "{shown} n'est pas l'une des huit rosaces";
            "choose among {all}", "choisissez parmi {all}")
    })
}

pub fn point(typed: &str) -> Result<PointName, Fault> {
    let read = || {
        let typed = typed.trim().to_lowercase();
        let (row, col) = typed.strip_prefix('r')?.split_once('c')?;
        Some(PointName { row: row.trim().parse().ok()?, col: col.trim().parse().ok()? })
    };
    read().ok_or_else(|| {
        let shown = quoted(typed);
        fault!(
            "{shown} is no point", "{shown} n'est pas un point";
            "write r, the row, c and the column, as in r5c5",
            "écrivez r, la rangée, c et la colonne, comme dans r5c5")
    })
}

/// Reads a list of points. They come back sorted by row and column, without repeats.
pub fn points(typed: &str) -> Result<Vec<PointName>, Fault> {
    if is_one_of(typed, &["none", "aucun"]) {
        return Ok(Vec::new());
    }
    let mut points = list(typed).map(point).collect::<Result<Vec<_>, _>>()?;
    points.sort();
    points.dedup();
    Ok(points)
}

/// Reads the seats' hands, which `/` sets apart. A hand that is to be dealt is `None`.
pub fn hands(typed: &str) -> Result<Vec<Option<Vec<Gate>>>, Fault> {
    let is_dealt = |hand| is_one_of(hand, &["dealt", "distribuée", "distribuee"]);
    let most = Limit::Racers.most();
    if typed.split('/').nth(most).is_some() {
        let shown = quoted(typed);
        return Err(fault!(
            "{shown} names more than {most} hands", "{shown} donne plus de {most} mains";
            "name one for each seat at most", "donnez-en au plus une par place"));
    }
    typed.split('/').map(|hand| if is_dealt(hand) { Ok(None) } else { gates(hand).map(Some) }).collect()
}

fn gates(typed: &str) -> Result<Vec<Gate>, Fault> {
    let letters = list(typed).collect::<String>().to_lowercase();
    let mut rest = letters.as_str();
    let mut gates = Vec::new();
    while !rest.is_empty() || gates.is_empty() {
        let next = |gate: Gate| Some((gate, rest.strip_prefix(&gate.name().to_lowercase())?));
        let Some((gate, after)) = Gate::ALL.into_iter().find_map(next) else {
            let shown = quoted(typed);
            return Err(fault!(
                "{shown} is no hand", "{shown} n'est pas une main";
                "list its gates among X, H, cX and I, as in \"X X H H cX I\", or write dealt",
                "énumérez ses portes parmi X, H, cX et I, comme \"X X H H cX I\", ou écrivez distribuée"));
        };
        gates.push(gate);
        rest = after;
    }
    Ok(gates)
}

pub fn deck(typed: &str) -> Result<Deck, Fault> {
    if is_one_of(typed, &["independent", "indépendant", "independant"]) {
        return Ok(Deck::Independent);
    }
    let shown = quoted(typed);
    let example =
        || text!("write counts, as in X=12,H=12,cX=6,I=6", "écrivez des effectifs, comme X=12,H=12,cX=6,I=6");
    let tight = typed.split(['=', ':']).map(str::trim).collect::<Vec<_>>().join("=");
    let mut counts = [None; 4];
    for item in list(&tight) {
        let Some((gate, count)) = item.split_once('=') else {
            return Err(Fault::new(text!("{shown} is no deck", "{shown} n'est pas un paquet"), example()));
        };
        let gate = choice(gate, &Gate::ALL, Gate::name)?;
        let count = number::count(count, 0..=MOST_CARDS)? as u16;
        if counts[gate as usize].is_some() {
            let gate = gate.name();
            return Err(Fault::new(
                text!("{shown} counts {gate} twice", "{shown} compte {gate} deux fois"),
                example(),
            ));
        }
        counts[gate as usize] = Some(count);
    }
    let cards = Cards(counts.map(|count| count.unwrap_or(0)));
    match cards.size() as u64 {
        1..=MOST_CARDS => Ok(Deck::Finite(cards)),
        size => Err(fault!(
            "the deck {shown} has {size} cards", "le paquet {shown} a {size} cartes";
            "give it enough for the deal, and at most 10,000",
            "il en faut assez pour la donne, et au plus 10 000")),
    }
}

fn is_one_of(typed: &str, words: &[&str]) -> bool {
    words.contains(&typed.trim().to_lowercase().as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hand_is_read_however_it_is_typed() {
        use Gate::{CX, H, I, X};
        for typed in ["X I X cX H H", "x,i,x,cx,h,h", "XIXcXHH", " X;I; X;CX;H;H "] {
            assert_eq!(hands(typed), Ok(vec![Some(vec![X, I, X, CX, H, H])]));
        }
        assert_eq!(hands("Dealt / XH"), Ok(vec![None, Some(vec![X, H])]));
        assert!(["", "X Y", "XH/", "c"].iter().all(|typed| hands(typed).is_err()));
    }

    #[test]
    fn a_deck_leaves_out_what_it_does_not_name() {
        assert_eq!(deck("x = 12; CX=6"), Ok(Deck::Finite(Cards([12, 0, 6, 0]))));
        assert!(
            ["X=1,X=2", "X=1,000", "X=9999,H=2", "Y=3", "12", ""].iter().all(|typed| deck(typed).is_err())
        );
    }

    #[test]
    fn a_rose_may_come_as_a_number() {
        for typed in ["213456", "213 456", "213456.0", "2,1,3,4,5,6"] {
            assert_eq!(rose(typed).unwrap().to_string(), "213456");
        }
        assert!(rose("132456").is_err());
    }
}
