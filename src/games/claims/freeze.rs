//! Two obstacles beside the goal, behind which two `greedy` pawns can freeze for good.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::variant;
use crate::games::hikers::dice::Roll;
use crate::games::hikers::point::{Point, PointName};
use crate::games::hikers::setup::Setup;
use crate::games::hikers::strategy::Strategy;
use crate::games::hikers::view::View;

/// The search gives up after this many positions. An open board takes a few dozen.
const MOST_POSITIONS: usize = 20_000;

pub struct Freeze {
    pub obstacles: Vec<Point>,
    pub pawns: Pawns,
}

/// The two pawns are sorted by row and then by column.
type Pawns = [Point; 2];

/// Finds a position that some rolls lead to from the start line, and that no roll leads out of.
pub fn find(setup: &Setup) -> Option<Freeze> {
    let board = setup.board(0);
    let rows = [2, 1].map(|below_goal| 2 * u16::from(setup.side) - below_goal);
    [false, true].into_iter().find_map(|on_the_right| {
        let from_the_edge = |inward: u16| {
            let point = |row| {
                let col = if on_the_right { board.last_column(row)? - inward } else { inward };
                board.point(PointName { row, col })
            };
            Some([point(rows[0])?, point(rows[1])?])
        };
        let obstacles: Vec<Point> =
            from_the_edge(1)?.into_iter().filter(|&at| !board.is_blocked(at)).collect();
        let setup = variant(setup, Strategy::Greedy, 2, &obstacles).ok()?;
        let pawns = from_the_edge(0)?;
        let is_frozen = after_each_roll(&setup, pawns).all(|after| after == pawns);
        (is_frozen && can_reach(&setup, pawns)).then_some(Freeze { obstacles, pawns })
    })
}

fn after_each_roll(setup: &Setup, pawns: Pawns) -> impl Iterator<Item = Pawns> {
    Roll::cases().map(move |(roll, _)| {
        let view = View::alone(setup, &pawns);
        let mut after = pawns;
        let choice = view.choose(roll, |_| 0);
        after[choice.pawn] = view.play(choice).to;
        after.sort();
        after
    })
}

/// Tries first the positions nearest the target.
fn can_reach(setup: &Setup, target: Pawns) -> bool {
    let distance = |pawns: Pawns| {
        let gap =
            |(a, b): (Point, Point)| i32::from(Point { r: a.r - b.r, q: a.q - b.q }.distance_from_centre());
        pawns.into_iter().zip(target).map(gap).sum::<i32>()
    };
    let start = [setup.starts[0], setup.starts[1]];
    let mut seen = BTreeSet::from([start]);
    let mut waiting = BinaryHeap::from([(Reverse(0), start)]);
    while let Some((_, pawns)) = waiting.pop().filter(|_| seen.len() < MOST_POSITIONS) {
        if pawns == target {
            return true;
        }
        let onward = after_each_roll(setup, pawns).filter(|after| !setup.board(0).is_goal(after[1]));
        for after in onward {
            if seen.insert(after) {
                waiting.push((Reverse(distance(after)), after));
            }
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::hikers::house_rules::HouseRules;
    use crate::games::hikers::point::Rose;
    use crate::present::scenario::for_tests::hikers_setup;

    #[test]
    fn pawns_can_freeze_on_every_open_board_too_wide_to_wall_off() {
        for (side, rose) in (7..=30).flat_map(|side| Rose::all().map(|rose| (side, rose))) {
            let setup = hikers_setup(&format!("walk --side {side} --rose {rose}"));
            assert!(find(&setup).is_some(), "side {side}, rose {rose}");
        }
    }

    #[test]
    fn the_solver_confirms_the_freeze_under_each_house_rule() {
        for HouseRules { edge, blocked } in HouseRules::all() {
            let setup = Setup::walk().side(7).edge(edge).blocked(blocked).build().unwrap();
            let frozen = variant(&setup, Strategy::Greedy, 2, &find(&setup).unwrap().obstacles).unwrap();
            assert!(crate::games::hikers::exact::solve(&frozen, &()).unwrap().never > 1e-9);
        }
    }
}
