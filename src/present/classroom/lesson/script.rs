//! The page's script, and the data that it reads. `script/data.js` gives the data's types.

use maud::{Markup, PreEscaped, html};
use serde_json::{Map, Value, json};

use super::facts::Lesson;
use super::tables::Replay;
use super::walker::Walker;
use crate::games::hikers::board::Board;
use crate::games::hikers::dice::Roll;
use crate::games::hikers::point::{Heading, Point};
use crate::games::hikers::setup::Setup;
use crate::games::hikers::view::{Choice, View};
use crate::games::race::gate::{Gate, Outcome};
use crate::present::classroom::draw::board::{BURST, place};

const LONGEST_MOVE: u8 = 6;

/// Each module comes after those that it imports.
const MODULES: [&str; 19] = [
    include_str!("../script/data.js"),
    include_str!("../script/page.js"),
    include_str!("../script/pace.js"),
    include_str!("../script/table.js"),
    include_str!("../script/board.js"),
    include_str!("../script/chart.js"),
    include_str!("../script/outline.js"),
    include_str!("../script/game.js"),
    include_str!("../script/argument.js"),
    include_str!("../script/lengths.js"),
    include_str!("../script/own.js"),
    include_str!("../script/live.js"),
    include_str!("../script/samples.js"),
    include_str!("../script/always.js"),
    include_str!("../script/whole.js"),
    include_str!("../script/race.js"),
    include_str!("../script/program.js"),
    include_str!("../script/picture.js"),
    include_str!("../script/main.js"),
];

/// A page opened from a file cannot import, so the modules are joined into one, without their `import` lines.
pub fn tags(lesson: &Lesson) -> Markup {
    let lines = MODULES.iter().flat_map(|module| module.lines()).filter(|line| !line.starts_with("import "));
    html! {
        script #data type="application/json" { (PreEscaped(data(lesson).to_string().replace('<', "\\u003c"))) }
        script type="module" { @for line in lines { (PreEscaped(line)) "\n" } }
    }
}

fn data(lesson: &Lesson) -> Value {
    let setup = &lesson.textbook().setup;
    let last_turn = lesson.textbook().last_shown();
    let walkers: Map<_, _> =
        lesson.walkers.iter().map(|it| (it.strategy.name().into(), walker(it, last_turn))).collect();
    let hands = lesson.hands.iter().map(|hand| {
        json!({ "cards": hand.cards.to_string(), "dealt": hand.dealt, "exact": hand.exact, "best": hand.best })
    });
    json!({
        "moves": moves(setup),
        "side": setup.side,
        "cap": setup.max_turns,
        "burst": BURST,
        "walkers": walkers,
        "replay": lesson.replay.as_ref().map_or(Vec::new(), replay),
        "gates": Gate::ALL.map(Gate::name),
        "outcomes": Outcome::ALL.map(Outcome::name),
        "hands": hands.collect::<Vec<_>>(),
    })
}

fn walker(walker: &Walker, last_turn: usize) -> Value {
    let board = walker.setup.board(0);
    let bins = walker.bins();
    json!({
        "choices": choices(&walker.setup),
        "lost": walker.lost().map(|point| board.index(point)).collect::<Vec<_>>(),
        "mean": walker.mean,
        "sd": walker.spread().map(|(_, sd)| sd),
        "atMost": walker.at_most[..=last_turn],
        "binWidth": bins.width,
        "bins": bins.shares,
    })
}

fn replay(replay: &Replay) -> Vec<Value> {
    let turns = replay.turns.iter().map(|turn| {
        let on_the_table = |point: &Point| {
            let (x, y) = place(point.seen_by(turn.seat, 0));
            [x as i32, y as i32]
        };
        let path: Vec<_> = [turn.made.from].iter().chain(turn.made.path()).map(on_the_table).collect();
        let strides = turn.made.strides(replay.setup.rose.heading(turn.choice.direction));
        let rebounds: Vec<_> =
            strides.filter(|&(.., rebounds)| rebounds).map(|(at, ..)| on_the_table(&at)).collect();
        let is_home = replay.setup.board(turn.seat).is_goal(turn.made.to);
        json!({
            "seat": turn.seat,
            "direction": turn.choice.direction,
            "count": turn.choice.count,
            "path": path,
            "rebounds": rebounds,
            "home": is_home,
        })
    });
    turns.collect()
}

/// The table in which `script/table.js` looks moves up, so that the script needs no rule of the game.
///
/// `points` has an entry for each [`Board::index`]: 0 where no pawn can stand, and otherwise `[x, y, steps]`.
/// On the goal line `steps` is empty. `offsets` says what each heading adds to an index.
fn moves(setup: &Setup) -> Value {
    let board = setup.board(0);
    let mut points = vec![json!(0); board.slots()];
    for point in board.points().filter(|&point| !board.is_blocked(point)) {
        let (x, y) = place(point);
        let steps = if board.is_goal(point) { String::new() } else { steps(setup, point) };
        points[board.index(point)] = json!([x as i32, y as i32, steps]);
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

/// Spells the longest move in each direction as six letters. A shorter move is the beginning of it.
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

/// Encodes which die the strategy takes as the direction, with a character for each index and each face of
/// the first die. The character is `?` plus a bit for each face of the second die, set if that die is taken.
fn choices(setup: &Setup) -> String {
    let board = setup.board(0);
    let mut codes = vec![b'?'; 6 * board.slots()];
    for point in board.standing_points() {
        for roll in Roll::all() {
            let takes_second = View::alone(setup, &[point]).choose(roll, |_| 0).direction != roll.0;
            let code = &mut codes[6 * board.index(point) + usize::from(roll.0 - 1)];
            *code += u8::from(takes_second) << (roll.1 - 1);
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
