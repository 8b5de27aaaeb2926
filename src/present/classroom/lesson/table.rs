//! The table in which the script looks moves up, made by the readable rules.
//!
//! A point is known by its [`Board::index`]. `script/table.js` reads what this writes.

use serde_json::{Value, json};

use crate::games::hikers::board::Board;
use crate::games::hikers::dice::Roll;
use crate::games::hikers::point::{Heading, Point};
use crate::games::hikers::setup::Setup;
use crate::games::hikers::view::{Choice, View};
use crate::present::classroom::draw::board::place;

const LONGEST_MOVE: u8 = 6;

/// For each index, 0 or `[x, y, steps]`, with no steps at home. `offsets` says how each heading moves the index.
pub fn moves(setup: &Setup) -> Value {
    let board = setup.board(0);
    let mut points = vec![json!(0); board.slots()];
    for point in board.points().filter(|&point| !board.is_blocked(point)) {
        let (x, y) = place(point);
        points[board.index(point)] = json!([
            x as i32,
            y as i32,
            if board.is_goal(point) { String::new() } else { steps(setup, point) }
        ]);
    }
    json!({
        "start": board.index(setup.starts[0]),
        "offsets": Heading::ALL.map(|heading| offset(board, heading)),
        "points": points,
    })
}

fn offset(board: &Board, heading: Heading) -> i64 {
    let centre = Point::default();
    board.index(centre.step(heading)) as i64 - board.index(centre) as i64
}

/// Six letters for each direction: the steps of the longest move, of which a shorter one is the beginning.
/// `a` to `f` are the headings, a capital follows a rebound, and a dot is a step that is not made.
fn steps(setup: &Setup, from: Point) -> String {
    let mut letters = String::new();
    for direction in 1..=6 {
        let made = View::alone(setup, &[from]).play(Choice { pawn: 0, direction, count: LONGEST_MOVE });
        for (_, heading, rebounds) in made.strides(setup.rose.heading(direction)) {
            let (_, letter) = Heading::ALL
                .into_iter()
                .zip('a'..)
                .find(|&(known, _)| known == heading)
                .expect("a step leads to a neighbour");
            letters.push(if rebounds { letter.to_ascii_uppercase() } else { letter });
        }
        letters.extend((made.steps..LONGEST_MOVE).map(|_| '.'));
    }
    letters
}

/// Six characters for each index, one for each face of the first die. Less `?`, the character has a bit
/// for each face of the second die, set if the strategy takes that die as the direction.
pub fn choices(setup: &Setup) -> String {
    let board = setup.board(0);
    let mut codes = vec![b'?'; 6 * board.slots()];
    for point in board.standing_points() {
        for roll in Roll::all() {
            let takes_second = View::alone(setup, &[point]).choose(roll, |_| 0).direction != roll.0;
            codes[6 * board.index(point) + usize::from(roll.0 - 1)] += u8::from(takes_second) << (roll.1 - 1);
        }
    }
    codes.into_iter().map(char::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::present::scenario::for_tests::hikers_setup;

    #[test]
    fn the_table_holds_every_move_of_any_length() {
        let setup = hikers_setup("walk --rose 214365 --obstacles r5c5,r7c3,r1c1,r9c2,r10c2,r1c0");
        let board = setup.board(0);
        let table = moves(&setup);
        for from in board.standing_points() {
            let letters = table["points"][board.index(from)][2].as_str().unwrap().as_bytes();
            for Roll(direction, count) in Roll::all() {
                let made = View::alone(&setup, &[from]).play(Choice { pawn: 0, direction, count });
                let letters = &letters[6 * usize::from(direction - 1)..][..count.into()];
                let offsets = letters.iter().filter(|&&letter| letter != b'.').map(|letter| {
                    table["offsets"][usize::from(letter.to_ascii_lowercase() - b'a')].as_i64().unwrap()
                });
                assert_eq!(board.index(from) as i64 + offsets.sum::<i64>(), board.index(made.to) as i64);
                assert_eq!(
                    letters.iter().filter(|letter| letter.is_ascii_uppercase()).count(),
                    usize::from(made.rebounds)
                );
            }
        }
    }

    /// The sheet's hiker reads 1 and 2 as one step in direction 2, and 5 and 6 as six steps in direction 5.
    #[test]
    fn a_set_bit_takes_the_second_die_as_the_direction() {
        let setup = hikers_setup("walk");
        let codes = choices(&setup).into_bytes();
        let bits = |first: usize| codes[6 * setup.board(0).index(setup.starts[0]) + first - 1] - b'?';
        assert_eq!([bits(1), bits(5), bits(6)], [0b111110, 0, 0b010000]);
    }
}
