//! The moves and coins that `show` can be given.

use super::read;
use crate::games::hikers::view::Choice;
use crate::games::race::gate::Token;
use crate::present::fault::{Fault, fault, quoted};

/// Reads moves such as `5:2,2:3`. Each is a direction, then a number of steps.
pub fn read_moves(typed: &str) -> Result<Vec<Choice>, Fault> {
    let tight = typed.split(':').map(str::trim).collect::<Vec<_>>().join(":");
    let die = |typed: &str| typed.parse().ok().filter(|face| (1..=6).contains(face));
    let read = |item: &str| {
        let choice = item.split_once(':').and_then(|(direction, count)| die(direction).zip(die(count)));
        choice.map(|(direction, count)| Choice { pawn: 0, direction, count }).ok_or_else(|| {
            let shown = quoted(item);
            fault!(
                "{shown} is no move", "{shown} n'est pas un coup";
                "write direction:count, each from 1 to 6, as in 5:2,2:3",
                "écrivez direction:pas, chacun de 1 à 6, comme 5:2,2:3")
        })
    };
    read::items(&tight).map(read).collect()
}

/// Spells moves as [`read_moves`] reads them.
pub fn spell_moves(moves: &[Choice]) -> String {
    moves.iter().map(|it| format!("{}:{}", it.direction, it.count)).collect::<Vec<_>>().join(",")
}

/// Reads coins such as `0,0,0,1` or `0001`, where 0 is white. `none` suits a race with no `H`.
pub fn read_coins(typed: &str) -> Result<Vec<Token>, Fault> {
    let mut coins = Vec::new();
    for item in read::list(typed) {
        match item.to_lowercase().as_str() {
            "none" | "aucun" => {}
            "white" | "blanc" => coins.push(Token::White),
            "black" | "noir" => coins.push(Token::Black),
            digits if digits.bytes().all(|digit| b"01".contains(&digit)) => {
                coins.extend(digits.bytes().map(|digit| Token::ALL[usize::from(digit - b'0')]));
            }
            _ => {
                let shown = quoted(item);
                return Err(fault!(
                    "{shown} is no coin", "{shown} n'est pas un tirage";
                    "write 0 for white and 1 for black, as in 0,0,0,1",
                    "écrivez 0 pour blanc et 1 pour noir, comme 0,0,0,1"));
            }
        }
    }
    Ok(coins)
}

/// Spells coins as [`read_coins`] reads them.
pub fn spell_coins(coins: &[Token]) -> String {
    let digits: Vec<String> = coins.iter().map(|&coin| (coin as u8).to_string()).collect();
    if digits.is_empty() { "none".into() } else { digits.join(",") }
}
