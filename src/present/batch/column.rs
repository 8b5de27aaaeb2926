//! The columns of a scenario file, and the names that each goes by.

use super::column_flags;
use crate::present::fault::{Fault, quoted};
use crate::present::lang::{Text, say, text};
use crate::present::scenario::{FLAGS, Flag, Takes, read};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Name,
    Game,
    /// The set-up flag of this name.
    Setup(&'static str),
    Games,
    Seed,
    Precision,
}

/// A longer header names no column, even with spaces and a lead such as `number of`.
const LONGEST_NAME: usize = 60;

impl Column {
    pub fn all() -> impl Iterator<Item = Self> {
        let setup = column_flags().map(|flag| Self::Setup(flag.name));
        [Self::Name, Self::Game].into_iter().chain(setup).chain([Self::Games, Self::Seed, Self::Precision])
    }

    fn flag(self) -> Option<&'static Flag> {
        FLAGS.iter().find(|flag| self == Self::Setup(flag.name))
    }

    /// These are spelled as [`plain`] does it. The first is the French name.
    fn other_names(self) -> &'static [&'static str] {
        match self {
            Self::Name => &["nom"],
            Self::Game => &["jeu"],
            Self::Games => &["parties"],
            Self::Seed => &["graine"],
            _ => self.flag().map_or(&[], |flag| flag.headers),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Game => "game",
            Self::Setup(name) => name,
            Self::Games => "games",
            Self::Seed => "seed",
            Self::Precision => "precision",
        }
    }

    /// The column with this header, in any case or spacing, in English or French.
    pub fn named(header: &str) -> Option<Self> {
        if !(3..=LONGEST_NAME).contains(&header.len()) {
            return None;
        }
        let header = plain(header);
        let leads = ["nombrede", "nbde", "numberof"];
        let header = leads.iter().find_map(|lead| header.strip_prefix(lead)).unwrap_or(&header);
        let is_own_name =
            |column: Self| column.name().bytes().filter(|&letter| letter != b'-').eq(header.bytes());
        Self::all().find(|&column| is_own_name(column) || column.other_names().contains(&header))
    }

    /// The column that a misspelt header most likely stands for, if any is close.
    pub fn nearest(header: &str) -> Option<Self> {
        let other_names = Self::all().flat_map(Self::other_names).copied();
        let names: Vec<&str> = Self::all().map(Self::name).chain(other_names).collect();
        read::near_miss(&plain(header), &names).and_then(Self::named)
    }

    pub fn takes(self) -> Option<Takes> {
        match self {
            Self::Games | Self::Seed => Some(Takes::Count),
            _ => self.flag().map(|flag| flag.takes),
        }
    }

    /// Whether it holds whole numbers, and so takes ranges.
    pub fn is_whole(self) -> bool {
        matches!(self.takes(), Some(Takes::Whole(_) | Takes::Count))
    }

    /// Whether the two columns say the same thing, as `level` and `drawn` do.
    pub fn overlaps(self, other: Self) -> bool {
        let counts_obstacles = |column| matches!(column, Self::Setup("level" | "drawn"));
        self == other || (counts_obstacles(self) && counts_obstacles(other))
    }

    /// The fault of a header that names no column.
    pub fn unknown(header: &str) -> Fault {
        let shown = quoted(header);
        let names: Vec<&str> = Self::all().map(Self::name).collect();
        let likely = Self::nearest(header).map(Self::name);
        let fix = Text::with(|lang| match likely {
            _ if plain(header) == "eachhand" => say!(
                lang,
                "a batch does not take each-hand: run hasard race --each-hand, or list the hands with | between them",
                "un lot ne prend pas each-hand : lancez hasard race --each-hand, ou séparez les mains par |"
            ),
            Some(likely) => say!(
                lang,
                "did you mean {likely}? Rename the column, or delete it",
                "vouliez-vous dire {likely} ? Renommez la colonne, ou supprimez-la"
            ),
            None => say!(
                lang,
                "put # before its name to have it ignored, or name it {}",
                "mettez # devant son nom pour qu'elle soit ignorée, ou nommez-la {}",
                lang.either(&names)
            ),
        });
        Fault::new(text!("{shown} is no known column", "{shown} n'est pas une colonne connue"), fix)
    }
}

/// Keeps only the letters and digits, in lower case and without French accents.
pub fn plain(header: &str) -> String {
    let bare = |letter| match letter {
        'é' | 'è' | 'ê' => 'e',
        'ô' => 'o',
        letter => letter,
    };
    header.chars().flat_map(char::to_lowercase).filter(|c| c.is_alphanumeric()).map(bare).collect()
}
