//! Bad input is refused before any game, and bad luck is reported as such.

use crate::common::{command, finish, number, refusal, run, table, unwrapped};

#[test]
fn a_refusal_names_the_value_and_the_fix() {
    for (line, words) in [
        ("walk --obstacles r5c11", ["r5c11", "columns 0 to 10"]),
        ("walk --obstacles r0c2", ["r0c2", "free point"]),
        ("hikers --obstacles r6c9", ["r6c9", "free point"]),
        ("walk --obstacles r0c0", ["r0c0", "corner"]),
        ("walk --start r10c2", ["r10c2", "goal line"]),
        ("walk --start 5,5", ["\"5,5\"", "r5c5"]),
        ("walk --side 31", ["\"31\"", "2 to 30"]),
        ("walk --side -3", ["\"-3\"", "2 to 30"]),
        ("walk --rose 654321", ["654321", "123456"]),
        ("walk --strategy gredy", ["gredy", "did you mean greedy"]),
        ("walk --strategy greedy,random", ["walk has one hiker", "--strategy \"greedy|random\""]),
        ("walk --games 0", ["\"0\"", "1 to 1,000,000,000,000"]),
        ("walk --games 1.5", ["\"1.5\"", "whole number"]),
        ("walk --seed 18446744073709551616", ["18446744073709551616", "0 to"]),
        ("walk --threads 1025", ["1025", "1 to 1,024"]),
        ("walk --precision 0", ["\"0\"", "0.01"]),
        ("walk --level 2 --drawn 1", ["--level 2", "give one of them"]),
        ("walk --drawn 62", ["62", "at most 61"]),
        ("walk --strategy planner --obstacles r9c1,r9c2,r9c3,r9c4,r9c5", ["cannot reach", "--obstacles"]),
        ("walk --table seats", ["seats", "summary"]),
        ("walk --table turns --table steps --format csv", ["turns, steps", "one table"]),
        ("walk --format xml", ["xml", "csv"]),
        ("walk --lang de", ["\"de\"", "en or fr"]),
        ("walk --sied 4", ["--sied", "--side"]),
        ("hikers --side 3 --pawns 4", ["4 pawns", "1 to 2"]),
        ("hikers --first 3", ["--first 3", "at most 2"]),
        ("hikers --first 0", ["\"0\"", "1 to 3"]),
        ("walk --edge mirrors", ["mirrors", "did you mean mirror"]),
        ("walk --blocked mirror", ["--blocked", "back, stay or stop"]),
        ("race --hand XHHcXI", ["X H H cX I", "6 instants"]),
        ("race --hand XHHcXIY", ["XHHcXIY", "X, H, cX and I"]),
        ("race --hand dealt/dealt/XXXXXX", ["3 hands", "--players"]),
        ("race --deck X=5,H=5", ["10 cards", "need 12"]),
        ("race --deck X=20,H=1 --hand HHXXXX", ["2 H", "has 1"]),
        ("race --players 3 --strategy best", ["not 3", "--players 2"]),
        ("race --strategy ordered", ["seat 1", "--hand"]),
        ("race --length 7", ["\"7\"", "6 or 8"]),
        ("race --each-hand --hand XXXXXX", ["--each-hand", "drop one"]),
        ("race --each-hand --table summary", ["summary", "--table hands"]),
        ("race --players 3 --table matchups", ["3 players", "2 --players"]),
    ] {
        let message = refusal(line);
        assert!(words.iter().all(|word| message.contains(word)), "{line}: {message}");
    }
}

#[test]
fn faults_come_together_and_in_the_users_language() {
    let message = refusal("walk --side 1 --games 0 --lang fr");
    assert_eq!(message.matches("erreur").count(), 2, "{message}");
    assert!(refusal("walk --lang fr --sied 4").contains("vouliez-vous dire --side"));
    assert!(refusal("walk --lang fr --side").contains("il manque la valeur"));
}

#[test]
fn a_run_that_finishes_no_game_stops_and_says_why() {
    let wall = "--obstacles r9c1,r9c2,r9c3,r9c4,r9c5 --games 1e12 --seed 1";
    for (line, games) in [
        (format!("walk {wall} --table games --format json"), "256 games"),
        (format!("walk {wall} --max-turns 1e6"), "20 games"),
        (format!("hikers --players 1 {wall}"), "256 games"),
    ] {
        let ran = run(&line);
        let message = unwrapped(&ran.stderr);
        assert_eq!((ran.code, ran.stdout.as_str()), (1, ""));
        assert!(message.contains(games) && message.contains("wall off the goal"), "{message}");
    }
}

#[test]
fn a_fifth_of_crowded_textbook_games_are_stuck_and_counted_apart() {
    let line = "hikers --players 3 --side 3 --level 3 --strategy textbook --games 4000 --seed 1";
    let tables = &crate::common::json(line)["tables"];
    let unfinished = tables["summary"][0]["unfinished"].as_f64().unwrap();
    assert!((0.17..0.23).contains(&(unfinished / 4000.0)));
    let last = tables["turns"].as_array().unwrap().last().unwrap();
    assert_eq!(last["at_most"], (4000.0 - unfinished) / 4000.0);
    assert_eq!(last["at_least"], (unfinished + last["count"].as_f64().unwrap()) / 4000.0);

    let ran = run(line);
    assert!(unwrapped(&ran.stdout).contains(&format!("({:.1}%)", unfinished / 40.0)), "{}", ran.stdout);
    assert!(ran.code == 0 && ran.stderr.contains("--max-turns"));
}

#[test]
fn the_smallest_runs_have_empty_cells_and_no_nan() {
    let one = table("walk --games 1 --seed 1").remove(0);
    assert!(one["sd"].is_empty() && one["ci_low"].is_empty() && one["mean"] == one["max"]);
    let none = table("walk --games 10 --max-turns 1 --seed 1").remove(0);
    assert_eq!([&none["games"], &none["unfinished"], &none["mean"], &none["p50"]], ["10", "10", "", ""]);
    let never = table("race --hand IIIIII/IIIIII --games 10 --seed 1").remove(0);
    assert!(never["ci_low"] == "0" && (number(&never, "ci_high") - 0.27753).abs() < 5e-6);

    for line in
        ["walk --games 1", "hikers --games 3 --max-turns 1", "race --games 1", "race --games 1 --each-hand"]
    {
        for format in ["text", "json"] {
            let written = crate::common::stdout(&format!("{line} --seed 1 --format {format}"));
            assert!(!written.contains("NaN") && !written.contains("inf "), "{written}");
        }
    }
}

#[test]
fn an_unknown_instruction_set_is_refused() {
    for line in ["walk", "race --format csv", "claims"] {
        let ran = finish(command(line).env("HASARD_SIMD", "avx3"));
        assert_eq!((ran.code, ran.stdout.as_str()), (2, ""), "{line}");
        let message = unwrapped(&ran.stderr);
        assert!(
            message.contains("HASARD_SIMD is \"avx3\"") && message.contains("avx2 or sse4.2"),
            "{message}"
        );
    }
}
