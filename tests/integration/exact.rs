//! `--exact`, against reference values, against the simulation, and at its limits.

use crate::common::{Row, counted, filled, json, number, reference, refusal, run, stdout, table, unwrapped};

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
fn drawn_obstacles_have_the_reference_values_over_every_placement() {
    for row in reference("walk-drawn.csv") {
        let line =
            format!("walk --side {} --drawn {} --strategy {}", row["side"], row["drawn"], row["strategy"]);
        let tables = &json(&format!("{line} --games 1 --exact --table summary --table ending"))["tables"];
        for (table, column) in [("summary", "turns"), ("ending", "ending")] {
            assert_close(tables[table][0]["exact"].as_f64().unwrap(), number(&row, column), &line);
        }
    }
}

#[test]
fn a_placement_that_traps_the_hiker_is_named_and_does() {
    let text = unwrapped(&stdout("walk --side 3 --drawn 3 --exact --games 1"));
    assert!(text.contains("that is 0.21%") && text.contains("all 969 placements"), "{text}");
    let points = text.split_once("obstacles drawn on ").unwrap().1.split_once(", textbook").unwrap().0;
    let points = points.replace(" and", ",").replace(' ', "");
    let named = exact(&format!("walk --side 3 --obstacles {points} --games 1 --table ending"));
    assert!(number(&named[1], "exact") > 0.0);
}

#[test]
fn too_few_games_for_the_skew_bring_a_warning_with_the_games_needed() {
    let warning = |line: &str| unwrapped(&run(&format!("{line} --format csv")).stderr);
    // This sample met no trap, and is 6 standard errors from the exact mean.
    let trap = "walk --obstacles r3c4,r6c1,r7c1,r8c0 --strategy greedy --seed 336";
    let needed = number_after(&warning(&format!("{trap} --precision 1")), "Play at least ");
    assert!(needed > 2000.0 && warning(&format!("{trap} --games {needed}")).is_empty());
    assert!(warning("hikers --games 10 --seed 1").contains("By this sample, it takes at least"));
    for line in ["walk", "walk --level 3", "walk --obstacles r5c5", "hikers", "hikers --players 1 --pawns 2"]
    {
        assert_eq!(warning(&format!("{line} --games 1000 --seed 1")), "");
    }
}

#[test]
fn a_walks_distributions_are_the_reference_ones() {
    for measure in ["turns", "steps"] {
        let found = exact(&format!("walk --games 20k --table {measure}"));
        let expected = reference(&format!("walk-{measure}.csv"));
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
        "walk --level 2 --strategy planner --table steps",
        "walk --side 4 --level 2 --edge back --blocked stop --table turns",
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
fn chances_are_the_reference_ones_until_one_game_in_a_million_is_left() {
    let found = table("walk --games 1 --table chances");
    let expected = reference("walk-turns.csv");
    let mut left = 1.0;
    for (found, expected) in found.iter().zip(&expected) {
        assert!(left >= 1e-6 && found["turns"] == expected["turns"]);
        assert_close(number(found, "at_least"), left, "at_least");
        assert_close(number(found, "chance"), number(expected, "chance"), "chance");
        left -= number(expected, "chance");
        assert_close(number(found, "at_most"), 1.0 - left, "at_most");
    }
    assert!(left < 1e-6);
    assert_eq!(table("walk --games 1 --table chances --max-turns 7"), found[..7]);
    let text = unwrapped(&stdout("walk --games 1 --table chances"));
    assert!(text.starts_with("By the exact chances, it takes 9 turns for half"), "{text}");
}

#[test]
fn ending_and_chances_count_the_games_that_never_end() {
    let line = "hikers --players 1 --pawns 2 --obstacles r8c1,r9c1 --max-turns 2000 --games 20k";
    let ending = counted(2, exact(&format!("{line} --table ending")));
    for row in &ending {
        assert_plausible(number(row, "count"), 20_000.0, number(row, "exact"), &row["outcome"]);
    }
    let ends = number(&ending[0], "exact");
    let never = number(&ending[1], "exact");
    let last = table(&format!("{line} --table chances")).pop().unwrap();
    assert!(never > 0.004 && (0.0..1e-6).contains(&(ends - number(&last, "at_most"))), "{last:?}");
    assert_close(number(&last, "at_least") - number(&last, "chance"), 1.0 - number(&last, "at_most"), "left");

    let sealed = "walk --obstacles r9c1,r9c2,r9c3,r9c4,r9c5 --games 3 --format csv --table";
    assert_eq!(stdout(&format!("{sealed} chances")), "turns,chance,at_most,at_least\n1,0,0,1\n");
    assert!(stdout(&format!("{sealed} ending --exact")).ends_with(",1,1\n"));
}

#[test]
fn the_warning_of_unfinished_games_names_the_cause_once_it_is_known() {
    let frozen = "hikers --players 1 --pawns 2 --obstacles r8c1,r9c1";
    for (line, cause) in [
        ("walk --max-turns 10".into(), "may need a higher --max-turns, or be stuck"),
        ("walk --max-turns 10 --exact".into(), "are not stuck"),
        (format!("{frozen} --max-turns 2000 --exact"), "are stuck for good, whatever"),
        (format!("{frozen} --max-turns 20 --exact"), "of all games are stuck for good, and"),
    ] {
        let warning = unwrapped(&run(&format!("{line} --games 2000 --seed 1")).stderr);
        assert!(warning.contains(cause), "{line}: {warning}");
    }
}

#[test]
fn advice_is_the_reference_one() {
    let key = |row: &Row| ["hand", "token", "opponent_token", "pack"].map(|column| row[column].clone());
    let found = table("race --hand IXcXHXH --games 1 --table advice");
    let expected = reference("race-advice.csv");
    assert!(found.is_sorted_by_key(|row| std::cmp::Reverse(row["hand"].split(' ').count())));
    let found = counted(expected.len(), found);
    for expected in &expected {
        let found = found.iter().find(|row| key(row) == key(expected)).unwrap();
        assert_eq!(found["play"], expected["play"]);
        for column in ["win_x", "win_h", "win_cx", "win_i"] {
            match expected[column].as_str() {
                "" => assert_eq!(found[column], ""),
                _ => assert_close(number(found, column), number(expected, column), column),
            }
        }
    }
}

#[test]
fn the_advised_card_is_worth_what_best_wins_whatever_the_pack() {
    for flags in ["XcXcXcXHI --pack 1", "XXcXH --length 4 --pack 0", "XXXHHcXcXcXII --length 10 --pack 2"] {
        let advice = table(&format!("race --games 1 --table advice --hand {flags}"));
        let worth = |row: &Row| number(row, &format!("win_{}", row["play"].to_lowercase()));
        let best = exact(&format!("race --games 1 --strategy best,random --hand {flags}"));
        assert_close(worth(&advice[0]), number(&best[0], "exact"), flags);
        for row in &advice {
            let wins = row.iter().filter(|(name, _)| name.starts_with("win_")).flat_map(|it| it.1.parse());
            assert_close(worth(row), wins.fold(0.0, f64::max), flags);
        }
    }
}

#[test]
fn advice_says_that_best_is_best_only_against_random() {
    let text = unwrapped(&stdout("race --hand XXHHcXI --games 1 --table advice"));
    assert!(text.starts_with("Play H first: the hand X X H H cX I then wins 33.5%"), "{text}");
    assert!(text.contains("best only against a random opponent"), "{text}");
    assert!(text.contains("wins 28% this way, and 41% played in the order H H I X X cX"), "{text}");
    for (strategy, rate) in [("best", 0.28), ("ordered", 0.41)] {
        let played = table(&format!("race --hand HHIXXcX --strategy {strategy},best --games 200k --seed 1"));
        assert!((number(&played[0], "share") - rate).abs() < 0.008, "{played:?}");
    }
    let warns = |flags| !run(&format!("race --games 1 --table advice --hand {flags}")).stderr.is_empty();
    assert_eq!(["XXHHcXI", "XXHHcXI/XXXXXX", "XXHHcXI --strategy best"].map(warns), [false, true, true]);
}

#[test]
fn a_table_that_cannot_be_given_is_refused_before_the_run() {
    for (line, fix) in [
        ("race --table advice", "--hand XXHHcXI"),
        ("race --table advice --hand XXHHcXI --players 3", "--players 2"),
        ("race --table advice --hand XXHHcXI --deck X=9,H=9,cX=9,I=9", "drop --deck"),
        ("race --table advice --each-hand", "drop --each-hand"),
        ("hikers --table chances", "--players 1"),
    ] {
        let message = refusal(&format!("{line} --games 1e12"));
        assert!(message.contains(fix), "{message}");
    }
}

#[test]
fn the_text_gives_the_gap_in_standard_errors() {
    let row = &exact("walk --games 5000")[0];
    let square = |row: &Row| (number(row, "turns") - 11.0481159015).powi(2) * number(row, "chance");
    let variance: f64 = reference("walk-turns.csv").iter().map(square).sum();
    let gap = (number(row, "mean") - 11.0481159015) / (variance / 5000.0).sqrt();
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
        ("hikers --players 1 --level 2", "drawn", "--obstacles"),
        ("walk --drawn 4", "521,855 placements", "--drawn 3"),
        ("walk --drawn 3 --each-obstacle", "placements", "--drawn 2"),
        ("walk --side 30 --drawn 100", "placements", "smaller --side, name them"),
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
    for line in [
        "hikers --players 1 --side 4 --pawns 3",
        "walk --side 3 --level 3",
        "race --players 4",
        "race --strategy best",
    ] {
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
