//! Simulated values against independent ones, with fixed seeds.

use crate::common::{Row, counted, number, reference, table};
use statrs::distribution::{ChiSquared, ContinuousCDF};

/// A right program is this many standard errors out about once in 150,000 comparisons.
const LIMIT: f64 = 4.5;

fn assert_near(found: f64, wanted: f64, se: f64, what: &str) {
    assert!((found - wanted).abs() <= LIMIT * se, "{what}: {found}, not {wanted} ± {se}");
}

/// A chance of 0 has no error, so it must be met exactly.
fn assert_share(hits: f64, games: f64, chance: f64, what: &str) {
    assert_near(hits / games, chance, (chance * (1.0 - chance) / games).sqrt(), what);
}

/// The flags for the cells of `row` that are not empty.
fn flags(row: &Row, names: &[&str]) -> String {
    let given = names.iter().filter(|&&name| !row[name].is_empty());
    given.map(|&name| format!(" --{name} {}", row[name].replace(' ', ","))).collect()
}

#[test]
fn one_players_means_are_the_exact_ones() {
    for wanted in reference("one-player-means.csv") {
        let game = if wanted["pawns"] == "1" {
            "walk --games 1M"
        } else {
            "hikers --players 1 --pawns 2 --games 200k"
        };
        let line = format!("{game} --seed 1{}", flags(&wanted, &["side", "rose", "obstacles", "strategy"]));
        for found in counted(3, table(&line)) {
            assert_near(
                number(&found, "mean"),
                number(&wanted, &found["measure"]),
                number(&found, "se"),
                &line,
            );
        }
    }
}

#[test]
fn the_lone_hikers_distributions_are_the_exact_ones() {
    let games = 10_000_000.0;
    for measure in ["turns", "steps"] {
        let found = table(&format!("walk --games {games} --seed 2 --table {measure}"));
        let mut distance = 0.0;
        let mut cells = 0.0;
        for wanted in reference(&format!("walk-{measure}.csv")) {
            let row = found.iter().find(|row| row[measure] == wanted[measure]);
            let count = row.map_or(0.0, |row| number(row, "count"));
            let expected = games * number(&wanted, "chance");
            assert!(expected > 0.0 || count == 0.0, "{wanted:?}");
            if expected >= 10.0 {
                (distance, cells) = (distance + (count - expected).powi(2) / expected, cells + 1.0);
            }
        }
        let chance = ChiSquared::new(cells).unwrap().sf(distance);
        assert!(
            cells > 50.0 && (1e-4..1.0 - 1e-4).contains(&chance),
            "{measure}: {distance} over {cells} values"
        );
    }
}

#[test]
fn the_whole_game_agrees_with_another_program() {
    // The reference is itself a simulation, of five million games.
    let games = 250_000.0;
    let both_errors = f64::sqrt(1.0 + 250_000.0 / 5e6);
    for wanted in reference("hikers-games.csv") {
        let line = format!("hikers --games {games} --seed 3{}", flags(&wanted, &["players", "level"]));
        let tables = &crate::common::json(&line)["tables"];
        for found in counted(3, tables["summary"].as_array().unwrap()) {
            let [mean, se] = ["mean", "se"].map(|column| found[column].as_f64().unwrap());
            assert_near(mean, number(&wanted, found["measure"].as_str().unwrap()), se * both_errors, &line);
        }
        for found in counted(wanted["players"].parse().unwrap(), tables["seats"].as_array().unwrap()) {
            let share = number(&wanted, &format!("seat_{}", found["seat"]));
            assert_share(found["wins"].as_f64().unwrap(), games, share, &line);
        }
    }
}

#[test]
fn every_hand_is_dealt_and_ends_as_often_as_it_should() {
    let games = 20_000_000.0;
    let found = table(&format!("race --table hands --games {games} --seed 4"));
    let wanted = reference("race-hands.csv");
    assert_eq!(found.len(), wanted.len());
    for (found, wanted) in found.iter().zip(&wanted) {
        assert_eq!(found["hand"], wanted["hand"]);
        assert!((number(found, "dealt") - number(wanted, "dealt")).abs() < 1e-12);
        assert_share(number(found, "games"), games, number(wanted, "dealt"), &found["hand"]);
        for outcome in ["won", "shared", "lost", "nobody"] {
            assert_share(
                number(found, outcome),
                number(found, "games"),
                number(wanted, outcome),
                &found["hand"],
            );
        }
    }
}

#[test]
fn every_named_hand_wins_as_often_as_it_should_at_random_and_at_best() {
    for (strategy, column) in [("random", "won"), ("best,random", "best_won")] {
        let found = table(&format!("race --each-hand --strategy {strategy} --games 100k --seed 5"));
        assert_eq!(found.len(), 84);
        for (found, wanted) in found.iter().zip(reference("race-hands.csv")) {
            assert_share(number(found, "won"), 1e5, number(&wanted, column), &found["hand"]);
        }
    }
}

#[test]
fn other_races_end_as_often_as_they_should() {
    for wanted in reference("race-setups.csv") {
        let line = format!(
            "race --games 4M --seed 6{}",
            flags(&wanted, &["players", "length", "deck", "pack", "hand"])
        );
        for found in &table(&line)[..4] {
            assert_share(number(found, "count"), 4e6, number(&wanted, &found["outcome"]), &line);
        }
    }
}

/// The figures come from another program, and are good to ±0.003.
#[test]
fn the_first_movers_wins_depend_on_its_seat() {
    for (board, wanted) in [("--side 4 --rose 214356", [0.494, 0.544]), ("--obstacles r2c1", [0.659, 0.369])]
    {
        for (seat, wanted) in wanted.into_iter().enumerate() {
            let line = format!("hikers {board} --first {} --games 100k --seed 1 --table seats", seat + 1);
            assert_near(number(&table(&line)[seat], "share"), wanted, 0.002, &line);
        }
    }
}
