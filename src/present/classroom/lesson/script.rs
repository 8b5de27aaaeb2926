//! The page's script, and the data that it reads. `script/data.js` gives the data's types.

use maud::{Markup, PreEscaped, html};
use serde_json::{Map, Value, json};

use super::facts::Lesson;
use super::table;
use super::tables::Replay;
use super::walker::Walker;
use crate::games::hikers::point::Point;
use crate::games::race::gate::{Gate, Outcome};
use crate::present::classroom::draw::board::{BURST, place};

/// Each comes after those that it imports.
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

/// A page opened from a file cannot import, so the modules become one, less their lines of imports.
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
        "moves": table::moves(setup),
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
        "choices": table::choices(&walker.setup),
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
