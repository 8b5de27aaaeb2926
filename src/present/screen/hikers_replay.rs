//! A game of hikers, move by move, each on its board.

use super::board as drawing;
use super::hikers::planner_caveat;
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

/// The seats' pawns. Their goal lines are in lower case.
const LETTERS: [char; 3] = ['A', 'B', 'C'];

/// `is_dictated` where the moves were given, and no dice rolled.
pub fn describe(screen: &mut Screen, replay: &Replay, is_dictated: bool) {
    let lang = screen.lang;
    let setup = replay.setup;
    if !is_dictated {
        screen.paragraphs(planner_caveat(lang, setup));
    }
    let count = replay.turns.len();
    let seats = 0..setup.players();
    let starts = seats.flat_map(|seat| setup.starts.iter().map(move |start| (start.seen_by(seat, 0), seat)));
    let mut scene = Scene { replay, pawns: starts.collect() };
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
    /// Each pawn not yet home, and its seat.
    pawns: Vec<(Point, usize)>,
}

impl Scene<'_> {
    fn apply(&mut self, &Turn { seat, made, .. }: &Turn) {
        self.pawns.retain(|&(point, _)| point != made.from.seen_by(seat, 0));
        if !self.replay.setup.board(seat).is_goal(made.to) {
            self.pawns.push((made.to.seen_by(seat, 0), seat));
        }
    }

    fn mark(&self, point: Point) -> String {
        let setup = self.replay.setup;
        let goal = (0..setup.players()).find(|&seat| setup.board(seat).is_goal(point.seen_by(0, seat)));
        let mark = match self.pawns.iter().find(|&&(pawn, _)| pawn == point) {
            Some(&(_, seat)) => LETTERS[seat],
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
            let drawn = self.replay.obstacles.iter().filter(|&&point| !board.is_blocked(point));
            let names = lang.list(&drawn.map(|&point| board.name(point).to_string()).collect::<Vec<_>>());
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
        let who = say!(lang, ", seat {} ({})", ", place {} ({})", seat + 1, LETTERS[seat]);
        screen.paragraph(&turn_in_words(
            lang,
            number,
            if setup.players() > 1 { &who } else { "" },
            turn,
            is_dictated,
        ));

        let name = |&(point, rebounds): &(Point, bool)| {
            format!("{}{}", setup.board(0).name(point), if rebounds { "*" } else { "" })
        };
        let path = trail.iter().map(name).collect::<Vec<_>>().join(" → ");
        screen.hanging("  ", "  ", &[vec![path], remarks(lang, setup, turn)].concat().join(", "));

        let points: Vec<Point> = trail.iter().map(|&(point, _)| point).collect();
        drawing::around(screen, setup.board(0), &points, |point| {
            let star = if trail.contains(&(point, true)) { "*" } else { "" };
            match points.iter().position(|&passed| passed == point) {
                _ if points.last() == Some(&point) => format!("[{}]", LETTERS[seat]),
                Some(0) => format!("o{star}"),
                Some(step) => format!("{step}{star}"),
                None => self.mark(point),
            }
        });
    }
}

/// `who` follows the turn's number.
pub fn turn_in_words(lang: Lang, number: usize, who: &str, turn: &Turn, is_dictated: bool) -> String {
    let number = lang.count(number as u64);
    let &Turn { roll, choice, .. } = turn;
    let dice = say!(lang, "dice {} and {}, ", "dés {} et {}, ", roll.0, roll.1);
    let dice = if is_dictated { "" } else { &dice };
    let direction = choice.direction;
    let count = steps(lang, choice.count.into());
    say!(
        lang,
        "Turn {number}{who}: {dice}direction {direction}, {count}.",
        "Lancer {number}{who} : {dice}direction {direction}, {count}."
    )
}

/// Its rebounds, and why it ended short.
pub fn remarks(lang: Lang, setup: &Setup, &Turn { seat, made, .. }: &Turn) -> Vec<String> {
    let mut remarks = Vec::from_iter((made.rebounds > 0).then(|| rebounds(lang, made.rebounds.into())));
    remarks.extend(setup.board(seat).is_goal(made.to).then(|| say!(lang, "home!", "arrivé !")));
    remarks.extend(made.halt.map(|halt| halt_in_words(lang, halt, made.steps).into()));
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

/// Where the pawn starts and steps, in seat 1's view, and whether it rebounds there.
fn trail(turn: &Turn, heading: Heading) -> Vec<(Point, bool)> {
    let left = turn.made.strides(heading).map(|(at, _, rebounds)| (at, rebounds));
    left.chain([(turn.made.to, false)]).map(|(at, rebounds)| (at.seen_by(turn.seat, 0), rebounds)).collect()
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
