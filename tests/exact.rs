//! `--exact`, against reference values, against the simulation, and at its limits.

mod common;

use common::{Row, counted, filled, json, number, reference, refusal, run, stdout, table, unwrapped};

fn exact(line: &str) -> Vec<Row> {
    table(&format!("{line} --exact --seed 1"))
}

#[track_caller]
fn assert_close(found: f64, expected: f64, what: &str) {
    assert!((found - expected).abs() <= 1e-9 * expected.abs().max(1.0), "{what}: {found} is not {expected}");
}

/// Within 4.5 standard errors, which chance alone passes all but 7 times in a million.
#[track_caller]
fn assert_plausible(hits: f64, games: f64, chance: f64, what: &str) {
    let allowed = 4.5 * (games * chance * (1.0 - chance)).max(0.0).sqrt() + f64::from(chance > 0.0);
    assert!((hits - games * chance).abs() <= allowed, "{what}: {hits} of {games}, at {chance}");
}

/// The number that follows these words in a text.
fn number_after(text: &str, words: &str) -> f64 {
    let rest = text.split_once(words).unwrap_or_else(|| panic!("no {words:?} in {text}")).1;
    rest.split(' ').next().unwrap().trim_end_matches(['.', '%']).replace(',', "").parse().unwrap()
}

#[test]
fn one_players_means_are_the_reference_ones() {
    for row in reference("one-player-means.csv") {
        let obstacles =
            if row["obstacles"].is_empty() { "none".into() } else { row["obstacles"].replace(' ', ",") };
        let line = format!(
            "hikers --players 1 --games 1 --side {} --rose {} --obstacles {obstacles} --pawns {} --strategy {}",
            row["side"], row["rose"], row["pawns"], row["strategy"]
        );
        let found = exact(&line);
        assert_eq!(found.len(), 3);
        found.iter().for_each(|it| assert_close(number(it, "exact"), number(&row, &it["measure"]), &line));
    }
}

#[test]
fn the_means_under_each_house_rule_are_the_reference_ones() {
    for row in reference("house-rules.csv") {
        let line = format!(
            "hikers --players 1 --games 1 --edge {} --blocked {} --obstacles={} --pawns {} --strategy {}",
            row["edge"],
            row["blocked"],
            row["obstacles"].replace(' ', ","),
            row["pawns"],
            row["strategy"]
        );
        for found in counted(3, exact(&line)) {
            assert_close(number(&found, "exact"), number(&row, &found["measure"]), &line);
        }
    }
}

#[test]
fn a_walks_distributions_are_the_reference_ones() {
    for measure in ["turns", "steps"] {
        let (found, expected) = (
            exact(&format!("walk --games 20k --table {measure}")),
            reference(&format!("walk-{measure}.csv")),
        );
        assert!(found.len() > 50 && number(&found[found.len() - 1], "count") > 0.0);
        for row in &found {
            let expected = expected.iter().find(|it| it[measure] == row[measure]).unwrap();
            assert!((number(row, "exact") - number(expected, "chance")).abs() < 1e-12, "{row:?}");
        }
    }
}

#[test]
fn distributions_with_no_reference_fit_the_games_played() {
    for line in [
        "walk --table rebounds",
        "walk --side 3 --strategy random --obstacles r3c3 --table rebounds",
        "hikers --players 1 --side 4 --pawns 3 --table turns",
        "hikers --players 1 --side 3 --strategy random --table turns",
    ] {
        let rows = exact(&format!("{line} --games 40k"));
        assert!(rows.iter().map(|row| number(row, "exact")).sum::<f64>() > 0.999, "{line}");
        for row in rows.iter().filter(|row| number(row, "exact") > 2e-4) {
            assert_plausible(number(row, "count"), 40_000.0, number(row, "exact"), line);
        }
    }
}

#[test]
fn several_pawns_have_no_exact_distribution_of_steps() {
    let rows = exact("hikers --players 1 --pawns 2 --games 100 --table steps");
    assert!(!rows.is_empty() && rows.iter().all(|row| row["exact"].is_empty()));
}

#[test]
fn pawns_that_can_freeze_are_told_in_words_and_left_out_of_the_means() {
    let line = "hikers --players 1 --pawns 2 --obstacles r8c1,r9c1 --max-turns 2000 --games 30k";
    let text = unwrapped(&stdout(&format!("{line} --exact --seed 1")));
    assert!(text.contains("may never end") && text.contains("with pawns on r"), "{text}");
    let never = number_after(&text, "the exact chance of that is ") / 100.0;
    for row in counted(3, exact(line)) {
        assert!(number(&row, "unfinished") > 0.0);
        assert_plausible(number(&row, "unfinished"), 30_000.0, never, line);
        assert!((number(&row, "mean") - number(&row, "exact")).abs() < 4.5 * number(&row, "se"), "{row:?}");
    }
    assert!(run(&format!("{line} --exact --games 1 --format csv")).stderr.contains("may never end"));
}

#[test]
fn a_sealed_goal_has_no_mean_and_says_why() {
    let line = "walk --obstacles r9c1,r9c2,r9c3,r9c4,r9c5";
    let given_up = run(&format!("{line} --exact"));
    assert_eq!(given_up.code, 1);
    let short = stdout(&format!("{line} --exact --games 3"));
    for text in [unwrapped(&given_up.stderr), unwrapped(&short)] {
        assert!(text.contains("never ending is 100%") && text.contains("hiker on r0c2"), "{text}");
    }
    assert!(counted(3, exact(&format!("{line} --games 3"))).iter().all(|row| row["exact"].is_empty()));
}

#[test]
fn a_low_cap_is_compared_with_the_distribution_cut_there() {
    let chances: Vec<f64> =
        reference("walk-turns.csv")[..10].iter().map(|row| number(row, "chance")).collect();
    let within: f64 = chances.iter().sum();
    let mean = (1..).zip(&chances).map(|(turns, chance)| f64::from(turns) * chance).sum::<f64>() / within;
    let line = "walk --max-turns 10 --games 20k";
    let text = unwrapped(&stdout(&format!("{line} --exact --seed 1")));
    assert!((number_after(&text, "Cut there, the exact mean is ") - mean).abs() < 1e-3, "{text}");
    assert!((number_after(&text, "would end: ") / 100.0 - (1.0 - within)).abs() < 1e-3, "{text}");
    assert!(
        number_after(&text, "The simulation is ") < 4.5 && text.contains("99%: more than 10 turns"),
        "{text}"
    );
    assert_close(number(&exact(line)[0], "exact"), 11.0481159015, "the column knows no cap");
}

#[test]
fn the_text_gives_the_gap_in_standard_errors() {
    let row = &exact("walk --games 5000")[0];
    let gap = (number(row, "mean") - 11.0481159015) / number(row, "se");
    let side = if gap < 0.0 { "below" } else { "above" };
    let text = unwrapped(&stdout("walk --games 5000 --exact --seed 1"));
    assert!(text.contains(&format!("is {:.1} standard errors {side} it", gap.abs())), "{text}");
    assert!(!text.contains("cap"), "{text}");
}

#[test]
fn race_outcomes_are_the_reference_ones() {
    let solvable = |row: &Row| row["players"] == "2" || !row["hand"].contains('/');
    for row in counted(9, reference("race-setups.csv").into_iter().filter(solvable)) {
        let flags =
            ["players", "length", "deck", "pack", "hand"].into_iter().filter(|it| !row[*it].is_empty());
        let line: String = flags.map(|flag| format!(" --{flag} {}", row[flag].replace(' ', ","))).collect();
        for found in &exact(&format!("race --games 1{line}"))[..4] {
            assert_close(number(found, "exact"), number(&row, &found["outcome"]), &line);
        }
    }
}

#[test]
fn every_hands_win_rate_is_the_reference_one() {
    for (flags, column) in [("", "won"), ("--each-hand", "won"), ("--strategy best,random", "best_won")] {
        let found = exact(&format!("race --games 1 --table hands {flags}"));
        assert_eq!(found.len(), 84);
        for (found, expected) in found.iter().zip(reference("race-hands.csv")) {
            assert_close(number(found, "exact"), number(&expected, column), &found["hand"]);
        }
    }
}

#[test]
fn a_matchup_is_the_race_with_both_hands_named() {
    for (flags, pairs) in
        [("--length 4", 35 * 35), ("--length 4 --deck X=3,H=2,cX=3,I=1 --pack 1 --strategy best", 56)]
    {
        let matchups = counted(pairs, exact(&format!("race --games 1 --table matchups {flags}")));
        for row in matchups.iter().step_by(pairs / 18) {
            let hands = format!("{}/{}", row["hand"], row["opponent"]).replace(' ', "");
            let named = exact(&format!("race --games 1 --hand {hands} {flags}"));
            assert_close(number(row, "exact"), number(&named[0], "exact"), &hands);
        }
    }
}

#[test]
fn races_with_no_reference_fit_the_games_played() {
    for (seats, flags) in [
        (2, "--strategy best --pack 1"),
        (2, "--strategy random,best --deck X=4,H=1,cX=6,I=2 --pack 2"),
        (2, "--strategy best,ordered --hand dealt/XcXcXHcXI --deck X=4,H=2,cX=6,I=2"),
        (2, "--strategy ordered,random --hand XcXcXcX --length 4 --pack 1"),
        (5, "--players 5 --pack 2 --length 4 --hand XcXcXI"),
        (3, "--players 3 --strategy ordered,random,random --hand XcXcXcXcXcX"),
    ] {
        for row in counted(4 * seats, exact(&format!("race --games 30k {flags}"))) {
            assert_plausible(number(&row, "count"), 30_000.0, number(&row, "exact"), flags);
        }
    }
}

#[test]
fn a_set_up_beyond_the_limits_is_refused_with_a_way_out() {
    for (line, why, instead) in [
        ("hikers", "2 players", "--players 1"),
        ("walk --level 2", "drawn", "--obstacles"),
        ("hikers --players 1 --strategy random", "1,752,381 positions", "--pawns 3"),
        ("hikers --players 1 --side 30 --pawns 29", "29 pawns", "--pawns 1"),
        ("race --players 3 --deck X=9,H=9", "--deck", "--players 2"),
        ("race --players 3 --hand dealt/XXXXXX", "seat 2", "--players 2"),
        ("race --length 12 --deck X=20,H=20", "12 cards", "at most 10"),
    ] {
        let message = refusal(&format!("{line} --exact --games 1e12"));
        assert!(message.contains(why) && message.contains(instead), "{message}");
    }
}

#[test]
fn rerun_gives_the_same_exact_tables_on_any_threads() {
    for line in ["hikers --players 1 --side 4 --pawns 3", "race --players 4", "race --strategy best"] {
        let first = filled(json(&format!("{line} --games 50 --exact --threads 1")));
        let rerun = first["rerun"].as_str().unwrap().strip_prefix("hasard ").unwrap();
        assert!(first["tables"]["summary"][0]["exact"].is_f64());
        assert_eq!(json(&format!("{rerun} --threads 3")), first);
    }
}

#[test]
fn exact_text_fits_the_screen_in_both_languages() {
    for line in ["walk --max-turns 9", "walk --side 9", "race --length 20", "race --length 8 --each-hand"] {
        for lang in ["en", "fr"] {
            let text = stdout(&format!("{line} --exact --games 200 --seed 1 --lang {lang}"));
            assert!(text.contains("exact") && text.lines().all(|line| line.chars().count() <= 80), "{text}");
        }
    }
}
