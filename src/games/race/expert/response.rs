//! The best response to a strategy, which measures how far that strategy can be exploited.
//!
//! Seat 1 responds. It knows the strategy of seat 2 and sees all that is shown, but not the other hand.

use super::tree::{Node, Player, Tree, plays_of};
use crate::base::stats::vector::add_scaled;
use crate::base::watch::{Meter, Stopped};

/// The highest margin that an opponent can reach against `player`, with both hands dealt.
pub fn exploitable(tree: &Tree, player: Player, meter: &Meter) -> Result<f64, Stopped> {
    let orders = tree.orders();
    let values = best_values(tree, player, &tree.root(), &orders, meter)?;
    let margin: f64 = orders.iter().zip(values).map(|(orders, value)| orders * value).sum();
    // Copying the player gives a margin of zero, so anything less is rounding.
    Ok(if margin > 1e-12 { margin } else { 0.0 })
}

/// What each hand of the responder is worth from `node` on, if it plays as well as it can.
///
/// `reach` weighs each hand of the player by how likely the player was to come here with it.
fn best_values(
    tree: &Tree,
    player: Player,
    node: &Node,
    reach: &[f64],
    meter: &Meter,
) -> Result<Vec<f64>, Stopped> {
    let their_plays = tree.weigh_plays(node, 1, player, reach);
    let plays = their_plays.len();
    let mut play_values = vec![0.0; plays];
    if tree.is_leaf(node) {
        for (&weight, margins) in their_plays.iter().zip(&tree.margins[tree.margins_place(node, 0)]) {
            add_scaled(&mut play_values, weight, margins);
        }
    } else {
        meter.check()?;
        for branch in tree.branches(node) {
            let [own, theirs] = branch.cards;
            let reach = &their_plays[plays_of(theirs, plays)];
            if reach.iter().any(|&weight| weight > 0.0) {
                let values = best_values(tree, player, &branch.next, reach, meter)?;
                add_scaled(&mut play_values[plays_of(own, plays)], branch.chance, &values);
            }
        }
    }

    let mut values = vec![f64::NEG_INFINITY; reach.len()];
    for (&hand, value) in tree.hands_of_plays(node.instant).iter().zip(play_values) {
        values[hand] = values[hand].max(value);
    }
    Ok(values)
}
