//! `hasard claims`: the verdicts, their numbers, and how another board changes them.

use crate::common::{Row, counted, filled, json, number, reference, refusal, stdout, table, unwrapped};

const WALL: &str = "--obstacles r9c1,r9c2,r9c3,r9c4,r9c5";
const GAP: &str = "--obstacles r9c1,r9c2,r9c4,r9c5,r8c3";

fn claims(flags: &str) -> Vec<Row> {
    table(&format!("claims --seed 1 --games 3000 {flags}"))
}

fn verdicts(flags: &str) -> String {
    claims(flags).iter().map(|row| row["verdict"].as_str()).collect::<Vec<_>>().join(" ")
}

fn evidence(flags: &str, id: &str) -> String {
    claims(flags).into_iter().find(|row| row["id"] == id).unwrap()["evidence"].clone()
}

#[test]
fn the_default_board_gets_its_verdicts_and_numbers() {
    let expected: [(&str, &str, &[&str]); 7] = [
        ("cases", "caveat", &["3, 11 and 7", "4, 20 and 12 of the 36"]),
        ("always", "holds", &["81"]),
        ("quickly", "holds", &["11.0 turns", "median 9", "40 turns", "29/18", "6.2", "25.0"]),
        ("rebounds", "holds", &["11.048", "7.110"]),
        ("simulation", "holds", &["3,000 games", "11.048", "p = ", "23,000"]),
        ("obstacles", "fails", &["r9c1, r9c2, r9c3, r9c4 and r9c5", " 0%"]),
        ("examples", "holds", &["24 of the 24", "●●○○○●", "●●○●○●", "Sam wins", "Sara wins"]),
    ];
    let found = claims("");
    assert_eq!(found.len(), expected.len());
    for (row, (id, verdict, figures)) in found.iter().zip(expected) {
        assert_eq!([&row["id"], &row["verdict"]], [id, verdict]);
        assert!(figures.iter().all(|figure| row["evidence"].contains(figure)), "{row:?}");
    }
}

#[test]
fn a_wall_brings_down_always_and_what_rests_on_it() {
    assert_eq!(verdicts(WALL), "caveat fails fails fails caveat fails holds");
    assert!(evidence(WALL, "always").contains("100%"));
}

#[test]
fn the_text_says_what_drawn_obstacles_would_change_where_one_or_two_can_close_a_wall() {
    // One of the 57 free inner points closes this wall.
    let board = "--obstacles r9c1,r9c2,r9c3,r9c4 --games 10";
    let text = unwrapped(&stdout(&format!("claims {board}")));
    assert!(text.contains("without the obstacles drawn at random"), "{text}");
    assert!(text.contains(&format!("never gets home in {:.1}% of the games", 100.0 / 57.0)), "{text}");
}

#[test]
fn a_start_that_is_boxed_in_is_told_from_a_goal_that_is_walled_off() {
    let boxed = "--obstacles r0c1,r0c3,r1c2,r1c3";
    for (board, cause, other) in [(boxed, "box in the start", "wall off"), (WALL, "wall off the goal", "box")]
    {
        let claims = stdout(&format!("claims --games 10 {board}"));
        let given_up = crate::common::Folder::new().run(&format!("walk --games 1e9 {board}")).stderr;
        for said in [claims, given_up].map(|said| unwrapped(&said)) {
            assert!(said.contains(cause) && !said.contains(other), "{said}");
        }
    }
    let few = unwrapped(&stdout(&format!("walk --games 5 {boxed}")));
    assert!(few.contains("r0c2 is boxed in by the obstacles on r0c1, r0c3, r1c2 and r1c3"), "{few}");
}

#[test]
fn a_small_board_is_quick_but_slower_than_the_sheet_suggests() {
    for (side, mean) in [(2, "13.982"), (4, "10.7")] {
        let board = format!("--side {side}");
        assert_eq!(verdicts(&board), "caveat holds caveat caveat holds fails holds");
        assert!(
            evidence(&board, "quickly").contains("quick, but slower than the sheet's reasoning suggests")
        );
        let rebounds = evidence(&board, "rebounds");
        assert!(rebounds.contains(mean) && !rebounds.contains("not quickly"), "{rebounds}");
    }
}

#[test]
fn a_narrow_gap_is_sure_but_not_quick() {
    let found = claims(GAP);
    assert_eq!([1, 2, 3].map(|at| &*found[at]["verdict"]), ["holds", "fails", "caveat"]);
    assert!(found[2]["evidence"].contains("tenfold") && found[3]["evidence"].contains("not quickly"));
    assert!(stdout(&format!("claims --games 10 {GAP}")).contains("All nine house rules get it home"));
}

#[test]
fn the_table_of_rules_has_the_independent_means_and_the_verdicts_of_each_rules_own_run() {
    let is_wanted = |row: &Row| row["strategy"] == "textbook";
    let expected = counted(9, reference("house-rules.csv").into_iter().filter(is_wanted));
    for (row, expected) in counted(9, claims("--table rules --edge back")).iter().zip(expected) {
        assert_eq!([&row["edge"], &row["blocked"]], [&expected["edge"], &expected["blocked"]]);
        assert!((number(row, "turns") - number(&expected, "turns")).abs() < 1e-9, "{row:?}");
        // Twice the drift's figure is 12.4 turns, which only stopping at the edge exceeds.
        let quickly = if row["edge"] == "stop" { "caveat" } else { "holds" };
        assert_eq!([&row["always"], &row["quickly"]], ["holds", quickly]);

        let own = claims(&format!("--edge {} --blocked {}", row["edge"], row["blocked"]));
        assert_eq!([1, 2, 4, 5].map(|at| &*own[at]["verdict"]), ["holds", quickly, "holds", "fails"]);
        let has_no_rebound = number(&expected, "rebounds") == 0.0;
        assert!(own[3]["evidence"].contains(&format!("{:.3} turns", number(row, "turns"))));
        assert_eq!(own[3]["evidence"].contains("every edge and rebound"), !has_no_rebound);
    }
}

#[test]
fn a_wall_stands_under_all_nine_house_rules() {
    for row in counted(9, claims(&format!("--table rules {WALL}"))) {
        assert_eq!([&row["turns"], &row["always"], &row["quickly"]], ["", "fails", "fails"]);
    }
}

#[test]
fn the_table_of_rules_comes_only_when_it_is_named() {
    let names = |flags| {
        Vec::from_iter(
            json(&format!("claims --games 10 {flags}"))["tables"].as_object().unwrap().keys().cloned(),
        )
    };
    assert_eq!([names(""), names("--table rules")], [["claims"], ["rules"]]);
    let text = stdout("claims --games 10 --table claims --table rules");
    assert!(text.contains("14.844470") && !text.contains("evidence"), "{text}");
}

#[test]
fn level_three_walls_off_the_goal_up_to_side_six_and_freezes_pawns_above() {
    assert_eq!(claims("--side 6")[5]["verdict"], "fails");
    let above = &claims("--side 7")[5];
    assert!(above["verdict"] == "caveat" && above["evidence"].contains("freeze"), "{above:?}");
    assert!(evidence("--side 7 --obstacles r13c1,r13c2", "obstacles").contains("takes 5: r13c3"));
}

#[test]
fn the_simulation_is_the_walk_with_the_same_seed() {
    let mean = number(&table("walk --seed 1 --games 3000 --side 4")[0], "mean");
    assert!(evidence("--side 4", "simulation").contains(&format!("3,000 games: {mean:.3} turns")));
}

#[test]
fn a_handful_of_games_shows_nothing() {
    for games in [1, 5] {
        let row = &claims(&format!("--games {games}"))[4];
        assert!(row["verdict"] == "caveat" && row["evidence"].contains("too few"), "{row:?}");
    }
}

#[test]
fn the_table_is_the_same_in_french_and_rerun_gives_it_again() {
    for flags in ["--games 500 --rose 213456 --start r3c3", WALL, "--games 9 --edge stop --table rules"] {
        let first = filled(json(&format!("claims {flags} --lang fr")));
        assert_eq!(json(first["rerun"].as_str().unwrap().strip_prefix("hasard ").unwrap()), first);
    }
}

#[test]
fn the_text_opens_with_the_answer_and_ends_with_it_and_the_house_rules() {
    for (flags, lang, answer, rules) in [
        ("", "en", "and quickly: in 11.0 turns", "all nine house rules, 3 with a caveat: 10.4 to 14.8 turns"),
        ("", "fr", "et vite", "de 10,4 à 14,8 lancers"),
        ("--side 9", "en", "and quickly", "survives all nine house rules"),
        (WALL, "en", "does not get home", "None of the nine"),
        (WALL, "fr", "n'arrive pas", "Aucune des neuf"),
    ] {
        let text = stdout(&format!("claims --games 500 --lang {lang} {flags}"));
        let lines: Vec<&str> = text.lines().collect();
        assert!(lines.len() <= 40 && lines.iter().all(|line| line.chars().count() <= 80), "{text}");
        assert!(lines[2].contains(answer) && lines[lines.len() - 2] == lines[2], "{text}");
        assert!(lines[lines.len() - 1].contains(rules), "{text}");
    }
    assert!(unwrapped(&stdout("claims --games 500 --lang fr")).contains("11,048 lancers"));
}

#[test]
fn a_bad_board_is_refused() {
    assert!(refusal("claims --obstacles r0c2").contains("r0c2"));
}
