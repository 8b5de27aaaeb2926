//! The `best` strategy: the card that wins most often, worked out backward from the last instant.
//!
//! It assumes a `random` opponent with a dealt hand, whose next card is then any card not yet seen.

use super::cards::{Cards, Deck};
use super::gate::{Gate, Token};
use super::instant::{Duel, Duels};

/// Chances this close to the highest count as equal to it.
const TIE: f64 = 1e-9;

/// What a `best` player knows when it chooses.
#[derive(Clone, Copy, Debug)]
pub struct Knowledge {
    /// The cards that it still holds.
    pub hand: Cards,
    /// The cards that both players have shown.
    pub shown: Cards,
    /// The cards left in the special pack.
    pub pack: u8,
    /// Its own token, then the opponent's.
    pub tokens: [Token; 2],
}

/// The choices at one instant, for all that a player might know then.
#[derive(Clone, Debug)]
pub struct Stage {
    /// How many sets of shown cards are told apart. Independent cards need only one, since they give no clue.
    pub shown_sets: usize,
    /// The pack has at least this many cards that can still be used.
    smallest_pack: u8,
    /// A larger pack plays like one of this size.
    largest_pack: u8,
    /// The card to play, at [`Stage::index`].
    pub choices: Vec<Gate>,
}

impl Stage {
    fn new(length: usize, instant: usize, deck: Deck, pack: u8) -> Self {
        // An instant uses one card of the pack at most, so more cards than instants are no different.
        let to_come = (length - instant) as u8;
        let smallest_pack = pack.saturating_sub(instant as u8).min(to_come);
        let largest_pack = pack.min(to_come);
        let shown_sets = if deck == Deck::Independent { 1 } else { Cards::hand_count(2 * instant) };
        Self { shown_sets, smallest_pack, largest_pack, choices: Vec::new() }
    }

    /// The place in `choices` for the ranks of the hand and the shown cards, and a [`Duel::pair`] of tokens.
    #[inline(always)]
    pub fn index(&self, hand: usize, shown: usize, pack: u8, tokens: usize) -> usize {
        // A stage has far fewer than 2^32 choices, and vectors multiply narrow numbers faster.
        let cards = hand as u32 * self.shown_sets as u32 + (shown as u32).min(self.shown_sets as u32 - 1);
        let packs = u32::from(self.largest_pack - self.smallest_pack + 1);
        let pack = u32::from(pack.min(self.largest_pack) - self.smallest_pack);
        ((cards * packs + pack) * 4 + tokens as u32) as usize
    }
}

/// The card that `best` plays, for all that it might know.
#[derive(Clone, Debug)]
pub struct Policy {
    /// Each instant has a stage.
    pub stages: Vec<Stage>,
}

impl Policy {
    pub fn new(length: usize, deck: Deck, pack: u8) -> Self {
        let duels = Duel::all();
        let mut stages = Vec::new();
        let mut later = Stage::new(length, length, deck, pack);
        let won = Duel::PAIRS.map(|tokens| f64::from(tokens == [Token::Black, Token::White]));
        let mut later_wins = won.repeat(later.shown_sets);

        for instant in (0..length).rev() {
            let mut stage = Stage::new(length, instant, deck, pack);
            let mut wins = Vec::new();
            for hand in Cards::hands(length - instant) {
                for shown in Cards::hands(2 * instant).take(stage.shown_sets) {
                    let unseen = deck.less(hand).and_then(|rest| rest.less(shown));
                    for pack in stage.smallest_pack..=stage.largest_pack {
                        let situation = Situation { hand, shown, pack, unseen };
                        for (gate, chance) in situation.best_cards(&duels, &later, &later_wins) {
                            stage.choices.push(gate);
                            wins.push(chance);
                        }
                    }
                }
            }
            stages.push(stage.clone());
            later = stage;
            later_wins = wins;
        }
        stages.reverse();
        Self { stages }
    }

    pub fn choose(&self, known: Knowledge) -> Gate {
        let stage = &self.stages[self.stages.len() - known.hand.size()];
        let tokens = Duel::pair(known.tokens);
        stage.choices[stage.index(known.hand.rank(), known.shown.rank(), known.pack, tokens)]
    }
}

/// All that a player knows, but for the tokens.
struct Situation {
    hand: Cards,
    shown: Cards,
    pack: u8,
    /// The opponent's cards come from these. It is `None` if the deck rules this situation out.
    unseen: Option<Deck>,
}

impl Situation {
    /// For each pair of tokens, the card to play and its chance of winning.
    fn best_cards(&self, duels: &Duels, later: &Stage, later_wins: &[f64]) -> [(Gate, f64); 4] {
        let Some(unseen) = self.unseen else { return [(Gate::X, 0.0); 4] };
        // The chances go by card, then by tokens. A card that is not held keeps -1, and is never chosen.
        let mut wins = [[-1.0; 4]; 4];
        for own in Gate::ALL.into_iter().filter(|&gate| self.hand[gate] > 0) {
            let hand = self.hand.without(own).rank();
            let wins = &mut wins[own as usize];
            *wins = [0.0; 4];
            for other in Gate::ALL {
                let shown = self.shown.with(own).with(other).rank();
                let chance = unseen.chance_of(other);
                let duels = &duels[usize::from(self.pack > 0)][own as usize][other as usize];
                for (win, duel) in wins.iter_mut().zip(duels) {
                    let pack = self.pack - u8::from(duel.uses_pack);
                    let after = &later_wins[later.index(hand, shown, pack, 0)..];
                    *win +=
                        chance * duel.tokens.iter().zip(after).map(|(chance, win)| chance * win).sum::<f64>();
                }
            }
        }
        std::array::from_fn(|tokens| {
            let chances = wins.map(|wins| wins[tokens]);
            let highest = chances.into_iter().fold(0.0, f64::max);
            let first = chances.iter().position(|&chance| chance >= highest - TIE).unwrap_or(0);
            (Gate::ALL[first], chances[first])
        })
    }
}
