//! What a control does to the settings. What it leaves without a place, such as an obstacle off a smaller board, goes.

use super::settings::{Settings, usual_games};
use crate::games::hikers::error::SetupError;
use crate::games::hikers::point::PointName;
use crate::games::hikers::setup::Setup;
use crate::games::hikers::strategy::Strategy;
use crate::games::race::gate::{Gate, spelled};
use crate::present::fault::{Fault, fault};
use crate::present::lang::Lang;
use crate::present::scenario::{GameKind, Request, number, read};

const RESHAPING: [&str; 5] = ["game", "side", "players", "pawns", "length"];

/// Besides the settings, `name` may be `obstacle-on` or `start-on`: a touch on the board, which may be refused.
pub fn apply(before: &Settings, name: &str, value: &str) -> Result<Settings, Fault> {
    let mut settings = before.clone();
    let names = Settings::names();
    settings.0.retain(|(name, _)| names.contains(&name.as_str()));
    if settings.game().is_err() {
        settings.set("game", "");
    }
    settings.0.retain(|(name, typed)| name != "lang" || Lang::from_tag(typed).is_some());
    match name {
        "obstacle-on" | "start-on" => touch(&mut settings, name == "start-on", read::point(value)?)?,
        _ => settings.set(name, value),
    }
    let game = settings.game()?;
    let forgotten: &[&str] = match name {
        "game" => &["strategy", "players", "games"],
        "level" => &["drawn"],
        "drawn" => &["level"],
        _ => &[],
    };
    forgotten.iter().for_each(|name| settings.set(name, ""));
    if name == "game" && game == GameKind::Race && settings.get("hand").is_none() {
        settings.set("hand", "XXHHcXI");
    }
    if RESHAPING.contains(&name) {
        refit(&mut settings, game, name);
    }
    // A long run is not begun again at each touch.
    let games = settings.get("games").and_then(|typed| number::games(typed).ok());
    if !["games", "seed", "lang"].contains(&name) && games > Some(usual_games(game)) {
        settings.set("games", "");
    }
    Ok(settings)
}

/// Tells of the obstacles that an edit of `name` took away unasked.
pub fn losses(before: &Settings, after: &Settings, name: &str) -> Option<Fault> {
    let [before, after] = [before, after].map(|settings| settings.request(GameKind::Walk).0.hikers.obstacles);
    let lost =
        listed(&Vec::from_iter(before.into_iter().filter(|point| !after.contains(point)))).replace(',', ", ");
    (RESHAPING.contains(&name) && !lost.is_empty()).then(|| {
        fault!("obstacles that had no place left were taken away: {lost}", "des obstacles n'avaient plus de place, et sont retirés : {lost}";
            "the browser's Back button restores them", "le bouton Précédent du navigateur les rétablit")
    })
}

fn touch(settings: &mut Settings, is_start: bool, point: PointName) -> Result<(), Fault> {
    let game = settings.game()?;
    let mut request =
        Request { hikers: drawable(&settings.request(game).0).to_builder(), ..Request::new(game) };
    let board = &mut request.hikers;
    match board.obstacles.iter().position(|&it| it == point) {
        Some(place) => drop(board.obstacles.remove(place)),
        None if is_start => {}
        None => board.obstacles.push(point),
    }
    if is_start {
        board.start = Some(point);
        settings.set("start", point);
    }
    board.build()?;
    board.obstacles.sort();
    settings.set("obstacles", listed(&board.obstacles));
    Ok(())
}

fn refit(settings: &mut Settings, game: GameKind, edited: &str) {
    let (request, faults) = settings.request(game);
    if !faults.is_empty() {
        return;
    }
    let players = if game == GameKind::Race { request.race.players } else { request.hikers.players };
    if let Some(typed) = settings.get("strategy") {
        let named: Vec<&str> = read::list(typed).collect();
        let by_seat = (0..players).filter_map(|seat| named.get(seat).or(named.last()).copied());
        settings.set("strategy", by_seat.collect::<Vec<_>>().join(","));
    }
    if game == GameKind::Race {
        let length = request.race.length;
        let resized = |hand: &Option<Vec<Gate>>| {
            hand.as_ref().map(|gates| gates.iter().copied().cycle().take(length).collect())
        };
        return settings
            .set("hand", hands(&Vec::from_iter(request.race.hands.iter().take(players).map(resized))));
    }
    let fitted = drawable(&request).to_builder();
    settings.set("obstacles", listed(&fitted.obstacles));
    for (name, is_lost) in [
        ("start", fitted.start != request.hikers.start),
        ("pawns", fitted.pawns != request.hikers.pawns && edited != "pawns"),
        ("first", request.hikers.first >= players),
    ] {
        if is_lost {
            settings.set(name, "");
        }
    }
}

/// As much of the board as can stand, so that it can be drawn and mended whatever is wrong with the rest.
pub fn drawable(request: &Request) -> Setup {
    let mut board = request.hikers.clone().strategies([Strategy::Textbook]);
    (board.level, board.drawn, board.first) = (None, None, 0);
    loop {
        match board.build() {
            Ok(setup) => return setup,
            Err(SetupError::Obstacle(name, _)) => board.obstacles.retain(|&it| it != name),
            Err(SetupError::Start(..)) => board.start = None,
            Err(_) if board.pawns.is_some() => board.pawns = None,
            Err(_) => board = Setup::walk(),
        }
    }
}

fn listed(points: &[PointName]) -> String {
    points.iter().map(ToString::to_string).collect::<Vec<_>>().join(",")
}

/// The value of `hand`. Cards keep their order, so that one which is changed stays under the finger.
pub fn hands(hands: &[Option<Vec<Gate>>]) -> String {
    let named = hands.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
    let spell =
        |hand: &Option<Vec<Gate>>| hand.clone().map_or("dealt".into(), |it| spelled(it).replace(' ', ""));
    hands[..named].iter().map(spell).collect::<Vec<String>>().join("/")
}
