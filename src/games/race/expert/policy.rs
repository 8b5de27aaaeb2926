//! What `expert` plays: the odds of each card, for every history and every hand.

use crate::games::race::cards::Cards;
use crate::games::race::gate::{Gate, Token};

/// A lot is a number of this many bits.
pub const LOT_BITS: usize = 12;
const LOTS: u16 = 1 << LOT_BITS;

/// All that was shown so far, in order, as one seat sees it. It is a number with a digit for each instant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct History(pub u32);

impl History {
    /// What a seat can show at one instant: its card, and after an `H` its token. The other tokens follow.
    const SIGHTS: u32 = 5;

    /// The history one instant later. The seat's own card and token come first.
    pub fn after(self, cards: [Gate; 2], tokens: [Token; 2]) -> Self {
        let sight = |seat: usize| match (cards[seat], tokens[seat]) {
            (Gate::H, Token::Black) => 4,
            (card, _) => card as u32,
        };
        self.after_sights(sight(0), sight(1))
    }

    /// A sight is the card's place in [`Gate::ALL`], or 4 for an `H` followed by a black token.
    #[inline(always)]
    pub fn after_sights(self, own: u32, other: u32) -> Self {
        Self((self.0 * Self::SIGHTS + own) * Self::SIGHTS + other)
    }

    /// How many numbers the histories before an instant can take.
    fn count(instant: usize) -> usize {
        (Self::SIGHTS * Self::SIGHTS).pow(instant as u32) as usize
    }
}

/// How the lots are shared among the cards: the first lot that plays `H`, that plays `cX`, and that plays `I`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Odds([u16; 3]);

impl Odds {
    /// The nearest odds to these weights, of which one at least is above zero. A card of no weight gets no lot.
    pub fn new(weights: [f32; 4]) -> Self {
        let [x, h, cx, i] = weights;
        let total = x + h + cx + i;
        Self([x, x + h, x + h + cx].map(|before| (before / total * f32::from(LOTS) + 0.5) as u16))
    }

    /// The odds of playing this card for sure.
    pub fn certain(card: Gate) -> Self {
        Self::new(Gate::ALL.map(|gate| f32::from(gate == card)))
    }

    /// The chance of each card, in the order `X H cX I`.
    pub fn chances(self) -> [f64; 4] {
        let [h, cx, i] = self.0;
        [h, cx - h, i - cx, LOTS - i].map(|lots| f64::from(lots) / f64::from(LOTS))
    }

    /// The card to play, if the lot makes no difference.
    pub fn only_card(self) -> Option<Gate> {
        let first = self.card(0);
        (first == self.card(LOTS - 1)).then_some(first)
    }

    /// The card that this lot plays.
    pub fn card(self, lot: u16) -> Gate {
        Gate::ALL[usize::from(self.place_of_card(lot))]
    }

    /// The place of that card in [`Gate::ALL`].
    #[inline(always)]
    pub fn place_of_card(self, lot: u16) -> u16 {
        let [h, cx, i] = self.0;
        u16::from(lot >= h) + u16::from(lot >= cx) + u16::from(lot >= i)
    }
}

/// The odds at one instant.
#[derive(Clone, PartialEq, Eq)]
pub struct Stage {
    /// How many hands a seat may have left.
    hands: usize,
    odds: Vec<Odds>,
}

impl Stage {
    /// The odds of the hand with this [`Cards::rank`].
    #[inline(always)]
    pub fn odds(&self, history: History, hand: usize) -> Odds {
        self.odds[history.0 as usize * self.hands + hand]
    }

    /// The odds of every hand after this history, by rank.
    pub fn row_mut(&mut self, history: History) -> &mut [Odds] {
        &mut self.odds[history.0 as usize * self.hands..][..self.hands]
    }
}

/// One policy serves both seats, since the rules treat them alike.
#[derive(Clone, PartialEq, Eq)]
pub struct Policy {
    /// Each instant has a stage but the last, which leaves no choice.
    pub stages: Vec<Stage>,
}

impl Policy {
    /// Makes room for a race of this length. The solver fills it.
    pub fn blank(length: usize) -> Self {
        let stage = |instant| {
            let hands = Cards::hand_count(length - instant);
            Stage { hands, odds: vec![Odds::default(); History::count(instant) * hands] }
        };
        Self { stages: (0..length - 1).map(stage).collect() }
    }

    /// The odds of a seat that has seen `history`, and has `hand` left.
    pub fn odds(&self, history: History, hand: Cards) -> Odds {
        let instant = self.stages.len() + 1 - hand.size();
        match self.stages.get(instant) {
            Some(stage) => stage.odds(history, hand.rank()),
            None => Odds::certain(hand.gates().next().expect("a seat that plays has a card")),
        }
    }
}
