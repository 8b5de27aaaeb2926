//! The columns of a scenario file, and the names that each goes by.

use crate::present::fault::{Fault, quoted};
use crate::present::lang::{Text, say, text};
use crate::present::scenario::{Flag, read};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Name,
    Game,
    Setup(Flag),
    Games,
    Seed,
    Precision,
}

/// Each column with its other names, as [`plain`] spells them. The first of those is its French name.
const ALL: [(Column, &[&str]); 19] = [
    (Column::Name, &["nom"]),
    (Column::Game, &["jeu"]),
    (Column::Setup(Flag::Side), &["cote"]),
    (Column::Setup(Flag::Rose), &["rosace"]),
    (Column::Setup(Flag::Obstacles), &["obstacle"]),
    (Column::Setup(Flag::Strategy), &["strategie", "strategies"]),
    (Column::Setup(Flag::Level), &["niveau"]),
    (Column::Setup(Flag::Drawn), &["tires", "obstaclestires"]),
    (Column::Setup(Flag::MaxTurns), &["lancersmax", "toursmax", "maxlancers", "maxtours"]),
    (Column::Setup(Flag::Start), &["depart"]),
    (Column::Setup(Flag::Players), &["joueurs"]),
    (Column::Setup(Flag::Pawns), &["pions"]),
    (Column::Setup(Flag::Length), &["longueur"]),
    (Column::Setup(Flag::Hand), &["main", "mains", "hands"]),
    (Column::Setup(Flag::Deck), &["paquet"]),
    (Column::Setup(Flag::Pack), &["paquetspecial"]),
    (Column::Games, &["parties"]),
    (Column::Seed, &["graine"]),
    (Column::Precision, &[]),
];

/// No column has a longer name, however it is padded.
const LONGEST_NAME: usize = 60;

impl Column {
    pub fn all() -> impl Iterator<Item = Self> {
        ALL.into_iter().map(|(column, _)| column)
    }

    /// The set-up flags that are columns, in the order of the results.
    pub fn flags() -> impl Iterator<Item = Flag> {
        Self::all().filter_map(|column| if let Self::Setup(flag) = column { Some(flag) } else { None })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Name => "name",
            Self::Game => "game",
            Self::Setup(flag) => flag.name(),
            Self::Games => "games",
            Self::Seed => "seed",
            Self::Precision => "precision",
        }
    }

    /// The column with this header, in any case or spacing, in English or French.
    pub fn named(header: &str) -> Option<Self> {
        let header = Some(header).filter(|header| (3..=LONGEST_NAME).contains(&header.len())).map(plain)?;
        let header = ["nombrede", "nbde", "numberof"]
            .iter()
            .find_map(|lead| header.strip_prefix(lead))
            .unwrap_or(&header);
        let is_own_name =
            |column: Self| column.name().bytes().filter(|&letter| letter != b'-').eq(header.bytes());
        ALL.into_iter()
            .find(|&(column, others)| is_own_name(column) || others.contains(&header))
            .map(|(column, _)| column)
    }

    /// Whether it holds whole numbers, and so takes ranges.
    pub fn is_whole(self) -> bool {
        use Flag::{Drawn, Length, Level, MaxTurns, Pack, Pawns, Players, Side};
        matches!(
            self,
            Self::Games
                | Self::Seed
                | Self::Setup(Side | Level | Drawn | MaxTurns | Players | Pawns | Length | Pack)
        )
    }

    /// The fault of a header that names no column.
    pub fn unknown(header: &str) -> Fault {
        let (shown, typed) = (quoted(header), plain(header));
        let own: Vec<&str> = Self::all().map(Self::name).collect();
        let known: Vec<&str> =
            own.iter().chain(ALL.iter().flat_map(|(_, others)| *others)).copied().collect();
        let likely = read::near_miss(&typed, &known).and_then(Self::named).map(Self::name);
        let fix = Text::with(|lang| match likely {
            _ if typed == "eachhand" => say!(
                lang,
                "a batch does not take each-hand: run hasard race --each-hand, or list the hands with | between them",
                "un lot ne prend pas each-hand : lancez hasard race --each-hand, ou séparez les mains par |"
            ),
            Some(likely) => say!(
                lang,
                "did you mean {likely}? Rename the column, or delete it",
                "vouliez-vous dire {likely} ? Renommez la colonne, ou supprimez-la"
            ),
            None => {
                say!(lang, "delete it, or name it {}", "supprimez-la, ou nommez-la {}", lang.either(&own))
            }
        });
        Fault::new(text!("{shown} is no known column", "{shown} n'est pas une colonne connue"), fix)
    }
}

/// Letters and digits alone, in lower case and without French accents.
fn plain(header: &str) -> String {
    let bare = |letter| match letter {
        'é' | 'è' | 'ê' => 'e',
        'ô' => 'o',
        letter => letter,
    };
    header.chars().flat_map(char::to_lowercase).filter(|c| c.is_alphanumeric()).map(bare).collect()
}
