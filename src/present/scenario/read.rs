//! Words, points, hands and decks as people type them.

use super::number;
use crate::games::hikers::point::{PointName, Rose};
use crate::games::limits::Limit;
use crate::games::race::cards::{Cards, Deck};
use crate::games::race::gate::Gate;
use crate::present::fault::{Fault, fault, quoted};
use crate::present::lang::{Text, say, text};

const MOST_CARDS: u64 = Limit::Cards.most() as u64;

/// The French names of the games. Those of the strategies stand in `FLAGS`.
const GAMES: [(&str, &[&str]); 3] =
    [("walk", &["randonneur"]), ("hikers", &["randonneurs"]), ("race", &["course"])];

pub fn french_names(game: &str) -> &'static [&'static str] {
    Glossary::of_games().french(game)
}

/// The items of a list, which commas, semicolons or spaces set apart.
pub fn list(typed: &str) -> impl Iterator<Item = &str> {
    typed.split(|c: char| c == ',' || c == ';' || c.is_whitespace()).filter(|item| !item.is_empty())
}

/// The items of a list that may not be empty. An empty one gives `typed` itself, for the caller to refuse.
pub fn items(typed: &str) -> impl Iterator<Item = &str> {
    let is_empty = list(typed).next().is_none();
    list(typed).chain(is_empty.then_some(typed))
}

/// Reads a list of `choices`, by their names.
pub fn choices<T: Copy>(typed: &str, choices: &[T], name: fn(T) -> &'static str) -> Result<Vec<T>, Fault> {
    Glossary::of_games().choices(typed, choices, name)
}

/// Reads one of `choices`, by its name. A game may be named in French.
pub fn choice<T: Copy>(typed: &str, choices: &[T], name: impl Fn(T) -> &'static str) -> Result<T, Fault> {
    Glossary::of_games().choice(typed, choices, name)
}

/// The fault of a word that is none of `names`. It suggests the likely one after a near miss.
pub fn unknown(typed: &str, names: &[&str]) -> Fault {
    Glossary::of_games().unknown(typed, names)
}

/// English names, each with the French names that may be typed instead.
pub(super) struct Glossary(pub Vec<(&'static str, &'static [&'static str])>);

impl Glossary {
    fn of_games() -> Self {
        Self(GAMES.into())
    }

    fn french(&self, name: &str) -> &'static [&'static str] {
        self.0.iter().find(|(english, _)| *english == name).map_or(&[], |(_, french)| french)
    }

    /// The last word of a French name is enough: `mieux` stands for `au mieux`.
    fn english(&self, typed: &str) -> Option<&'static str> {
        let typed = list(typed).collect::<Vec<_>>().join(" ").to_lowercase().replace('’', "'");
        let is_typed = |french: &&str| *french == typed || french.rsplit([' ', '\'']).next() == Some(&typed);
        self.0.iter().find(|(_, french)| french.iter().any(is_typed)).map(|(english, _)| *english)
    }

    pub fn choices<T: Copy>(
        &self,
        typed: &str,
        choices: &[T],
        name: fn(T) -> &'static str,
    ) -> Result<Vec<T>, Fault> {
        let mut words = items(typed).peekable();
        let mut named = Vec::new();
        while let Some(word) = words.next() {
            // A French name may take two words, as `au hasard` does.
            let item = match words.next_if(|next| self.english(&format!("{word} {next}")).is_some()) {
                Some(next) => format!("{word} {next}"),
                None => word.into(),
            };
            named.push(self.choice(&item, choices, name)?);
        }
        Ok(named)
    }

    fn choice<T: Copy>(
        &self,
        typed: &str,
        choices: &[T],
        name: impl Fn(T) -> &'static str,
    ) -> Result<T, Fault> {
        let names: Vec<&str> = choices.iter().map(|&choice| name(choice)).collect();
        let index_of = |wanted: &str| names.iter().position(|name| name.eq_ignore_ascii_case(wanted));
        match index_of(typed.trim()).or_else(|| index_of(self.english(typed)?)) {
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

/// The name that `typed` most likely stands for, if any is close.
pub fn near_miss<'a>(typed: &str, names: &[&'a str]) -> Option<&'a str> {
    let typed: String = typed.trim().to_lowercase().chars().take(40).collect();
    let likeness = |name: &&'a str| (strsim::jaro_winkler(&typed, &name.to_lowercase()), *name);
    let closest = names.iter().map(likeness).reduce(|best, next| if next.0 > best.0 { next } else { best });
    closest.filter(|&(likeness, _)| likeness > 0.8).map(|(_, name)| name)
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
                "énumérez ses portes parmi X, H, cX et I, comme \"X X H H cX I\", ou écrivez dealt"));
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
