//! How a control changes the settings. It also drops what no longer fits, such as an obstacle off a smaller board.

use super::refusals::{self, control};
use super::settings::{Settings, usual_games};
use super::tabs;
use crate::games::hikers::builder::Builder;
use crate::games::hikers::error::SetupError;
use crate::games::hikers::point::PointName;
use crate::games::hikers::setup::Setup;
use crate::games::hikers::strategy::Strategy;
use crate::games::race::gate::{Gate, spelled};
use crate::present::fault::Fault;
use crate::present::lang::{Text, say, text};
use crate::present::scenario::{GameKind, Request, read};

/// After a change to one of these settings, the others may no longer fit.
const RESHAPING: [&str; 4] = ["side", "players", "pawns", "length"];

/// What an edit has changed besides the setting that it was for.
#[derive(Default)]
pub struct Removals {
    /// The setting that was edited.
    pub edited: String,
    pub sentences: Vec<Text>,
}

/// Changes one setting. `name` may also be `obstacle-on` or `start-on`, for a touch on the point `value`,
/// or `keep` or `forget`, for the kept result.
pub fn apply(before: &Settings, name: &str, value: &str) -> Result<(Settings, Removals), Fault> {
    let mut settings = before.clone();
    settings.repair();
    let game = settings.game()?;
    let mut edit = Edit { settings, game, removals: Removals { edited: name.into(), sentences: Vec::new() } };
    match name {
        "game" => edit.open_game(read::choice(value, &GameKind::ALL, GameKind::name)?),
        "keep" => edit.settings.keep(game),
        "forget" => edit.settings.forget(),
        "obstacle-on" => {
            toggle_obstacle(&mut edit.settings, read::point(value)?)?;
            edit.follow("obstacles");
        }
        "start-on" => {
            move_start(&mut edit.settings, read::point(value)?)?;
            edit.follow("obstacles");
            edit.follow("start");
        }
        _ => {
            edit.settings.set(name, value);
            if game.flag(name).is_some() {
                edit.follow(name);
            }
        }
    }
    Ok((edit.settings, edit.removals))
}

/// The settings while the others are made to fit the one that was edited.
struct Edit {
    settings: Settings,
    game: GameKind,
    removals: Removals,
}

impl Edit {
    fn open_game(&mut self, game: GameKind) {
        if game == self.game {
            return;
        }
        let before = self.settings.clone();
        tabs::switch(&mut self.settings, self.game, game);
        self.game = game;
        let (request, faults) = self.settings.request(game);
        if game != GameKind::Race && faults.is_empty() {
            self.refit_board(&request);
        }
        tabs::set_board_aside(&mut self.settings, &before, game);
    }

    /// Draws the consequences of a change to this set-up flag.
    fn follow(&mut self, name: &str) {
        tabs::share(&mut self.settings, name);
        match name {
            "level" => self.give_way("drawn", name),
            "drawn" => self.give_way("level", name),
            _ if RESHAPING.contains(&name) => self.refit(),
            _ => {}
        }
        // Otherwise each touch would start a long run again.
        let usual = usual_games(self.game);
        if self.settings.games("games").is_some_and(|games| games.is_ok_and(|games| games > usual)) {
            self.settings.reset("games");
            self.removals.sentences.push(Text::with(|lang| {
                let usual = lang.games(usual);
                say!(
                    lang,
                    "The run goes back to {usual}, so that each change is quick.",
                    "On revient à {usual}, pour que chaque changement soit rapide."
                )
            }));
        }
    }

    /// Both settings say how many obstacles are drawn, so only the `edited` one stays.
    fn give_way(&mut self, name: &str, edited: &str) {
        let game = self.game;
        let (Some(value), Some(_)) = (self.settings.get(name).map(String::from), self.settings.get(edited))
        else {
            return;
        };
        self.settings.reset(name);
        self.removals.sentences.push(Text::with(|lang| {
            let removed = control(lang, game, name);
            let edited = control(lang, game, edited);
            say!(
                lang,
                "The setting {removed} ({value}) is removed: {edited} takes its place.",
                "Le réglage {removed} ({value}) est retiré : {edited} le remplace."
            )
        }));
    }

    fn remove(&mut self, name: &str) {
        let game = self.game;
        let Some(value) = self.settings.get(name).map(String::from) else { return };
        self.settings.reset(name);
        self.removals.sentences.push(Text::with(|lang| {
            let removed = control(lang, game, name);
            say!(
                lang,
                "The setting {removed} ({value}) no longer fits, and is removed.",
                "Le réglage {removed} ({value}) ne convient plus : il est retiré."
            )
        }));
    }

    fn refit(&mut self) {
        let (request, faults) = self.settings.request(self.game);
        if !faults.is_empty() {
            return;
        }
        if self.game == GameKind::Race {
            self.refit_strategies(request.race.players);
            self.refit_hands(&request);
        } else {
            self.refit_strategies(request.hikers.players);
            self.refit_board(&request);
        }
    }

    /// A new seat takes the strategy of the last one.
    fn refit_strategies(&mut self, players: usize) {
        let Some(Ok(mut by_seat)) = self.settings.get("strategy").map(GameKind::read_strategies) else {
            return;
        };
        if let [_, .., last] = by_seat[..] {
            by_seat.resize(players, last);
            self.settings.set("strategy", by_seat.join(","));
        }
    }

    /// A hand is cut to the race's length, or filled up with its own cards again.
    fn refit_hands(&mut self, request: &Request) {
        let players = request.race.players;
        let length = request.race.length;
        let mut hands = request.race.hands.clone();
        if hands.iter().skip(players).any(Option::is_some) {
            self.removals.sentences.push(text!(
                "The hands of the seats after seat {players} are removed.",
                "Les mains des places qui suivent la place {players} sont retirées."
            ));
        }
        hands.truncate(players);
        if hands.iter().flatten().any(|gates| gates.len() > length) {
            self.removals.sentences.push(text!(
                "Each chosen hand keeps its first {length} cards, and the others are removed.",
                "Chaque main choisie garde ses {length} premières cartes, et les autres sont retirées."
            ));
        }
        for gates in hands.iter_mut().flatten() {
            *gates = gates.iter().copied().cycle().take(length).collect();
        }
        self.settings.set("hand", spell_hands(&hands));
    }

    fn refit_board(&mut self, request: &Request) {
        let fitted = drawable(request).to_builder();
        let mut lost = request.hikers.obstacles.clone();
        lost.retain(|point| !fitted.obstacles.contains(point));
        if !lost.is_empty() {
            self.settings.set("obstacles", spell_points(&fitted.obstacles));
            let lost = spell_points(&lost).replace(',', ", ");
            self.removals.sentences.push(text!(
                "Obstacles that have no place on this board are removed: {lost}.",
                "Les obstacles qui n'ont pas de place sur ce plateau sont retirés : {lost}."
            ));
        }
        if request.hikers.start.is_some() && fitted.start != request.hikers.start {
            self.remove("start");
        }
        if fitted.pawn_count() != request.hikers.pawn_count() && self.removals.edited != "pawns" {
            self.remove("pawns");
        }
        if request.hikers.first >= request.hikers.players {
            self.remove("first");
        }
    }
}

fn toggle_obstacle(settings: &mut Settings, point: PointName) -> Result<(), Fault> {
    let mut board = board_on_screen(settings)?;
    if board.obstacles.contains(&point) {
        board.obstacles.retain(|&obstacle| obstacle != point);
    } else {
        board.obstacles.push(point);
    }
    set_obstacles(settings, board)
}

/// The start takes the place of any obstacle on that point.
fn move_start(settings: &mut Settings, point: PointName) -> Result<(), Fault> {
    let mut board = board_on_screen(settings)?;
    board.obstacles.retain(|&obstacle| obstacle != point);
    board.start = Some(point);
    settings.set("start", point);
    set_obstacles(settings, board)
}

fn board_on_screen(settings: &Settings) -> Result<Builder, Fault> {
    let (request, _) = settings.request(settings.game()?);
    Ok(drawable(&request).to_builder())
}

/// Refuses a board that cannot be played.
fn set_obstacles(settings: &mut Settings, mut board: Builder) -> Result<(), Fault> {
    board.build().map_err(refusals::of_hikers)?;
    board.obstacles.sort();
    settings.set("obstacles", spell_points(&board.obstacles));
    Ok(())
}

/// Keeps as much of the board as is valid, so that it can be drawn and mended whatever is wrong with the rest.
pub fn drawable(request: &Request) -> Setup {
    let mut board = request.hikers.clone().strategies([Strategy::Textbook]);
    board.level = None;
    board.drawn = None;
    board.first = 0;
    loop {
        match board.build() {
            Ok(setup) => return setup,
            Err(SetupError::Obstacle(name, _)) => board.obstacles.retain(|&obstacle| obstacle != name),
            Err(SetupError::Start(..)) => board.start = None,
            Err(_) if board.pawns.is_some() => board.pawns = None,
            Err(_) => board = Setup::walk(),
        }
    }
}

fn spell_points(points: &[PointName]) -> String {
    points.iter().map(ToString::to_string).collect::<Vec<_>>().join(",")
}

/// Spells the setting `hand`. Cards keep their order, so that the one that was touched stays under the finger.
pub fn spell_hands(hands: &[Option<Vec<Gate>>]) -> String {
    let last_named = hands.iter().rposition(Option::is_some);
    let needed = &hands[..last_named.map_or(0, |last| last + 1)];
    let spell = |hand: &Option<Vec<Gate>>| match hand {
        Some(gates) => spelled(gates.clone()).replace(' ', ""),
        None => "dealt".into(),
    };
    needed.iter().map(spell).collect::<Vec<String>>().join("/")
}
