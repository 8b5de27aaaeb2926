//! Figures that are right but could lead to a wrong conclusion, and the words that prevent it.

use crate::common::{run, unwrapped};

/// The standard error, unwrapped, of a run that must succeed.
fn warnings(line: &str) -> String {
    let ran = run(line);
    assert_eq!(ran.code, 0, "{line}: {}", ran.stderr);
    unwrapped(&ran.stderr)
}

#[test]
fn a_comparison_of_too_few_games_warns_in_every_format() {
    let folder = tempfile::tempdir().unwrap();
    let line = "compare --seed 1 --players 3 --games 1";
    let mut outputs = ["text", "csv", "json"].map(|format| format!("--format {format}")).to_vec();
    outputs.extend(["xlsx", "svg"].map(|format| format!("--out {}/few.{format}", folder.path().display())));
    for output in outputs {
        let warning = warnings(&format!("{line} {output}"));
        assert!(warning.contains("too few games") && warning.contains("34 games"), "{output}: {warning}");
    }
    assert!(warnings(&format!("{line} --format csv --lang fr")).contains("trop peu de parties"));
    assert_eq!(warnings("compare --seed 1 --players 3 --games 34 --format csv"), "");
}

#[test]
fn a_comparison_warns_where_a_player_has_hardly_won() {
    let line = "compare --seed 1 --strategy planner,random --format csv";
    assert!(warnings(&format!("{line} --games 50")).contains("10 wins behind each figure"));
    assert_eq!(warnings(&format!("{line} --side 2 --games 2000")), "");
}
