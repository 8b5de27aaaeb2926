//! Remarks and row numbers change nothing, and hide nothing.

use super::*;

const TWO: &str = "game,side\nwalk,3\nwalk,4\n";

#[test]
fn columns_of_remarks_are_ignored() {
    let clean = result(TWO);
    for header in ["note", "Notes", "REMARKS", "comment 2", "Remarque", "commentaires", "# why", "#", "#side"]
    {
        let ran = run(format!("{header};game;side;{header}\n1..9;walk;3;a|b\nalone\n;walk;4\n;;;#REF!"));
        assert_eq!((ran.stdout.as_str(), ran.stderr.as_str()), (clean.as_str(), ""), "{header}");
    }
    assert_refused("game,notebook\nwalk,a", &["\"notebook\" is no known column"]);
}

#[test]
fn a_known_column_is_still_read_after_a_hash_sign() {
    let ran = run("game,# players\nhikers,3");
    assert_eq!(rows(&ran.stdout)[0]["players"], "3");
    assert!(ran.stderr.contains("\"# players\" is read as players"), "{}", ran.stderr);
}

#[test]
fn row_numbers_are_ignored_but_not_values_that_lost_their_header() {
    let clean = result(TWO);
    for file in [
        ",game,side\n0,walk,3\n1,,\n2,walk,4",
        "\"\";\"game\";\"side\";\"hand\"\n\"1\";\"walk\";3;NA\n\"2\";\"walk\";4;NA",
        ",game,side\n7,walk,3\n0,walk,4",
        ",game,side\n0,walk,3\n,game,side\n0,walk,4",
        ",Unnamed: 0.1,Unnamed: 0,game,Unnamed: 3,side\n0,5,5,walk,,3\n1,8,8,walk,,4",
    ] {
        assert_eq!(result(file), clean, "{file}");
    }
    assert_eq!(result(";game\n0;walk"), result("game\nwalk"));
    for file in
        [",game\n3,walk\n4,walk", ",game\n0,walk\nx,walk", "game,,side\nwalk,0,3", "game,Unnamed: 1\nwalk,3"]
    {
        assert_refused(file, &["in a column with no header"]);
    }
}

#[test]
fn half_a_list_does_not_pass_for_a_remark() {
    for (column, row) in [
        ("obstacles", "walk,r5c5,r7c3"),
        ("strategy", "hikers,planner,greedy"),
        ("deck", "race,X=12,H=12"),
        ("games", "walk,2,500"),
    ] {
        assert_refused(format!("game,{column},note\n{row}"), &["may be one value"]);
    }
    assert_eq!(run("game,side,note\nwalk,5,101").code, 0);
}
