//! The lone `textbook` hiker as a small Python program, for any board and house rules.
//!
//! It suits a calculator's MicroPython: `randint` alone, no f-string, and nothing but ASCII, for which its French
//! picks words that need no accent. `examples/hiker.py` and `examples/randonneur.py` are those of the usual board.

use super::budget::round_down;
use super::walker::Walker;
use crate::games::hikers::house_rules::{BlockedRule, EdgeRule};
use crate::games::hikers::point::{Heading, Point};
use crate::games::hikers::setup::Setup;
use crate::present::lang::{Lang, say};

/// What lies between two of these is left for pupils to fill in.
pub const BLANK: char = '`';
const MOST_GAMES: u64 = 10_000;
/// The program plays fewer games if they would take more turns than this, which is a few seconds on a computer.
const MOST_TURNS: f64 = 1e6;
/// Where games never end or are too long, the program counts those that end within this many turns.
pub const PATIENCE: usize = 100;
const WIDTH: usize = 79;
/// The angle of each of [`Heading::ALL`].
const ANGLES: [u16; 6] = [240, 300, 180, 0, 120, 60];

pub struct Program {
    /// The text, with a [`BLANK`] on each side of what pupils fill in.
    pub source: String,
    pub games: u64,
}

pub fn program(lang: Lang, walker: &Walker) -> Program {
    let mean = walker.spread().map(|(mean, _)| mean);
    let games = round_down((MOST_TURNS / mean.unwrap_or(PATIENCE as f64)) as u64).clamp(1, MOST_GAMES);
    let source = board(lang, &walker.setup, games) + &game(lang, &walker.setup, mean.is_some());
    Program { source: source + &series(lang, mean.is_some()), games }
}

fn board(lang: Lang, setup: &Setup, games: u64) -> String {
    let pair = |Point { q, r }| format!("({}, {r})", 2 * i32::from(q) + i32::from(r));
    let side = setup.side;
    let start = pair(setup.starts[0]);
    let board = setup.board(0);
    let blocked = board.points().filter(|&point| board.is_blocked(point)).map(pair);
    let blocked = wrapped(lang.pick("BLOCKED = [", "OBSTACLES = ["), blocked, "]");
    let angle = |heading| {
        std::iter::zip(Heading::ALL, ANGLES)
            .find(|&(known, _)| known == heading)
            .map_or(0, |(_, angle)| angle)
    };
    let rose = (1..=6).map(|direction| format!("{direction}: {}", angle(setup.rose.heading(direction))));
    let rose = wrapped(lang.pick("ROSE = {", "ROSACE = {"), rose, "}");
    let mut steps: Vec<_> = std::iter::zip(ANGLES, Heading::ALL).collect();
    steps.sort_by_key(|&(angle, _)| angle);
    let steps =
        steps.into_iter().map(|(angle, Heading { q, r })| format!("{angle}: {}", pair(Point { q, r })));
    let step = wrapped(lang.pick("STEP = {", "PAS = {"), steps, "}");
    say!(
        lang,
        "\
# The Lost Hikers: one hiker, who reads the dice as the rule sheet does.
from random import randint

GAMES = {games}
SIDE = {side}
# A point is (x, y): x half-steps right of the centre, and y rows above it.
START = {start}
{blocked}
# The angle of each direction, and the step that goes with each angle.
{rose}
{step}

",
        "\
# Un randonneur seul, qui choisit son coup comme le fait la fiche du jeu.
from random import randint

PARTIES = {games}
COTE = {side}
# Un point est (x, y) : x demi-pas vers la droite et y lignes vers le haut,
# en partant du centre.
DEPART = {start}
{blocked}
# L'angle de chaque direction, et le pas qui va avec chaque angle.
{rose}
{step}

"
    )
}

/// Writes a list on as few lines as it fits.
fn wrapped(opening: &str, items: impl Iterator<Item = String>, closing: &str) -> String {
    let mut lines = vec![opening.to_string()];
    for (index, item) in items.enumerate() {
        let line = lines.last_mut().expect("there is a first line");
        if index == 0 {
            *line += &item;
        } else if line.len() + item.len() + 3 <= WIDTH {
            *line += &format!(", {item}");
        } else {
            *line += ",";
            lines.push(" ".repeat(opening.len()) + &item);
        }
    }
    lines.join("\n") + closing
}

fn game(lang: Lang, setup: &Setup, plays_out: bool) -> String {
    let rules = setup.board(0).rules();
    let stop = say!(lang, "break  # the move ends here", "break  # le coup finit ici");
    let back = |blank: &str| {
        // The remainder stays outside the blank, where no pupil can forget it.
        let angle = format!("angle = ({blank}angle + 180{blank}) % 360");
        say!(lang, "{angle}  # straight back", "{angle}  # demi-tour")
    };
    let indented = |lines: String| lines.replace('\n', &format!("\n{:16}", ""));
    let blocked = indented(match rules.blocked {
        BlockedRule::Back => back("`"),
        BlockedRule::Stay => {
            say!(
                lang,
                "if done == 0:\n    break  # no step yet: it stays\n",
                "if faits == 0:\n    break  # pas encore parti : il reste\n"
            ) + &back("`")
        }
        BlockedRule::Stop => stop.clone(),
    });
    let edge = indented(match rules.edge {
        EdgeRule::Mirror => say!(
            lang,
            "edge = 0 if v < -SIDE else 120 if u * v > 0 else 60\nangle = (2 * edge - angle) % 360  # as in a mirror",
            "bord = 0 if v < -COTE else 120 if u * v > 0 else 60\nangle = (2 * bord - angle) % 360  # comme dans un miroir"
        ),
        EdgeRule::Back => back(""),
        EdgeRule::Stop => stop,
    });
    let limit = if plays_out {
        String::new()
    } else {
        say!(lang, " and turns <= {PATIENCE}", " and lancers <= {PATIENCE}")
    };
    say!(
        lang,
        "
def game() -> int:
    x, y = START
    turns = 0
    while y < SIDE{limit}:
        turns = `turns + 1`  # one more turn
        a, b = `randint(1, 6), randint(1, 6)`  # two dice
        direction, steps = max(a, b), min(a, b)
        if a + b == 11:  # with 5 and 6, six steps go further
            direction, steps = 5, 6
        angle, done, looks = ROSE[direction], 0, 0
        while done < steps and y < SIDE and looks < 4:  # 4 looks: boxed in
            u, v = x + STEP[angle][0], y + STEP[angle][1]
            looks = looks + 1
            if (u, v) in BLOCKED:
                {blocked}
            elif v >= -SIDE and abs(u) + abs(v) <= 2 * SIDE:  # a free point
                x, y, done, looks = u, v, done + 1, 0
            elif done == 0 and looks == 1:
                break  # aimed off the board: it stays
            else:  # an edge
                {edge}
    return turns

",
        "
def partie() -> int:
    x, y = DEPART
    lancers = 0
    while y < COTE{limit}:
        lancers = `lancers + 1`  # un lancer de plus
        a, b = `randint(1, 6), randint(1, 6)`  # deux faces au hasard
        direction, pas = max(a, b), min(a, b)
        if a + b == 11:  # avec 5 et 6, six pas vont plus loin
            direction, pas = 5, 6
        angle, faits, essais = ROSACE[direction], 0, 0
        while faits < pas and y < COTE and essais < 4:  # 4 essais : sans issue
            u, v = x + PAS[angle][0], y + PAS[angle][1]
            essais = essais + 1
            if (u, v) in OBSTACLES:
                {blocked}
            elif v >= -COTE and abs(u) + abs(v) <= 2 * COTE:  # un point libre
                x, y, faits, essais = u, v, faits + 1, 0
            elif faits == 0 and essais == 1:
                break  # il sortirait du plateau : il reste
            else:  # un bord
                {edge}
    return lancers

"
    )
}

fn series(lang: Lang, plays_out: bool) -> String {
    if plays_out {
        return say!(
            lang,
            r#"
total = 0
for _ in range(GAMES):
    total = `total + game()`  # add the turns of a new game
print("Mean turns:", `total / GAMES`)
"#,
            r#"
total = 0
for _ in range(PARTIES):
    total = `total + partie()`  # ajouter les lancers d'une partie
print("Lancers en moyenne :", `total / PARTIES`)
"#
        );
    }
    say!(
        lang,
        r#"
home = 0
for _ in range(GAMES):
    if game() <= {PATIENCE}:
        home = `home + 1`  # one more game that ended in time
print("Share home within {PATIENCE} turns:", `home / GAMES`)
"#,
        r#"
finies = 0
for _ in range(PARTIES):
    if partie() <= {PATIENCE}:
        finies = `finies + 1`  # une partie finie de plus
print("Part des parties finies en {PATIENCE} lancers :", `finies / PARTIES`)
"#
    )
}
