//! The readable rules against the reference moves and the cases that the rules spell out.

use super::board::Board;
use super::dice::Roll;
use super::moves;
use super::point::{Point, Rose};
use super::view::{Choice, View};
use crate::present::scenario::for_tests::hikers_setup;
use crate::present::scenario::read;

fn points(board: &Board, names: &str) -> Vec<Point> {
    names.split_whitespace().map(|name| board.point(read::point(name).unwrap()).unwrap()).collect()
}

#[test]
fn the_rules_give_every_reference_move() {
    let mut file = csv::Reader::from_reader(&include_bytes!("../../../tests/data/moves.csv")[..]);
    let empty = Board::new(5, []);
    let mut checked = 0;
    for row in file.records().map(Result::unwrap) {
        let board = Board::new(5, points(&empty, &row[0]));
        let from = points(&empty, &row[1])[0];
        let path = points(&empty, &row[7]);
        let heading = Rose::DEFAULT.heading(row[2].parse().unwrap());
        let made = moves::play(&board, |_| false, from, heading, row[3].parse().unwrap());
        let found = [board.name(made.to).to_string(), made.steps.to_string(), made.rebounds.to_string()];
        assert_eq!(found, [&row[4], &row[5], &row[6]], "{row:?}");
        for count in 1..=6 {
            let made = moves::play(&board, |_| false, from, heading, count);
            assert_eq!(made.path(), &path[..path.len().min(count.into())], "{row:?}");
        }
        checked += 1;
    }
    assert_eq!(checked, 900);
}

#[test]
fn a_blocked_first_step_reverses_and_a_boxed_in_pawn_stays() {
    let board = Board::new(5, []);
    let play = |taken: &str| {
        let taken = points(&board, taken);
        let made =
            moves::play(&board, |at| taken.contains(&at), Point::default(), Rose::DEFAULT.heading(4), 2);
        (board.name(made.to).to_string(), made.steps, made.rebounds)
    };
    assert_eq!(play("r5c6"), ("r5c3".into(), 2, 1));
    assert_eq!(play("r5c6 r5c4"), ("r5c5".into(), 0, 0));
}

#[test]
fn seats_two_and_three_start_where_the_rules_draw_them() {
    let board = Board::new(5, []);
    let start = |seat| board.start_line(4).iter().map(|pawn| pawn.seen_by(seat, 0)).collect::<Vec<_>>();
    assert_eq!(start(1), points(&board, "r6c9 r7c8 r8c7 r9c6"));
    assert_eq!(start(2), points(&board, "r9c0 r8c0 r7c0 r6c0"));
}

#[test]
fn among_equal_options_the_first_listed_is_taken() {
    let setup = hikers_setup("hikers --players 1 --pawns 2");
    let pawns = points(setup.board(0), "r4c5 r3c4");
    let choice = View::alone(&setup, &pawns).choose(Roll(3, 4), |_| unreachable!());
    assert_eq!(choice, Choice { pawn: 1, direction: 4, count: 3 });
}
