//! The turns of games played on paper, as people type them or paste them from a spreadsheet.

use crate::base::stats::histogram::Histogram;
use crate::games::error::RunError;
use crate::games::study::observed::MOST_GAMES;
use crate::present::fault::{Fault, quoted};
use crate::present::lang::{Lang, Text, say};

/// Each of these stands between a number of turns and a number of games.
const TIMES: [char; 4] = ['x', 'X', '×', '*'];
/// A message names this many of the words that were not read.
const MOST_NAMED: usize = 5;

/// A list as it was read. The command refuses one with unread words, and the lab leaves them out.
pub struct List {
    /// Each entry is a number of turns, and the games that took as many.
    entries: Vec<(u32, u64)>,
    unread: Vec<String>,
    max_turns: u32,
}

impl List {
    pub fn read(typed: &str, max_turns: u32) -> Self {
        let mut list = Self { entries: Vec::new(), unread: Vec::new(), max_turns };
        let lines = typed.split(['\n', '\r']).map(|line| line.trim_matches(is_separator));
        let lines: Vec<&str> = lines.filter(|line| !line.is_empty()).collect();
        let lone_games = lines.iter().filter(|line| list.entry(tightened(line).trim()).is_some()).count();
        let is_a_column = 2 * lone_games > lines.len();
        for line in lines {
            // The number in a column's heading, such as `Group 2`, is no game.
            if is_a_column && line.starts_with(char::is_alphabetic) {
                list.unread.push(line.into());
                continue;
            }
            for word in tightened(line).split(is_separator).flat_map(split_at_commas) {
                match list.entry(word) {
                    Some(entry) => list.entries.push(entry),
                    None => list.unread.push(word.into()),
                }
            }
        }
        list
    }

    /// Reads `12` or `7x4`.
    fn entry(&self, word: &str) -> Option<(u32, u64)> {
        let (turns, games) = word.split_once(TIMES).unwrap_or((word, "1"));
        let turns = whole(turns).filter(|turns| (1..=self.max_turns).contains(turns))?;
        let games = whole(games).filter(|&games| games > 0)?;
        Some((turns, games.into()))
    }

    /// The games that were read. Refuses more than a study takes, before it counts them one by one.
    pub fn turns(&self) -> Result<Histogram, Fault> {
        let games = self.entries.iter().map(|&(_, games)| games).sum();
        if games > MOST_GAMES {
            return Err(RunError::ObservedGames { games }.into());
        }
        let mut histogram = Histogram::default();
        for &(turns, games) in &self.entries {
            (0..games).for_each(|_| histogram.record(turns));
        }
        Ok(histogram)
    }

    /// The games of a list that has nothing else.
    pub fn into_turns(self) -> Result<Histogram, Fault> {
        if self.unread.is_empty() {
            return self.turns();
        }
        let problem = Text::with(|lang| {
            let named = self.name_unread(lang);
            say!(lang, "cannot read {named} as turns", "impossible de lire {named} comme des lancers")
        });
        Err(Fault::new(problem, Text::with(|lang| self.advice(lang))))
    }

    /// Names the first words that are no games. It is empty if all were read.
    pub fn name_unread(&self, lang: Lang) -> String {
        let mut named: Vec<String> = self.unread.iter().take(MOST_NAMED).map(|word| quoted(word)).collect();
        if self.unread.len() > MOST_NAMED {
            let more = (self.unread.len() - MOST_NAMED) as u64;
            named.push(lang.counted(more, ("more", "more"), ("autre", "autres")));
        }
        lang.list(&named)
    }

    /// Says how to write a list. It has no capital and no full stop.
    pub fn advice(&self, lang: Lang) -> String {
        let most = lang.count(self.max_turns.into());
        let advice = say!(
            lang,
            "write whole numbers from 1 to {most} with spaces between, and 7x4 for four games of 7 turns",
            "écrivez des nombres entiers de 1 à {most} séparés par des espaces, et 7x4 pour quatre parties de 7 lancers"
        );
        if !self.unread.iter().any(|word| may_be_one_number(word)) {
            return advice;
        }
        say!(
            lang,
            "{advice}. A comma between digits may belong to one number, such as a mean: if it separates games, put a space after it",
            "{advice}. Une virgule entre des chiffres peut appartenir à un seul nombre, comme une moyenne : si elle sépare des parties, faites-la suivre d'une espace"
        )
    }
}

/// Writes the games as a list, the shortest first: `5 7x4 12`. No shell needs quotes around it.
pub fn spell(turns: &Histogram) -> String {
    let entry = |(turns, games): (u32, u64)| match games {
        1 => turns.to_string(),
        _ => format!("{turns}x{games}"),
    };
    turns.seen().map(entry).collect::<Vec<_>>().join(" ")
}

/// A file that a spreadsheet saved may open with a byte order mark.
fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ';' | '\u{feff}')
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn whole(text: &str) -> Option<u32> {
    text.parse().ok().filter(|_| is_digits(text))
}

/// Turns `7 x 4` into `7x4`.
fn tightened(line: &str) -> String {
    let mut tight = String::new();
    for word in line.split_whitespace() {
        let ends_in_a_digit = |text: &str| text.ends_with(|c: char| c.is_ascii_digit());
        let opens_with_times =
            word.strip_prefix(TIMES).is_some_and(|rest| !rest.starts_with(char::is_alphabetic));
        let follows_times = tight.strip_suffix(TIMES).is_some_and(ends_in_a_digit);
        let goes_on = follows_times || (opens_with_times && ends_in_a_digit(&tight));
        if !goes_on {
            tight.push(' ');
        }
        tight += word;
    }
    tight
}

fn split_at_commas(word: &str) -> Vec<&str> {
    let word = word.trim_matches(',');
    if may_be_one_number(word) {
        return vec![word];
    }
    word.split(',').filter(|piece| !piece.is_empty()).collect()
}

/// Whether the commas may be those of `11,4` or `1,000,000`. So may that of `-3,5` or `11,4%`, whose digits
/// must not pass for games.
fn may_be_one_number(word: &str) -> bool {
    match word.split(',').collect::<Vec<_>>()[..] {
        [] | [_] => false,
        [before, after] => {
            let is_between_digits = before.ends_with(|c: char| c.is_ascii_digit())
                && after.starts_with(|c: char| c.is_ascii_digit());
            is_between_digits && !word.contains(TIMES)
        }
        [first, ref groups @ ..] => {
            let are_thousands = groups.iter().all(|group| is_digits(group) && group.len() == 3);
            // Nobody writes a game with a leading zero.
            is_digits(first)
                && first.len() <= 3
                && are_thousands
                && groups.iter().any(|it| it.starts_with('0'))
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    /// The lesson reads a list in JavaScript, and its tests take the same cases.
    #[test]
    fn a_list_is_read_however_it_is_typed_and_what_is_no_game_is_named_whole() {
        let cases = include_str!("../../../tests/data/class-lists.json");
        let cases: Vec<Value> = serde_json::from_str(cases).unwrap();
        for case in cases {
            let typed = case["typed"].as_str().unwrap();
            let list = List::read(typed, 10_000);
            let games = spell(&list.turns().unwrap());
            assert_eq!(json!({ "typed": typed, "games": games, "unread": list.unread }), case);
        }
    }

    #[test]
    fn a_number_past_any_integer_is_no_game() {
        assert_eq!(List::read("5 99999999999999999999", 100).unread, ["99999999999999999999"]);
    }

    #[test]
    fn too_many_games_are_refused_before_they_are_counted() {
        assert_eq!(List::read("7x9999 8", 100).turns().unwrap().total(), 10_000);
        assert!(List::read("7x10000 8", 100).turns().is_err());
        assert!(List::read(&"7x4000000000 ".repeat(1000), 100).turns().is_err());
    }
}
