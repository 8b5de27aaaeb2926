//! `compare` and `--each-obstacle`.

use crate::common::{Row, counted, filled, json, number, refusal, run, stdout, table, unwrapped};

const WALL: &str = "--obstacles r9c1,r9c2,r9c3,r9c4,r9c5";
/// Quick to play.
const SMALL: &str = "--side 3 --seed 1 --games 400";

fn arrangements(flags: &str) -> Vec<Row> {
    table(&format!("compare {flags} --table arrangements"))
}

#[test]
fn the_first_mover_wins_as_often_as_an_independent_program_found() {
    for (board, expected) in [
        ("", [0.509, 0.526]),
        ("--side 4 --rose 214356", [0.494, 0.544]),
        ("--obstacles r2c1", [0.659, 0.369]),
    ] {
        let rows = counted(2, arrangements(&format!("{board} --seed 1 --games 1e5")));
        for ((row, expected), seat) in rows.iter().zip(expected).zip(1..) {
            assert_eq!(row["first"], seat.to_string());
            // Those figures are good to 0.3 points, and these have a standard error of 0.16.
            assert!((number(row, &format!("win_rate_{seat}")) - expected).abs() < 0.006, "{board}: {row:?}");
        }
    }
}

#[test]
fn each_arrangement_is_the_run_of_hikers_with_its_strategies_first_seat_and_seed() {
    let board = "--side 3 --players 3 --level 2 --edge back --max-turns 30 --games 200";
    let rows = counted(9, arrangements(&format!("{board} --strategy greedy,planner,greedy --seed 1")));
    for row in &rows {
        let strategy = &row["strategy"];
        let first = &row["first"];
        let seed = &row["seed"];
        let seats = table(&format!(
            "hikers {board} --strategy {strategy} --first {first} --seed {seed} --table seats"
        ));
        for seat in counted(3, &seats) {
            assert_eq!(row[&format!("win_rate_{}", seat["seat"])], seat["share"]);
        }
        let won: f64 = seats.iter().map(|seat| number(seat, "wins")).sum();
        assert_eq!([number(row, "games"), number(row, "unfinished")], [200.0, 200.0 - won]);
        assert!(number(row, "seed") < 1e11 && rows.iter().filter(|it| it["seed"] == *seed).count() == 1);
    }
}

#[test]
fn the_order_in_which_strategies_are_named_changes_no_arrangement() {
    let sorted = |names| {
        let mut rows = counted(18, arrangements(&format!("{SMALL} --players 3 --strategy {names}")));
        rows.sort();
        rows
    };
    assert_eq!(sorted("random,greedy,planner"), sorted("planner,random,greedy"));
}

#[test]
fn an_effect_is_the_mean_of_the_arrangements_with_their_summed_variances() {
    let flags = format!("{SMALL} --players 3 --strategy greedy,textbook,greedy --max-turns 30");
    let effects = table(&format!("compare {flags}"));
    let played = counted(9, arrangements(&flags));
    let names: Vec<String> = effects.iter().map(|row| format!("{} {}", row["effect"], row["of"])).collect();
    assert_eq!(
        names.join(","),
        "strategy greedy,strategy textbook,seat 1,seat 2,seat 3,order 1,order 2,order 3"
    );
    for effect in effects {
        let mut mean = 0.0;
        let mut variance = 0.0;
        for row in &played {
            let round = &[1, 2, 3, 1, 2][number(row, "first") as usize - 1..];
            let seats: Vec<usize> = match &*effect["effect"] {
                "seat" => vec![number(&effect, "of") as usize],
                "order" => vec![round[number(&effect, "of") as usize - 1]],
                _ => (1..)
                    .zip(row["strategy"].split(','))
                    .filter(|it| it.1 == effect["of"])
                    .map(|it| it.0)
                    .collect(),
            };
            let won: f64 = seats.iter().map(|seat| number(row, &format!("win_rate_{seat}"))).sum();
            let weight = 1.0 / (9 * seats.len()) as f64;
            mean += weight * won;
            variance += weight * weight * won * (1.0 - won) / 400.0;
        }
        for (column, errors) in [("win_rate", 0.0), ("ci_low", -1.959964), ("ci_high", 1.959964)] {
            assert!((number(&effect, column) - mean - errors * variance.sqrt()).abs() < 1e-8, "{effect:?}");
        }
    }
}

#[test]
fn a_comparison_reruns_on_any_threads() {
    let first =
        filled(json("compare --side 3 --games 300 --strategy random,greedy --blocked stay --threads 1"));
    assert_eq!(json(first["rerun"].as_str().unwrap().strip_prefix("hasard ").unwrap()), first);
}

#[test]
fn a_comparison_leads_with_its_answer_on_one_screen() {
    for (lang, answer) in [("en", "The best strategy is planner"), ("fr", "prévoyante")] {
        let text =
            stdout(&format!("compare {SMALL} --players 3 --strategy random,textbook,planner --lang {lang}"));
        let opening = unwrapped(text.split("\n\n").next().unwrap());
        assert!(opening.contains(answer), "{text}");
        assert!(text.lines().count() < 24 && text.lines().all(|line| line.chars().count() <= 80), "{text}");
    }
    let said = |flags| unwrapped(&stdout(&format!("compare --seed 1 {flags}")));
    assert!(said("--games 500 --obstacles r2c1").contains("The best seat is seat 1, worth +1"));
    assert!(said("--games 500 --players 3").contains("No seat is clearly the best"));
    assert!(said("--games 500 --max-turns 50").contains("Every figure is lowered"));
    assert!(said("--games 1").contains("too few"));
    assert!(said("--games 100 --max-turns 1").contains("No game finished"));
}

#[test]
fn a_comparison_says_what_matters_most_or_that_it_cannot_tell() {
    for (flags, said) in [
        ("--strategy greedy,random --games 2000", "The strategy matters most: "),
        ("--obstacles r2c1 --games 2000", "With one strategy for all, the seat matters most: "),
        ("--side 3 --pawns 1 --games 50", ": these games cannot tell which."),
    ] {
        let text = unwrapped(&stdout(&format!("compare --seed 1 {flags}")));
        assert!(text.contains(said), "{text}");
    }
    let effects = table("compare --seed 1 --obstacles r2c1 --games 2000");
    let seats: Vec<_> = effects.iter().filter(|row| row["effect"] == "seat").collect();
    let spread = 100.0 * (number(seats[0], "win_rate") - number(seats[1], "win_rate"));
    let text = unwrapped(&stdout("compare --seed 1 --obstacles r2c1 --games 2000"));
    assert!(text.contains(&format!("the seat matters most: {spread:.1}")), "{text}");
}

#[test]
fn a_walled_seat_loses_every_game_and_a_planner_may_not_take_it() {
    let text = unwrapped(&stdout(&format!("compare {WALL} --games 100 --seed 1")));
    assert!(text.contains("seat 2, worth +50.0 points") && text.contains("Seat 1 can never win"), "{text}");
    let message = refusal(&format!("compare {WALL} --strategy greedy,planner"));
    assert!(message.contains("each seat") && message.contains("planner in seat 1"), "{message}");
}

#[test]
fn a_comparison_in_which_nobody_can_win_is_given_up() {
    let ran = run("compare --side 2 --obstacles r1c1,r1c2,r2c1,r2c2,r2c3,r3c1,r3c2 --format csv --seed 1");
    assert_eq!((ran.code, ran.stdout.as_str()), (1, ""), "{}", ran.stderr);
}

#[test]
fn a_comparison_refuses_one_player_and_the_flags_of_a_single_run() {
    assert!(refusal("compare --players 1").contains("2 or 3"));
    for flag in ["--first 2", "--precision 1", "--exact", "--each-obstacle", "--shard 1/2"] {
        assert!(refusal(&format!("compare {flag}")).contains(flag.split(' ').next().unwrap()));
    }
}

/// The row that the run with this point added would make.
fn own_run(line: &str, named: &str, point: &str) -> Row {
    let line = format!("{line} --obstacles {named}{point}");
    let turns = &table(&line)[0];
    let seat = &table(&format!("{line} --table seats"))[0];
    let of_turns = [("games", "games"), ("unfinished", "unfinished"), ("turns", "mean"), ("exact", "exact")];
    let of_turns = of_turns.into_iter().chain([("turns_ci_low", "ci_low"), ("turns_ci_high", "ci_high")]);
    let of_seat = [("win_rate", "share"), ("win_rate_ci_low", "ci_low"), ("win_rate_ci_high", "ci_high")];
    let cells = of_turns
        .map(|(to, from)| (to, turns.get(from)))
        .chain(of_seat.map(|(to, from)| (to, seat.get(from))));
    cells
        .filter_map(|(to, cell)| Some((to.into(), cell?.clone())))
        .chain([("point".into(), point.into())])
        .collect()
}

#[test]
fn each_obstacles_row_is_the_run_with_that_point_added() {
    for line in [
        "hikers --side 2 --seed 3 --games 300 --first 2 --level 2 --blocked stop --max-turns 20",
        "hikers --side 2 --seed 3 --players 1 --precision 0.5 --exact",
    ] {
        let rows = table(&format!("{line} --obstacles r2c2 --each-obstacle"));
        let points: Vec<&str> = rows.iter().map(|row| &*row["point"]).collect();
        assert_eq!(points, ["r1c1", "r1c2", "r2c1", "r2c3", "r3c1", "r3c2"]);
        rows.iter().for_each(|row| assert_eq!(*row, own_run(line, "r2c2,", &row["point"])));
    }
}

#[test]
fn one_obstacle_moves_seat_one_from_a_third_to_two_thirds() {
    let rows = counted(61, table("hikers --each-obstacle --seed 1 --games 2000"));
    for (point, expected) in [("r9c2", 0.33), ("r2c1", 0.659)] {
        let row = rows.iter().find(|row| row["point"] == point).unwrap();
        assert!((number(row, "win_rate") - expected).abs() < 0.035, "{row:?}");
    }
}

#[test]
fn the_obstacle_that_closes_a_wall_has_an_empty_row_and_a_reason() {
    for (strategy, reason) in [("textbook", "given up"), ("planner", "walls off a planner")] {
        let line = format!(
            "walk --each-obstacle --obstacles r9c1,r9c2,r9c3,r9c4 --start r5c5 --strategy {strategy} --games 300 --exact"
        );
        let ran = run(&format!("{line} --seed 1 --format csv"));
        let rows = counted(56, crate::common::rows(&ran.stdout));
        let warning = unwrapped(&ran.stderr);
        assert!(ran.code == 0 && warning.contains("r9c5") && warning.contains(reason), "{warning}");
        assert!(
            ran.stdout.ends_with("\nr9c5,,,,,,,,,\n")
                && rows[..55].iter().all(|row| number(row, "exact") > 1.0)
        );
        assert!(unwrapped(&stdout(&line)).contains(reason));
    }
}

#[test]
fn a_survey_of_obstacles_reruns_on_any_threads() {
    for flags in ["walk --side 3 --precision 0.5 --exact", "hikers --side 3 --games 100 --first 2"] {
        let first = filled(json(&format!("{flags} --each-obstacle --threads 1")));
        assert_eq!(json(first["rerun"].as_str().unwrap().strip_prefix("hasard ").unwrap()), first);
    }
}

#[test]
fn the_map_has_each_rows_figure_in_its_place() {
    let line = "walk --each-obstacle --exact --games 10 --seed 1";
    let text = stdout(line);
    let mut rows: Vec<&str> =
        text.lines().filter(|line| line.starts_with('r') && line.contains("  ")).collect();
    rows.reverse();
    for row in counted(61, table(line)) {
        let (r, c) = row["point"][1..].split_once('c').unwrap();
        let figure =
            rows[r.parse::<usize>().unwrap()].split_whitespace().nth(1 + c.parse::<usize>().unwrap());
        assert_eq!(figure.unwrap(), format!("{:.2}", number(&row, "exact")), "{text}");
    }
}

#[test]
fn the_answer_on_obstacles_stays_in_sight_on_any_board() {
    for (lang, answer) in [("en", "One more obstacle puts"), ("fr", "Un obstacle de plus met")] {
        for (flags, lines) in [("hikers --games 300", 0..24), ("walk --side 10 --games 1 --exact", 24..40)] {
            let text = stdout(&format!("{flags} --each-obstacle --seed 1 --lang {lang}"));
            let all: Vec<&str> = text.lines().collect();
            assert!(
                lines.contains(&all.len()) && all.iter().all(|line| line.chars().count() <= 80),
                "{text}"
            );
            assert!(
                all[2].starts_with(answer) && all.iter().rev().take(23).any(|it| *it == all[2]),
                "{text}"
            );
        }
    }
}

#[test]
fn each_obstacle_refuses_other_tables_and_what_has_no_exact_value() {
    assert!(refusal("walk --each-obstacle --table summary").contains("obstacles"));
    assert!(refusal("hikers --table obstacles").contains("--each-obstacle"));
    assert!(refusal("hikers --each-obstacle --exact").contains("--players 1"));
    assert!(refusal("race --each-obstacle").contains("--each-obstacle"));
}

#[test]
fn one_warning_covers_the_points_with_too_few_games_for_their_skew() {
    let warnings = |games| unwrapped(&run(&format!("walk --each-obstacle --seed 1 --games {games}")).stderr);
    assert_eq!(warnings(20).matches("too few games for their skew at").count(), 1);
    assert_eq!(warnings(5000), "");
}
