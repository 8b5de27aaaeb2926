//! The kernel, on each instruction set by name, against the readable rules, race by race.

use std::ops::Range;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use super::Races;
use crate::base::rows::{Rows, Spelling};
use crate::base::simd::{self, Kernel};
use crate::base::watch::Meter;
use crate::games::engine::Games;
use crate::games::race::cards::{Cards, Deck};
use crate::games::race::gate::Gate;
use crate::games::race::setup::{self, Builder, Setup};
use crate::present::scenario::for_tests::race_setup;

/// Compares every seat's hand and outcome in every race, and all the counts.
fn assert_agreement(setup: &Setup, seed: u64, races: Range<u64>) {
    let with_matchups = setup.players() == 2 && setup.length <= Setup::LONGEST_PAIRED;
    let play = |level| {
        let spelling = Spelling { columns: vec![(",".into(), 0); 4], row_end: "\n", ..Spelling::default() };
        let mut rows = Rows::new([spelling]);
        let tally = Races { level, ..Races::new(setup, seed, Kernel::Rules, with_matchups) }.play(
            races.clone(),
            Some(&mut rows),
            &Meter::unwatched(),
        );
        (tally, String::from_utf8(rows.spelled().flatten().copied().collect()).unwrap())
    };
    let (wanted_tally, wanted) = play(None);
    assert!(wanted.lines().count() >= races.clone().count() * setup.players());
    for level in simd::levels() {
        let (tally, found) = play(Some(level));
        found.lines().zip(wanted.lines()).for_each(|(found, wanted)| assert_eq!(found, wanted, "{level:?}"));
        assert!(found == wanted && tally == wanted_tally, "{level:?}");
        // With no rows and no matchups, fewer seats are taken race by race.
        let counting = Races { level: Some(level), ..Races::new(setup, seed, Kernel::Rules, false) };
        let counts = counting.play(races.clone(), None, &Meter::unwatched());
        assert!(counts.seats == tally.seats && counts.hands == tally.hands, "{level:?}");
    }
}

prop_compose! {
    fn builders()(
        players in prop_oneof![Just(2), 3..=8usize],
        length in prop_oneof![3 => 1..=4usize, 1 => 5..=10usize].prop_map(|half| 2 * half),
        seats in prop::collection::vec(
            (select(setup::Strategy::ALL.to_vec()), prop::bool::weighted(0.3), prop::collection::vec(select(Gate::ALL.to_vec()), 20)),
            8,
        ),
        spare_cards in prop::option::of(prop::array::uniform4(prop_oneof![Just(0), 0..12u16, 0..2400u16])),
        pack in prop_oneof![3 => 0..8u8, 1 => 8..=200u8],
    ) -> Builder {
        use setup::Strategy::{Best, Expert, Ordered, Random};
        let seats = &seats[..players];
        // The policy for a long race with a finite deck takes too long to work out many times.
        let allows_best = players == 2 && (spare_cards.is_none() || length <= 6);
        let allows_expert = players == 2 && length <= 4;
        let is_allowed = |strategy| (strategy != Best || allows_best) && (strategy != Expert || allows_expert);
        let strategies = seats.iter().map(|seat| if is_allowed(seat.0) { seat.0 } else { Random });
        let hands = seats.iter().map(|(strategy, named, cards)| (*named || *strategy == Ordered).then(|| cards[..length].to_vec()));
        let just_enough = || seats.iter().flat_map(|seat| &seat.2[..length]);
        let deck = spare_cards.map(|spare| just_enough().fold(Cards(spare), |deck, &gate| deck.with(gate)));
        let deck = deck.map_or(Deck::Independent, Deck::Finite);
        Builder { players, length, strategies: strategies.collect(), hands: hands.collect(), deck, pack, each_hand: false }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_kernel_equals_the_rules(builder in builders(), seed: u64, first in 0..999_999_999_000u64, races in 1..600u64) {
        assert_agreement(&builder.build().unwrap(), seed, first..first + races);
    }
}

/// A deck of 33 rejects nearly half of its first draws, and one of 12 is dealt to its last card.
#[test]
fn rejected_draws_partial_groups_and_every_hand_equal_the_rules() {
    for (line, races) in [
        ("race", 1),
        ("race", 64),
        ("race", 257),
        ("race --players 5 --deck X=9,H=8,cX=15,I=1 --pack 3", 700),
        ("race --deck X=3,H=3,cX=3,I=3 --strategy best --pack 1", 700),
        ("race --length 10 --deck X=12,H=12,cX=6,I=6 --strategy random,best", 300),
        ("race --length 20 --strategy best --pack 2", 300),
        ("race --each-hand --deck X=4,H=4,cX=4,I=1", 70),
        ("race --length 2 --strategy expert", 300),
        ("race --length 4 --strategy best,expert --deck X=3,H=2,cX=3,I=1 --pack 1", 700),
        ("race --length 4 --strategy expert,ordered --hand dealt/cXcXHI --each-hand", 70),
    ] {
        assert_agreement(&race_setup(line), 2, 0..races);
    }
}

/// The widest vectors hold 2,048 races: here come a part of one, a whole one, and another part.
#[test]
fn every_lane_of_a_vector_equals_the_rules() {
    for line in [
        "race",
        "race --players 4 --pack 5 --length 4",
        "race --deck X=5,H=4,cX=5,I=3 --strategy best,random",
        "race --length 4 --strategy expert",
    ] {
        assert_agreement(&race_setup(line), 4, 1000..5000);
    }
}

#[test]
fn the_kernel_does_not_allocate_for_each_race() {
    for line in [
        "race",
        "race --players 4 --deck X=12,H=12,cX=6,I=6",
        "race --strategy best,random --hand dealt/XXHHcXI",
        "race --strategy expert --length 4",
    ] {
        let setup = race_setup(line);
        for level in simd::levels() {
            let races = Races { level: Some(level), ..Races::new(&setup, 3, Kernel::Rules, false) };
            let allocations = |games| {
                allocation_counter::measure(|| drop(races.play(0..games, None, &Meter::unwatched())))
                    .count_total
            };
            // The first race also works out the policy of `best` or `expert`.
            allocations(1);
            assert_eq!(allocations(1), allocations(50_000), "{line}");
        }
    }
}
