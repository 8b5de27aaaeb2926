//! A game of hikers, move by move, each on its board.

use std::collections::HashMap;

use super::hikers::planner_caveat;
use super::{board as drawing, point_list};
use crate::games::hikers::game::Turn;
use crate::games::hikers::moves::Halt;
use crate::games::hikers::point::{Heading, Point};
use crate::games::hikers::replay::Replay;
use crate::games::hikers::setup::Setup;
use crate::present::lang::{Lang, say};
use crate::present::screen::Screen;

/// A game of more turns than this is drawn only at its start and its end.
const MOST_DRAWN: usize = 200;
const FIRST_DRAWN: usize = 30;
const LAST_DRAWN: usize = 10;

/// These letters stand for the seats' pawns, and in lower case for their goal lines.
const LETTERS: [char; 3] = ['A', 'B', 'C'];

/// A game `is_dictated` if the user gave its moves, so that no dice were rolled.
pub fn describe(screen: &mut Screen, replay: &Replay, is_dictated: bool) {
    let lang = screen.lang;
    let setup = replay.setup;
    if !is_dictated {
        screen.texts(planner_caveat(setup));
    }
    let count = replay.turns.len();
    let mut scene = Scene::at_the_start(replay);
    scene.describe_start(screen);

    let skipped = if count > MOST_DRAWN { FIRST_DRAWN..count - LAST_DRAWN } else { count..count };
    for (index, turn) in replay.turns.iter().enumerate() {
        scene.apply(turn);
        if !skipped.contains(&index) {
            screen.blank();
            scene.describe_turn(screen, index + 1, turn, is_dictated);
        } else if index == skipped.start {
            screen.blank();
            screen.paragraph(&say!(
                lang,
                "[Turns {} to {} are not drawn. --format csv lists every turn.]",
                "[Les lancers {} à {} ne sont pas dessinés. --format csv les donne tous.]",
                lang.count(skipped.start as u64 + 1),
                lang.count(skipped.end as u64)
            ));
        }
    }
    screen.blank();
    screen.paragraph(&ending(lang, replay, is_dictated));
}

/// The board as it stands, with every point in seat 1's view.
struct Scene<'a> {
    replay: &'a Replay<'a>,
    /// The seat of each pawn that is not yet home, by its point.
    pawns: HashMap<Point, usize>,
}

impl<'a> Scene<'a> {
    fn at_the_start(replay: &'a Replay<'a>) -> Self {
        let mut pawns = HashMap::new();
        for seat in 0..replay.setup.players() {
            pawns.extend(replay.setup.starts.iter().map(|start| (start.seen_by(seat, 0), seat)));
        }
        Self { replay, pawns }
    }

    fn apply(&mut self, &Turn { seat, made, .. }: &Turn) {
        self.pawns.remove(&made.from.seen_by(seat, 0));
        if !self.replay.setup.board(seat).is_goal(made.to) {
            self.pawns.insert(made.to.seen_by(seat, 0), seat);
        }
    }

    fn mark(&self, point: Point) -> String {
        let setup = self.replay.setup;
        let goal = (0..setup.players()).find(|&seat| setup.board(seat).is_goal(point.seen_by(0, seat)));
        let mark = match self.pawns.get(&point) {
            Some(&seat) => LETTERS[seat],
            None if setup.board(0).is_blocked(point) || self.replay.obstacles.contains(&point) => '#',
            None => goal.map_or('.', |seat| LETTERS[seat].to_ascii_lowercase()),
        };
        mark.into()
    }

    fn describe_start(&self, screen: &mut Screen) {
        let lang = screen.lang;
        let setup = self.replay.setup;
        let board = setup.board(0);
        let letters = &LETTERS[..setup.players()];
        if setup.drawn > 0 {
            let obstacles = self.replay.obstacles.iter().copied();
            let drawn: Vec<Point> = obstacles.filter(|&point| !board.is_blocked(point)).collect();
            let names = point_list(lang, setup, &drawn);
            screen.paragraph(&say!(
                lang,
                "Drawn for this game: {names}.",
                "Tirage de cette partie : {names}."
            ));
        }
        screen.blank();
        drawing::whole(screen, board, |point| self.mark(point));
        screen.blank();
        drawing::roses(screen, setup.rose, letters);
        screen.blank();
        let who = match letters.len() {
            1 => lang.pick("A: pawn; a: goal line;", "A : pion ; a : ligne d'arrivée ;"),
            2 => lang.pick(
                "A, B: pawns of seats 1 and 2; a, b: their goal lines;",
                "A, B : pions des places 1 et 2 ; a, b : leurs lignes d'arrivée ;",
            ),
            _ => lang.pick(
                "A, B, C: pawns of seats 1, 2 and 3; a, b, c: their goal lines;",
                "A, B, C : pions des places 1, 2 et 3 ; a, b, c : leurs lignes d'arrivée ;",
            ),
        };
        let mut legend = say!(
            lang,
            "{who} #: corner or obstacle. The rose above gives the six directions. A move starts on o, makes steps 1, 2, 3…, rebounds at *, and ends in [ ]. Columns count from 0 at the left of each row.",
            "{who} # : sommet ou obstacle. La rosace ci-dessus donne les six directions. Un coup part de o, fait les pas 1, 2, 3…, rebondit en * et finit entre crochets. Dans chaque rangée, les colonnes se comptent de la gauche, à partir de 0."
        );
        if !drawing::is_small(board) {
            legend += lang.pick(" Each move is drawn in close-up.", " Chaque coup est dessiné en gros plan.");
        }
        screen.paragraph(&legend);
    }

    fn describe_turn(&self, screen: &mut Screen, number: usize, turn: &Turn, is_dictated: bool) {
        let lang = screen.lang;
        let setup = self.replay.setup;
        let &Turn { seat, choice, .. } = turn;
        let trail = trail(turn, setup.rose.heading(choice.direction));
        let who = match setup.players() {
            1 => String::new(),
            _ => say!(lang, ", seat {} ({})", ", place {} ({})", seat + 1, LETTERS[seat]),
        };
        screen.paragraph(&turn_in_words(lang, number, &who, turn, is_dictated));

        let name = |stop: &Stop| {
            format!("{}{}", setup.board(0).name(stop.point), if stop.rebounds { "*" } else { "" })
        };
        let names: Vec<String> = trail.iter().map(name).collect();
        let mut parts = vec![names.join(" → ")];
        parts.extend(remarks(lang, setup, turn));
        screen.hanging("  ", "  ", &parts.join(", "));

        let points: Vec<Point> = trail.iter().map(|stop| stop.point).collect();
        drawing::around(screen, setup.board(0), &points, |point| {
            let star = if trail.iter().any(|stop| stop.point == point && stop.rebounds) { "*" } else { "" };
            match points.iter().position(|&passed| passed == point) {
                _ if points.last() == Some(&point) => format!("[{}]", LETTERS[seat]),
                Some(0) => format!("o{star}"),
                Some(step) => format!("{step}{star}"),
                None => self.mark(point),
            }
        });
    }
}

/// `who` is put after the turn's number, to name the seat where there are several.
pub fn turn_in_words(lang: Lang, number: usize, who: &str, turn: &Turn, is_dictated: bool) -> String {
    let number = lang.count(number as u64);
    let &Turn { roll, choice, .. } = turn;
    let dice = if is_dictated {
        String::new()
    } else {
        say!(lang, "dice {} and {}, ", "dés {} et {}, ", roll.0, roll.1)
    };
    let direction = choice.direction;
    let count = steps(lang, choice.count.into());
    say!(
        lang,
        "Turn {number}{who}: {dice}direction {direction}, {count}.",
        "Lancer {number}{who} : {dice}direction {direction}, {count}."
    )
}

/// Counts a move's rebounds, and says why it ended short.
pub fn remarks(lang: Lang, setup: &Setup, &Turn { seat, made, .. }: &Turn) -> Vec<String> {
    let mut remarks = Vec::new();
    if made.rebounds > 0 {
        remarks.push(rebounds(lang, made.rebounds.into()));
    }
    if setup.board(seat).is_goal(made.to) {
        remarks.push(say!(lang, "home!", "arrivé !"));
    }
    if let Some(halt) = made.halt {
        remarks.push(halt_in_words(lang, halt, made.steps).into());
    }
    remarks
}

fn halt_in_words(lang: Lang, halt: Halt, steps: u8) -> &'static str {
    match (halt, steps) {
        (Halt::FacesOut, _) => {
            lang.pick("stays: that way is off the board", "reste sur place : il sortirait du plateau")
        }
        (Halt::BoxedIn, _) => lang.pick("stays: it is boxed in", "reste sur place : il est coincé"),
        (Halt::Edge, 0) => lang.pick(
            "stays: that way is blocked, and the edge is behind it",
            "reste sur place : la voie est barrée, et le bord est derrière lui",
        ),
        (Halt::Edge, _) => lang.pick("stops at the edge", "s'arrête au bord"),
        (Halt::Blocked, 0) => lang.pick("stays: that way is blocked", "reste sur place : la voie est barrée"),
        (Halt::Blocked, _) => {
            lang.pick("stops: the next point is blocked", "s'arrête : le point suivant est occupé")
        }
    }
}

/// A point that a pawn stands on during a move, in seat 1's view.
struct Stop {
    point: Point,
    rebounds: bool,
}

/// Follows a move from its start to its end.
fn trail(turn: &Turn, heading: Heading) -> Vec<Stop> {
    let stop = |point: Point, rebounds| Stop { point: point.seen_by(turn.seat, 0), rebounds };
    let mut trail: Vec<Stop> =
        turn.made.strides(heading).map(|(at, _, rebounds)| stop(at, rebounds)).collect();
    trail.push(stop(turn.made.to, false));
    trail
}

pub fn ending(lang: Lang, replay: &Replay, is_dictated: bool) -> String {
    let total = |count: fn(&Turn) -> u8| replay.turns.iter().map(|turn| u64::from(count(turn))).sum();
    let counts = lang.list(&[
        lang.turns(replay.turns.len() as u64),
        steps(lang, total(|turn| turn.made.steps)),
        rebounds(lang, total(|turn| turn.made.rebounds)),
    ]);
    match replay.winner {
        Some(_) if replay.setup.players() == 1 => {
            say!(lang, "Home after {counts}.", "Arrivée après {counts}.")
        }
        Some(seat) => {
            say!(lang, "Seat {} wins after {counts}.", "La place {} gagne après {counts}.", seat + 1)
        }
        None if is_dictated => {
            say!(lang, "Not home yet after {counts}.", "Pas encore au but après {counts}.")
        }
        None => say!(
            lang,
            "Unfinished after {counts}: the game has reached --max-turns.",
            "Partie inachevée après {counts} : elle a atteint --max-turns."
        ),
    }
}

fn steps(lang: Lang, count: u64) -> String {
    lang.counted(count, ("step", "steps"), ("pas", "pas"))
}

fn rebounds(lang: Lang, count: u64) -> String {
    lang.counted(count, ("rebound", "rebounds"), ("rebond", "rebonds"))
}
