//! The program's words in the reader's language. Flags, cells and links read each name that is shown.

use super::flags::FLAGS;
use super::read;
use crate::present::lang::{Lang, say};

/// The cells of these columns are the program's words. Any other text may be a user's, and is left alone.
#[rustfmt::skip]
const COLUMNS_OF_WORDS: &[&str] = &[
    "game", "strategy", "edge", "blocked", "obstacles", "point", "hand", "deck", "measure", "outcome", "status",
    "effect", "of", "token", "opponent_token", "verdict", "always", "quickly",
];

/// Names a strategy, a house rule, a game, an outcome, a measure or a table, which is given as CSV spells it.
pub fn of(lang: Lang, word: &str) -> &str {
    let mut values = FLAGS.iter().flat_map(|flag| flag.values);
    let french = match values.find(|value| value.name == word) {
        Some(value) => value.french,
        None => read::french_names(word),
    };
    match (lang, french.first()) {
        (Lang::Fr, Some(french)) => french,
        _ if word == "win_rate" => "win rate",
        _ => word,
    }
}

/// French quotes a strategy's name in a sentence, since `la fiche` and `au hasard` would read as its own words.
pub fn in_a_sentence(lang: Lang, strategy: &str) -> String {
    let name = of(lang, strategy);
    say!(lang, "{name}", "« {name} »")
}

/// Names what a cell of this column holds, or a flag of this name. That may be a list, as `textbook,greedy` is.
pub fn in_column(lang: Lang, column: &str, text: &str) -> String {
    if !COLUMNS_OF_WORDS.contains(&column) {
        return text.into();
    }
    let separator = if column == "hand" { "/" } else { "," };
    let names: Vec<&str> = text.split(separator).map(|word| of(lang, word)).collect();
    names.join(if column == "strategy" { lang.pick(",", ", ") } else { separator })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::table::TableName;
    use crate::present::scenario::{GameKind, Request};

    #[test]
    fn each_french_name_of_a_strategy_or_a_house_rule_is_read() {
        let mut checked = 0;
        for flag in FLAGS {
            for value in flag.values {
                assert_ne!(of(Lang::Fr, value.name), value.name);
                for shown in [of(Lang::Fr, value.name), value.label.get(Lang::Fr)] {
                    let mut request = Request::new(flag.games[0]);
                    assert_eq!((flag.read)(&mut request, shown), Ok(()), "{shown}");
                    assert_eq!((flag.spell)(&request), value.name.into(), "{shown}");
                    checked += 1;
                }
            }
        }
        assert!(checked >= 26);
    }

    #[test]
    fn each_french_name_of_a_default_is_read() {
        for game in GameKind::ALL {
            let defaults = Request::new(game);
            for flag in game.flags().filter(|flag| COLUMNS_OF_WORDS.contains(&flag.name)) {
                let value = (flag.spell)(&defaults);
                let shown = in_column(Lang::Fr, flag.name, &value.to_string());
                assert_ne!(shown, value.to_string());
                let mut request = Request::new(game);
                assert_eq!((flag.read)(&mut request, &shown), Ok(()), "{shown}");
                assert_eq!((flag.spell)(&request), value);
            }
        }
    }

    #[test]
    fn each_french_name_of_a_game_or_a_table_is_read() {
        for game in GameKind::ALL {
            assert_eq!(read::choice(of(Lang::Fr, game.name()), &GameKind::ALL, GameKind::name), Ok(game));
        }
        for table in TableName::ALL {
            let shown = of(Lang::Fr, table.as_str());
            assert_eq!(read::choices(shown, &TableName::ALL, TableName::as_str), Ok(vec![table]));
        }
    }

    #[test]
    fn a_users_text_is_never_translated() {
        assert_eq!(in_column(Lang::Fr, "strategy", "textbook,greedy"), "la fiche, gloutonne");
        assert_eq!(in_column(Lang::Fr, "name", "textbook"), "textbook");
    }
}
