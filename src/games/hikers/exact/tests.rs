//! The solvers against each other, on boards where games last far too long to simulate.

use super::solved::Solver;
use super::*;
use crate::games::hikers::board::Board;
use crate::present::scenario::for_tests::hikers_setup;

/// A roof with its top on this point and arms of this length. Hikers who head forward gather under it.
fn under_a_roof(side: u8, top: Point, arms: i8) -> Setup {
    let board = Board::new(side, []);
    let points = (0..=arms).flat_map(|down| [top.q, top.q + down].map(|q| Point { r: top.r - down, q }));
    let names: Vec<String> = points.map(|point| board.name(point).to_string()).collect();
    hikers_setup(&format!("walk --side {side} --obstacles {}", names.join(",")))
}

fn solved(setup: &Setup) -> Solution {
    solve(setup, &()).unwrap()
}

/// Most of this mass lies in the tail that is covered in leaps, while the means come from elimination.
#[test]
fn long_tails_add_up_to_the_means_and_the_spread() {
    let solution = solved(&under_a_roof(10, Point { r: 8, q: -4 }, 13));
    let means = solution.means.unwrap();
    assert!(means[0] > 2000.0, "{means:?}");
    for (measure, mean) in Measure::ALL.into_iter().zip(means) {
        let chances = solution.distribution(measure, (40.0 * mean) as u32, &()).unwrap();
        let moment = |power| {
            (0..).zip(&chances).map(|(value, chance)| f64::from(value).powi(power) * chance).sum::<f64>()
        };
        assert!((moment(0) - 1.0).abs() < 1e-10 && (moment(1) / mean - 1.0).abs() < 1e-9, "{measure:?}");
        if measure == Measure::Turns {
            assert!(((moment(2) - mean * mean).sqrt() / solution.sd().unwrap() - 1.0).abs() < 1e-8);
        }
    }
}

#[test]
fn a_mean_of_millions_has_its_percentiles_past_the_cap() {
    let setup = under_a_roof(18, Point { r: 16, q: -8 }, 25);
    let solution = solved(&setup);
    let turns = solution.turns(0, setup.max_turns, &()).unwrap();
    assert!(solution.dead_end.is_none() && solution.means.unwrap()[0] > 1e6);
    assert!(turns.percentile(50).is_none() && turns.cut.unwrap().late > 0.5);
}

#[test]
fn sweeps_agree_with_elimination_on_a_mean_of_millions() {
    let solution = solved(&under_a_roof(18, Point { r: 16, q: -8 }, 25));
    let chain = &solution.board().unwrap().chain;
    let solver = Solver { chain, eliminated: None, watch: &() };
    let [swept] = solver.totals(|_| [1.0]).unwrap()[chain.start];
    assert!((swept / solution.means.unwrap()[0] - 1.0).abs() < 1e-10, "{swept} {:?}", solution.means);
}

#[test]
fn the_turns_from_a_point_are_those_of_a_walk_that_starts_there() {
    let setup = hikers_setup("walk --obstacles r1c0,r2c1,r2c2,r3c0,r3c1,r1c2,r0c1");
    let solution = solved(&setup);
    let board = setup.board(0);
    let mut cut_off = 0;
    for point in board.standing_points() {
        let line =
            format!("walk --obstacles r1c0,r2c1,r2c2,r3c0,r3c1,r1c2,r0c1 --start {}", board.name(point));
        let expected = solved(&hikers_setup(&line)).means.map(|[turns, ..]| turns);
        assert_eq!(solution.turns_from(point), expected);
        cut_off += usize::from(expected.is_none());
    }
    assert!(cut_off > 0 && solution.dead_end.is_none());
}

#[test]
fn games_that_freeze_count_in_no_mean() {
    let solution = solved(&hikers_setup("hikers --players 1 --pawns 2 --obstacles r8c1,r9c1"));
    let chances = solution.distribution(Measure::Turns, 10_000, &()).unwrap();
    let ends: f64 = chances.iter().sum();
    let turns: f64 = (0..).zip(&chances).map(|(turns, chance)| f64::from(turns) * chance).sum();
    assert!(solution.never > 0.004 && (solution.never - (1.0 - ends)).abs() < 1e-10);
    assert!((solution.means.unwrap()[0] - turns / ends).abs() < 1e-9);
}

/// The twin names each placement's obstacles, and goes as far in every distribution.
#[test]
fn drawn_obstacles_give_the_mean_of_the_boards_that_name_them() {
    for flags in ["--strategy greedy", "--edge stop --blocked stop", "--strategy random --blocked stay"] {
        let setup = hikers_setup(&format!("walk --side 3 --obstacles r5c1,r4c2 --drawn 2 {flags}"));
        let names: Vec<_> = setup.drawable.iter().map(|&point| setup.board(0).name(point)).collect();
        let pairs = names.iter().enumerate().flat_map(|(at, a)| names[..at].iter().map(move |b| (a, b)));
        let named =
            |(a, b)| solved(&hikers_setup(&format!("walk --side 3 --obstacles r5c1,r4c2,{a},{b} {flags}")));
        let found = solved(&setup);
        let boards = pairs.map(named).collect::<Vec<_>>();
        assert_eq!((found.placements(), boards.len()), (Some(136), 136));
        let mean = |of: &dyn Fn(&Solution) -> f64| boards.iter().map(of).sum::<f64>() / 136.0;
        assert!(found.never > 0.001 && (found.never - mean(&|board| board.never)).abs() < 1e-14, "{flags}");
        for measure in Measure::ALL {
            let total = mean(&|board| board.means.map_or(0.0, |means| means[measure as usize] * board.ends));
            assert!((found.means.unwrap()[measure as usize] * found.ends - total).abs() < 1e-10, "{flags}");
            let chances = |solution: &Solution| solution.distribution(measure, 200, &()).unwrap();
            let each: Vec<_> = boards.iter().map(chances).collect();
            for (value, chance) in chances(&found).into_iter().enumerate() {
                let expected = each.iter().map(|chances| chances[value]).sum::<f64>() / 136.0;
                assert!((chance - expected).abs() < 1e-13, "{flags}: {measure:?} {value}");
            }
        }
    }
}

#[test]
fn moments_are_those_of_the_distribution_within_the_cap() {
    for (line, known) in [
        ("walk --obstacles r3c4,r6c1,r7c1,r8c0 --strategy greedy --max-turns 1e6", 3),
        ("walk --side 3 --obstacles r5c1,r5c2 --drawn 1", 3),
        ("walk --side 4 --level 2 --max-turns 12", 1),
    ] {
        let setup = hikers_setup(line);
        let found: Vec<_> = moments::if_quick(&setup).unwrap().moments.into_iter().flatten().collect();
        assert_eq!(found.len(), known, "{line}");
        for (measure, moments) in Measure::ALL.into_iter().zip(found) {
            let chances = solved(&setup)
                .distribution(measure, if known == 1 { setup.max_turns } else { 50_000 }, &())
                .unwrap();
            let sum = |power| {
                (0..).zip(&chances).map(|(it, chance)| f64::from(it).powi(power) * chance).sum::<f64>()
            };
            for (power, moment) in (1..).zip(moments) {
                assert!((moment * sum(0) / sum(power) - 1.0).abs() < 1e-5, "{line}: {measure:?} {power}");
            }
        }
    }
    let is_quick = |line| moments::if_quick(&hikers_setup(line)).is_some();
    assert_eq!(
        ["hikers --players 1 --pawns 2", "hikers --players 1 --pawns 3", "walk --level 3"].map(is_quick),
        [true, false, false]
    );
}
