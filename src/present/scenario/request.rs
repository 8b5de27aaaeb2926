//! The set-up flags as given. [`Request::set`] finds a value that is wrong alone, and
//! [`Request::check`] finds values that do not fit together.

use super::{Flag, Game, Setup, number, read};
use crate::games::hikers::point::{PointName, Rose};
use crate::games::race::cards::Deck;
use crate::games::race::gate::Gate;
use crate::games::{hikers, race};
use crate::present::fault::{Fault, quoted};
use crate::present::lang::text;

/// A value is `None` or empty where its default depends on other flags.
#[derive(Clone, Debug)]
pub struct Request {
    pub game: Game,
    pub(super) side: u8,
    pub(super) rose: Rose,
    pub(super) obstacles: Vec<PointName>,
    pub(super) hiker_strategies: Vec<hikers::strategy::Strategy>,
    pub(super) level: Option<usize>,
    pub(super) drawn: Option<usize>,
    pub(super) max_turns: Option<u32>,
    pub(super) start: Option<PointName>,
    pub(super) players: usize,
    pub(super) pawns: Option<usize>,
    pub(super) length: usize,
    pub(super) hands: Vec<Option<Vec<Gate>>>,
    pub(super) deck: Deck,
    pub(super) pack: u8,
    pub(super) race_strategies: Vec<race::setup::Strategy>,
    pub(super) each_hand: bool,
}

impl Request {
    /// The game with all its defaults.
    pub fn new(game: Game) -> Self {
        use hikers::strategy::Strategy::{Greedy, Textbook};
        Self {
            game,
            side: 5,
            rose: Rose::DEFAULT,
            obstacles: Vec::new(),
            hiker_strategies: vec![if game == Game::Walk { Textbook } else { Greedy }],
            level: None,
            drawn: None,
            max_turns: None,
            start: None,
            players: if game == Game::Walk { 1 } else { 2 },
            pawns: None,
            length: 6,
            hands: Vec::new(),
            deck: Deck::Independent,
            pack: 6,
            race_strategies: vec![race::setup::Strategy::Random],
            each_hand: false,
        }
    }

    /// Reads a game and its set-up flags, such as `hikers --players 3 --level 2`.
    pub fn parse(line: &str) -> Result<Self, Fault> {
        let mut parts = line.split(" --");
        let mut request = Self::new(read::choice(parts.next().unwrap_or(""), &Game::ALL, Game::name)?);
        for part in parts {
            let (name, value) = part.split_once([' ', '=']).unwrap_or((part, ""));
            let flag = read::choice(name, request.game.flags(), Flag::name)?;
            request.set(flag, value).map_err(|fault| fault.at_flag(name))?;
        }
        Ok(request)
    }

    /// Gives one of the game's flags a value. The fault does not name the flag.
    pub fn set(&mut self, flag: Flag, typed: &str) -> Result<(), Fault> {
        let whole =
            |low: usize, high: usize| number::whole(typed, low as u64..=high as u64).map(|n| n as usize);
        let is_race = self.game == Game::Race;
        match flag {
            Flag::Side => self.side = whole(2, 30)? as u8,
            Flag::Rose => self.rose = read::rose(typed)?,
            Flag::Obstacles => self.obstacles = read::points(typed)?,
            Flag::Strategy if is_race => {
                use race::setup::Strategy;
                self.race_strategies = strategies(typed, &Strategy::ALL, Strategy::name)?;
            }
            Flag::Strategy => {
                use hikers::strategy::Strategy;
                self.hiker_strategies = strategies(typed, &Strategy::ALL, Strategy::name)?;
            }
            Flag::Level => self.level = Some(whole(1, 3)?),
            Flag::Drawn => self.drawn = Some(whole(0, 100)?),
            Flag::MaxTurns => self.max_turns = Some(number::count(typed, 1..=1_000_000)? as u32),
            Flag::Start => self.start = Some(read::point(typed)?),
            Flag::Players if is_race => self.players = whole(2, race::setup::Setup::MOST_PLAYERS)?,
            Flag::Players => self.players = whole(1, 3)?,
            Flag::Pawns => self.pawns = Some(whole(1, hikers::setup::Setup::MOST_PAWNS)?),
            Flag::Length => self.length = even(typed, whole(2, race::setup::Setup::LONGEST)?)?,
            Flag::Hand => self.hands = read::hands(typed)?,
            Flag::Deck => self.deck = read::deck(typed)?,
            Flag::Pack => self.pack = whole(0, 200)? as u8,
            Flag::EachHand => self.each_hand = true,
        }
        Ok(())
    }

    pub fn check(&self) -> Result<Setup, Fault> {
        match self.game {
            Game::Walk | Game::Hikers => self.check_hikers().map(Setup::Hikers),
            Game::Race => self.check_race().map(Setup::Race),
        }
    }

    pub fn check_hikers(&self) -> Result<hikers::setup::Setup, Fault> {
        if let (Some(level), Some(drawn)) = (self.level, self.drawn) {
            return Err(Fault::new(
                text!(
                    "--level {level} and --drawn {drawn} both say how many obstacles are drawn",
                    "--level {level} et --drawn {drawn} disent tous deux combien d'obstacles tirer"
                ),
                text!("give one of them", "n'en donnez qu'un"),
            ));
        }
        hikers::setup::Setup::new(hikers::setup::Wishes {
            side: self.side,
            rose: self.rose,
            obstacles: self.obstacles.clone(),
            strategies: self.by_seat(&self.hiker_strategies)?,
            pawns: self.pawns(),
            start: self.start,
            drawn: self.drawn(),
            max_turns: self.max_turns(),
        })
    }

    pub fn check_race(&self) -> Result<race::setup::Setup, Fault> {
        let (named, players) = (self.hands.len(), self.players);
        if named > players {
            return Err(Fault::new(
                text!(
                    "--hand names {named} hands for {players} players",
                    "--hand donne {named} mains pour {players} joueurs"
                ),
                text!(
                    "name one for each seat at most, or raise --players",
                    "donnez-en au plus une par place, ou augmentez --players"
                ),
            ));
        }
        let mut hands = self.hands.clone();
        hands.resize(players, None);
        let strategies = self.by_seat(&self.race_strategies)?;
        let Self { length, deck, pack, each_hand, .. } = *self;
        race::setup::Setup::new(race::setup::Wishes { length, strategies, hands, deck, pack, each_hand })
    }

    pub(super) fn pawns(&self) -> usize {
        self.pawns.unwrap_or(if self.game == Game::Walk {
            1
        } else {
            hikers::setup::Setup::default_pawns(self.side)
        })
    }

    pub(super) fn drawn(&self) -> usize {
        self.drawn.unwrap_or((self.level.unwrap_or(1) - 1) * self.players)
    }

    pub(super) fn max_turns(&self) -> u32 {
        self.max_turns.unwrap_or(hikers::setup::Setup::default_max_turns(self.side))
    }

    fn by_seat<T: Copy>(&self, strategies: &[T]) -> Result<Vec<T>, Fault> {
        match (strategies.len(), self.players) {
            (1, players) => Ok(vec![strategies[0]; players]),
            (named, players) if named == players => Ok(strategies.to_vec()),
            (named, players) => Err(Fault::new(
                text!(
                    "--strategy names {named} strategies, but the number of players is {players}",
                    "--strategy donne {named} stratégies, mais le nombre de joueurs est {players}"
                ),
                text!("name one for all, or one for each seat", "donnez-en une pour tous, ou une par place"),
            )),
        }
    }
}

fn strategies<T: Copy>(typed: &str, all: &[T], name: fn(T) -> &'static str) -> Result<Vec<T>, Fault> {
    let mut names = read::list(typed);
    let first = names.next().unwrap_or(typed);
    [first].into_iter().chain(names).map(|typed| read::choice(typed, all, name)).collect()
}

fn even(typed: &str, length: usize) -> Result<usize, Fault> {
    if length.is_multiple_of(2) {
        return Ok(length);
    }
    let (shown, below, above) = (quoted(typed), length - 1, length + 1);
    Err(Fault::new(
        text!(
            "{shown} is odd, but a race has an even length",
            "{shown} est impair, or la longueur d'une course est paire"
        ),
        text!("take {below} or {above}", "prenez {below} ou {above}"),
    ))
}

#[cfg(test)]
impl Request {
    pub fn hikers_for_tests(line: &str) -> hikers::setup::Setup {
        Self::parse(line).unwrap().check_hikers().unwrap()
    }

    pub fn race_for_tests(line: &str) -> race::setup::Setup {
        Self::parse(line).unwrap().check_race().unwrap()
    }
}
