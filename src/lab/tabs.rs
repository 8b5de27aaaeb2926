//! A change of game. The open game's own settings have plain names, and another's wait under `GAME.NAME`.

use super::settings::{EACH_ARRANGEMENT, EACH_POINT, KEPT, Settings, prefix};
use crate::present::scenario::GameKind;

/// Each game has its own value of these, and its own kept result. The board, the seed and the language are shared.
const OWN_TO_EACH_GAME: [&str; 6] =
    ["strategy", "players", "max-turns", "games", EACH_POINT, EACH_ARRANGEMENT];
/// The race opens on this hand, so that there are cards to touch.
const FIRST_HAND: &str = "XXHHcXI";

/// Sets the own settings of the game `left` aside, and brings back those of the game `opened`.
pub fn switch(settings: &mut Settings, left: GameKind, opened: GameKind) {
    // Otherwise the race would take a return for a first visit.
    if left == GameKind::Race && settings.get("hand").is_none() {
        settings.set("hand", "dealt");
    }
    if opened == GameKind::Race && settings.get("hand").is_none() {
        settings.set("hand", FIRST_HAND);
    }
    let names: Vec<String> = settings.names().map(String::from).collect();
    for name in &names {
        if OWN_TO_EACH_GAME.contains(&name.as_str()) || name.starts_with(KEPT) {
            settings.rename(name, &(prefix(left) + name));
        }
    }
    for name in &names {
        if let Some(plain) = name.strip_prefix(&prefix(opened)) {
            settings.rename(name, plain);
        }
    }
    settings.set("game", opened.name());
}

/// Where the game `opened` could not take the shared board as it was `before`, the other games keep that board.
pub fn set_board_aside(settings: &mut Settings, before: &Settings, opened: GameKind) {
    for game in GameKind::ALL.into_iter().filter(|&game| game != opened) {
        for flag in game.flags().filter(|flag| flag.is_of_the_board) {
            let name = prefix(game) + flag.name;
            if let Some(value) = before.get(flag.name)
                && settings.get(flag.name) != Some(value)
                && settings.get(&name).is_none()
            {
                settings.set(&name, value);
            }
        }
    }
}

/// Gives every game the open game's value of a shared setting, which the reader has just changed.
pub fn share(settings: &mut Settings, name: &str) {
    if !OWN_TO_EACH_GAME.contains(&name) {
        for game in GameKind::ALL {
            settings.reset(&(prefix(game) + name));
        }
    }
}
