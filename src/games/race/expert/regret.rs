//! Discounted counterfactual regret minimisation, over the public tree.
//!
//! The two seats take turns to learn. The learner works out what each of its plays is worth against the other's present
//! strategy, and adds to the play's *regret* how much better it is than what the learner does now. A seat makes each
//! play in proportion to its regret. That strategy never settles, but its average nears an equilibrium.
//!
//! The first rounds are poor, so regrets fade, none goes below zero, and the average favours the last rounds.
//!
//! A seed's games rest on every bit of the result, so the arithmetic of this file and its order are frozen.

use std::array::from_fn;

use rayon::prelude::*;

use super::policy::{History, Odds, Policy};
use super::tree::{Matrix, Node, Tree, plays_of};
use crate::games::race::gate::Gate;

/// Whether a solve may use rayon's threads. It gives the same bits either way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Threads {
    All,
    One,
}

pub struct Solver<'a> {
    tree: &'a Tree,
    /// [`Tree::margins`] in single precision, which halves the memory that a round goes through.
    margins: Vec<Matrix<f32>>,
    root: Subtree,
    threads: Threads,
    /// The rounds played so far.
    pub rounds: u32,
}

impl<'a> Solver<'a> {
    pub fn new(tree: &'a Tree, threads: Threads) -> Self {
        let margins = tree.margins.iter().map(|matrix| matrix.map(|row| row.map(|it| it as f32))).collect();
        Self { tree, margins, root: Subtree::new(tree, &tree.root()), threads, rounds: 0 }
    }

    /// Lets each seat learn once.
    pub fn play_round(&mut self) {
        let earlier = self.rounds as f32;
        self.rounds += 1;
        let round = self.rounds as f32;
        let discount = round / (round + 0.5);
        let weight = (earlier * earlier) * (earlier * earlier);
        let orders: Vec<f32> = self.tree.orders().into_iter().map(|orders| orders as f32).collect();
        let Self { tree, threads, .. } = *self;
        for learner in 0..2 {
            let pass = Pass { tree, margins: &self.margins, threads, learner, discount, weight };
            pass.learn(&mut self.root, &orders, &mut vec![0.0; orders.len()]);
        }
    }

    /// Writes the average strategy of all the rounds, and of both seats.
    pub fn write_average(&self, policy: &mut Policy) {
        self.write_subtree(0, History::default(), [&self.root; 2], policy);
    }

    /// `views` are the two subtrees in which seat 1, and then seat 2, has seen `history`.
    fn write_subtree(&self, instant: usize, history: History, views: [&Subtree; 2], policy: &mut Policy) {
        let hands = self.tree.hands_of_plays(instant);
        let row = policy.stages[instant].row_mut(history);
        match views {
            [Subtree::Leaf(first), Subtree::Leaf(second)] => {
                let present = Leaf::strategy(&first.regrets[0]);
                write_odds(row, hands, [&first.totals[0], &second.totals[1]], &present);
            }
            [Subtree::Fork(first), Subtree::Fork(second)] => {
                write_odds(row, hands, [&first.totals[0], &second.totals[1]], &first.strategies[0]);
                for child in &first.children {
                    let history = child.histories[0];
                    let mirror = second.children.iter().find(|mirror| mirror.histories[1] == history);
                    let mirror = mirror.expect("the seats can swap places");
                    self.write_subtree(instant + 1, history, [&child.subtree, &mirror.subtree], policy);
                }
            }
            _ => unreachable!("all the leaves are at one instant"),
        }
    }
}

/// Turns the totals of both seats into odds for each hand. A hand that never came here takes the `present` strategy.
fn write_odds(row: &mut [Odds], hands_of_plays: &[usize], totals: [&[f32]; 2], present: &[f32]) {
    let mut averages = vec![[0.0; 4]; row.len()];
    let mut fallbacks = vec![[0.0; 4]; row.len()];
    for card in Gate::ALL {
        for play in plays_of(card, hands_of_plays.len()) {
            let hand = hands_of_plays[play];
            averages[hand][card as usize] = totals[0][play] + totals[1][play];
            fallbacks[hand][card as usize] = present[play];
        }
    }
    for (hand, odds) in row.iter_mut().enumerate() {
        *odds = Odds::new(if averages[hand] == [0.0; 4] { fallbacks[hand] } else { averages[hand] });
    }
}

/// What the two seats have learnt at one node and below it.
enum Subtree {
    Fork(Fork),
    Leaf(Leaf),
}

/// A node with more than two instants to come. Each seat has a number for each of its plays.
struct Fork {
    instant: usize,
    regrets: [Vec<f32>; 2],
    /// The chance of each play, given its hand.
    strategies: [Vec<f32>; 2],
    /// How often each play was made, over all the rounds.
    totals: [Vec<f32>; 2],
    children: Vec<Child>,
}

struct Child {
    cards: [Gate; 2],
    chance: f32,
    histories: [History; 2],
    subtree: Subtree,
}

/// A node with two instants to come. Most of the time goes to these, so they have code of their own, on fixed arrays.
///
/// A play is then two cards in order, and the only other play of its hand is the reverse. A pair of like cards is its own
/// reverse, so it counts as two plays that each have a chance of one half.
struct Leaf {
    /// Each seat's [`Tree::margins_place`].
    margins: [u16; 2],
    regrets: [[f32; 16]; 2],
    totals: [[f32; 16]; 2],
}

impl Subtree {
    fn new(tree: &Tree, node: &Node) -> Self {
        if tree.is_leaf(node) {
            let margins = [0, 1].map(|seat| tree.margins_place(node, seat) as u16);
            return Self::Leaf(Leaf { margins, regrets: [[0.0; 16]; 2], totals: [[0.0; 16]; 2] });
        }
        let hands = tree.hands_of_plays(node.instant);
        let zeros = || vec![0.0; hands.len()];
        let mut even = zeros();
        match_regrets(hands, &vec![1.0; hands.len()], &mut even);
        let children = tree.branches(node).into_iter().map(|branch| Child {
            cards: branch.cards,
            chance: branch.chance as f32,
            histories: branch.next.histories,
            subtree: Self::new(tree, &branch.next),
        });
        Self::Fork(Fork {
            instant: node.instant,
            regrets: [zeros(), zeros()],
            strategies: [even.clone(), even],
            totals: [zeros(), zeros()],
            children: children.collect(),
        })
    }
}

impl Leaf {
    /// The rank of each play's hand.
    const HANDS: [usize; 16] = [0, 1, 2, 3, 1, 4, 5, 6, 2, 5, 7, 8, 3, 6, 8, 9];
    /// One play of each hand.
    const PLAYS: [usize; 10] = [0, 1, 2, 3, 5, 6, 7, 10, 11, 15];
    /// How many plays each play counts as.
    const COUNTS: [f32; 16] = [2., 1., 1., 1., 1., 2., 1., 1., 1., 1., 2., 1., 1., 1., 1., 2.];

    /// Adds the number of each play to that of its reverse.
    #[inline(always)]
    fn sum_by_hand(numbers: &[f32; 16]) -> [f32; 16] {
        from_fn(|play| numbers[play] + numbers[play % 4 * 4 + play / 4])
    }

    #[inline(always)]
    fn strategy(regrets: &[f32; 16]) -> [f32; 16] {
        let sums = Self::sum_by_hand(regrets);
        let mut strategy = [0.0; 16];
        for play in 0..16 {
            let share = regrets[play] / sums[play];
            strategy[play] = if sums[play] > 0.0 { share } else { 0.5 };
        }
        strategy
    }
}

/// One walk of the tree, in which one seat updates its regrets and the other adds to its totals.
struct Pass<'a> {
    tree: &'a Tree,
    margins: &'a [Matrix<f32>],
    threads: Threads,
    learner: usize,
    /// How much of a regret is kept for the next round.
    discount: f32,
    /// What this round counts for in the average.
    weight: f32,
}

impl Pass<'_> {
    /// Writes to `values` what each hand of the learner is worth from here on.
    ///
    /// `reach` weighs each hand of the other seat by how likely that seat was to come here with it.
    #[inline(always)]
    fn learn(&self, subtree: &mut Subtree, reach: &[f32], values: &mut [f32]) {
        match subtree {
            Subtree::Fork(fork) => self.learn_at_fork(fork, reach, values),
            Subtree::Leaf(leaf) => values.copy_from_slice(&self.learn_at_leaf(leaf, reach)),
        }
    }

    fn learn_at_fork(&self, fork: &mut Fork, reach: &[f32], values: &mut [f32]) {
        let hands = self.tree.hands_of_plays(fork.instant);
        let other = 1 - self.learner;
        let their_plays: Vec<f32> =
            fork.strategies[other].iter().zip(hands).map(|(chance, &hand)| chance * reach[hand]).collect();
        add_scaled(&mut fork.totals[other], self.weight, &their_plays);

        let play_values = self.learn_below(fork, &their_plays);

        let strategy = &mut fork.strategies[self.learner];
        let regrets = &mut fork.regrets[self.learner];
        values.fill(0.0);
        for (play, &hand) in hands.iter().enumerate() {
            values[hand] += strategy[play] * play_values[play];
        }
        for (play, &hand) in hands.iter().enumerate() {
            regrets[play] = self.updated(regrets[play], play_values[play] - values[hand]);
        }
        match_regrets(hands, regrets, strategy);
    }

    /// Learns in each child that the other seat can lead to, and gives what each play of the learner is worth.
    fn learn_below(&self, fork: &mut Fork, their_plays: &[f32]) -> Vec<f32> {
        let plays = their_plays.len();
        let reaches = Gate::ALL.map(|card| &their_plays[plays_of(card, plays)]);
        let reaches = reaches.map(|reach| reach.iter().any(|&weight| weight > 0.0).then_some(reach));
        let reach_of = |child: &Child| reaches[child.cards[1 - self.learner] as usize];
        let mut play_values = vec![0.0; plays];
        let mut add = |child: &Child, values: &[f32]| {
            add_scaled(&mut play_values[plays_of(child.cards[self.learner], plays)], child.chance, values);
        };

        // Threads share the children only where these are large. Their values are added in the same order.
        if self.threads == Threads::All && self.tree.length - fork.instant > 4 {
            let learn = |child: &mut Child| {
                let mut values = vec![0.0; plays / 4];
                let reach = reach_of(child)?;
                self.learn(&mut child.subtree, reach, &mut values);
                Some(values)
            };
            let all: Vec<_> = fork.children.par_iter_mut().map(learn).collect();
            for (child, values) in fork.children.iter().zip(all) {
                if let Some(values) = values {
                    add(child, &values);
                }
            }
        } else {
            let mut values = vec![0.0; plays / 4];
            for child in &mut fork.children {
                if let Some(reach) = reach_of(child) {
                    self.learn(&mut child.subtree, reach, &mut values);
                    add(child, &values);
                }
            }
        }
        play_values
    }

    /// Takes the same steps as [`Pass::learn_at_fork`].
    #[inline(never)]
    fn learn_at_leaf(&self, leaf: &mut Leaf, reach: &[f32]) -> [f32; 10] {
        let reach = &reach[..10];
        let other = 1 - self.learner;
        let theirs = Leaf::strategy(&leaf.regrets[other]);
        let their_plays = from_fn(|play| theirs[play] * Leaf::COUNTS[play] * reach[Leaf::HANDS[play]]);
        add_scaled(&mut leaf.totals[other], self.weight, &their_plays);

        let play_values = product(&their_plays, &self.margins[usize::from(leaf.margins[self.learner])]);

        let regrets = &mut leaf.regrets[self.learner];
        let strategy = Leaf::strategy(regrets);
        let values = Leaf::sum_by_hand(&from_fn(|play| strategy[play] * play_values[play]));
        for play in 0..16 {
            regrets[play] = self.updated(regrets[play], play_values[play] - values[play]);
        }
        Leaf::PLAYS.map(|play| values[play])
    }

    /// The regret of a play that has just proved better by `gain`, which may be negative.
    #[inline(always)]
    fn updated(&self, regret: f32, gain: f32) -> f32 {
        let sum = regret + gain;
        self.discount * if sum > 0.0 { sum } else { 0.0 }
    }
}

/// Gives each play its share of the regret of its hand. A hand that regrets nothing keeps its strategy.
fn match_regrets(hands_of_plays: &[usize], regrets: &[f32], strategy: &mut [f32]) {
    let mut sums = vec![0.0; hands_of_plays.len()];
    for (&hand, &regret) in hands_of_plays.iter().zip(regrets) {
        sums[hand] += regret;
    }
    for (play, &hand) in hands_of_plays.iter().enumerate() {
        if sums[hand] > 0.0 {
            strategy[play] = regrets[play] / sums[hand];
        }
    }
}

/// The sum of the rows, each times its weight. If it is inlined, the compiler no longer uses vectors for it.
#[inline(never)]
fn product(weights: &[f32; 16], rows: &Matrix<f32>) -> [f32; 16] {
    let mut sums = [0.0; 16];
    for (&weight, row) in weights.iter().zip(rows) {
        add_scaled(&mut sums, weight, row);
    }
    sums
}

#[inline(always)]
fn add_scaled(sums: &mut [f32], scale: f32, terms: &[f32]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += scale * term;
    }
}
