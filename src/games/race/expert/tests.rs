//! The best response against a brute-force twin, and what a solve promises.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use super::policy::History;
use super::tree::{Node, Tree};
use super::{Expert, MOST_ROUNDS, TARGET, Threads, response};
use crate::base::watch::Meter;
use crate::games::race::cards::{Cards, Deck};
use crate::games::race::gate::{Gate, Outcome, Token};
use crate::games::race::instant::replace_cards;

/// A strategy that knows its history and its hand.
type Strategy<'a> = &'a dyn Fn(History, Cards) -> [f64; 4];

/// One way that the race may stand, given all that the responder knows.
#[derive(Clone, Copy)]
struct World {
    chance: f64,
    /// The opponent's hand and history.
    hand: Cards,
    history: History,
    tokens: [Token; 2],
    pack: u8,
}

/// Tries every card in turn, to the last instant, and uses nothing of the tree.
fn brute_force(strategy: Strategy, hand: Cards, worlds: &[World]) -> f64 {
    if hand.size() == 0 {
        let margin = |world: &World| match Outcome::of(0, &world.tokens) {
            Outcome::Won => world.chance,
            Outcome::Lost => -world.chance,
            _ => 0.0,
        };
        return worlds.iter().map(margin).sum();
    }
    let value = |card: Gate| {
        let mut by_sight: BTreeMap<(Gate, [bool; 2]), Vec<World>> = BTreeMap::new();
        for world in worlds {
            for (theirs, chance) in Gate::ALL.into_iter().zip(strategy(world.history, world.hand)) {
                if chance == 0.0 {
                    continue;
                }
                for coins in [[0, 0], [0, 1], [1, 0], [1, 1]] {
                    let mut pack = world.pack;
                    let gates = replace_cards(&[card, theirs], &world.tokens, &mut pack, |_, seats| seats[0]);
                    let tokens =
                        [0, 1].map(|seat| gates[seat].pass(world.tokens[seat], || Token::ALL[coins[seat]]));
                    by_sight.entry((theirs, tokens.map(Token::is_black))).or_default().push(World {
                        chance: world.chance * chance / 4.0,
                        hand: world.hand.without(theirs),
                        history: world.history.after([theirs, card], [tokens[1], tokens[0]]),
                        tokens,
                        pack,
                    });
                }
            }
        }
        by_sight.values().map(|worlds| brute_force(strategy, hand.without(card), worlds)).sum::<f64>()
    };
    Gate::ALL.into_iter().filter(|&card| hand[card] > 0).map(value).fold(f64::NEG_INFINITY, f64::max)
}

fn exploitable_by_brute_force(strategy: Strategy, length: usize, deck: Deck, pack: u8) -> f64 {
    let mut margin = 0.0;
    for own in Cards::hands(length) {
        let Some(rest) = deck.less(own) else { continue };
        let deal = |hand| World {
            chance: deck.chance_of_hand(own) * rest.chance_of_hand(hand),
            hand,
            history: History::default(),
            tokens: [Token::White; 2],
            pack,
        };
        let worlds: Vec<World> =
            Cards::hands(length).filter(|&hand| rest.less(hand).is_some()).map(deal).collect();
        margin += brute_force(strategy, own, &worlds);
    }
    margin
}

/// A poor strategy whose chances depend on every digit of its history.
fn erratic(history: History, hand: Cards) -> [f64; 4] {
    let weights =
        Gate::ALL.map(|gate| f64::from(hand[gate]) * f64::from(1 + (history.0 + 1) * (gate as u32 + 2) % 7));
    weights.map(|weight| weight / weights.iter().sum::<f64>())
}

fn solve(tree: &Tree, most_rounds: u32, threads: Threads) -> Expert {
    Expert::solve(tree, most_rounds, threads, &()).unwrap()
}

#[test]
fn the_best_response_equals_brute_force() {
    for (length, deck, pack) in [
        (2, Deck::Independent, 6),
        (2, Deck::Finite(Cards([1, 1, 1, 1])), 0),
        (4, Deck::Independent, 6),
        (4, Deck::Finite(Cards([3, 2, 4, 1])), 1),
    ] {
        let tree = Tree::new(length, deck, pack);
        let player = |node: &Node, seat: usize, hand| erratic(node.histories[seat], hand);
        let found = response::exploitable(&tree, &player, &Meter::unwatched()).unwrap();
        let wanted = exploitable_by_brute_force(&erratic, length, deck, pack);
        assert!((found - wanted).abs() < 1e-12, "{length} {deck}: {found} {wanted}");
        assert!(length == 2 || wanted > 0.05);

        let expert = solve(&tree, MOST_ROUNDS, Threads::One);
        let wanted = exploitable_by_brute_force(
            &|history, hand| expert.policy.odds(history, hand).chances(),
            length,
            deck,
            pack,
        );
        assert!((expert.exploitable - wanted).abs() < 1e-11 && wanted <= TARGET, "{length} {deck}: {wanted}");
        assert!(!expert.falls_short());
    }
}

#[test]
fn a_solve_that_runs_out_of_rounds_falls_short() {
    let expert = solve(&Tree::new(4, Deck::Independent, 6), 3, Threads::One);
    assert_eq!(expert.rounds, 3);
    assert!(expert.falls_short());
}

/// Only a race of six is shared among threads.
#[test]
fn threads_change_no_bit_of_a_solve() {
    let tree = Tree::new(6, Deck::Finite(Cards([5, 2, 4, 1])), 2);
    let alone = solve(&tree, 3, Threads::One);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(5).build().unwrap();
    let shared = pool.install(|| solve(&tree, 3, Threads::All));
    assert!(alone.policy == shared.policy);
    assert_eq!(alone.exploitable, shared.exploitable);
}

#[test]
fn a_watch_stops_a_solve() {
    let tree = Tree::new(6, Deck::Independent, 6);
    assert!(Expert::solve(&tree, MOST_ROUNDS, Threads::All, &AtomicBool::new(true)).is_err());
}

/// That holds too after cards that the expert would never have played itself.
#[test]
fn after_any_history_an_expert_plays_only_cards_that_it_holds() {
    let tree = Tree::new(4, Deck::Finite(Cards([4, 1, 3, 2])), 1);
    let expert = solve(&tree, MOST_ROUNDS, Threads::One);
    let mut nodes = vec![tree.root()];
    let mut visited = 0;
    while let Some(node) = nodes.pop() {
        visited += 1;
        for &hand in tree.hands(node.instant) {
            for history in node.histories {
                let chances = expert.policy.odds(history, hand).chances();
                assert!(Gate::ALL.into_iter().all(|card| hand[card] > 0 || chances[card as usize] == 0.0));
            }
        }
        if !tree.is_leaf(&node) {
            nodes.extend(tree.branches(&node).into_iter().map(|branch| branch.next));
        }
    }
    assert!(visited > 200, "{visited}");
}
