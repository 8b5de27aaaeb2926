//! Same seed, same bytes.

use std::fs;
use std::path::Path;

use crate::common::{command, counted, filled, finish, json, number, run, stdout, table};

/// Between them these use every kind of stream and draw. A released seed keeps its results, so a file
/// here changes only to correct a wrong result.
const PINNED: [(&str, &str); 15] = [
    ("walk", "walk --games 100000"),
    ("walk-long", "walk --side 30 --strategy random --games 5000"),
    ("walk-level-3", "walk --level 3 --strategy planner --games 20000"),
    ("walk-precision", "walk --precision 0.05"),
    ("hikers", "hikers --games 10000"),
    ("hikers-mixed", "hikers --players 3 --level 3 --strategy planner,random,textbook --games 3000"),
    ("race", "race --table hands --games 100000"),
    ("race-deck", "race --players 4 --deck X=12,H=12,cX=6,I=6 --hand XXHHcXI --pack 2 --games 50000"),
    ("race-best", "race --strategy best,random --games 50000"),
    (
        "race-expert",
        "race --length 4 --strategy expert,best --deck X=9,H=4,cX=6,I=5 --pack 1 --exact --games 50000",
    ),
    ("race-games", "race --players 3 --table games --games 10"),
    ("walk-observed", "walk --observed 12 8 15 7x4 21 5 9 34 6 11 13 4 18 10 8 26 14 --games 100"),
    (
        "sweep-differences",
        "walk --side 3..4 --strategy textbook|greedy --games 1500 --baseline strategy=textbook --exact",
    ),
    ("sweep-summary", "walk --side 3..4 --strategy textbook|greedy --games 1500 --table summary --exact"),
    (
        "sweep-precision",
        "walk --side 3..4 --strategy textbook|greedy --precision 1 --measure steps --games 9000",
    ),
];

#[test]
fn pinned_seeds_give_pinned_bytes_on_any_threads_and_instructions() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pinned");
    // The builds for other systems are held to this list too, so no file may be missing from it.
    assert_eq!(fs::read_dir(&folder).unwrap().count(), PINNED.len());
    for (name, line) in PINNED {
        let pinned = fs::read_to_string(folder.join(format!("{name}.csv"))).unwrap();
        let line = format!("{line} --seed 7 --format csv");
        for threads in [1, 2, 7] {
            assert_eq!(stdout(&format!("{line} --threads {threads}")), pinned, "{line} on {threads} threads");
        }
        for (name, value) in [("HASARD_PORTABLE", "1"), ("HASARD_SIMD", "avx2"), ("HASARD_SIMD", "sse4.2")] {
            assert_eq!(finish(command(&line).env(name, value)).stdout, pinned, "{line} with {name}={value}");
        }
    }
}

#[test]
fn a_short_run_is_the_start_of_a_long_one() {
    for game in ["walk", "walk --level 2", "hikers", "race --players 3 --deck X=9,H=9,cX=9,I=9"] {
        let games = |count: u32, threads: u32| {
            stdout(&format!("{game} --seed 0 --table games --format csv --games {count} --threads {threads}"))
        };
        let long = games(20_000, 7);
        let seats = if game.starts_with("race") { 3 } else { 1 };
        assert_eq!(long.lines().count(), 1 + 20_000 * seats, "{game}");
        assert_eq!(long, games(20_000, 1));
        for count in [1, 257, 4099] {
            let short = games(count, 2);
            assert_eq!(short.lines().count(), 1 + count as usize * seats, "{game}");
            assert!(long.starts_with(&short), "{game}");
        }
    }
}

#[test]
fn a_lower_cap_changes_only_the_games_that_it_cuts() {
    let games = |cap: u32| {
        counted(3000, table(&format!("walk --seed 1 --games 3000 --table games --max-turns {cap}")))
    };
    for (capped, free) in games(9).iter().zip(games(10_000)) {
        if number(&free, "turns") <= 9.0 {
            assert_eq!(*capped, free)
        } else {
            assert_eq!(capped["turns"], "")
        }
    }
}

#[test]
fn the_tables_asked_for_and_the_spelling_of_flags_change_nothing() {
    let all = json("race --seed 3 --games 5000 --table matchups --table games --table hands --table summary");
    assert_eq!(all["tables"]["hands"].as_array().unwrap().len(), 84);
    assert_eq!(all["tables"]["hands"], json("race --games 5k --seed 3")["tables"]["hands"]);
    assert_eq!(
        stdout("hikers --obstacles r5c5,r7c3 --level 2 --games 1000 --seed 3 --format json"),
        stdout(
            "hikers --format JSON --seed 3 --games 1.000 --drawn 2 --obstacles R7C3 --obstacles r5c5 --lang fr"
        ),
    );
}

#[test]
fn rerun_gives_the_same_tables_again() {
    for line in [
        "walk --precision 0.2 --side 4 --start r2c2 --rose 214365 --threads 3",
        "hikers --players 3 --drawn 5 --pawns 2 --strategy greedy,random,planner --max-turns 60 --games 500 --table games",
        "race --hand IHXXcXH --strategy ordered,best --deck X=5,H=5,cX=5,I=5 --pack 1 --games 999 --table matchups",
        "race --each-hand --length 4 --precision 0.02",
    ] {
        let first = filled(json(line));
        let rerun = first["rerun"].as_str().unwrap().strip_prefix("hasard ").unwrap();
        assert!(!rerun.contains("--precision") && !rerun.contains("--threads"), "{rerun}");
        assert_eq!(json(rerun), first);
    }
}

#[test]
fn a_drawn_seed_is_short_and_shown_beside_csv() {
    let ran = run("walk --games 1000 --format csv");
    let seed: u64 = ran.stderr.trim().strip_prefix("seed ").unwrap().parse().unwrap();
    assert!(seed < 1_000_000_000);
    assert_eq!(ran.stdout, stdout(&format!("walk --games 1000 --format csv --seed {seed}")));
}

#[test]
fn each_hands_row_is_the_run_with_that_hand() {
    let rest = "--deck X=4,H=4,cX=4,I=4 --strategy best,random --games 1000 --seed 8 --table hands";
    for mut row in counted(68, table(&format!("race --each-hand {rest}"))).into_iter().step_by(13) {
        let mut alone = table(&format!("race --hand {} {rest}", row["hand"].replace(' ', ""))).remove(0);
        // A named hand is held for sure.
        assert_eq!((alone.remove("dealt").unwrap().as_str(), row.remove("dealt").is_some()), ("1", true));
        assert_eq!(row, alone);
    }
}

#[test]
fn precision_stops_at_the_first_look_that_is_precise_enough() {
    let margin = |row: &crate::common::Row| (number(row, "ci_high") - number(row, "ci_low")) / 2.0;
    let stopped = table("walk --seed 5 --precision 0.14").remove(0);
    assert!(stopped["games"] == "12288" && margin(&stopped) <= 0.14, "{stopped:?}");
    assert!(margin(&table("walk --seed 5 --games 10240")[0]) > 0.14);
    let hands = counted(84, table("race --each-hand --seed 5 --precision 0.01"));
    assert!(hands.iter().all(|row| margin(row) <= 0.01));

    let short = run("walk --seed 5 --precision 100 --games 999");
    assert!(short.code == 0 && short.stderr.contains("ceiling of 999 games"), "{}", short.stderr);
    assert_eq!(run("walk --precision 1 --max-turns 1").code, 1);
}
