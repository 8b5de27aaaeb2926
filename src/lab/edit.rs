//! How a control changes the settings. It also drops what no longer fits, such as an obstacle off a smaller board.

use super::settings::{Settings, usual_games};
use crate::games::hikers::builder::Builder;
use crate::games::hikers::error::SetupError;
use crate::games::hikers::point::PointName;
use crate::games::hikers::setup::Setup;
use crate::games::hikers::strategy::Strategy;
use crate::games::race::gate::{Gate, spelled};
use crate::present::fault::{Fault, fault};
use crate::present::scenario::{GameKind, Request, number, read};

/// After a change to one of these settings, the others may no longer fit.
const RESHAPING: [&str; 5] = ["game", "side", "players", "pawns", "length"];
/// The race opens on this hand, so that there are cards to touch.
const FIRST_HAND: &str = "XXHHcXI";

/// Changes one setting. `name` may also be `obstacle-on` or `start-on`, for a touch on the point `value`.
pub fn apply(before: &Settings, name: &str, value: &str) -> Result<Settings, Fault> {
    let mut settings = before.clone();
    settings.repair();
    match name {
        "obstacle-on" => toggle_obstacle(&mut settings, read::point(value)?)?,
        "start-on" => move_start(&mut settings, read::point(value)?)?,
        _ => settings.set(name, value),
    }
    let game = settings.game()?;
    let outdated: &[&str] = match name {
        "game" => &["strategy", "players", "games"],
        "level" => &["drawn"],
        "drawn" => &["level"],
        _ => &[],
    };
    for name in outdated {
        settings.reset(name);
    }
    if name == "game" && game == GameKind::Race && settings.get("hand").is_none() {
        settings.set("hand", FIRST_HAND);
    }
    if RESHAPING.contains(&name) {
        refit(&mut settings, game, name);
    }
    // Otherwise each touch would start a long run again.
    let games = settings.get("games").and_then(|typed| number::games(typed).ok());
    let is_long = games.is_some_and(|games| games > usual_games(game));
    if is_long && !["games", "seed", "lang"].contains(&name) {
        settings.reset("games");
    }
    Ok(settings)
}

/// Names the obstacles that a change of the setting `edited` took away, if the reader did not ask for that.
pub fn lost_obstacles(before: &Settings, after: &Settings, edited: &str) -> Option<Fault> {
    let obstacles_of = |settings: &Settings| settings.request(GameKind::Walk).0.hikers.obstacles;
    let left = obstacles_of(after);
    let mut lost = obstacles_of(before);
    lost.retain(|point| !left.contains(point));
    if lost.is_empty() || !RESHAPING.contains(&edited) {
        return None;
    }
    let lost = spell_points(&lost).replace(',', ", ");
    Some(
        fault!("obstacles that had no place left were taken away: {lost}", "des obstacles n'avaient plus de place, et sont retirés : {lost}";
        "the browser's Back button restores them", "le bouton Précédent du navigateur les rétablit"),
    )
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
    board.build()?;
    board.obstacles.sort();
    settings.set("obstacles", spell_points(&board.obstacles));
    Ok(())
}

/// Makes the other settings fit the one that was `edited`.
fn refit(settings: &mut Settings, game: GameKind, edited: &str) {
    let (request, faults) = settings.request(game);
    if !faults.is_empty() {
        return;
    }
    if game == GameKind::Race {
        refit_strategies(settings, request.race.players);
        refit_hands(settings, &request);
    } else {
        refit_strategies(settings, request.hikers.players);
        refit_board(settings, &request, edited);
    }
}

/// A new seat takes the strategy of the last one.
fn refit_strategies(settings: &mut Settings, players: usize) {
    let Some(typed) = settings.get("strategy") else { return };
    let mut by_seat: Vec<&str> = read::list(typed).collect();
    if let Some(&last) = by_seat.last() {
        by_seat.resize(players, last);
    }
    settings.set("strategy", by_seat.join(","));
}

/// A hand is cut to the race's length, or filled up with its own cards again.
fn refit_hands(settings: &mut Settings, request: &Request) {
    let mut hands = request.race.hands.clone();
    hands.truncate(request.race.players);
    for gates in hands.iter_mut().flatten() {
        *gates = gates.iter().copied().cycle().take(request.race.length).collect();
    }
    settings.set("hand", spell_hands(&hands));
}

fn refit_board(settings: &mut Settings, request: &Request, edited: &str) {
    let fitted = drawable(request).to_builder();
    settings.set("obstacles", spell_points(&fitted.obstacles));
    if fitted.start != request.hikers.start {
        settings.reset("start");
    }
    if fitted.pawns != request.hikers.pawns && edited != "pawns" {
        settings.reset("pawns");
    }
    if request.hikers.first >= request.hikers.players {
        settings.reset("first");
    }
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
