//! Choices and ranges in flags, `--measure`, a batch's `summary`, and `--baseline`.

use hasard::hikers::Measure;
use hasard::{Batch, TableName};

use crate::common::{
    Folder, Row, counted, filled, json, number, refusal, rows, run, stdout, table, unwrapped,
};

const SWEEP: &str = "walk --side 3..4 --strategy textbook|greedy --games 1500 --seed 7";

fn csv(line: &str) -> String {
    stdout(&format!("{line} --format csv"))
}

fn text(line: &str) -> String {
    unwrapped(&stdout(line))
}

/// Each scenario that has differences, with its baseline.
fn pairs(rows: &[Row]) -> Vec<String> {
    let mut pairs: Vec<String> =
        rows.iter().map(|row| format!("{}-{}", row["scenario"], row["baseline"])).collect();
    pairs.dedup();
    pairs
}

#[test]
fn a_sweep_is_the_batch_of_its_one_row() {
    let cases = [
        (
            "walk --side 3..4 --strategy fiche|greedy",
            "game;side;strategy\nwalk;3..4;fiche|greedy",
            "scenarios",
        ),
        (
            "walk --strategy textbook|greedy --side 3..4",
            "game;strategy;side\nwalk;textbook|greedy;3..4",
            "turns",
        ),
        (
            "walk --side 9 --edge back --level 1|2 --side 3..4",
            "game;edge;level;side\nwalk;back;1|2;3..4",
            "scenarios",
        ),
        ("hikers --side 3 --pawns 1..3", "game;side;pawns\nhikers;3;1..3", "scenarios"),
        ("race --length 2..4 --players 2|3", "game;length;players\nrace;2..4;2|3", "hands"),
    ];
    for (sweep, file, table) in cases {
        let rest = format!("--games 100 --seed 7 --table {table} --format csv");
        let batch = Folder::with("row.csv", file).stdout(&format!("batch row.csv {rest}"));
        assert!(rows(&batch).len() > 2, "{batch}");
        assert_eq!(stdout(&format!("{sweep} {rest}")), batch, "{sweep}");
    }
}

#[test]
fn the_seed_and_the_games_may_be_swept() {
    let played = table("walk --seed 1..2 --games 10|20");
    let given: Vec<String> = played.iter().map(|row| format!("{}:{}", row["seed"], row["games"])).collect();
    assert_eq!(given, ["1:10", "1:20", "2:10", "2:20"]);
}

#[test]
fn of_a_repeated_flag_the_last_value_holds() {
    assert_eq!(
        csv("walk --side 3..5 --side 4 --games 50 --seed 1"),
        csv("walk --side 4 --games 50 --seed 1")
    );
}

#[test]
fn the_rerun_of_a_sweep_is_its_own_line() {
    let first = filled(json(&format!("{SWEEP} --measure pas --baseline stratégie=textbook --only 1..2")));
    let rerun = first["rerun"].as_str().unwrap();
    let expected = "hasard walk --side 3..4 --strategy \"textbook|greedy\" --games 1500 --seed 7 --measure steps \
                    --baseline \"strategy=textbook\" --only 1..2";
    assert_eq!(rerun, expected);
    assert_eq!(json(&rerun["hasard".len()..].replace('"', "")), first);
}

#[test]
fn the_shards_of_a_sweep_merge_into_the_whole() {
    let folder = Folder::new();
    for shard in 1..=2 {
        folder.stdout(&format!("{SWEEP} --measure steps --shard {shard}/2 --journal {shard}.journal"));
    }
    let rest = "--baseline strategy=textbook --format json";
    let merged = folder.stdout(&format!("merge 2.journal 1.journal {rest}"));
    assert!(merged.contains("\"differences\""), "{merged}");
    assert_eq!(merged, stdout(&format!("{SWEEP} --measure steps {rest}")));
}

#[test]
fn a_dry_run_counts_the_scenarios_of_a_sweep() {
    assert!(text(&format!("{SWEEP} --dry-run")).starts_with("4 scenarios, 6,000 games to play"));
}

#[test]
fn what_a_sweep_cannot_do_is_refused_with_the_form_that_works() {
    for (line, words) in [
        ("walk --side 3..4 --each-obstacle", "--each-obstacle needs a single run"),
        ("race --players 2..3 --each-hand", "--each-hand needs a single run"),
        ("walk --side 3..4 --table games", "--table games needs a single run"),
        ("walk --side 3..4 --table chances", "--table chances needs a single run"),
        ("race --length 2..4 --table matchups", "--table matchups needs a single run"),
        ("race --length 2..4 --table advice", "--table advice needs a single run"),
        ("walk --obstacles r5c5|r5c6 --obstacles r4c4", "--obstacles is repeated"),
        ("walk --strategy textbook,greedy", "--strategy \"textbook|greedy\""),
        ("walk --side 3..4 --strategy textbook,greedy", "--strategy \"textbook|greedy\""),
        ("race --deck X=10..12,H=12", "\"X=10,H=12|X=12,H=12\""),
        ("walk --side 3..31", "--side: \"31\" is out of range"),
        ("walk --side 5..3", "write 3..5"),
        ("walk --side 3-10", "--side: \"3-10\" is no whole number"),
        ("race --seed 1-5", "for a range, write 1..5"),
        ("walk --seed 0..18446744073709551615", "over 1e19 scenarios"),
        ("walk --side 3..12 --seed 1..10001", "100,010 scenarios, and the limit is 100,000"),
        ("walk --side 3..4 --precision 1|2", "--precision: \"1|2\""),
        ("walk --dry-run", "nothing varies"),
        ("walk --baseline side=5", "nothing varies"),
        ("walk --each-obstacle --measure steps", "--measure does not go with"),
        ("walk --side 3..4 --table differences", "comes from --baseline"),
        ("walk --side 3..4 --baseline side", "COLUMN=VALUE"),
        ("walk --side 3..4 --baseline sied=3", "did you mean side?"),
        ("walk --side 3..4 --baseline side=3|4", "several values"),
        ("walk --side 3..4 --baseline side=5", "no scenario has \"5\" in side"),
        ("walk --side 3..4 --baseline strategy=textbook", "strategy does not vary"),
        ("walk --side 3..4 --baseline max-turns=3600", "max-turns does not vary"),
    ] {
        let said = refusal(line);
        assert!(said.contains(words), "{line}: {said}");
    }
    let folder = Folder::with("row.csv", "game\nwalk");
    assert!(folder.run("batch row.csv --side 3..4").refusal("a batch's own flag").contains("--side"));
}

#[test]
fn the_measure_leads_the_text_and_changes_no_table() {
    let line = "walk --side 3 --games 500 --seed 1";
    let means: Vec<f64> = counted(3, table(line)).iter().map(|row| number(row, "mean")).collect();
    let said = text(line);
    assert!(said.contains(&format!("with {:.1} steps and {:.1} rebounds.", means[1], means[2])), "{said}");
    let said = text(&format!("{line} --measure steps"));
    assert!(
        said.contains("steps on average") && said.contains(&format!("with {:.1} turns", means[0])),
        "{said}"
    );
    assert_eq!(csv(&format!("{line} --measure steps")), csv(line));
    assert!(text(&format!("{SWEEP} --measure rebounds")).contains("mean rebounds"));

    let folder = Folder::new();
    folder.stdout(&format!("{line} --measure steps --out led.svg"));
    folder.stdout(&format!("{line} --measure steps --table steps --out named.svg"));
    let without_rerun = |name| folder.text(name).replace(" --table steps", "").matches("steps").count();
    assert!(without_rerun("led.svg") > 1);
    assert_eq!(without_rerun("led.svg"), without_rerun("named.svg"));
}

#[test]
fn a_precision_watches_the_measure() {
    let line = "walk --side 3 --precision 0.5 --seed 1";
    let margin = |row: &Row| (number(row, "ci_high") - number(row, "ci_low")) / 2.0;
    assert!(margin(&table(line)[1]) > 0.5);
    let watched = table(&format!("{line} --measure steps"));
    assert!(margin(&watched[1]) <= 0.5);
    let swept = table("walk --side 3..3 --precision 0.5 --seed 1 --measure steps");
    assert_eq!(swept[0]["games"], watched[1]["games"]);
}

#[test]
fn a_journal_is_bound_to_the_measure_that_a_precision_watched() {
    let folder = Folder::with("rows.csv", "game,side,precision\nwalk,3,1");
    for (name, line) in [("a", "walk --side 3 --precision 1"), ("b", "batch rows.csv")] {
        let line = format!("{line} --seed 1 --journal {name}");
        folder.stdout(&format!("{line} --measure steps"));
        assert!(folder.run(&line).refusal(&line).contains("--measure steps"));
        assert!(
            folder.run(&format!("merge {name} --measure turns")).refusal(&line).contains("watched the steps")
        );
    }
    folder.stdout("walk --games 100 --seed 1 --journal c");
    assert!(
        folder.stdout("walk --games 100 --seed 1 --journal c --measure steps").contains("steps on average")
    );
}

#[test]
fn the_summary_of_a_batch_joins_those_of_its_hikers() {
    let folder = Folder::with("rows.csv", "name,game,side\na,walk,3\nb,race,\nc,hikers,3");
    let rest = "--games 200 --seed 7 --table summary --format csv";
    let mut joined = counted(6, rows(&folder.stdout(&format!("batch rows.csv {rest} --exact"))));
    let keys: Vec<String> =
        joined.iter_mut().map(|row| row.remove("scenario").unwrap() + &row.remove("name").unwrap()).collect();
    assert_eq!(keys, ["1a", "1a", "1a", "3c", "3c", "3c"]);
    assert_eq!(joined[..3], rows(&stdout(&format!("walk --side 3 {rest} --exact"))));
    for row in &mut joined[3..] {
        assert_eq!(row.remove("exact").unwrap(), "");
    }
    assert_eq!(joined[3..], rows(&stdout(&format!("hikers --side 3 {rest}"))));
}

#[test]
fn a_difference_spans_the_worst_cases_of_both_intervals() {
    let scenarios = counted(4, table(&format!("{SWEEP} --exact")));
    let differences = counted(6, table(&format!("{SWEEP} --exact --baseline strategy=textbook")));
    assert_eq!(pairs(&differences), ["2-1", "4-3"]);
    for row in &differences {
        let figure = |side, end| {
            number(&scenarios[number(row, side) as usize - 1], &format!("{}{end}", row["measure"]))
        };
        for (column, own, base) in [
            ("difference", "", ""),
            ("ci_low", "_ci_low", "_ci_high"),
            ("ci_high", "_ci_high", "_ci_low"),
            ("exact", "_exact", "_exact"),
        ] {
            let expected = figure("scenario", own) - figure("baseline", base);
            assert!((number(row, column) - expected).abs() < 1e-11, "{column} in {row:?}");
        }
    }
}

#[test]
fn a_baseline_has_the_same_values_as_given() {
    let cases: [(&str, &str, &[&str]); 8] = [
        // The cap follows the side unless it is given.
        ("game,side,max-turns\nwalk,3..4,\nwalk,4,500", "côté=3", &["2-1"]),
        ("game,side,seed,games\nwalk,3..4,1..2,\nwalk,4,1,30", "side=3", &["3-1", "4-2"]),
        (
            "name,game,strategy\na,walk,greedy\nb,walk,\nc,walk,textbook\nd,race,",
            "strategy=fiche",
            &["1-2", "3-2"],
        ),
        ("game,side,level,drawn\nwalk,4,1,\nwalk,4,,1|5", "level=1", &["2-1", "3-1"]),
        ("game,side,strategy\nwalk|hikers,3,greedy|random", "game=walk", &["3-1", "4-2"]),
        ("game,side,pawns\nhikers,3..4,3", "side=3", &[]),
        ("game,deck\nrace,independent|X=12 H=12", "deck=X=12,H=12", &["1-2"]),
        ("game,seed\nrace,1..3", "seed=2", &["1-2", "3-2"]),
    ];
    for (file, baseline, expected) in cases {
        let line = format!("batch rows.csv --games 20 --seed 7 --baseline {baseline} --format csv");
        assert_eq!(pairs(&rows(&Folder::with("rows.csv", file).stdout(&line))), expected, "{file}");
    }
    assert_eq!(pairs(&table(&format!("{SWEEP} --baseline strategy=textbook --only 2..4"))), ["4-3"]);
}

#[test]
fn the_text_says_which_differences_are_established() {
    let said = text("walk --strategy random|textbook --games 1500 --seed 7 --baseline strategy=random");
    assert!(said.contains("3 differences were tested, and 3 are established"), "{said}");
    assert!(said.contains("turns: fewer in scenario 2."), "{said}");
    let said = text("race --length 2 --seed 1..2 --games 500 --baseline seed=1");
    assert!(said.contains("1 difference was tested, and none is established"), "{said}");
}

/// The exact means are 59.9 turns for `textbook` and 175.7 for `greedy`, whose longest games pass the cap.
#[test]
fn no_difference_is_established_on_a_board_whose_traps_hide_its_sign() {
    for games in [10, 40, 300] {
        let sweep =
            "walk --side 3 --drawn 6 --seed 1..3 --strategy textbook|greedy --baseline strategy=textbook";
        let said = text(&format!("{sweep} --games {games}"));
        assert!(said.contains("9 differences were tested, and none is established"), "{said}");
    }
}

#[test]
fn unfinished_games_on_the_lower_side_leave_a_difference_open() {
    let line = "walk --max-turns 8|1000 --games 4000 --seed 7 --baseline max-turns=1000";
    assert!(number(&table(line)[0], "ci_high") < -1.0);
    let said = text(line);
    assert!(said.contains("none is established") && said.contains("unfinished games could change"), "{said}");
    assert!(run(&format!("{line} --lang fr")).stdout.contains("aucun n'est établi"));
}

#[test]
fn the_library_gives_the_tables_of_a_sweep() {
    let line = "walk --side 3..4 --strategy random|greedy --precision 2";
    let batch: Batch = line.parse().unwrap();
    let batch = batch.seed(7).measure(Measure::Steps).baseline("strategy=random").with_exact();
    let results = batch.with_table(TableName::Summary).play(&()).unwrap();
    for table in counted(3, results.tables()) {
        let mut bytes = Vec::new();
        table.write_csv(&mut bytes).unwrap();
        let flags =
            format!("--seed 7 --measure steps --baseline strategy=random --exact --table {}", table.name());
        assert_eq!(String::from_utf8(bytes).unwrap(), csv(&format!("{line} {flags}")));
    }
    assert_eq!(results.established(), [true; 6]);

    let mixed: Batch = "walk --name one --games 10\nrace --players 2..3 --games 10".parse().unwrap();
    assert_eq!(mixed.play(&()).unwrap().tables()[0].rows().count(), 3);
    assert!("walk --side 1..3".parse::<Batch>().is_err());
    assert!("walk".parse::<Batch>().unwrap().with_table(TableName::Games).play(&()).is_err());
}

#[test]
fn a_sweep_is_shown_by_the_column_that_was_typed() {
    let text = stdout("walk --drawn 0..2 --games 10 --seed 1");
    assert!(text.contains("#  drawn") && !text.contains("level"), "{text}");
    let text = stdout("walk --side 3..4 --strategy greedy --games 10 --seed 1 --lang fr");
    assert!(text.contains("randonneur --strategy gloutonne"), "{text}");
}
