//! Each kernel, called by name, against the readable rules, game by game.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::{Hikers, MoveTable, Wanted, Way};
use crate::base::simd;
use crate::base::stream::{Purpose, Streams};
use crate::base::watch::{Meter, Stage, Watch};
use crate::games::hikers::board::Board;
use crate::games::hikers::builder::Builder;
use crate::games::hikers::dice::{Roll, roll_number};
use crate::games::hikers::game::Finish;
use crate::games::hikers::house_rules::HouseRules;
use crate::games::hikers::point::Rose;
use crate::games::hikers::series::SHARED_TURNS;
use crate::games::hikers::setup::Setup;
use crate::games::hikers::tally::Measure;
use crate::games::hikers::{series, strategy};
use crate::present::scenario::for_tests::hikers_setup;

fn kernels(setup: &Setup) -> Vec<Way> {
    let kernel = |level| {
        if setup.is_lone_on_one_board() {
            Way::Table(level, MoveTable::new(setup).into())
        } else {
            Way::Lanes(level)
        }
    };
    simd::levels().into_iter().map(kernel).collect()
}

/// The games by the readable rules, once every kernel has given the same.
fn agreed(setup: &Setup, seed: u64, games: Range<u64>) -> Vec<Option<Finish>> {
    let meter = Meter::unwatched();
    let play = |way| {
        Hikers { setup, streams: Streams::new(seed), way, watched: Measure::Turns }.ends(
            games.clone(),
            Wanted::EachGame,
            &meter,
        )
    };
    let rules = play(Way::Rules);
    for (index, kernel) in kernels(setup).into_iter().map(play).enumerate() {
        for (game, (found, wanted)) in
            kernel.each.iter().flatten().zip(rules.each.iter().flatten()).enumerate()
        {
            assert_eq!(found, wanted, "kernel {index}, game {game} of the chunk");
        }
        assert_eq!(kernel.tally, rules.tally);
    }
    // The table has a shorter way for counts alone.
    for way in kernels(setup).into_iter().filter(|_| setup.is_lone_on_one_board()) {
        let hikers = Hikers { setup, streams: Streams::new(seed), way, watched: Measure::Turns };
        assert_eq!(hikers.ends(games.clone(), Wanted::Counts, &meter).tally, rules.tally);
    }
    rules.each.unwrap()
}

prop_compose! {
    /// Obstacles are dense on small boards, where they box pawns in and seal goals.
    fn builders(players: Range<usize>, pawns: Range<usize>, drawn: Range<usize>)(
        side in prop_oneof![4 => 2..9u8, 1 => 9..17u8],
        rose in select(Rose::all().to_vec()),
        places in prop::collection::vec(any::<prop::sample::Index>(), 1..12),
        strategies in prop::collection::vec(select(strategy::Strategy::ALL.to_vec()), players),
        (pawns, drawn, own_start) in (pawns, drawn, any::<bool>()),
        rules in prop_oneof![1 => Just(HouseRules::default()), 2 => select(HouseRules::all().to_vec())],
        first in 0..6usize,
        max_turns in prop_oneof![1..60u32, Just(400), Just(1500)],
    ) -> Builder {
        let board = Board::new(side, []);
        let points: Vec<_> = board.points().filter(|&point| !board.is_blocked(point)).collect();
        let mut obstacles: Vec<_> = places.iter().take(2 * usize::from(side) - 2).map(|at| board.name(*at.get(&points))).collect();
        let start = obstacles.pop().filter(|_| own_start && pawns == 1 && strategies.len() == 1);
        let builder = Builder { start, rules, first: first % strategies.len(), ..Setup::builder() }.side(side).rose(rose).obstacles(obstacles).players(strategies.len());
        builder.strategies(strategies).pawns(pawns.min(usize::from(side) - 1)).drawn(drawn).max_turns(max_turns)
    }
}

fn valid(builders: impl Strategy<Value = Builder>) -> impl Strategy<Value = Setup> {
    builders.prop_filter_map("the choices fit together", |builder| builder.build().ok())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_table_equals_the_rules(setup in valid(builders(1..2, 1..2, 0..1)), seed: u64, first in 0..500_000_000_000u64, games in 1..700u64) {
        agreed(&setup, seed, first..first + games);
    }

    #[test]
    fn the_lanes_equal_the_rules(setup in valid(builders(1..4, 1..7, 0..7)), seed: u64, stream in 0..1_000_000_000u64, games in 1..150u64) {
        let first = stream * series::WALKS_PER_STREAM;
        agreed(&setup, seed, first..first + games);
    }

    /// Obstacles stand anywhere, so that pawns rebound on every edge and get boxed in.
    #[test]
    fn greedy_in_the_usual_game_equals_the_rules(
        players in 1..4usize,
        rose in select(Rose::all().to_vec()),
        places in prop::collection::vec(any::<prop::sample::Index>(), 0..10),
        drawn in 0..12usize,
        seed: u64,
    ) {
        let board = Board::new(5, []);
        let points: Vec<_> = board.points().filter(|&point| !board.is_blocked(point)).collect();
        let obstacles = places.iter().map(|at| board.name(*at.get(&points)));
        let builder = Setup::builder().players(players).rose(rose).obstacles(obstacles).drawn(drawn).max_turns(200);
        if let Ok(setup) = builder.build() {
            agreed(&setup, seed, 0..8);
        }
    }
}

#[test]
fn refilled_lanes_and_a_partial_last_group_equal_the_rules() {
    for (line, games) in
        [("walk", 5000), ("walk --level 3", 1001), ("hikers", 1001), ("hikers --players 3 --level 3", 1001)]
    {
        assert_eq!(agreed(&hikers_setup(line), 3, 0..games).len() as u64, games);
    }
}

#[test]
fn every_house_rule_and_first_seat_equals_the_rules() {
    for (rules, first) in
        HouseRules::all().into_iter().flat_map(|rules| [0, 1, 2].map(|first| (rules, first)))
    {
        let side = [3, 5, 8][first];
        let line = format!(
            "hikers --side {side} --players 3 --strategy greedy,random,planner --obstacles r2c0,r3c2 --level 2 --max-turns 300"
        );
        let setup = Builder { rules, first, ..hikers_setup(&line).to_builder() }.build().unwrap();
        assert!(agreed(&setup, 2, 0..20).iter().any(Option::is_some), "{rules:?}, {first}");
    }
}

#[test]
fn the_largest_boards_equal_the_rules() {
    agreed(&hikers_setup("walk --side 30 --strategy random"), 4, 0..600);
    agreed(&hikers_setup("hikers --side 30 --players 3 --pawns 2 --drawn 100"), 4, 0..70);
    agreed(&hikers_setup("hikers --side 30 --pawns 29 --strategy greedy,textbook"), 4, 0..2);
    agreed(&hikers_setup("hikers --side 7 --players 3 --pawns 6 --level 3"), 4, 0..100);
}

#[test]
fn a_boxed_in_pawn_stays_in_every_kernel() {
    for drawn in [0, 1] {
        let line = format!(
            "walk --start r5c5 --obstacles r5c4,r5c6,r6c4,r4c5,r6c5,r4c4 --max-turns 50 --drawn {drawn}"
        );
        assert_eq!(agreed(&hikers_setup(&line), 5, 0..70), [None; 70]);
    }
    // Boxed in along one line only, these pawns get home, and their steps show each turn that they stayed.
    let half_boxed = hikers_setup("hikers --obstacles r1c1,r1c2,r1c4 --strategy random,textbook");
    assert!(agreed(&half_boxed, 5, 0..200).iter().all(Option::is_some));
}

#[test]
fn a_rejected_byte_costs_no_turn() {
    let opens_rejected = |purpose, seed| {
        roll_number(rand::Rng::next_u64(&mut Streams::new(seed).open(purpose, 0)) as u8) == Roll::COUNT
    };
    for (line, purpose) in [("walk", Purpose::Walks), ("hikers", Purpose::Game)] {
        let seed = (0..).find(|&seed| opens_rejected(purpose, seed)).unwrap();
        agreed(&hikers_setup(line), seed, 0..1);
    }
}

#[test]
fn packed_counters_spill_for_games_of_thousands_of_turns() {
    let games =
        |flags| agreed(&hikers_setup(&format!("walk --side 30 --strategy random{flags}")), 6, 0..1100);
    assert!(games("").iter().flatten().any(|finish| finish.turns > SHARED_TURNS && finish.steps >= 1 << 13));
    assert!(games(" --max-turns 1500").contains(&None));
}

#[test]
fn a_win_on_the_last_turn_allowed_is_a_win() {
    for (line, seed) in [("walk", 7), ("hikers --players 3", 7), ("walk --side 30 --strategy random", 8)] {
        let free = agreed(&hikers_setup(line), seed, 0..20);
        let (game, longest) =
            free.iter().flatten().enumerate().max_by_key(|(_, finish)| finish.turns).unwrap();
        let capped = |cap: u32| agreed(&hikers_setup(&format!("{line} --max-turns {cap}")), seed, 0..20);
        assert_eq!(capped(longest.turns), free);
        assert_eq!(capped(longest.turns - 1)[game], None);
    }
}

#[test]
fn no_kernel_allocates_for_each_game() {
    for line in [
        "walk",
        "hikers --level 3",
        "hikers --side 8 --players 3 --pawns 2 --strategy planner,random,textbook",
    ] {
        let setup = hikers_setup(line);
        for way in kernels(&setup) {
            let hikers = Hikers { setup: &setup, streams: Streams::new(9), way, watched: Measure::Turns };
            // The first game also makes the planner's plan.
            hikers.ends(0..1, Wanted::Counts, &Meter::unwatched());
            let allocations = allocation_counter::measure(|| {
                drop(hikers.ends(0..5000, Wanted::Counts, &Meter::unwatched()))
            })
            .count_total;
            assert!(allocations < 30, "{line}: {allocations}");
        }
    }
}

#[test]
fn games_that_are_given_up_early_are_those_that_the_rules_never_finish() {
    for line in ["hikers --side 3 --players 1 --drawn 7", "hikers --side 3 --players 3 --first 3 --drawn 8"] {
        let games = agreed(&hikers_setup(&format!("{line} --max-turns 5000")), 1, 0..40);
        assert!(games.contains(&None) && games.iter().any(Option::is_some), "{line}");
    }
}

/// The lanes ask the watch once in every few turns, which counts their work with no clock.
#[test]
fn a_stuck_game_is_not_played_to_a_high_cap() {
    struct Asked(AtomicU64);
    impl Watch for Asked {
        fn wants_to_stop(&self) -> bool {
            self.0.fetch_add(1, Relaxed) > 10_000
        }
    }
    for line in [
        "hikers --players 1 --pawns 2 --obstacles r8c1,r9c1",
        "walk --drawn 30",
        "hikers --side 3 --players 3 --drawn 8",
    ] {
        let setup = hikers_setup(&format!("{line} --max-turns 1e6"));
        let asked = Asked(0.into());
        let hikers = Hikers {
            setup: &setup,
            streams: Streams::new(1),
            way: kernels(&setup).pop().unwrap(),
            watched: Measure::Turns,
        };
        let meter = Meter::new(&asked, Stage::Playing, 0);
        let games = if setup.drawn == 0 { 1000 } else { 20 };
        let tally = hikers.ends(0..games, Wanted::Counts, &meter).tally;
        assert!(
            tally.games() == games && tally.unfinished > 0,
            "{line}: {} of {}",
            tally.unfinished,
            tally.games()
        );
    }
}
