//! Each public item of the release, used as another crate would: this file must go on compiling unchanged.
//!
//! Most of it is checked by the compiler alone. `library.rs` holds the library's results to the command's.

// The signatures are spelled out in full on purpose.
#![allow(clippy::type_complexity)]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io;
use std::ops::{Index, RangeInclusive};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::process::ExitCode;
use std::str::FromStr;
use std::sync::atomic::AtomicBool;

use hasard::{
    Cell, Ending, Fault, Histogram, Interval, Kernel, Limit, Results, Run, RunError, Scenario, Stage, Table,
    Totals, Watch, hikers, race,
};

/// Compiles only if each of the types has all these traits.
macro_rules! assert_traits {
    ([$($traits:tt)+] for $($type:ty),+) => {{
        fn check<T: $($traits)+>() {}
        $(check::<$type>();)+
    }};
}

/// Compiles only if the enum has each of these variants.
macro_rules! assert_variants {
    ($type:ty: $($variant:pat),+ $(,)?) => {
        $(let _ = |value: $type| matches!(value, $variant);)+
    };
}

#[test]
fn the_released_types_keep_their_traits() {
    use hikers::{BlockedRule, EdgeRule, Factor, Finish, Misplaced, Move, Point, Rose, Verdict};
    use race::{Cards, Deck, Gate, Instant, Outcome, Token};

    assert_traits!([Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static] for
        Scenario, Totals, Kernel, Fault, Cell, Histogram, Interval, RunError, hikers::Setup, hikers::Builder,
        hikers::Arrangements, hikers::Turn, race::Setup, race::Builder);
    assert_traits!([Debug + Send + Sync] for
        Table, Results<hikers::Setup>, Results<race::Setup>, hikers::Claims, hikers::Comparison);
    assert_traits!([Send + Sync] for hikers::Exact, race::Exact, race::Game);
    assert_traits!([Clone + Send + Sync] for Run<hikers::Setup>, Run<race::Setup>, hikers::Game);
    assert_traits!([Clone + Debug + Eq] for Totals, Fault, Histogram, Instant, race::SetupError);
    assert_traits!([Copy + Debug + Eq] for
        Kernel, Stage, Ending, Limit, Verdict, Factor, Finish, Misplaced, Move, Rose, Outcome, hikers::Strategy,
        hikers::SetupError, race::Strategy);
    assert_traits!([Copy + Debug + PartialEq] for Interval, RunError, hikers::Effect);
    assert_traits!([Copy + Debug + Eq + Hash] for EdgeRule, BlockedRule, Cards, Deck, Token, Gate);
    assert_traits!([Copy + Debug + Ord] for Point, Gate);
    assert_traits!([Default] for Histogram, Finish, EdgeRule, BlockedRule, Cards);
    assert_traits!([Display] for Cell, Point, Rose, Cards, Deck);
    assert_traits!([Error] for Fault, RunError, hikers::SetupError, race::SetupError);
    assert_traits!([Into<Fault>] for RunError, hikers::SetupError, race::SetupError);
    assert_traits!([Into<Cell>] for u8, u16, u32, u64, usize, f64, &str, String, bool, Option<u64>);
    assert_traits!([PartialEq] for Cell);
    assert_traits!([FromStr<Err = Fault>] for Scenario);
    assert_traits!([Index<Gate, Output = u16>] for Cards);
    assert_traits!([Watch] for (), AtomicBool);
}

#[test]
fn the_released_functions_of_a_run_keep_their_signatures() {
    type HikersRun = Run<'static, hikers::Setup>;
    type HikersResults = Results<hikers::Setup>;

    let _: fn() -> ExitCode = hasard::main;
    let _: fn(&Scenario, u64, u64, Kernel) -> Totals = Scenario::play;

    let _: fn(hikers::Setup) -> HikersRun = Run::new;
    let _: [fn(HikersRun, u64) -> HikersRun; 2] = [Run::seed, Run::games];
    let _: fn(HikersRun, f64) -> HikersRun = Run::precision;
    let _: [fn(HikersRun) -> HikersRun; 4] =
        [Run::with_exact, Run::with_each_game, Run::with_ending, Run::with_chances];
    let _: fn(HikersRun, &'static dyn Watch) -> HikersRun = Run::watch;
    let _: fn(&HikersRun) -> Result<HikersResults, RunError> = Run::play;
    let _: fn(&HikersRun) -> Result<(Table, Ending), RunError> = Run::play_each_obstacle;

    let _: [fn(&HikersResults) -> u64; 2] = [Results::games, Results::unfinished];
    let _: fn(&HikersResults) -> Ending = Results::ending;
    let _: fn(&HikersResults) -> &[Table] = Results::tables;
    let _: [fn(&HikersResults) -> &Histogram; 3] = [Results::turns, Results::steps, Results::rebounds];
    let _: fn(&HikersResults, usize) -> u64 = Results::wins;
    let _: fn(&HikersResults) -> Option<u64> = Results::games_needed;

    let _: fn(&Table) -> &'static str = Table::name;
    let _: fn(&Table) -> &[String] = Table::columns;
    let _: fn(&Table) -> Vec<Vec<Cell>> = |table| table.rows().collect();
    let _: fn(&Table, Vec<u8>) -> io::Result<()> = Table::write_csv;

    let _: fn(&mut Histogram, u32) = Histogram::record;
    let _: fn(&Histogram) -> Option<(u32, u64)> = |histogram| histogram.seen().next_back();
    let _: fn(&Histogram) -> u64 = Histogram::total;
    let _: [fn(&Histogram) -> Option<u32>; 2] = [Histogram::min, Histogram::max];
    let _: fn(&Histogram, u64) -> Option<u32> = Histogram::percentile;
    let _: [fn(&Histogram) -> Option<f64>; 3] = [Histogram::mean, Histogram::sd, Histogram::se];
    let _: fn(&Histogram) -> Option<Interval> = Histogram::interval;
    let _: fn(u64, u64) -> Option<Interval> = Interval::wilson;
    let _: fn(Interval) -> f64 = Interval::half_width;

    let _: RangeInclusive<u64> = const { Limit::Side.range() };
    let _: fn(&(), Stage, u64, u64) = Watch::advance;
    let _: fn(&()) -> bool = Watch::wants_to_stop;
}

#[test]
fn the_released_functions_of_the_hikers_keep_their_signatures() {
    use hikers::{
        Arrangements, BlockedRule, Builder, Claims, Comparison, EdgeRule, Effect, Exact, Factor, Finish,
        Game, Move, Point, Rose, Setup, SetupError, Strategy, Turn, Verdict,
    };

    let _: [fn() -> Builder; 2] = [Setup::builder, Setup::walk];
    let _: fn(&Setup) -> Builder = Setup::to_builder;
    let _: [fn(&Setup) -> usize; 2] = [Setup::players, Setup::pawns];
    let _: fn(&Setup, usize) -> Option<Vec<Point>> = Setup::wall;

    let _: [fn(Builder, usize) -> Builder; 5] =
        [Builder::players, Builder::pawns, Builder::level, Builder::drawn, Builder::first];
    let _: fn(Builder, u8) -> Builder = Builder::side;
    let _: fn(Builder, Rose) -> Builder = Builder::rose;
    let _: fn(Builder, Vec<Point>) -> Builder = Builder::obstacles;
    let _: fn(Builder, [Strategy; 2]) -> Builder = Builder::strategies;
    let _: fn(Builder, Point) -> Builder = Builder::start;
    let _: fn(Builder, u32) -> Builder = Builder::max_turns;
    let _: fn(Builder, EdgeRule) -> Builder = Builder::edge;
    let _: fn(Builder, BlockedRule) -> Builder = Builder::blocked;
    let _: fn(&Builder) -> Result<Setup, SetupError> = Builder::build;

    let _: [Rose; 8] = Rose::all();
    assert_eq!(EdgeRule::ALL.map(EdgeRule::name), ["mirror", "back", "stop"]);
    assert_eq!(BlockedRule::ALL.map(BlockedRule::name), ["back", "stay", "stop"]);
    let strategies = [Strategy::Random, Strategy::Textbook, Strategy::Greedy, Strategy::Planner];
    assert_eq!(strategies.map(Strategy::name), ["random", "textbook", "greedy", "planner"]);

    let _: fn(&Setup, &dyn Watch) -> Result<Exact, RunError> = Exact::new;
    let _: [fn(&Exact) -> Option<f64>; 3] = [Exact::turns, Exact::steps, Exact::rebounds];
    let _: fn(&Exact) -> f64 = Exact::never;
    let _: fn(&Exact, u32, &dyn Watch) -> Result<Vec<f64>, RunError> = Exact::chances;

    let _: fn(&Setup, u64) -> Result<Arrangements, SetupError> = Arrangements::new;
    let _: fn(&Arrangements, u64, &dyn Watch) -> Result<Comparison, RunError> = Arrangements::play;
    let _: fn(&Comparison, Factor) -> Option<Effect> = Comparison::effect;
    let _: fn(&Comparison) -> Ending = Comparison::ending;
    let _: fn(&Comparison) -> &[Table] = Comparison::tables;

    let _: fn(&Setup, u64, Option<u64>, &dyn Watch) -> Result<Claims, RunError> = Claims::judge;
    let _: fn(&Claims, &str) -> Option<Verdict> = Claims::verdict;
    let _: fn(&Claims) -> &[Table] = Claims::tables;

    let _: fn(&'static Setup, u64, u64) -> Game<'static> = Game::new;
    let _: fn(&Setup, u64) -> Option<Game> = |setup, seed| Game::series(setup, seed).next();
    let _: fn(&mut Game<'static>) -> Option<Move> = Game::take_turn;
    let _: fn(&mut Game) -> Option<Move> = |game| game.take_turn_with(Turn::usual);
    let _: fn(&Game<'static>) -> Option<Finish> = Game::finish;
}

#[test]
fn the_released_functions_of_the_race_keep_their_signatures() {
    use race::{
        Builder, Cards, Deck, Exact, Game, Gate, Instant, Outcome, Setup, SetupError, Strategy, Token,
    };
    type RaceRun = Run<'static, Setup>;

    let _: fn() -> Builder = Setup::builder;
    let _: fn(&Setup) -> usize = Setup::players;
    let _: [fn(Builder, usize) -> Builder; 2] = [Builder::players, Builder::length];
    let _: fn(Builder, [Strategy; 2]) -> Builder = Builder::strategies;
    let _: fn(Builder, [Option<Vec<Gate>>; 2]) -> Builder = Builder::hands;
    let _: fn(Builder, Deck) -> Builder = Builder::deck;
    let _: fn(Builder, u8) -> Builder = Builder::pack;
    let _: fn(Builder, bool) -> Builder = Builder::each_hand;
    let _: fn(&Builder) -> Result<Setup, SetupError> = Builder::build;

    let strategies = [Strategy::Random, Strategy::Ordered, Strategy::Best];
    assert_eq!(strategies.map(Strategy::name), ["random", "ordered", "best"]);
    assert_eq!(Cards::of(&[Gate::X, Gate::CX, Gate::CX, Gate::I]), Cards([1, 0, 2, 1]));
    assert_eq!(Cards([0, 1, 1, 0]).gates().next_back(), Some(Gate::CX));

    let _: [fn(RaceRun) -> RaceRun; 2] = [Run::with_matchups, Run::with_advice];
    let _: fn(&RaceRun) -> Result<Results<Setup>, RunError> = Run::play;
    let _: fn(&Results<Setup>, usize, Outcome) -> u64 = Results::count;
    let _: fn(&Results<Setup>, Cards, Outcome) -> u64 = Results::count_with;

    let _: fn(&Setup, &dyn Watch) -> Result<Exact, RunError> = Exact::new;
    let _: fn(&Exact, usize, Outcome) -> f64 = Exact::chance;
    let _: fn(&Exact, Cards, Outcome) -> Option<f64> = Exact::chance_with;

    let _: fn(&'static Setup, u64, u64) -> Game<'static> = Game::new;
    let _: fn(&Game<'static>, usize) -> Cards = Game::hand;
    let _: fn(&Game<'static>, usize) -> Token = Game::token;
    let _: fn(&Game<'static>) -> u8 = Game::pack;
    let _: fn(&mut Game<'static>, usize, Gate) -> bool = Game::choose;
    let _: for<'a> fn(&'a mut Game<'static>) -> Option<&'a Instant> = Game::take_instant;
    let _: fn(&Game<'static>, usize) -> Option<Outcome> = Game::outcome;
}

#[test]
fn the_released_structs_keep_their_fields() {
    use hikers::{Effect, Factor, Finish, Move, Point, Turn};
    use race::{Gate, Instant, Token};

    let _ = Interval { low: 0.0_f64, high: 1.0_f64 };
    let _ = Point { row: 1_u16, col: 2_u16 };
    let _: fn(Effect) -> (Factor, f64, Interval, f64) = |it| (it.of, it.win_rate, it.interval, it.worth);
    let _: fn(Finish) -> (u32, u32, u32, u8) = |it| (it.turns, it.steps, it.rebounds, it.winner);
    let _: fn(Turn) -> (usize, [u8; 2]) = |it| (it.seat, it.dice);
    let _: fn(Turn) -> (Vec<Move>, Vec<Point>) = |it| (it.options, it.blockers);
    let _: fn(Move) -> [u8; 4] = |it| [it.direction, it.count, it.steps, it.rebounds];
    let _: fn(Move) -> (Point, Point, bool) = |it| (it.from, it.to, it.gets_home);
    let _: fn(Instant) -> (Vec<Gate>, Vec<Gate>, Vec<Token>) = |it| (it.played, it.gates, it.tokens);
    let _: fn(Instant) -> Vec<(usize, usize)> = |it| it.replacements;
}

#[test]
fn the_released_enums_keep_their_variants() {
    use hikers::{Factor, Misplaced, Verdict};
    use race::{Deck, Gate, Outcome, Token};

    assert_variants!(Kernel: Kernel::Rules, Kernel::Portable, Kernel::Vector, Kernel::UpToAvx2, Kernel::UpToSse42);
    assert_variants!(Cell: Cell::Empty, Cell::Count(_), Cell::Number(_), Cell::Text(_), Cell::Switch(_));
    assert_variants!(Stage: Stage::Playing, Stage::Listing, Stage::Solving, Stage::Distribution, Stage::Enumerating);
    assert_variants!(Ending: Ending::Reached, Ending::Ceiling, Ending::Interrupted);
    assert_variants!(Limit:
        Limit::Side, Limit::Level, Limit::Drawn, Limit::MaxTurns, Limit::Hikers, Limit::Pawns, Limit::Racers,
        Limit::Length, Limit::Pack, Limit::Cards, Limit::Games,
    );
    assert_variants!(Misplaced:
        Misplaced::OffTheBoard { side: _, last_column: _ }, Misplaced::OnACorner, Misplaced::OnAPawn,
        Misplaced::OnTheGoal,
    );

    // A user may match these with no other arm, so they cannot gain a variant either.
    let _ = |(Verdict::Holds | Verdict::Caveat | Verdict::Fails)| ();
    let _ = |(Factor::Strategy(_) | Factor::Seat(_) | Factor::Order(_))| ();
    let _ = |(Deck::Independent | Deck::Finite(_))| ();
    let _ = |(Gate::X | Gate::H | Gate::CX | Gate::I)| ();
    let _ = |(Token::White | Token::Black)| ();
    let _ = |(Outcome::Won | Outcome::Shared | Outcome::Lost | Outcome::Nobody)| ();
}

#[test]
fn the_released_errors_keep_their_variants() {
    assert_variants!(RunError:
        RunError::OutOfRange(_, _),
        RunError::Precision(_),
        RunError::Stopped,
        RunError::Endless { games: _, max_turns: _ },
        RunError::OnlyHands { table: "games" },
        RunError::NoMatchups { players: _, length: _ },
        RunError::AdviceWithoutHand,
        RunError::AdviceInCrowd { players: _ },
        RunError::AdviceWithDeck,
        RunError::SeveralPlayers { players: _ },
        RunError::DrawnObstacles { drawn: _ },
        RunError::TooManyPlacements { drawn: _, placements: _, most: _, fitting: _ },
        RunError::TooManyPositions { pawns: _, positions: _, most: _, strategy: "greedy", fitting: _ },
        RunError::Unsettled,
        RunError::DeckInCrowd { players: _ },
        RunError::NamedInCrowd { players: _, seat: _ },
        RunError::TooManyPairs { length: _ },
    );
    assert_variants!(hikers::SetupError:
        hikers::SetupError::OutOfRange(_, _),
        hikers::SetupError::LevelAndDrawn { level: _, drawn: _ },
        hikers::SetupError::Strategies { named: _, players: _ },
        hikers::SetupError::TooManyPawns { pawns: _, side: _ },
        hikers::SetupError::Obstacle(_, _),
        hikers::SetupError::Start(_, _),
        hikers::SetupError::StartOfSeveral,
        hikers::SetupError::TooManyDrawn { drawn: _, free: _ },
        hikers::SetupError::NoSuchFirst { first: _, players: _ },
        hikers::SetupError::NoOpponent,
        hikers::SetupError::WalledOff { seat: _, start: _ },
    );
    assert_variants!(race::SetupError:
        race::SetupError::OutOfRange(_, _),
        race::SetupError::OddLength(_),
        race::SetupError::TooManyHands { named: _, players: _ },
        race::SetupError::Strategies { named: _, players: _ },
        race::SetupError::EachHandNamed,
        race::SetupError::HandLength { hand: _, length: _ },
        race::SetupError::OrderedUnnamed { seat: _ },
        race::SetupError::BestInCrowd { players: _ },
        race::SetupError::BestTooLong { length: _ },
        race::SetupError::DeckTooSmall { deck: _, players: _, length: _ },
        race::SetupError::DeckLacks { deck: _, gate: _, wanted: _ },
    );
}

#[test]
fn every_kernel_gives_the_released_totals() {
    let released: [(&str, u64, u64, &[u64]); 5] = [
        ("walk", 300, 3377, &[300]),
        ("walk --strategy planner --level 3 --max-turns 9", 183, 1152, &[183]),
        ("hikers --players 3 --level 2", 300, 22374, &[115, 100, 85]),
        ("race", 300, 3600, &[67, 73]),
        ("race --length 4 --strategy best,random", 300, 2400, &[90, 62]),
    ];
    for (line, finished, turns, wins) in released {
        let scenario: Scenario = line.parse().unwrap();
        for kernel in [Kernel::Rules, Kernel::Portable, Kernel::Vector] {
            let totals = scenario.play(7, 300, kernel);
            let fields: (u64, u64, Vec<u64>) = (totals.finished, totals.turns, totals.wins);
            assert_eq!(fields, (finished, turns, wins.to_vec()), "{line} on {kernel:?}");
        }
    }
}

#[test]
fn a_bad_scenario_is_a_fault_that_names_what_is_wrong() {
    for (line, named) in [("walk --side 99", "99"), ("chess", "chess"), ("walk --obstacles r99c1", "r99c1")] {
        let fault: Fault = Scenario::from_str(line).unwrap_err();
        assert_eq!(fault.clone(), fault);
        let error: Box<dyn Error + Send + Sync> = fault.into();
        assert!(error.to_string().contains(named), "{line}: {error}");
    }
}
