//! The page's settings, as its link spells them, and what they ask for. They are read as the command's flags are.

use std::collections::BTreeSet;

use super::limits;
use crate::games::setup::Setup;
use crate::games::{hikers, race};
use crate::present::fault::Fault;
use crate::present::lang::Lang;
use crate::present::report::line_of_run;
use crate::present::scenario::{FLAGS, Flag, GameKind, Request, Takes, number, read};

/// The settings that are no set-up flag.
const OWN: [&str; 4] = ["game", "seed", "games", "lang"];

/// Names and typed values. Those of another game are kept, so that a look at the race loses no board.
#[derive(Clone, Default, PartialEq)]
pub struct Settings(pub Vec<(String, String)>);

impl Settings {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().rfind(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// An empty value brings the default back.
    pub fn set(&mut self, name: &str, value: impl ToString) {
        let value = value.to_string();
        let place = self.0.iter().position(|(key, _)| key == name);
        self.0.retain(|(key, _)| key != name);
        if !value.trim().is_empty() {
            self.0.insert(place.unwrap_or(self.0.len()), (name.into(), value.trim().into()));
        }
    }

    pub fn names() -> Vec<&'static str> {
        let flags = FLAGS.iter().filter(|flag| flag.takes != Takes::Nothing);
        Vec::from_iter(BTreeSet::from_iter(OWN.into_iter().chain(flags.map(|flag| flag.name))))
    }

    pub fn game(&self) -> Result<GameKind, Fault> {
        self.get("game")
            .map_or(Ok(GameKind::Walk), |typed| read::choice(typed, &GameKind::ALL, GameKind::name))
    }

    /// The game with each of its flags that can be read, and the faults of the others.
    pub fn request(&self, game: GameKind) -> (Request, Vec<(&'static str, Fault)>) {
        let mut request = Request::new(game);
        let mut faults = Vec::new();
        for flag in game.flags().filter(|flag| flag.takes != Takes::Nothing) {
            if let Some(Err(fault)) = self.get(flag.name).map(|typed| (flag.read)(&mut request, typed)) {
                faults.push((flag.name, fault.at_flag(flag.name)));
            }
        }
        (request, faults)
    }

    /// The lone hiker on this board, as `claims`, `report` and `kit` take it.
    pub fn board(&self) -> Request {
        // The board game shows no start.
        let is_shown = |name: &str| name != "start" || self.game() != Ok(GameKind::Hikers);
        let is_taken = |name: &str| is_shown(name) && Flag::of_the_board().any(|flag| flag.name == name);
        let given = |name: &str| self.get(name).filter(|_| is_taken(name));
        Request::read(GameKind::Walk, |name| given(name).into_iter().collect()).0
    }
}

pub struct ParsedSettings {
    pub settings: Settings,
    pub lang: Lang,
    pub request: Request,
    pub seed: u64,
    pub games: u64,
    /// Each with the setting that it is shown beside.
    pub faults: Vec<(&'static str, Fault)>,
    setup: Option<Setup>,
}

impl ParsedSettings {
    /// `lang` is the browser's.
    pub fn new(settings: Settings, lang: Lang) -> Self {
        let mut faults = Vec::new();
        let names = Settings::names();
        for (name, _) in settings.0.iter().filter(|(name, _)| !names.contains(&name.as_str())) {
            faults.push(("link", read::unknown(name, &names)));
        }
        let game = settings.game().map_err(|fault| faults.push(("link", fault))).unwrap_or(GameKind::Walk);
        let lang = settings.get("lang").map_or(lang, |typed| {
            let unknown = || faults.push(("link", read::unknown(typed, &["en", "fr"]).at_flag("lang")));
            Lang::from_tag(typed).ok_or_else(unknown).unwrap_or(lang)
        });
        let mut count = |name: &'static str, read: fn(&str) -> Result<u64, Fault>| {
            read(settings.get(name)?).map_err(|fault| faults.push((name, fault.at_flag(name)))).ok()
        };
        let seed = count("seed", number::seed).unwrap_or(0);
        let games = count("games", |typed| limits::games(number::games(typed)?)).unwrap_or(usual_games(game));
        let (request, more) = settings.request(game);
        faults.extend(more);
        let setup =
            faults.is_empty().then(|| check(&request)).and_then(|it| it.map_err(|it| faults.push(it)).ok());
        Self { settings, lang, request, seed, games, faults, setup }
    }

    pub fn game(&self) -> GameKind {
        self.request.game
    }

    pub fn setup(&self) -> Result<&Setup, Fault> {
        self.setup.as_ref().ok_or_else(|| self.faults[0].1.clone())
    }

    /// The command that plays this many of these games.
    pub fn line(&self, games: u64, with_exact: bool) -> String {
        line_of_run(&self.request, self.seed, games).switch("exact", with_exact).to_string()
    }
}

/// As many as are played at once after each change.
pub fn usual_games(game: GameKind) -> u64 {
    if game == GameKind::Hikers { 10_000 } else { 100_000 }
}

fn check(request: &Request) -> Result<Setup, (&'static str, Fault)> {
    match request.game {
        GameKind::Walk | GameKind::Hikers => {
            request.hikers.build().map(Setup::from).map_err(|error| (hikers_culprit(error), error.into()))
        }
        GameKind::Race => {
            request.race.build().map(Setup::from).map_err(|error| (race_culprit(&error), error.into()))
        }
    }
}

fn hikers_culprit(error: hikers::error::SetupError) -> &'static str {
    use hikers::error::SetupError::*;
    match error {
        Strategies { .. } | WalledOff { .. } => "strategy",
        LevelAndDrawn { .. } | TooManyDrawn { .. } => "drawn",
        TooManyPawns { .. } => "pawns",
        Obstacle(..) => "obstacles",
        Start(..) | StartOfSeveral => "start",
        _ => "players",
    }
}

fn race_culprit(error: &race::error::SetupError) -> &'static str {
    use race::error::SetupError::*;
    match error {
        Strategies { .. } | OrderedUnnamed { .. } | BestInCrowd { .. } | BestTooLong { .. } => "strategy",
        TooManyHands { .. } | HandLength { .. } | EachHandNamed => "hand",
        DeckTooSmall { .. } | DeckLacks { .. } => "deck",
        OutOfRange(..) | OddLength(_) => "length",
    }
}
