//! `hasard claims`: the verdicts, their numbers, and how another board changes them.

mod common;

use common::{Row, filled, json, number, refusal, stdout, table, unwrapped};

const WALL: &str = "--obstacles r9c1,r9c2,r9c3,r9c4,r9c5";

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
fn a_small_board_is_sure_but_not_quick() {
    assert_eq!(verdicts("--side 2"), "caveat holds fails caveat holds fails holds");
    assert!(evidence("--side 2", "rebounds").contains("13.982"));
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
    for flags in ["--games 500 --rose 213456 --start r3c3", WALL] {
        let first = filled(json(&format!("claims {flags} --lang fr")));
        assert_eq!(json(first["rerun"].as_str().unwrap().strip_prefix("hasard ").unwrap()), first);
    }
}

#[test]
fn the_text_is_one_screen_in_both_languages() {
    for flags in ["", "--side 9", WALL] {
        for (lang, verdict) in [("en", "HOLDS"), ("fr", "VRAI")] {
            let text = stdout(&format!("claims --games 500 --lang {lang} {flags}"));
            assert!(
                text.lines().count() <= 32 && text.lines().all(|line| line.chars().count() <= 80),
                "{text}"
            );
            assert!(text.contains(verdict), "{text}");
        }
    }
    assert!(unwrapped(&stdout("claims --games 500 --lang fr")).contains("11,048 lancers"));
}

#[test]
fn a_bad_board_is_refused() {
    assert!(refusal("claims --obstacles r0c2").contains("r0c2"));
}
