//! The page's settings, as its link spells them, and what they ask for. They are read as the command's flags are.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::limits;
use crate::games::setup::Setup;
use crate::games::{hikers, race};
use crate::present::fault::Fault;
use crate::present::lang::Lang;
use crate::present::report::line_of_run;
use crate::present::scenario::{FLAGS, Flag, GameKind, Request, Takes, number, read};

/// These settings are the page's own. The others are set-up flags.
const OWN_NAMES: [&str; 4] = ["game", "seed", "games", "lang"];
/// A fault that no control can mend has this in place of a setting's name.
const LINK: &str = "link";

/// Each setting's name and typed value. Those of another game are kept, so that a look at the race loses no board.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings(Vec<(String, String)>);

impl Settings {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().rfind(|(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    /// Brings the default back.
    pub fn reset(&mut self, name: &str) {
        self.0.retain(|(key, _)| key != name);
    }

    /// A setting keeps its place in the link. An empty value brings the default back.
    pub fn set(&mut self, name: &str, value: impl ToString) {
        let value = value.to_string();
        let place = self.0.iter().position(|(key, _)| key == name);
        self.reset(name);
        if !value.trim().is_empty() {
            self.0.insert(place.unwrap_or(self.0.len()), (name.into(), value.trim().into()));
        }
    }

    /// Every name that a link may hold, in alphabetical order.
    fn names() -> Vec<&'static str> {
        let flags = FLAGS.iter().filter(|flag| flag.takes != Takes::Nothing);
        let names: BTreeSet<&str> = flags.map(|flag| flag.name).chain(OWN_NAMES).collect();
        names.into_iter().collect()
    }

    /// Drops the settings that have no control to mend them: unknown names, and a bad game or language.
    pub fn repair(&mut self) {
        let names = Self::names();
        self.0.retain(|(name, _)| names.contains(&name.as_str()));
        self.0.retain(|(name, typed)| name != "lang" || Lang::from_tag(typed).is_some());
        if self.game().is_err() {
            self.reset("game");
        }
    }

    pub fn game(&self) -> Result<GameKind, Fault> {
        self.get("game")
            .map_or(Ok(GameKind::Walk), |typed| read::choice(typed, &GameKind::ALL, GameKind::name))
    }

    /// Reads each flag of a game. Also returns the name and the fault of each that cannot be read.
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

    /// Reads some of a game's flags. The others keep their defaults, as do those that cannot be read.
    pub fn request_with(&self, game: GameKind, is_taken: impl Fn(&Flag) -> bool) -> Request {
        let mut taken = self.clone();
        taken.0.retain(|(name, _)| game.flag(name).is_some_and(&is_taken));
        taken.request(game).0
    }

    /// The lone hiker on this board, as `claims`, `report` and `kit` take it.
    pub fn lone_hiker(&self) -> Request {
        // The board game has no control for the start, so one that is left in the link must not count.
        let has_start = self.game() != Ok(GameKind::Hikers);
        self.request_with(GameKind::Walk, |flag| flag.is_of_the_board && (has_start || flag.name != "start"))
    }
}

/// The settings, with what they mean.
#[derive(Clone)]
pub struct ParsedSettings {
    pub settings: Settings,
    pub lang: Lang,
    pub request: Request,
    pub seed: u64,
    pub games: u64,
    /// Each fault comes with the name of the setting that it is shown beside.
    pub faults: Vec<(&'static str, Fault)>,
    /// It is `None` if there is any fault.
    setup: Option<Setup>,
}

impl Default for ParsedSettings {
    fn default() -> Self {
        Self::new(Settings::default(), Lang::En)
    }
}

impl ParsedSettings {
    fn new(settings: Settings, browser_lang: Lang) -> Self {
        let mut faults = Vec::new();
        let names = Settings::names();
        for (name, _) in &settings.0 {
            if !names.contains(&name.as_str()) {
                faults.push((LINK, read::unknown(name, &names)));
            }
        }
        let game = settings.game().unwrap_or_else(|fault| {
            faults.push((LINK, fault));
            GameKind::Walk
        });
        let mut lang = browser_lang;
        if let Some(typed) = settings.get("lang") {
            match Lang::from_tag(typed) {
                Some(named) => lang = named,
                None => faults.push((LINK, read::unknown(typed, &["en", "fr"]).at_flag("lang"))),
            }
        }
        let mut seed = 0;
        match settings.get("seed").map(number::seed) {
            Some(Ok(named)) => seed = named,
            Some(Err(fault)) => faults.push(("seed", fault.at_flag("seed"))),
            None => {}
        }
        let mut games = usual_games(game);
        match settings.get("games").map(|typed| number::games(typed).and_then(limits::games)) {
            Some(Ok(named)) => games = named,
            Some(Err(fault)) => faults.push(("games", fault.at_flag("games"))),
            None => {}
        }
        let (request, flag_faults) = settings.request(game);
        faults.extend(flag_faults);
        let mut setup = None;
        if faults.is_empty() {
            match check(&request) {
                Ok(checked) => setup = Some(checked),
                Err(fault) => faults.push(fault),
            }
        }
        Self { settings, lang, request, seed, games, faults, setup }
    }

    /// Takes these settings, and returns whether they differ from the last.
    /// The same settings keep their set-up, and so the plans that have been worked out for it.
    pub fn update(&mut self, settings: Settings, browser_lang: Lang) -> bool {
        let is_same_lang = settings.get("lang").is_some() || self.lang == browser_lang;
        let is_same = self.settings == settings && is_same_lang;
        if !is_same {
            *self = Self::new(settings, browser_lang);
        }
        !is_same
    }

    pub fn game(&self) -> GameKind {
        self.request.game
    }

    pub fn setup(&self) -> Result<&Setup, Fault> {
        self.setup.as_ref().ok_or_else(|| self.faults[0].1.clone())
    }

    /// The set-up, for a question that only the hikers' games can answer.
    pub fn hikers_setup(&self) -> Result<&hikers::setup::Setup, Fault> {
        match self.setup()? {
            Setup::Hikers(setup) => Ok(setup),
            Setup::Race(_) => Err(limits::malformed("game=race")),
        }
    }

    /// Names the race that `expert` must solve, if that takes seconds. A shorter one is solved wherever it is needed.
    pub fn slow_race(&self) -> Option<String> {
        let Some(Setup::Race(race)) = &self.setup else { return None };
        let is_slow = race.has_expert() && race.length == race::expert::LONGEST;
        is_slow.then(|| format!("deck {}, pack {}", race.deck, race.pack))
    }

    /// The command that plays this many of these games.
    pub fn line(&self, games: u64, with_exact: bool) -> String {
        line_of_run(&self.request, self.seed, games).switch("exact", with_exact).to_string()
    }
}

/// After a change of the set-up, the page plays at most this many games.
pub fn usual_games(game: GameKind) -> u64 {
    if game == GameKind::Hikers { 10_000 } else { 100_000 }
}

/// A fault comes with the name of the setting that is most likely to blame.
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
        ExpertInCrowd { .. } | ExpertTooLong { .. } => "strategy",
        TooManyHands { .. } | HandLength { .. } | EachHandNamed => "hand",
        DeckTooSmall { .. } | DeckLacks { .. } => "deck",
        OutOfRange(..) | OddLength(_) => "length",
    }
}
