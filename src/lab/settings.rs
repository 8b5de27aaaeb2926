//! The page's settings, as its link spells them, and what they ask for. They are read as the command's flags are.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{limits, refusals};
use crate::games::setup::Setup;
use crate::games::{hikers, race};
use crate::present::fault::Fault;
use crate::present::lang::{Lang, text};
use crate::present::report::{OBSERVED, line_of_run};
use crate::present::scenario::{CommandLine, FLAGS, Flag, GameKind, Request, Takes, number, read};

/// The games for each point of the map of obstacles, and for each arrangement of the comparison.
pub const EACH_POINT: &str = "each-point";
pub const EACH_ARRANGEMENT: &str = "each-arrangement";
/// These settings are the page's own. The others are set-up flags.
const OWN_NAMES: [&str; 7] = ["game", "seed", "games", "lang", EACH_POINT, EACH_ARRANGEMENT, OBSERVED];
/// This starts the name of each setting of the result that is kept.
pub const KEPT: &str = "kept.";
/// A fault that no control can mend has this in place of a setting's name.
pub const LINK: &str = "link";

/// This starts the name of a setting that waits for its game to be opened.
pub fn prefix(game: GameKind) -> String {
    format!("{}.", game.name())
}

/// Every name that a link may hold, less its prefixes, in alphabetical order.
fn plain_names() -> Vec<&'static str> {
    let flags = FLAGS.iter().filter(|flag| flag.takes != Takes::Nothing);
    let names: BTreeSet<&str> = flags.map(|flag| flag.name).chain(OWN_NAMES).collect();
    names.into_iter().collect()
}

fn is_known(name: &str) -> bool {
    let name = GameKind::ALL.into_iter().find_map(|game| name.strip_prefix(&prefix(game))).unwrap_or(name);
    plain_names().contains(&name.strip_prefix(KEPT).unwrap_or(name))
}

/// The settings that a run of this game depends on.
fn names_of_a_run(game: GameKind) -> impl Iterator<Item = &'static str> {
    game.flags().map(|flag| flag.name).chain(["seed", "games"])
}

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

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|(name, _)| name.as_str())
    }

    /// The setting keeps its place in the link, and replaces any that has the name `new`.
    pub fn rename(&mut self, old: &str, new: &str) {
        if self.get(old).is_some() {
            self.reset(new);
            self.0.iter_mut().filter(|(name, _)| name == old).for_each(|(name, _)| *name = new.into());
        }
    }

    /// Drops the settings that have no control to mend them.
    pub fn repair(&mut self) {
        self.0.retain(|(name, _)| is_known(name));
        self.0.retain(|(name, typed)| name != "lang" || Lang::from_tag(typed).is_some());
        for name in [EACH_POINT, EACH_ARRANGEMENT] {
            if self.games(name).is_some_and(|games| games.is_err()) {
                self.reset(name);
            }
        }
        if self.game().is_err() {
            self.reset("game");
        }
        let game = self.game().unwrap_or(GameKind::Walk);
        if self.kept(game).is_some_and(|kept| ParsedSettings::new(kept, Lang::En).setup.is_none()) {
            self.forget();
        }
    }

    /// Makes the run that these settings ask for the kept one.
    pub fn keep(&mut self, game: GameKind) {
        self.forget();
        for name in names_of_a_run(game) {
            if let Some(value) = self.get(name).map(String::from) {
                self.set(&format!("{KEPT}{name}"), value);
            }
        }
    }

    pub fn forget(&mut self) {
        self.0.retain(|(name, _)| !name.starts_with(KEPT));
    }

    /// The settings of the kept result, as a link of its own would hold them.
    fn kept(&self, game: GameKind) -> Option<Self> {
        self.names().find(|name| name.starts_with(KEPT))?;
        let mut kept = Self::default();
        kept.set("game", game.name());
        for name in names_of_a_run(game) {
            kept.set(name, self.get(&format!("{KEPT}{name}")).unwrap_or(""));
        }
        Some(kept)
    }

    /// Reads a setting that is a number of games.
    pub fn games(&self, name: &str) -> Option<Result<u64, Fault>> {
        self.get(name).map(|typed| number::games(typed).and_then(limits::games))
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
                faults.push((flag.name, refusals::of_value(flag, fault)));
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
    /// The settings of the result that is kept, which have no fault.
    pub kept: Option<Box<ParsedSettings>>,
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
        let in_link = |name: &str, fault: Fault| (LINK, fault.at(&text!("{name}", "{name}")));
        for name in settings.names().filter(|name| !is_known(name)) {
            faults.push((LINK, read::unknown(name, &plain_names())));
        }
        for name in [EACH_POINT, EACH_ARRANGEMENT] {
            if let Some(Err(fault)) = settings.games(name) {
                faults.push(in_link(name, fault));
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
                None => faults.push(in_link("lang", read::unknown(typed, &["en", "fr"]))),
            }
        }
        let mut seed = 0;
        match settings.get("seed").map(number::seed) {
            Some(Ok(named)) => seed = named,
            Some(Err(fault)) => faults.push(("seed", fault)),
            None => {}
        }
        let mut games = usual_games(game);
        match settings.games("games") {
            Some(Ok(named)) => games = named,
            Some(Err(fault)) => faults.push(("games", fault)),
            None => {}
        }
        let mut kept = settings.kept(game).map(|kept| Box::new(Self::new(kept, lang)));
        if let Some(faulty) = kept.take_if(|kept| kept.setup.is_none()) {
            faults.extend(
                faulty.faults.into_iter().map(|(name, fault)| in_link(&format!("{KEPT}{name}"), fault)),
            );
        }
        let (request, flag_faults) = settings.request(game);
        faults.extend(flag_faults);
        let mut setup = None;
        if faults.is_empty() {
            match refusals::check(&request) {
                Ok(checked) => setup = Some(checked),
                Err(fault) => faults.push(fault),
            }
        }
        Self { settings, lang, request, seed, games, kept, faults, setup }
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

    /// Names the set-up, however it was typed. Exact values are stored under it.
    pub fn setup_key(&self) -> String {
        CommandLine::new(self.game().name()).setup(&self.request).to_string()
    }

    /// Names the set-up and the seed. Runs and studies are stored under it, with their numbers of games.
    pub fn run_key(&self) -> String {
        format!("{} --seed {}", self.setup_key(), self.seed)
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
