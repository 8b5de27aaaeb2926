//! What the `cX` cards do at one instant, between the showing of the cards and the passing of the gates.

use super::gate::{Gate, Token};

/// Gives the gate that each token must pass, and takes the `X` cards that this needs from the pack.
///
/// `target(seat, opponents)` picks the opponent whose card `seat` replaces.
pub fn replace_cards(
    played: &[Gate],
    tokens: &[Token],
    pack: &mut u8,
    mut target: impl FnMut(usize, &[usize]) -> usize,
) -> Vec<Gate> {
    let mut gates = played.to_vec();
    let replaceable: Vec<usize> = (0..played.len()).filter(|&seat| played[seat] != Gate::CX).collect();
    for seat in 0..played.len() {
        if played[seat] == Gate::CX && tokens[seat].is_black() && *pack > 0 && !replaceable.is_empty() {
            gates[target(seat, &replaceable)] = Gate::X;
            *pack -= 1;
        }
    }
    gates
}

/// One instant between two players, with its coins left to chance.
#[derive(Clone, Copy, Debug, Default)]
pub struct Duel {
    /// Whether it took a card from the pack.
    pub uses_pack: bool,
    /// The chance of each pair of tokens after it, by [`Duel::pair`].
    pub tokens: [f64; 4],
}

/// Every duel, by whether the pack has cards, the first card, the second, and the [`Duel::pair`] of tokens.
pub type Duels = [[[[Duel; 4]; 4]; 4]; 2];

impl Duel {
    pub fn all() -> Duels {
        let by_tokens = |played, pack| Self::PAIRS.map(|tokens| Self::new(played, tokens, pack));
        [false, true]
            .map(|pack| Gate::ALL.map(|first| Gate::ALL.map(|second| by_tokens([first, second], pack))))
    }

    fn new(played: [Gate; 2], tokens: [Token; 2], pack_has_cards: bool) -> Self {
        let mut pack = u8::from(pack_has_cards);
        let gates = replace_cards(&played, &tokens, &mut pack, |_, opponents| opponents[0]);
        let mut duel = Self { uses_pack: pack_has_cards && pack == 0, tokens: [0.0; 4] };
        for coins in Self::PAIRS {
            let after = [0, 1].map(|seat| gates[seat].pass(tokens[seat], || coins[seat]));
            duel.tokens[Self::pair(after)] += 0.25;
        }
        duel
    }

    /// Every pair of tokens, in the order of [`Duel::pair`].
    pub const PAIRS: [[Token; 2]; 4] = {
        use Token::{Black, White};
        [[White, White], [Black, White], [White, Black], [Black, Black]]
    };

    /// Numbers a pair of tokens from 0 to 3.
    pub fn pair(tokens: [Token; 2]) -> usize {
        tokens[0] as usize + 2 * tokens[1] as usize
    }
}
