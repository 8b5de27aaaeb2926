//! A race of two with an `expert`, whose cards depend on all that was shown. It is worked forward through every history.

use super::duel::Ends;
use crate::base::stats::vector::add_scaled;
use crate::base::watch::{Meter, Stage, Stopped, Watch};
use crate::games::race::best::Knowledge;
use crate::games::race::cards::{Cards, Deck};
use crate::games::race::expert::tree::{Node, Tree, last_cards, plays_of};
use crate::games::race::gate::Gate;
use crate::games::race::setup::{Setup, Strategy};

/// The chance that the strategy of `seat` plays each card, with this hand left, sitting in the `side` of the tree.
pub fn chances(setup: &Setup, seat: usize, node: &Node, side: usize, hand: Cards) -> [f64; 4] {
    let card = match setup.strategies[seat] {
        Strategy::Random => return Gate::ALL.map(|gate| Deck::Finite(hand).chance_of(gate)),
        Strategy::Expert => return setup.expert().policy.odds(node.histories[side], hand).chances(),
        Strategy::Ordered => setup.hands[seat].as_ref().expect("an ordered hand is named")[node.instant],
        Strategy::Best => {
            let tokens = [node.tokens[side], node.tokens[1 - side]];
            setup.policy().choose(Knowledge { hand, shown: node.all_shown(), pack: node.pack, tokens })
        }
    };
    Gate::ALL.map(|gate| f64::from(gate == card))
}

/// The ends for each hand that seat 1 can hold, and within it for each of seat 2, as [`super::duel::ends`] gives them.
pub fn ends(setup: &Setup, watch: &dyn Watch) -> Result<Vec<Ends>, Stopped> {
    let tree = setup.tree();
    let count = Cards::hand_count(setup.length);
    let ranks =
        [0, 1].map(|seat| setup.hands_of(seat).iter().map(|(hand, _)| hand.rank()).collect::<Vec<_>>());
    let mut reaches = [vec![0.0; count], vec![0.0; count]];
    for (reach, ranks) in reaches.iter_mut().zip(&ranks) {
        for &rank in ranks {
            reach[rank] = 1.0;
        }
    }
    let meter = Meter::new(watch, Stage::Enumerating, 1);
    let mut walk = Walk { setup, tree: &tree, meter, ends: vec![vec![[0.0; 4]; count]; count] };
    walk.visit(&tree.root(), 1.0, [&reaches[0], &reaches[1]])?;
    walk.meter.reach(1);

    let mut ends = Vec::new();
    for &first in &ranks[0] {
        ends.extend(ranks[1].iter().map(|&second| walk.ends[first][second]));
    }
    Ok(ends)
}

struct Walk<'a> {
    setup: &'a Setup,
    tree: &'a Tree,
    meter: Meter<'a>,
    /// The ends so far, by the ranks of the two hands that were dealt.
    ends: Vec<Vec<Ends>>,
}

impl Walk<'_> {
    /// `coins` is the chance of the coins so far. `reaches` give, for each hand that a seat may have left, the chance
    /// that it played the cards that it has shown.
    fn visit(&mut self, node: &Node, coins: f64, reaches: [&[f64]; 2]) -> Result<(), Stopped> {
        let player = |node: &Node, seat, hand| chances(self.setup, seat, node, seat, hand);
        let plays = [0, 1].map(|seat| self.tree.weigh_plays(node, seat, &player, reaches[seat]));
        if self.tree.is_leaf(node) {
            self.finish(node, coins, &plays);
            return Ok(());
        }
        self.meter.check()?;
        for branch in self.tree.branches(node) {
            let reaches = [0, 1].map(|seat| &plays[seat][plays_of(branch.cards[seat], plays[seat].len())]);
            if reaches.iter().all(|reach| reach.iter().any(|&chance| chance > 0.0)) {
                self.visit(&branch.next, coins * branch.chance, reaches)?;
            }
        }
        Ok(())
    }

    /// Adds the last two instants of each pair of plays to the pair of hands that it comes from.
    fn finish(&mut self, leaf: &Node, coins: f64, plays: &[Vec<f64>; 2]) {
        let dealt: [[usize; 16]; 2] = leaf
            .shown
            .map(|shown| std::array::from_fn(|play| shown.plus(Cards::of(&last_cards(play))).rank()));
        let made = |seat: usize| plays[seat].iter().enumerate().filter(|&(_, &chance)| chance > 0.0);
        let last_ends = self.tree.ends(leaf);
        for (first, first_chance) in made(0) {
            let row = &mut self.ends[dealt[0][first]];
            for (second, second_chance) in made(1) {
                let chance = coins * first_chance * second_chance;
                add_scaled(&mut row[dealt[1][second]], chance, &last_ends[first][second]);
            }
        }
    }
}
