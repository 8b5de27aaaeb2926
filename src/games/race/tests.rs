//! The readable rules against the sheet's two examples and the cases that the rules spell out.

use super::chance::Chance;
use super::game;
use super::gate::Gate::{self, CX, H, I, X};
use super::gate::Token::{self, Black, White};
use super::instant::replace_cards;
use crate::present::scenario::for_tests::race_setup;

struct Coins(std::array::IntoIter<usize, 4>);

impl Chance for Coins {
    fn any_gate(&mut self, _: usize, _: usize) -> Gate {
        unreachable!("the hands are named")
    }
    fn any_card(&mut self, _: usize, _: usize, _: usize) -> usize {
        unreachable!("the hands are played in order")
    }
    fn any_opponent(&mut self, _: usize, _: usize, opponents: &[usize]) -> usize {
        opponents[0]
    }
    fn lot(&mut self, _: usize, _: usize) -> u16 {
        unreachable!("no seat is an expert")
    }
    fn coin(&mut self, _: usize, _: usize) -> Token {
        Token::ALL[self.0.next().unwrap()]
    }
}

#[test]
fn the_rules_give_both_examples_of_the_sheet() {
    let examples =
        [("XHIHXcX", [0, 0, 0, 1], ["●●○○○●", "●○○●○○"]), ("XcXHHIX", [1, 0, 1, 1], ["●○●●●○", "●●○●○●"])];
    for (sara, coins, tokens) in examples {
        let setup = race_setup(&format!("race --strategy ordered --hand XIHHcXX/{sara}"));
        let mut coins = Coins(coins.into_iter());
        let race = game::play(&setup, &mut coins);
        let track = |seat: usize| {
            race.instants.iter().map(|at| ['○', '●'][at.tokens[seat] as usize]).collect::<String>()
        };
        assert_eq!([track(0), track(1)], tokens);
        assert_eq!(coins.0.next(), None);
    }
}

#[test]
fn every_replacement_uses_a_card_of_the_pack() {
    let replace = |played: &[Gate], mut pack: u8| {
        let gates =
            replace_cards(played, &[Black, Black, Black, White], &mut pack, |_, opponents| opponents[0]);
        (gates, pack)
    };
    assert_eq!(replace(&[CX, CX, H, CX], 6), (vec![CX, CX, X, CX], 4));
    assert_eq!(replace(&[CX, CX, I, H], 1), (vec![CX, CX, X, H], 0));
    assert_eq!(replace(&[CX, CX, I, H], 0), (vec![CX, CX, I, H], 0));
    assert_eq!(replace(&[CX, CX, CX, CX], 6), (vec![CX; 4], 6));
}
