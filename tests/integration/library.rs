//! The library as another Rust program uses it, against the command.

use std::process::Command;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use hasard::hikers::{self, Misplaced, Point};
use hasard::race::Gate::{CX, H, I, X};
use hasard::race::{self, Cards, Deck, Outcome};
use hasard::{Cell, Ending, Histogram, Kernel, Limit, Run, RunError, Scenario, Stage, Table, Watch};

fn assert_same_tables(tables: &[Table], names: &str, line: &str) {
    assert_eq!(tables.iter().map(Table::name).collect::<Vec<_>>().join(" "), names);
    for table in tables {
        let flags = ["--format", "csv", "--table", table.name()];
        let output =
            Command::new(env!("CARGO_BIN_EXE_hasard")).args(line.split(' ')).args(flags).output().unwrap();
        let mut csv = Vec::new();
        table.write_csv(&mut csv).unwrap();
        assert!(table.rows().count() > 0 && csv == output.stdout, "{line}: {table:?}");
    }
}

fn walk() -> hikers::Setup {
    hikers::Setup::walk().build().unwrap()
}

#[test]
fn every_table_equals_the_commands() {
    let setup = hikers::Setup::builder().players(3).level(3).max_turns(100).build().unwrap();
    let results = Run::new(setup).seed(7).games(3000).with_each_game().play().unwrap();
    assert!(results.unfinished() > 0 && results.turns().total() + results.unfinished() == 3000);
    let line = "hikers --players 3 --level 3 --max-turns 100 --seed 7 --games 3000";
    assert_same_tables(results.tables(), "summary turns steps rebounds seats games", line);

    let results = Run::new(walk()).seed(1).precision(0.2).with_exact().play().unwrap();
    assert!(results.turns().interval().unwrap().half_width() <= 0.2);
    let line = "hikers --players 1 --pawns 1 --strategy textbook --seed 1 --precision 0.2 --exact";
    assert_same_tables(results.tables(), "summary turns steps rebounds seats", line);

    let results = Run::new(walk()).seed(1).games(500).with_ending().with_chances().play().unwrap();
    assert_same_tables(&results.tables()[5..], "ending chances", "walk --seed 1 --games 500 --exact");
    assert!(
        results.games_needed().is_none()
            && Run::new(walk()).games(10).play().unwrap().games_needed() > Some(100)
    );
    let held = race::Setup::builder().length(4).hands([Some(vec![X, H, CX, I])]).build().unwrap();
    let results = Run::new(held).games(500).with_advice().play().unwrap();
    assert_same_tables(
        results.tables(),
        "summary hands advice",
        "race --length 4 --hand XHcXI --seed 0 --games 500",
    );

    let builder = race::Setup::builder().length(4).deck(Deck::Finite(Cards([4, 4, 3, 1])));
    let run = Run::new(builder.build().unwrap()).seed(2).games(700).with_exact();
    let line = "race --length 4 --deck X=4,H=4,cX=3,I=1 --seed 2 --games 700";
    let results = run.with_matchups().with_each_game().play().unwrap();
    assert_same_tables(results.tables(), "summary hands matchups games", &format!("{line} --exact"));

    let results = Run::new(builder.each_hand(true).build().unwrap()).seed(2).games(700).play().unwrap();
    assert_same_tables(results.tables(), "hands", &format!("{line} --each-hand"));
    let first = results.tables()[0].rows().next().unwrap();
    assert_eq!(first[7], Cell::Count(results.count_with(Cards::of(&[X; 4]), Outcome::Won)));
}

#[test]
fn a_set_up_that_cannot_be_played_gets_a_typed_error() {
    use hikers::SetupError::*;
    let builder = hikers::Setup::builder;
    let far = Point { row: 3, col: 40 };
    let wall = (1..=5).map(|col| Point { row: 9, col });
    for (builder, error) in [
        (builder().side(0), OutOfRange(Limit::Side, 0)),
        (builder().side(255), OutOfRange(Limit::Side, 255)),
        (builder().players(usize::MAX), OutOfRange(Limit::Hikers, u64::MAX)),
        (builder().level(0), OutOfRange(Limit::Level, 0)),
        (builder().pawns(0), OutOfRange(Limit::Pawns, 0)),
        (builder().max_turns(0), OutOfRange(Limit::MaxTurns, 0)),
        (builder().strategies([]), Strategies { named: 0, players: 2 }),
        (builder().start(far), StartOfSeveral),
        (builder().obstacles([far]), Obstacle(far, Misplaced::OffTheBoard { side: 5, last_column: Some(8) })),
        (
            hikers::Setup::walk().obstacles(wall).strategies([hikers::Strategy::Planner]),
            WalledOff { seat: 0, start: Point { row: 0, col: 2 } },
        ),
    ] {
        assert_eq!(builder.build().unwrap_err(), error);
    }
    let error = race::Setup::builder().hands([Some(vec![X, H])]).build().unwrap_err();
    assert_eq!(error, race::SetupError::HandLength { hand: vec![X, H], length: 6 });
    assert!(error.to_string().starts_with("the hand \"X H\" has 2 cards"));
    assert_eq!(race::Setup::builder().length(7).build().unwrap_err(), race::SetupError::OddLength(7));
}

#[test]
fn a_run_that_cannot_be_done_gets_a_typed_error() {
    assert_eq!(Run::new(walk()).games(0).play().unwrap_err(), RunError::OutOfRange(Limit::Games, 0));
    assert_eq!(Run::new(walk()).precision(-1.0).play().unwrap_err(), RunError::Precision(-1.0));
    let two = hikers::Setup::builder().build().unwrap();
    assert_eq!(Run::new(two).with_exact().play().unwrap_err(), RunError::SeveralPlayers { players: 2 });
    let walled = hikers::Setup::walk().obstacles((1..=5).map(|col| Point { row: 9, col })).build().unwrap();
    assert_eq!(Run::new(walled).play().unwrap_err(), RunError::Endless { games: 256, max_turns: 10_000 });
    let crowd = race::Setup::builder().players(3).build().unwrap();
    assert_eq!(
        Run::new(crowd).with_matchups().play().unwrap_err(),
        RunError::NoMatchups { players: 3, length: 6 }
    );
    assert_eq!(Run::new(walk()).watch(&AtomicBool::new(true)).play().unwrap_err(), RunError::Stopped);
    assert_eq!(hikers::Exact::new(&walk(), &AtomicBool::new(true)).err(), Some(RunError::Stopped));
}

/// Asks to stop once only, which must be enough.
#[derive(Default)]
struct Fickle {
    seen: Mutex<Vec<u64>>,
    asked: AtomicU64,
}

impl Watch for Fickle {
    fn advance(&self, stage: Stage, done: u64, total: u64) {
        assert_eq!((stage, total), (Stage::Playing, 1_000_000_000));
        self.seen.lock().unwrap().push(done);
    }

    fn wants_to_stop(&self) -> bool {
        self.seen.lock().unwrap().len() > 3 && self.asked.fetch_add(1, Relaxed) == 0
    }
}

#[test]
fn a_run_that_is_stopped_is_exactly_a_shorter_run() {
    let watch = Fickle::default();
    let run = Run::new(hikers::Setup::builder().build().unwrap()).seed(3);
    let stopped = run.clone().games(1_000_000_000).watch(&watch).play().unwrap();
    let seen = watch.seen.lock().unwrap();
    assert!(seen.is_sorted() && seen.last() == Some(&stopped.games()));
    assert_eq!(stopped.ending(), Ending::Interrupted);
    assert_eq!(stopped.steps(), run.games(stopped.games()).play().unwrap().steps());
}

#[test]
fn exact_values_are_the_reference_ones() {
    let exact = hikers::Exact::new(&walk(), &()).unwrap();
    let means = [exact.turns(), exact.steps(), exact.rebounds()].map(Option::unwrap);
    for (mean, expected) in means.into_iter().zip([11.0481159015, 24.0526796005, 2.18469151491]) {
        assert!((mean - expected).abs() < 1e-9);
    }
    let chances = exact.chances(600, &()).unwrap();
    assert!(
        ((0..).zip(chances).map(|(turns, chance)| f64::from(turns) * chance).sum::<f64>() - means[0]).abs()
            < 1e-9
    );
    assert_eq!(exact.never(), 0.0);

    let best =
        race::Setup::builder().strategies([race::Strategy::Best, race::Strategy::Random]).build().unwrap();
    let won =
        race::Exact::new(&best, &()).unwrap().chance_with(Cards::of(&[X, X, H, H, CX, I]), Outcome::Won);
    assert!((won.unwrap() - 0.334758758545).abs() < 1e-11);
}

#[test]
fn stepping_through_hikers_gives_the_games_of_the_run() {
    use hikers::Strategy::{Greedy, Planner, Random};
    let long = hikers::Setup::walk().side(30).strategies([Random]).max_turns(1500);
    let crowd = hikers::Setup::builder().players(3).level(2).strategies([Random, Planner, Greedy]);
    for (builder, games) in [(hikers::Setup::walk(), 1100), (long, 40), (crowd, 100)] {
        let setup = builder.build().unwrap();
        let results = Run::new(setup.clone()).seed(5).games(games).with_each_game().play().unwrap();
        let rows: Vec<_> = results.tables().last().unwrap().rows().collect();
        assert_eq!(rows.len() as u64, games);
        let alone = (hikers::Game::new(&setup, 5, games - 1), &rows[rows.len() - 1]);
        for (mut game, row) in hikers::Game::series(&setup, 5).zip(&rows).chain([alone]) {
            let steps: u32 = std::iter::from_fn(|| game.take_turn()).map(|made| u32::from(made.steps)).sum();
            let finish = game.finish();
            assert_eq!(row[1..3], [Cell::from(finish.map(|it| it.turns)), finish.map(|_| steps).into()]);
        }
    }
}

/// The sheet's walk, steered by a copy of `greedy`, must take `greedy`'s exact mean and not its own.
#[test]
fn a_strategy_of_ones_own_plays_on_the_same_fair_dice() {
    fn greedy(turn: &hikers::Turn) -> &hikers::Move {
        turn.options.iter().min_by_key(|it| i32::from(it.from.row) - i32::from(it.to.row)).unwrap()
    }
    let setup = walk();
    let mut turns = Histogram::default();
    for game in hikers::Game::series(&setup, 9).take(20_000) {
        let mut own = game.clone();
        let mut usual = game;
        let mut dice = [Vec::new(), Vec::new()];
        while own
            .take_turn_with(|turn| {
                dice[0].push(turn.dice);
                greedy(turn)
            })
            .is_some()
        {}
        while usual
            .take_turn_with(|turn| {
                dice[1].push(turn.dice);
                turn.usual()
            })
            .is_some()
        {}
        assert!(dice[0].starts_with(&dice[1]) || dice[1].starts_with(&dice[0]));
        turns.record(own.finish().unwrap().turns);
    }
    assert!((turns.mean().unwrap() - 9.78229798687).abs() < 3.0 * turns.se().unwrap());
}

#[test]
fn stepping_through_races_gives_the_run_or_follows_ones_own_cards() {
    let named = |strategy| {
        let builder = race::Setup::builder().hands([Some(vec![H, H, I, X, X, CX])]);
        builder.strategies([strategy, race::Strategy::Best]).build().unwrap()
    };
    let random = named(race::Strategy::Random);
    let ordered = named(race::Strategy::Ordered);
    let wins = |cards: &[race::Gate]| {
        let wins = (0..2000).filter(|&index| {
            let mut race = race::Game::new(&random, 4, index);
            for instant in 0..6 {
                assert!(
                    race.outcome(0).is_none() && cards.get(instant).is_none_or(|&card| race.choose(0, card))
                );
                race.take_instant().unwrap();
            }
            assert!(!race.choose(0, X) && race.take_instant().is_none());
            race.outcome(0) == Some(Outcome::Won)
        });
        wins.count() as u64
    };
    let run = |setup: &race::Setup| {
        Run::new(setup.clone()).seed(4).games(2000).play().unwrap().count(0, Outcome::Won)
    };
    assert_eq!([wins(&[]), wins(&[H, H, I, X, X, CX])], [run(&random), run(&ordered)]);
    assert_ne!(run(&random), run(&ordered));
}

#[test]
fn a_repeated_flag_is_parsed_as_the_command_reads_it() {
    let play = |line: &str| line.parse::<Scenario>().unwrap().play(1, 500, Kernel::Vector);
    assert_eq!(play("walk --obstacles r5c5 --obstacles r7c3"), play("walk --obstacles r5c5,r7c3"));
    assert_ne!(play("walk --obstacles r5c5 --obstacles r7c3"), play("walk --obstacles r7c3"));
    assert_eq!(play("race --hand XXHHcXI --hand XIIIII"), play("race --hand XXHHcXI/XIIIII"));
    assert_eq!(play("walk --side 99 --side 4"), play("walk --side 4"));
}

#[test]
fn a_comparison_equals_the_commands_and_keeps_what_it_played_before_a_stop() {
    use hikers::{Arrangements, Factor, Strategy};
    let setup =
        hikers::Setup::builder().side(3).strategies([Strategy::Planner, Strategy::Random]).build().unwrap();
    let arrangements = Arrangements::new(&setup, 4).unwrap();
    let whole = arrangements.play(300, &()).unwrap();
    let line = "compare --side 3 --strategy planner,random --seed 4 --games 300";
    assert_same_tables(whole.tables(), "effects arrangements", line);
    assert!(whole.effect(Factor::Strategy(Strategy::Planner)).unwrap().worth > 0.3);

    struct StopHalfWay(AtomicBool);
    impl Watch for StopHalfWay {
        fn advance(&self, _: Stage, done: u64, total: u64) {
            assert_eq!(total, 1200);
            self.0.store(done >= 600, Relaxed);
        }
        fn wants_to_stop(&self) -> bool {
            self.0.load(Relaxed)
        }
    }
    let half = arrangements.play(300, &StopHalfWay(false.into())).unwrap();
    assert_eq!((half.ending(), half.effect(Factor::Order(0))), (Ending::Interrupted, None));
    let [whole, half] = [whole, half].map(|it| Vec::from_iter(it.tables()[1].rows()));
    assert!(
        half[..2] == whole[..2] && half[2..].iter().all(|row| row[3] == Cell::Count(0)) && half.len() == 4
    );

    let alone = Arrangements::new(&walk(), 4).unwrap_err();
    assert_eq!(alone, hikers::SetupError::NoOpponent);
}

#[test]
fn the_claims_on_any_set_ups_board_equal_the_commands() {
    let board = hikers::Setup::builder().side(4).players(3).level(2).first(2).edge(hikers::EdgeRule::Stop);
    let board = board.obstacles([Point { row: 3, col: 2 }]).build().unwrap();
    let claims = hikers::Claims::judge(&board, 3, Some(500), &()).unwrap();
    let line = "claims --side 4 --edge stop --obstacles r3c2 --seed 3 --games 500";
    assert_same_tables(claims.tables(), "claims rules", line);
    assert_eq!(hikers::Claims::judge(&board, 3, None, &AtomicBool::new(true)).err(), Some(RunError::Stopped));
}

#[test]
fn the_table_of_obstacles_equals_the_commands() {
    let run = Run::new(hikers::Setup::walk().side(3).build().unwrap()).seed(5).precision(0.5).with_exact();
    let (table, ending) = run.play_each_obstacle().unwrap();
    assert_same_tables(
        &[table],
        "obstacles",
        "walk --side 3 --each-obstacle --seed 5 --precision 0.5 --exact",
    );
    assert_eq!(ending, Ending::Reached);
    assert_eq!(run.watch(&AtomicBool::new(true)).play_each_obstacle().err(), Some(RunError::Stopped));
}
