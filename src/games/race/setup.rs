//! A set-up of the race, checked once so that nothing after it has to.

use std::sync::{Arc, OnceLock};

use super::best::Policy;
use super::cards::{Cards, Deck};
use super::error::SetupError;
use super::expert::tree::Tree;
use super::expert::{self, Expert, Threads};
use super::gate::Gate;
use crate::base::watch::Watch;
use crate::games::error::RunError;
use crate::games::limits::Limit;

/// How a player chooses its next card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// Any card in hand.
    Random,
    /// A named hand, in the order given.
    Ordered,
    /// The card that wins most often against one `Random` opponent.
    Best,
    /// Play that no opponent can beat on average, between two players with up to six cards each.
    /// It takes seconds to solve: see [`Setup::prepare`].
    Expert,
}

impl Strategy {
    pub(crate) const ALL: [Self; 4] = [Self::Random, Self::Ordered, Self::Best, Self::Expert];

    /// Its name in the tables.
    pub fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Ordered => "ordered",
            Self::Best => "best",
            Self::Expert => "expert",
        }
    }

    /// Whether it plays a named hand in the order given.
    pub(crate) fn keeps_order(self) -> bool {
        match self {
            Self::Ordered => true,
            Self::Random | Self::Best | Self::Expert => false,
        }
    }

    /// Whether it plays its cards in a random order.
    pub(crate) fn shuffles(self) -> bool {
        match self {
            Self::Random => true,
            Self::Ordered | Self::Best | Self::Expert => false,
        }
    }
}

/// The choices for a set-up, which `build` checks together.
#[derive(Clone, Debug)]
#[must_use]
pub struct Builder {
    pub(crate) players: usize,
    pub(crate) length: usize,
    pub(crate) strategies: Vec<Strategy>,
    /// The hands from the first seat on, each in the order given. A hand that is `None` is dealt.
    pub(crate) hands: Vec<Option<Vec<Gate>>>,
    pub(crate) deck: Deck,
    pub(crate) pack: u8,
    pub(crate) each_hand: bool,
}

/// A checked set-up of the Quantum Race.
#[derive(Clone, Debug)]
pub struct Setup {
    pub(crate) length: usize,
    pub(crate) strategies: Vec<Strategy>,
    pub(crate) hands: Vec<Option<Vec<Gate>>>,
    /// The whole deck.
    pub(crate) deck: Deck,
    /// What is left of the deck once the named hands are out.
    pub(crate) undealt: Deck,
    pub(crate) pack: u8,
    /// Whether a run plays its games once for every hand that seat 1 can hold.
    pub(crate) each_hand: bool,
    /// What `best` and `expert` play is worked out once, and clones share it.
    policy: Arc<OnceLock<Policy>>,
    expert: Arc<OnceLock<Arc<Expert>>>,
}

impl Setup {
    pub(crate) const MOST_PLAYERS: usize = Limit::Racers.most();
    /// Past this length, tables that pair two sets of cards grow too large.
    pub(crate) const LONGEST_PAIRED: usize = 10;

    /// Two `Random` players, each dealt six independent cards, and a special pack of six.
    pub fn builder() -> Builder {
        Builder {
            players: 2,
            length: 6,
            strategies: vec![Strategy::Random],
            hands: Vec::new(),
            deck: Deck::Independent,
            pack: 6,
            each_hand: false,
        }
    }

    /// How many seats there are.
    pub fn players(&self) -> usize {
        self.strategies.len()
    }

    pub(crate) fn needs_policy(&self) -> bool {
        self.strategies.contains(&Strategy::Best)
    }

    pub(crate) fn has_expert(&self) -> bool {
        self.strategies.contains(&Strategy::Expert)
    }

    /// Solves what the strategies need, on the threads of the current rayon pool, once for this set-up and its clones.
    ///
    /// Only `Expert` needs it. Runs and exact values call it themselves. A [`Game`](crate::race::Game) that is stepped
    /// without it solves at its first instant, on one thread and unwatched. It fails only if the watch stops it.
    pub fn prepare(&self, watch: &dyn Watch) -> Result<(), RunError> {
        if self.has_expert() && self.expert.get().is_none() {
            // A thread that waits in rayon may take up another job that needs the lock, so the solve does not hold it.
            let expert = Expert::solve(&self.tree(), expert::MOST_ROUNDS, Threads::All, watch)?;
            self.expert.get_or_init(|| Arc::new(expert));
        }
        Ok(())
    }

    /// What `expert` plays. If [`Setup::prepare`] has not solved it, this does.
    pub(crate) fn expert(&self) -> &Expert {
        self.expert.get_or_init(|| {
            let expert = Expert::solve(&self.tree(), expert::MOST_ROUNDS, Threads::One, &());
            Arc::new(expert.expect("nothing stops it"))
        })
    }

    /// What `expert` plays, if a seat plays it and it has been solved.
    pub(crate) fn solved_expert(&self) -> Option<&Expert> {
        self.expert.get().map(Arc::as_ref)
    }

    /// Takes the solve of `other`, if that has one and it serves here too. Hands and strategies play no part in it.
    #[cfg(feature = "lab")]
    pub(crate) fn reuse_expert(&self, other: &Self) {
        let is_same_race = self.length == other.length && self.deck == other.deck && self.pack == other.pack;
        if let Some(expert) = other.expert.get().filter(|_| is_same_race && self.has_expert()) {
            self.expert.get_or_init(|| Arc::clone(expert));
        }
    }

    /// All that two players can be shown, for a race of at most [`expert::LONGEST`] instants.
    pub(crate) fn tree(&self) -> Tree {
        Tree::new(self.length, self.deck, self.pack)
    }

    /// What `best` plays, worked out at the first call.
    pub(crate) fn policy(&self) -> &Policy {
        self.policy.get_or_init(|| Policy::new(self.length, self.deck, self.pack))
    }

    /// Each hand that `seat` can hold and its chance of holding it, in the order of the tables.
    pub(crate) fn hands_of(&self, seat: usize) -> Vec<(Cards, f64)> {
        match &self.hands[seat] {
            Some(named) => vec![(Cards::of(named), 1.0)],
            None => Cards::hands(self.length)
                .filter(|&hand| self.undealt.less(hand).is_some())
                .map(|hand| (hand, self.undealt.chance_of_hand(hand)))
                .collect(),
        }
    }

    /// The same race with seat 1's hand named. The hand must be one that [`Setup::hands_of`] lists.
    pub(crate) fn holding(&self, hand: Cards) -> Self {
        let mut setup = Self { each_hand: false, ..self.clone() };
        if self.hands[0].is_none() {
            setup.hands[0] = Some(hand.gates().collect());
            setup.undealt = self.undealt.less(hand).expect("the deck lets seat 1 hold this hand");
        }
        setup
    }
}

impl Builder {
    /// How many seats play.
    pub fn players(self, players: usize) -> Self {
        Self { players, ..self }
    }

    /// The cards in a hand, an even number.
    pub fn length(self, length: usize) -> Self {
        Self { length, ..self }
    }

    /// Takes one strategy for all the seats, or one for each.
    pub fn strategies(self, strategies: impl IntoIterator<Item = Strategy>) -> Self {
        Self { strategies: strategies.into_iter().collect(), ..self }
    }

    /// The hands from the first seat on. `None` deals one, as to the seats left out.
    pub fn hands(self, hands: impl IntoIterator<Item = Option<Vec<Gate>>>) -> Self {
        Self { hands: hands.into_iter().collect(), ..self }
    }

    /// Where dealt cards come from.
    pub fn deck(self, deck: Deck) -> Self {
        Self { deck, ..self }
    }

    /// The `X` cards in the special pack.
    pub fn pack(self, pack: u8) -> Self {
        Self { pack, ..self }
    }

    /// Whether a run plays its games once for every hand that the first seat can hold.
    pub fn each_hand(self, each_hand: bool) -> Self {
        Self { each_hand, ..self }
    }

    /// Checks that the choices fit together.
    pub fn build(&self) -> Result<Setup, SetupError> {
        let Self { players, length, deck, pack, each_hand, .. } = *self;
        self.check_numbers()?;
        let strategies = self.strategies.iter().copied().cycle().take(players).collect();
        let hands = (0..players).map(|seat| self.hands.get(seat).cloned().flatten()).collect();
        let setup = Setup {
            length,
            strategies,
            hands,
            deck,
            undealt: deck,
            pack,
            each_hand,
            policy: Arc::default(),
            expert: Arc::default(),
        };
        check_seats(&setup)?;
        Ok(Setup { undealt: undealt(&setup)?, ..setup })
    }

    fn check_numbers(&self) -> Result<(), SetupError> {
        let players = self.players;
        let out = SetupError::OutOfRange;
        Limit::Racers.check(players, out)?;
        Limit::Length.check(self.length, out)?;
        Limit::Pack.check(self.pack, out)?;
        if let Deck::Finite(cards) = self.deck {
            Limit::Cards.check(cards.size(), out)?;
        }
        if self.length % 2 == 1 {
            return Err(SetupError::OddLength(self.length));
        }
        if self.hands.len() > players {
            return Err(SetupError::TooManyHands { named: self.hands.len(), players });
        }
        if self.strategies.len() != 1 && self.strategies.len() != players {
            return Err(SetupError::Strategies { named: self.strategies.len(), players });
        }
        Ok(())
    }
}

fn check_seats(setup: &Setup) -> Result<(), SetupError> {
    let players = setup.players();
    let length = setup.length;
    if setup.each_hand && (setup.hands[0].is_some() || setup.strategies[0].keeps_order()) {
        return Err(SetupError::EachHandNamed);
    }
    for (seat, (hand, strategy)) in setup.hands.iter().zip(&setup.strategies).enumerate() {
        match hand {
            Some(hand) if hand.len() != length => {
                return Err(SetupError::HandLength { hand: hand.clone(), length });
            }
            None if strategy.keeps_order() => return Err(SetupError::OrderedUnnamed { seat }),
            _ => {}
        }
    }
    if setup.has_expert() {
        if players > 2 {
            return Err(SetupError::ExpertInCrowd { players });
        }
        if length > expert::LONGEST {
            return Err(SetupError::ExpertTooLong { length });
        }
    }
    if setup.needs_policy() {
        if players > 2 {
            return Err(SetupError::BestInCrowd { players });
        }
        if setup.deck != Deck::Independent && length > Setup::LONGEST_PAIRED {
            return Err(SetupError::BestTooLong { length });
        }
    }
    Ok(())
}

/// Takes the named hands out of the deck, and checks that it has enough cards.
fn undealt(setup: &Setup) -> Result<Deck, SetupError> {
    let Deck::Finite(deck) = setup.deck else { return Ok(setup.deck) };
    let players = setup.players();
    let length = setup.length;
    if deck.size() < players * length {
        return Err(SetupError::DeckTooSmall { deck, players, length });
    }
    let named = Cards::of(&setup.hands.iter().flatten().flatten().copied().collect::<Vec<_>>());
    setup.deck.less(named).ok_or_else(|| {
        let gate = Gate::ALL.into_iter().find(|&gate| named[gate] > deck[gate]).unwrap_or(Gate::X);
        SetupError::DeckLacks { deck, gate, wanted: named[gate] }
    })
}
