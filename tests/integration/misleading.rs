//! Figures that are right but could lead to a wrong conclusion, and the words that prevent it.

use hasard::Run;
use hasard::hikers::{Point, Setup};

use crate::common::{Folder, counted, number, reference, run, stdout, table, unwrapped};

/// The mean here is 52.1 turns within the cap, and 175.7 without it.
const CAPPED: &str = "walk --side 3 --drawn 6 --strategy greedy --games 20000 --seed 7";

/// The standard output, unwrapped, of a run that must succeed.
fn text(line: &str) -> String {
    unwrapped(&stdout(line))
}

/// The file of this name that a run writes.
fn written(line: &str, name: &str) -> String {
    let folder = Folder::new();
    folder.stdout(&format!("{line} --out {name}"));
    folder.text(name)
}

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

/// The gap of this mean in standard errors, where the games follow these `(value, chance)` pairs.
fn gap(mean: f64, games: f64, chances: &[(f64, f64)]) -> f64 {
    let total: f64 = chances.iter().map(|(_, chance)| chance).sum();
    let moment =
        |power| chances.iter().map(|(value, chance)| value.powi(power) * chance).sum::<f64>() / total;
    (mean - moment(1)) / ((moment(2) - moment(1).powi(2)) / games).sqrt()
}

#[test]
fn a_gap_is_in_standard_errors_of_the_exact_distribution() {
    let line = "walk --games 30 --exact --seed 7";
    let said = text(line);
    assert!(said.contains("is 1.5 standard errors below it"), "{said}");
    assert!(text(&format!("{line} --lang fr")).contains("à 1,5 erreur type en dessous"));
    for (measure, row) in ["turns", "steps"].into_iter().zip(table(line)) {
        let known = reference(&format!("walk-{measure}.csv"));
        let chances: Vec<_> = known.iter().map(|row| (number(row, measure), number(row, "chance"))).collect();
        let mean = number(&row, "mean");
        let cells =
            format!("{measure} {mean:.3} {:.3} {:.1}", number(&row, "exact"), gap(mean, 30.0, &chances));
        assert!(said.contains(&cells), "{cells} is not in {said}");
    }
}

#[test]
fn the_exact_spread_is_known_with_drawn_obstacles_two_pawns_or_a_low_cap() {
    for setup in [
        "walk --side 3 --drawn 1",
        "walk --side 2 --obstacles r1c2 --level 2",
        "hikers --players 1 --side 3 --pawns 2",
        "walk --max-turns 15",
    ] {
        let known = table(&format!("{setup} --games 1 --seed 1 --table chances"));
        let chances: Vec<_> = known.iter().map(|row| (number(row, "turns"), number(row, "chance"))).collect();
        for seed in 1..=3 {
            let line = format!("{setup} --games 8 --seed {seed} --exact");
            let turns = &table(&line)[0];
            let gap = gap(number(turns, "mean"), 8.0 - number(turns, "unfinished"), &chances);
            let said = text(&line);
            assert!(said.contains(&format!("is {:.1} standard errors", gap.abs())), "{gap}: {said}");
            assert!(!said.contains("estimated"), "{said}");
        }
    }
}

#[test]
fn a_gap_that_rests_on_the_samples_own_spread_says_so() {
    let said = text("hikers --players 1 --side 4 --pawns 3 --games 30 --exact --seed 1");
    assert!(said.contains("estimated from the games played"), "{said}");
}

#[test]
fn the_headline_of_a_capped_mean_says_that_the_true_one_may_be_far_higher() {
    let said = text(CAPPED);
    assert!(said.contains("Home in 52.1 turns on average (95% interval: 49.4 to 54.7), with "), "{said}");
    let caveat =
        "rebounds, but only over the games that finish within 3,600 turns: the true mean may be far higher.";
    assert!(said.contains(caveat), "{said}");
    assert!(text(&format!("{CAPPED} --lang fr")).contains("la vraie moyenne peut être bien plus élevée"));
    assert!(text("hikers --games 100 --seed 1 --max-turns 60").contains("may be far higher"));
    assert!(warnings(&format!("{CAPPED} --format csv")).contains("may be far higher"));
    assert!(!text("walk --games 100 --seed 1").contains("far higher"));
}

#[test]
fn a_chart_that_leaves_out_unfinished_games_is_marked() {
    let picture = written(CAPPED, "turns.svg");
    assert!(picture.contains("Turns in a game*") && picture.contains("* 6.3% of the games"), "{picture}");
    assert!(!written("walk --games 100 --seed 1", "turns.svg").contains("turn cap"));
}

#[test]
fn a_map_of_obstacles_marks_each_capped_mean_and_no_other() {
    let line = "walk --each-obstacle --side 3 --games 200 --seed 1 --max-turns 45";
    let rows = counted(19, table(line));
    let capped = rows.iter().filter(|row| number(row, "unfinished") > 0.0).count();
    assert!(0 < capped && capped < rows.len(), "{capped}");

    let said = stdout(line);
    let is_row_of_the_map = |line: &&str| line.starts_with('r') && line[2..].starts_with("  ");
    let map: String = said.lines().filter(is_row_of_the_map).collect();
    assert_eq!(map.matches('*').count(), capped, "{said}");
    assert!(unwrapped(&said).contains("the true mean may be far higher"), "{said}");

    let picture = written(line, "map.svg");
    assert_eq!(picture.matches("*</text>").count(), capped, "{picture}");
    assert!(picture.contains("stopped at the turn cap"), "{picture}");
    assert!(warnings(&format!("{line} --format csv")).contains("may be far higher"));
}

#[test]
fn a_planner_is_said_not_to_plan_around_drawn_obstacles_or_other_pawns() {
    for (line, unplanned) in [
        ("walk --drawn 20 --games 100", "drawn obstacles,"),
        ("walk --drawn 1 --games 100 --table ending", "drawn obstacles,"),
        ("walk --drawn 1 --games 10 --each-obstacle", "drawn obstacles,"),
        ("hikers --players 1 --games 100", "other pawns,"),
        ("hikers --level 2 --games 100", "drawn obstacles or other pawns,"),
        ("compare --games 100", "other pawns,"),
        ("show hikers", "other pawns,"),
    ] {
        let line = format!("{line} --strategy planner --seed 1");
        assert!(text(&line).contains(&format!("does not plan around {unplanned}")), "{line}");
        assert!(text(&format!("{line} --lang fr")).contains("n'anticipe"), "{line}");
    }
    for line in ["walk --strategy planner --obstacles r5c5", "walk --drawn 2"] {
        assert!(!text(&format!("{line} --games 100 --seed 1")).contains("does not plan"), "{line}");
    }
}

#[test]
fn the_planner_is_not_called_optimal_but_that_name_is_still_read() {
    let lesson = written("report --lang fr --side 3 --seed 1 --games 100", "cours.html").to_lowercase();
    assert!(lesson.contains("prévoyante") && !lesson.contains("optimal"));
    let walk = |name| table(&format!("walk --games 100 --seed 1 --strategy {name}"));
    for name in ["prévoyante", "optimale"] {
        assert_eq!(walk(name), walk("planner"));
    }
}

#[test]
fn best_is_said_to_answer_a_random_opponent_wherever_it_meets_another() {
    let caveat = "answers only a random opponent";
    for (flags, meets) in [
        ("--strategy best,best", "another best"),
        ("--strategy best --table matchups", "another best"),
        ("--strategy best --each-hand", "another best"),
        ("--strategy ordered,best --hand HHIXXcX", "a hand played in order"),
        ("--strategy best,random --hand dealt/HHIXXcX", "a named hand"),
    ] {
        let line = format!("race --games 10 --seed 1 {flags}");
        let said = text(&line);
        assert!(said.contains(caveat) && said.contains(meets), "{said}");
        assert!(warnings(&format!("{line} --format csv")).contains(caveat), "{line}");
        assert!(text(&format!("{line} --lang fr")).contains("ne répond qu'à un adversaire"), "{line}");
    }
    assert!(text("show race --seed 1 --strategy best").contains(caveat));
    for flags in ["--strategy random,best", "--strategy best,random --hand HHIXXcX", "--players 3"] {
        assert!(!text(&format!("race --games 10 --seed 1 {flags}")).contains(caveat), "{flags}");
    }
}

#[test]
fn a_batch_gives_each_caveat_on_a_strategy_once() {
    let scenarios = "game,strategy,drawn\nwalk,planner,0..2\nrace,\"best,random\",\nrace,best,\n";
    let folder = Folder::with("in.csv", scenarios);
    let said = unwrapped(&folder.run("batch in.csv --games 5000 --seed 1 --format csv").stderr);
    assert!(said.contains("scenario 2 and any like it. The planner does not plan around drawn"), "{said}");
    assert!(said.contains("scenario 5 and any like it. The strategy best answers only"), "{said}");
    assert_eq!(said.matches("any like it").count(), 2, "{said}");
}

#[test]
fn playing_the_games_that_a_warning_asks_for_silences_it() {
    let line = "walk --side 2 --obstacles r1c2 --level 2 --seed 38037024";
    let warning = warnings(&format!("{line} --games 20"));
    let (_, rest) = warning.split_once("Play at least ").unwrap();
    let (needed, _) = rest.split_once(' ').unwrap();
    assert!(!warnings(&format!("{line} --games {needed}")).contains("too few"), "{needed}");
}

#[test]
fn the_games_needed_suffice_for_any_seed_where_some_do_not_finish() {
    let may_never_end = Setup::walk().side(2).obstacles([Point { row: 1, col: 2 }]).level(2);
    let capped = Setup::walk().side(3).max_turns(5);
    for builder in [may_never_end, capped] {
        let setup = builder.build().unwrap();
        for seed in 0..200 {
            let play = |games| Run::new(setup.clone()).seed(seed).games(games).play().unwrap();
            let enough = play(play(25).games_needed().unwrap());
            assert!(enough.unfinished() > 0);
            assert_eq!(enough.games_needed(), None, "seed {seed}");
        }
    }
}

/// The markup of the lab's result, once it has played 1,000 games with these settings.
#[cfg(feature = "lab")]
fn result_in_the_lab(settings: &[[&str; 2]]) -> String {
    use serde_json::{Value, json};

    let settings = [settings, &[["seed", "7"], ["games", "1000"]]].concat();
    let mut lab = hasard::lab::Lab::default();
    let mut ask = |question: Value| -> Value {
        let (answer, _) = lab.answer(question.to_string().as_bytes(), &());
        serde_json::from_str(&answer).unwrap()
    };
    let link = json!({ "settings": settings, "languages": [] });
    let play = json!({ "ask": "play", "games": { "from": 0, "to": 1000 } });
    ask(json!({ "page": { "ask": "open", "link": link } }));
    let piece = ask(json!({ "worker": { "link": link, "question": play } }));
    ask(json!({ "page": { "ask": "join", "piece": piece } }));
    ask(json!({ "page": { "ask": "result" } }))["html"].as_str().unwrap().into()
}

#[cfg(feature = "lab")]
#[test]
fn the_lab_has_the_commands_caveats() {
    let capped = result_in_the_lab(&[["side", "3"], ["drawn", "6"], ["strategy", "greedy"]]);
    for words in
        ["on average*.", "the true mean may be far higher", "The mean so far*", "game lasts*", "*</b>"]
    {
        assert!(capped.contains(words), "{words} is not in {capped}");
    }
    assert!(!result_in_the_lab(&[]).contains('*'));
    assert!(result_in_the_lab(&[["drawn", "6"], ["strategy", "planner"]]).contains("does not plan around"));
    assert!(result_in_the_lab(&[["game", "race"], ["strategy", "best"]]).contains("only a random opponent"));
}
