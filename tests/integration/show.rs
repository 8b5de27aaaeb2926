//! `hasard show`: the very game of a run, dictated chance, and the drawings.

use crate::common::{Row, counted, filled, json, number, refusal, run, stdout, table, unwrapped};

const FIRST_EXAMPLE: &str = "show race --strategy ordered --hand XIHHcXX --hand XHIHXcX";
const SEALED: &str = "show walk --obstacles r9c1,r9c2,r9c3,r9c4,r9c5 --seed 1";

fn column(rows: &[Row], name: &str) -> String {
    rows.iter().map(|row| row[name].as_str()).collect::<Vec<_>>().join(",")
}

#[test]
fn a_game_of_hikers_is_its_row_of_the_games_table() {
    for setup in
        ["walk", "walk --strategy random --level 3", "walk --max-turns 9", "hikers --players 3 --level 2"]
    {
        let games = table(&format!("{setup} --seed 7 --games 600 --table games"));
        for game in [1, 2, 3, 4, 512, 513, 600].map(|game| &games[game - 1]) {
            let line = format!("show {setup} --seed 7 --game {}", game["game"]);
            let moves = table(&line);
            if game["turns"].is_empty() {
                assert!(moves.len() == 9 && stdout(&line).contains("Unfinished after 9 turns"), "{line}");
                continue;
            }
            let total = |name| moves.iter().map(|row| number(row, name)).sum::<f64>();
            let found = [
                moves.len() as f64,
                total("steps"),
                total("rebounds"),
                number(&moves[moves.len() - 1], "seat"),
            ];
            assert_eq!(
                found,
                ["turns", "steps", "rebounds", "winner"].map(|name| number(game, name)),
                "{line}"
            );
        }
    }
}

#[test]
fn a_race_is_its_rows_of_the_games_table() {
    for (setup, seats) in [("race --strategy best", 2), ("race --players 4 --deck X=9,H=5,cX=9,I=5", 4)] {
        let games = table(&format!("{setup} --seed 7 --games 300 --table games"));
        for game in ["1", "2", "256", "257", "300"] {
            let instants = table(&format!("show {setup} --seed 7 --game {game}"));
            for seat in counted(seats, games.iter().filter(|row| row["game"] == game)) {
                let own: Vec<&Row> = instants.iter().filter(|row| row["seat"] == seat["seat"]).collect();
                let mut cards: Vec<&str> = own.iter().map(|row| row["played"].as_str()).collect();
                cards.sort_by_key(|card| ["X", "H", "cX", "I"].iter().position(|gate| gate == card));
                assert_eq!(cards.join(" "), seat["hand"]);
                assert_eq!(own[5]["token"] == "black", ["won", "shared"].contains(&seat["outcome"].as_str()));
            }
        }
    }
}

#[test]
fn the_last_game_of_the_longest_run_can_be_shown_and_rerun() {
    for game in ["walk", "hikers --level 3", "race"] {
        let first = filled(json(&format!("show {game} --game 1e12")));
        let rerun = first["rerun"].as_str().unwrap();
        assert!(rerun.ends_with("--game 1000000000000"));
        assert_eq!(json(rerun.strip_prefix("hasard ").unwrap()), first);
    }
    assert!(refusal("show walk --game 0").contains("--game"));
}

#[test]
fn every_seats_points_are_named_in_seat_ones_view() {
    let moves = table("show hikers --players 3 --level 2 --obstacles r5c5 --seed 1");
    assert!(moves.len() >= 3, "every seat moves");
    for (row, starts) in
        moves.iter().zip(["r0c1 r0c2 r0c3 r0c4", "r6c9 r7c8 r8c7 r9c6", "r6c0 r7c0 r8c0 r9c0"])
    {
        assert!(starts.contains(&row["from"]), "{row:?}");
    }
    for row in &moves {
        let path = row["path"].split_whitespace();
        let obstacles = row["obstacles"].split(' ');
        assert_eq!(path.clone().count() as f64, number(row, "steps"));
        assert_eq!(path.clone().last().unwrap_or(&row["from"]), row["to"]);
        assert_eq!(obstacles.clone().count(), 4);
        assert!(obstacles.into_iter().all(|obstacle| path.clone().all(|point| point != obstacle)));
    }
}

#[test]
fn dictated_moves_are_drawn_with_their_paths_and_rebounds() {
    let line = "show walk --side 3 --moves 5:2,2:3";
    assert_eq!(column(&table(line), "path"), "r1c1 r2c1,r1c1 r0c1 r1c2");
    let expected = "\
Turn 2: direction 2, 3 steps.
  r2c1 → r1c1 → r0c1* → r1c2, 1 rebound
r6         #   a   a   #
r5       .   .   .   .   .
r4     .   .   .   .   .   .
r3   #   .   .   .   .   .   #
r2     .   o   .   .   .   .
r1       .   1  [A]  .   .
r0         #   2*  .   #

Not home yet after 2 turns, 5 steps and 1 rebound.
";
    let text = stdout(line);
    assert!(text.ends_with(expected), "{text}");
}

#[test]
fn the_sheets_second_race_is_laid_out_as_its_table() {
    let line = "show race --strategy ordered --hand XIHHcXX/XcXHHIX --coins 1,0,1,1";
    let text = unwrapped(&stdout(line));
    assert!(
        text.contains("Seat 1 ○ X ● I→X ○ H ● H ● cX ● X ○ Seat 2 ○ X ● cX ● H ○ H ● I→X ○ X ●"),
        "{text}"
    );
    assert!(text.contains("Seat 2 wins"));
    assert_eq!(column(&table(line)[2..4], "gate"), "X,cX");
}

#[test]
fn fully_dictated_chance_needs_no_seed() {
    for line in [format!("{FIRST_EXAMPLE} --coins 0001"), "show walk --moves 6:6".into()] {
        let first = filled(json(&line));
        assert!(first["seed"].is_null());
        assert_eq!(json(first["rerun"].as_str().unwrap().strip_prefix("hasard ").unwrap()), first);
        assert_eq!(stdout(&line), stdout(&line));
        assert_eq!(run(&format!("{line} --format csv")).stderr, "");
    }
    for line in ["show walk --moves 6:1 --level 2", "show race --hand XXIIII/XIIIII --coins none"] {
        assert!(json(line)["seed"].is_string());
    }
}

#[test]
fn chance_that_does_not_fit_the_game_is_refused() {
    for (line, words) in [
        (format!("{FIRST_EXAMPLE} --coins 0,0,0"), "none is left for seat 2's H at instant 4"),
        (format!("{FIRST_EXAMPLE} --coins 0,0,0,1,1"), "5 coins, but this race tosses 4"),
        (format!("{FIRST_EXAMPLE} --coins 0,2"), "\"2\" is no coin"),
        ("show walk --start r9c3 --moves 5:1,6:2".into(), "home after move 1"),
        ("show walk --moves 5:2,7:1".into(), "\"7:1\" is no move"),
        ("show walk --moves ,".into(), "is no move"),
    ] {
        let message = refusal(&line);
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn an_endless_game_is_drawn_in_part_and_listed_in_full() {
    let text = stdout(SEALED);
    assert!(text.lines().count() < 700 && text.contains("Turn 10,000:") && text.contains("Unfinished"));
    assert_eq!(table(SEALED).len(), 10_000);
}

#[test]
fn every_size_fits_the_screen_in_both_languages() {
    let boards =
        [2, 9, 10, 18, 19, 30].map(|side| format!("hikers --players 3 --max-turns 60 --side {side}"));
    for setup in boards.into_iter().chain(["race --length 20 --players 8 --pack 200".into()]) {
        for lang in ["en", "fr"] {
            let text = stdout(&format!("show {setup} --seed 2 --lang {lang}"));
            assert!(text.lines().count() > 10, "{text}");
            assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
        }
    }
}

#[test]
fn a_move_that_a_house_rule_cuts_short_says_why() {
    for (flags, words) in [
        ("--start r2c1 --moves 2:5 --edge stop", "r2c1 → r1c1 → r0c1, stops at the edge"),
        ("--obstacles r2c4 --moves 6:5 --blocked stop", "r0c2 → r1c3, stops: the next point is blocked"),
        ("--obstacles r1c3 --moves 6:5 --blocked stay", "r0c2, stays: that way is blocked r"),
        (
            "--obstacles r1c3 --moves 6:5 --edge stop",
            "r0c2, stays: that way is blocked, and the edge is behind it",
        ),
        ("--obstacles r1c3 --moves 6:5 --edge back", "r0c2, stays: it is boxed in"),
        ("--moves 1:2 --edge back", "r0c2, stays: that way is off the board"),
    ] {
        let text = unwrapped(&stdout(&format!("show walk {flags}")));
        assert!(text.contains(words) && text.contains("House rules: "), "{flags}: {text}");
    }
}

#[test]
fn play_goes_round_from_the_first_seat() {
    let line = "show hikers --players 3 --first 3 --seed 1";
    assert!(column(&table(line), "seat").starts_with("3,1,2,3,1,2"));
    assert!(unwrapped(&stdout(line)).contains("Seat 3 moves first."));
}
