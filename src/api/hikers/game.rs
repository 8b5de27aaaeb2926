//! One game, turn by turn, by the readable rules.

use crate::base::stream::Streams;
use crate::games::hikers::game::{self, Finish};
use crate::games::hikers::point::{Point, PointName};
use crate::games::hikers::series::{GameDice, openings};
use crate::games::hikers::setup::Setup;
use crate::games::hikers::view::{Choice, View};

/// One game of a run, to step through with its own dice and obstacles, whoever chooses the moves.
///
/// ```
/// use hasard::hikers::{Game, Move, Setup, Turn};
///
/// fn fewest_rebounds(turn: &Turn) -> &Move {
///     turn.options.iter().min_by_key(|option| option.rebounds).unwrap()
/// }
///
/// let setup = Setup::builder().build()?;
/// let mut game = Game::new(&setup, 7, 0);
/// while game.take_turn_with(|turn| if turn.seat == 0 { fewest_rebounds(turn) } else { turn.usual() }).is_some() {}
/// assert_eq!(game.finish().unwrap().winner, 1);
/// # Ok::<(), hasard::hikers::SetupError>(())
/// ```
#[derive(Clone)]
pub struct Game<'a> {
    setup: &'a Setup,
    game: game::GameState<'a>,
    dice: GameDice,
}

/// What the player to move sees. Points are named in its own view, so it starts on row 0 and heads up the rows.
#[derive(Clone, Debug)]
pub struct Turn {
    /// Whose turn it is.
    pub seat: usize,
    /// In the order in which they fell.
    pub dice: [u8; 2],
    /// Two for each pawn still out, in the order of the rules: the rearmost pawn first, and first the higher
    /// die as the direction.
    pub options: Vec<Move>,
    /// The other players' pawns, and every obstacle but the corners.
    pub blockers: Vec<PointName>,
    usual: usize,
}

/// One way to play a roll, and what comes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Move {
    pub direction: u8,
    pub count: u8,
    pub from: PointName,
    pub to: PointName,
    /// The steps really made.
    pub steps: u8,
    pub rebounds: u8,
    pub gets_home: bool,
    choice: Choice,
}

impl<'a> Game<'a> {
    /// The game at this index of the run with this seed. For many, [`Game::series`] is far quicker.
    pub fn new(setup: &'a Setup, seed: u64, index: u64) -> Self {
        Self::from(setup, seed, index).next().expect("every index has its game")
    }

    /// The games of the run with this seed, in order and without end.
    pub fn series(setup: &'a Setup, seed: u64) -> impl Iterator<Item = Self> {
        Self::from(setup, seed, 0)
    }

    fn from(setup: &'a Setup, seed: u64, first: u64) -> impl Iterator<Item = Self> {
        openings(setup, Streams::new(seed), first).map(move |(game, dice)| Self { setup, game, dice })
    }

    /// Rolls the dice, and makes the move of the seat's strategy. `None` once the game is over.
    pub fn take_turn(&mut self) -> Option<Move> {
        self.take_turn_with(Turn::usual)
    }

    /// Rolls the dice, and makes the move that `choose` picks. `None` once the game is over.
    pub fn take_turn_with(&mut self, choose: impl FnOnce(&Turn) -> &Move) -> Option<Move> {
        if self.game.winner().is_some() || self.game.turns >= self.setup.max_turns {
            return None;
        }
        let dice = self.dice.after(self.game.turns);
        let mut chosen = None;
        let roll = dice.roll();
        self.game.take_turn_with(roll, |view| {
            // Asked even if it is not followed, since `Random` draws from the same dice.
            let usual = view.choose(roll, |pawns| dice.below(pawns));
            let options = options(view, roll.readings());
            let usual = options.iter().position(|it| it.choice == usual).expect("a strategy takes an option");
            let named = view.setup.obstacles.iter().map(|point| point.seen_by(0, view.seat));
            let blockers = named.chain(view.others.iter().copied()).map(|point| name(view, point)).collect();
            chosen
                .insert(*choose(&Turn { seat: view.seat, dice: [roll.0, roll.1], options, blockers, usual }))
                .choice
        });
        chosen
    }

    /// What the game counted, if a seat has won.
    pub fn finish(&self) -> Option<Finish> {
        self.game.finish()
    }
}

impl Turn {
    /// The option that the set-up's strategy for this seat takes.
    pub fn usual(&self) -> &Move {
        &self.options[self.usual]
    }
}

fn options(view: &View, readings: [(u8, u8); 2]) -> Vec<Move> {
    let option = |pawn, (direction, count)| {
        let choice = Choice { pawn, direction, count };
        let made = view.play(choice);
        let from = name(view, made.from);
        let to = name(view, made.to);
        let gets_home = view.setup.board(view.seat).is_goal(made.to);
        Move { direction, count, from, to, steps: made.steps, rebounds: made.rebounds, gets_home, choice }
    };
    let mut options: Vec<Move> =
        (0..view.pawns.len()).flat_map(|pawn| readings.map(|it| option(pawn, it))).collect();
    options.sort_by_key(|option| option.from);
    options
}

fn name(view: &View, point: Point) -> PointName {
    view.setup.board(view.seat).name(point)
}
