//! A race of two, worked backward from its end for every pair of holdings at once.

use rayon::prelude::*;

use super::holdings::{Holding, Packs};
use crate::base::stats::vector::add_scaled;
use crate::base::watch::{self, Meter, Watch};
use crate::games::error::RunError;
use crate::games::race::best::{Knowledge, Policy};
use crate::games::race::cards::{Cards, Deck};
use crate::games::race::gate::{Gate, Token};
use crate::games::race::instant::{Duel, Duels};
use crate::games::race::setup::{Setup, Strategy};

/// The chance of ending with each pair of tokens, in the order of [`Duel::PAIRS`].
pub type Ends = [f64; 4];

/// The ends for each first holding of seat 1, and within it for each of seat 2.
pub fn ends(setup: &Setup, holdings: [&[Vec<Holding>]; 2], watch: &dyn Watch) -> Result<Vec<Ends>, RunError> {
    let rules = Rules::new(setup);
    let stage = |instant: usize| {
        // Only `best` heeds the cards shown, and only where they tell it something about the deck.
        let heeded = rules.policy.is_some() && setup.deck != Deck::Independent;
        let shown = if heeded { Cards::hands(2 * instant).collect() } else { vec![Cards::default()] };
        let holdings = holdings.map(|lists| &lists[instant][..]);
        Stage { holdings, shown, packs: Packs::before(setup, instant), ends: Vec::new() }
    };
    let work = (0..setup.length).map(|instant| stage(instant).size() as u64).sum();
    let meter = Meter::new(watch, watch::Stage::Enumerating, work);

    let mut later = stage(setup.length);
    let mut done = 0;
    let unchanged = std::array::from_fn(|now| std::array::from_fn(|end| f64::from(now == end)));
    later.ends = vec![unchanged; later.size()];
    for instant in (0..setup.length).rev() {
        let mut now = stage(instant);
        let mut ends = vec![[[0.0; 4]; 4]; now.size()];
        let rows = ends.par_chunks_mut(now.size() / now.holdings[0].len()).zip(now.holdings[0]);
        rows.try_for_each(|(row, first)| meter.check().map(|()| rules.fill(row, first, &now, &later)))?;
        now.ends = ends;
        done += now.size() as u64;
        meter.reach(done);
        later = now;
    }
    Ok(later.ends.into_iter().map(|by_tokens| by_tokens[Duel::pair([Token::White; 2])]).collect())
}

/// Every state of the race before one instant.
struct Stage<'a> {
    holdings: [&'a [Holding]; 2],
    shown: Vec<Cards>,
    packs: Packs,
    /// The ends are listed by [`Stage::place`], then by the pair of tokens.
    ends: Vec<[Ends; 4]>,
}

impl Stage<'_> {
    fn size(&self) -> usize {
        self.holdings[0].len() * self.holdings[1].len() * self.shown.len() * self.packs.sizes().len()
    }

    fn place(&self, holdings: [usize; 2], shown: Cards, pack: usize) -> usize {
        let shown = if self.shown.len() > 1 { shown.rank() } else { 0 };
        let cards = (holdings[0] * self.holdings[1].len() + holdings[1]) * self.shown.len() + shown;
        cards * self.packs.sizes().len() + self.packs.place(pack)
    }
}

/// What it takes to work out one stage from the next.
struct Rules<'a> {
    setup: &'a Setup,
    policy: Option<&'a Policy>,
    duels: Duels,
}

impl<'a> Rules<'a> {
    fn new(setup: &'a Setup) -> Self {
        Self { setup, policy: setup.needs_policy().then(|| setup.policy()), duels: Duel::all() }
    }

    /// Works out the states in which seat 1 holds `first`.
    fn fill(&self, row: &mut [[Ends; 4]], first: &Holding, now: &Stage, later: &Stage) {
        let cards = now.holdings[1].iter().flat_map(|second| now.shown.iter().map(move |&it| (second, it)));
        for (by_pack, (second, shown)) in row.chunks_mut(now.packs.sizes().len()).zip(cards) {
            let taken = [first.cards, second.cards, shown];
            if taken.into_iter().try_fold(self.setup.deck, Deck::less).is_none() {
                continue;
            }
            for (by_tokens, pack) in by_pack.iter_mut().zip(now.packs.sizes()) {
                *by_tokens = Duel::PAIRS.map(|tokens| self.ends([first, second], shown, pack, tokens, later));
            }
        }
    }

    /// The ends from one state, summed over the cards that the seats may play and the coins.
    fn ends(
        &self,
        held: [&Holding; 2],
        shown: Cards,
        pack: usize,
        tokens: [Token; 2],
        later: &Stage,
    ) -> Ends {
        let plays = |seat: usize| {
            let chances = match self.policy {
                Some(policy) if self.setup.strategies[seat] == Strategy::Best => {
                    let hand = held[seat].cards;
                    let tokens = [tokens[seat], tokens[1 - seat]];
                    let card = policy.choose(Knowledge { hand, shown, pack: pack as u8, tokens });
                    Gate::ALL.map(|gate| f64::from(gate == card))
                }
                _ => held[seat].chances,
            };
            Gate::ALL.into_iter().zip(chances).filter(|&(_, chance)| chance > 0.0)
        };
        let duels = &self.duels[usize::from(pack > 0)];
        let seconds = plays(1);
        let mut ends = [0.0; 4];
        for (first, first_chance) in plays(0) {
            for (second, second_chance) in seconds.clone() {
                let duel = &duels[first as usize][second as usize][Duel::pair(tokens)];
                let left = [held[0].after[first as usize], held[1].after[second as usize]];
                let pack = pack - usize::from(duel.uses_pack);
                let after = &later.ends[later.place(left, shown.with(first).with(second), pack)];
                for (chance, after) in duel.tokens.iter().zip(after) {
                    add_scaled(&mut ends, first_chance * second_chance * chance, after);
                }
            }
        }
        ends
    }
}
