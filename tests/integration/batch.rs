//! A batch gives each scenario the row that its own command would.

use std::path::PathBuf;

use crate::common::{Folder, Ran, Row, command, counted, finish, number, reference, rows, table, unwrapped};

const MIXED: &str = "\
name,game,side,strategy,players,level,hand,games,seed,precision
boards,walk,3..4,textbook|planner,,,,3000,,
three,hikers,,\"planner,greedy,greedy\",3,2,,600,18446744073709551615,
Sam,race,,,3,,X I X cX H H,5000,,
precise,walk,,,,,,,,0.2
";

struct File {
    folder: Folder,
    path: PathBuf,
}

fn file(scenarios: &str) -> File {
    let folder = Folder::with("scenarios.csv", scenarios);
    let path = folder.path("scenarios.csv");
    File { folder, path }
}

impl File {
    fn run(&self, flags: &str) -> Ran {
        self.folder.run(&format!("batch scenarios.csv {flags}"))
    }

    fn csv(&self, flags: &str) -> String {
        self.run(&format!("--format csv {flags}")).success(flags)
    }

    fn column(&self, flags: &str, name: &str) -> Vec<String> {
        rows(&self.csv(flags)).iter().map(|row| row[name].clone()).collect()
    }
}

fn assert_same(row: &Row, columns: &str, other: &Row, others: &str) {
    for (column, own) in columns.split(' ').zip(others.split(' ')) {
        assert!(!row[column].is_empty(), "{column}");
        assert_eq!(row[column], other[own], "{column}");
    }
}

fn assert_same_measures(row: &Row, line: &str) {
    let summary = counted(3, table(line));
    assert_same(
        row,
        "games unfinished turns_sd turns_p50 turns_p90 turns_p99",
        &summary[0],
        "games unfinished sd p50 p90 p99",
    );
    for measure in &summary {
        let name = &measure["measure"];
        assert_same(row, &format!("{name} {name}_ci_low {name}_ci_high"), measure, "mean ci_low ci_high");
    }
}

#[test]
fn each_row_equals_the_single_command() {
    let batch = rows(&file(MIXED).csv("--seed 9"));
    assert_eq!(batch.len(), 7);
    assert_same_measures(&batch[1], "walk --side 3 --strategy planner --games 3000 --seed 9");
    assert_same_measures(&batch[2], "walk --side 4 --games 3000 --seed 9");
    assert_same_measures(&batch[6], "walk --precision 0.2 --seed 9");

    let hikers = "hikers --players 3 --level 2 --strategy planner,greedy,greedy --games 600 --seed 18446744073709551615";
    assert_same_measures(&batch[4], hikers);
    let seats = table(&format!("{hikers} --table seats"));
    assert_same(&batch[4], "win_rate win_rate_ci_low win_rate_ci_high", &seats[0], "share ci_low ci_high");
    assert_same(&batch[4], "win_rate_3", &seats[2], "share");

    let race = table("race --players 3 --hand XIXcXHH --games 5000 --seed 9");
    assert_same(&batch[5], "win_rate win_rate_ci_low win_rate_ci_high", &race[0], "share ci_low ci_high");
    assert_same(&batch[5], "win_rate_2", &race[4], "share");
    let share = |rows: &[usize]| rows.iter().map(|&row| number(&race[row], "count")).sum::<f64>() / 5000.0;
    assert_eq!(number(&batch[5], "black_rate"), share(&[0, 1]));
    assert_eq!(number(&batch[5], "decided_rate"), share(&[0, 4, 8]));
}

#[test]
fn the_columns_are_fixed_and_what_does_not_apply_is_empty() {
    let csv = file("game\nwalk\nrace\n").csv("--games 10 --seed 0");
    let lines: Vec<&str> = csv.lines().collect();
    assert_eq!(
        lines[0],
        "scenario,name,game,status,side,rose,obstacles,strategy,level,drawn,max_turns,start,players,pawns,length,\
         hand,deck,pack,seed,games,unfinished,turns,turns_ci_low,turns_ci_high,steps,steps_ci_low,steps_ci_high,\
         rebounds,rebounds_ci_low,rebounds_ci_high,win_rate,win_rate_ci_low,win_rate_ci_high,black_rate,\
         black_rate_ci_low,black_rate_ci_high,decided_rate,decided_rate_ci_low,decided_rate_ci_high,turns_sd,\
         turns_p50,turns_p90,turns_p99,win_rate_2,win_rate_3,win_rate_4,win_rate_5,win_rate_6,win_rate_7,win_rate_8"
    );
    assert!(lines[1].starts_with("1,,walk,ok,5,123456,none,textbook,1,0,10000,r0c2,,,,,,,0,10,0,"), "{csv}");
    assert!(
        lines[2].starts_with("2,,race,ok,,,,random,,,,,2,,6,dealt,independent,6,0,10,,,,,,,,,,,0"),
        "{csv}"
    );
    assert_eq!([&rows(&csv)[0]["win_rate"], &rows(&csv)[1]["win_rate_3"]], ["", ""]);
}

#[test]
fn threads_and_row_order_change_no_row() {
    let mixed = file(MIXED);
    assert_eq!(mixed.csv("--seed 9 --threads 1"), mixed.csv("--seed 9 --threads 5"));
    let mut lines: Vec<&str> = MIXED.lines().collect();
    lines[1..].reverse();
    let unnumbered = |file: &File| {
        let mut rows = counted(7, rows(&file.csv("--seed 9")));
        rows.iter_mut().for_each(|row| drop(row.remove("scenario")));
        rows.sort();
        rows
    };
    assert_eq!(unnumbered(&mixed), unnumbered(&file(&lines.join("\n"))));
}

#[test]
fn shards_together_hold_the_rows_of_the_whole_batch() {
    let sweep = file("name,game,pack,games\n\"two\nlines\",race,0..11,200\n");
    let whole = sweep.csv("--seed 4");
    // The last of fourteen shards is empty.
    for shards in [3, 14] {
        let mut joined: Vec<Row> =
            (1..=shards).flat_map(|k| rows(&sweep.csv(&format!("--seed 4 --shard {k}/{shards}")))).collect();
        joined.sort_by_key(|row| number(row, "scenario") as u32);
        assert_eq!(joined, counted(12, rows(&whole)));
    }
    assert_eq!(sweep.column("--seed 4 --shard 2/5", "scenario"), ["2", "7", "12"]);
}

#[test]
fn a_shard_needs_a_seed_from_the_flag_or_from_every_row() {
    let ran = file("game,seed\nwalk,1\nwalk,\n").run("--shard 1/2");
    assert!(ran.code == 2 && ran.stderr.contains("--shard needs a seed"), "{}", ran.stderr);
    assert_eq!(file("game,seed\nwalk,1..4\n").column("--shard 1/2 --games 5", "seed"), ["1", "3"]);
    for flags in ["--shard 0/2", "--shard 3/2", "--shard 2", "--only 0", "--only 3..1", "--only 2"] {
        assert_eq!(file("game\nwalk\n").run(&format!("--seed 1 {flags}")).code, 2, "{flags}");
    }
}

#[test]
fn the_leftmost_column_varies_slowest() {
    let sweep = file("name,pack,game,length\na|b,9|0..4 step 4,race,2..5\n");
    let spell = |row: &Row| format!("{} {} {}", row["name"], row["pack"], row["length"]);
    let spelled: Vec<String> = rows(&sweep.csv("--games 1")).iter().map(spell).collect();
    assert_eq!(spelled, ["a|b 9 2", "a|b 9 4", "a|b 0 2", "a|b 0 4", "a|b 4 2", "a|b 4 4"]);
    let games = file("side,game\n3|4,hikers|walk\n");
    assert_eq!(games.column("--games 1", "game"), ["hikers", "walk", "hikers", "walk"]);
    let counts = file("game,games\nrace,1.000 … 2k PAS 500\n");
    assert_eq!(counts.column("", "games"), ["1000", "1500", "2000"]);
}

#[test]
fn an_empty_cell_takes_the_flag_where_its_game_has_one() {
    let sweep = file("game,side,drawn\nwalk,,\nwalk,6,5\nrace,,\n");
    let flags = "--side 4 --level 2 --length 4 --games 7";
    assert_eq!(sweep.column(flags, "side"), ["4", "6", ""]);
    assert_eq!(sweep.column(flags, "drawn"), ["1", "5", ""]);
    assert_eq!(sweep.column(flags, "length"), ["", "", "4"]);
    assert!(sweep.run("--strategy greddy").stderr.contains("did you mean greedy?"));
    let ran = sweep.run("--strategy planner");
    assert!(
        ran.code == 2 && ran.stderr.contains("row 4: --strategy for race: \"planner\""),
        "{}",
        ran.stderr
    );
}

#[test]
fn an_impossible_or_endless_scenario_keeps_its_row_and_is_named() {
    let sweep =
        file("name,game,side,pawns,obstacles\ntight,hikers,3|5,4,\nsealed,walk,2,,r3c1 r3c2 r3c0 r3c3\n");
    let ran = sweep.run("--games 300 --seed 1 --format csv");
    let rows = rows(&ran.stdout);
    let warnings = unwrapped(&ran.stderr);
    assert_eq!(ran.code, 0);
    assert_eq!(rows.iter().map(|row| &row["status"]).collect::<Vec<_>>(), ["impossible", "ok", "endless"]);
    assert_eq!(rows.iter().map(|row| row["turns"].is_empty()).collect::<Vec<_>>(), [true, false, true]);
    assert_eq!([&rows[0]["side"], &rows[0]["pawns"], &rows[0]["games"]], ["3", "4", ""]);
    assert!(warnings.contains("scenario 1 (row 2, \"tight\"), impossible: 4 pawns do not fit"), "{warnings}");
    assert!(warnings.contains("scenario 3 (row 3, \"sealed\"), endless"), "{warnings}");
}

#[test]
fn too_few_games_for_the_skew_bring_one_warning() {
    let ran = file("game,games\nwalk,10|20|1000\nrace,10\nhikers,1000\n").run("--seed 1 --format csv");
    assert_eq!((ran.code, ran.stderr.matches("warning").count()), (0, 1), "{}", ran.stderr);
    assert!(unwrapped(&ran.stderr).contains("too few games for their skew in 2 scenarios"), "{}", ran.stderr);
}

#[test]
fn exact_values_stand_where_there_are_any() {
    let ran = file("game,drawn\nwalk,0|9\nrace,\nwalk,1\n").run("--exact --games 100 --seed 1 --format csv");
    let rows = rows(&ran.stdout);
    let walk = &reference("one-player-means.csv");
    let race = &reference("race-setups.csv")[0];
    let walk = walk.iter().find(|row| row["turns"].starts_with("11.0481159")).unwrap();
    let is_near =
        |row: &Row, column, expected: f64| assert!((number(row, column) - expected).abs() < 1e-9, "{column}");
    is_near(&rows[0], "turns_exact", number(walk, "turns"));
    is_near(&rows[0], "steps_exact", number(walk, "steps"));
    is_near(&rows[0], "rebounds_exact", number(walk, "rebounds"));
    is_near(&rows[2], "win_rate_exact", number(race, "won"));
    is_near(&rows[2], "black_rate_exact", number(race, "won") + number(race, "shared"));
    is_near(&rows[2], "decided_rate_exact", number(race, "won") + number(race, "lost"));
    is_near(&rows[3], "turns_exact", number(&reference("walk-drawn.csv")[0], "turns"));
    assert!(rows[1]["turns_exact"].is_empty() && !rows[1]["turns"].is_empty());
    assert!(
        ran.code == 0 && unwrapped(&ran.stderr).contains("scenario 2 (row 2), no exact value"),
        "{}",
        ran.stderr
    );
}

#[test]
fn the_rerun_line_gives_the_same_bytes() {
    let sweep = file("game,side\nwalk,3..9\nrace,\n");
    let first = sweep.run("--games 1k --hand i,x,x,h,h,cx --obstacles R2c2 --shard 2/2 --seed 3 --only 1..4,8 --exact --format json");
    let json: serde_json::Value = serde_json::from_str(&first.stdout).unwrap();
    let flags = json["rerun"].as_str().unwrap().strip_prefix("hasard batch scenarios.csv").unwrap();
    assert_eq!(sweep.run(&format!("{flags} --format json")).stdout, first.stdout);
    assert_eq!(json["games"], 3000);
}

#[test]
fn a_name_never_becomes_a_formula_in_csv() {
    let sweep = file("name,game\n=1+1,walk\n+a,walk\n-2,walk\n@b,walk\n\"a,\"\"b\"\"\",walk\n");
    assert_eq!(sweep.column("--games 1", "name"), ["'=1+1", "'+a", "'-2", "'@b", "a,\"b\""]);
}

#[test]
fn out_never_overwrites_the_input() {
    let sweep = file("game\nwalk\n");
    let mut refusals = vec![sweep.run("--out ./scenarios.csv"), sweep.run("--out ./")];
    let mut piped = command("batch - --out scenarios.csv");
    refusals.push(finish(piped.current_dir(&sweep.folder).stdin(std::fs::File::open(&sweep.path).unwrap())));
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&sweep.path, sweep.folder.path("link.csv")).unwrap();
        refusals.push(sweep.run("--out link.csv"));
    }
    for ran in refusals {
        assert!(ran.code == 2 && ran.stderr.contains("would overwrite"), "{}", ran.stderr);
    }
    // The folder then gets no table `scenarios`.
    assert_eq!(sweep.run("--games 9 --table turns --out ./").code, 0);
    assert_eq!(std::fs::read_to_string(&sweep.path).unwrap(), "game\nwalk\n");
}

#[test]
fn the_shipped_scenario_files_run_and_their_text_fits_the_screen() {
    let folders =
        ["examples", "results/scenarios"].map(|name| PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(name));
    let entries = folders.iter().flat_map(|folder| folder.read_dir().into_iter().flatten());
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "csv"));
    // The package leaves out `results`, so only the three examples are sure to be there.
    assert!(paths.len() >= 3, "{paths:?}");
    for path in paths {
        // Every row is read and checked, and a shard past the last scenario plays none.
        let ran = finish(command("batch --seed 1 --shard 999/999").arg(path));
        assert_eq!(ran.code, 0, "{}", ran.stderr);
    }
    for (lang, flag) in [("en", "--strategy planner"), ("fr", "--strategy prévoyante")] {
        let text = finish(
            command(&format!("batch --games 50 --exact --lang {lang}")).arg(folders[0].join("boards.csv")),
        )
        .stdout;
        assert!(text.contains(flag) && text.lines().all(|line| line.chars().count() <= 80), "{text}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_writes_the_finished_rows() {
    use std::process::Stdio;
    use std::time::Duration;

    use rustix::process::{Pid, Signal, kill_process};

    let sweep = file("game,side,games\nwalk,3..5,100\nwalk,,1e12\nwalk,,100\n");
    // Gives the message of a batch that is interrupted once it has used this much CPU, in hundredths of a second.
    let interrupt_after = |cpu_time: u32| {
        let mut batch = sweep.folder.command("batch scenarios.csv --seed 2 --threads 1 --out out.json");
        let child = batch.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let stat = || std::fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap();
        let used = || stat().split(' ').nth(13).unwrap().parse::<u32>().unwrap();
        while used() < cpu_time && !stat().contains(") Z ") {
            std::thread::sleep(Duration::from_millis(20));
        }
        kill_process(Pid::from_child(&child), Signal::INT).unwrap();
        let ended = child.wait_with_output().unwrap();
        assert_eq!(ended.status.code(), Some(130));
        unwrapped(&String::from_utf8_lossy(&ended.stderr))
    };
    // A slow machine may not have finished the three short scenarios yet, and then gets more time.
    assert!((0..8).any(|attempt| interrupt_after(30 << attempt).contains("--seed 2 --only 4..5")));
    let saved = sweep.folder.text("out.json");
    assert!(saved.contains("\"hasard batch scenarios.csv --seed 2 --only 1..3\""), "{saved}");
    assert_eq!(saved, sweep.run("--seed 2 --only 1..3 --format json").stdout);
}

#[test]
fn the_terminal_shows_what_varies_and_says_the_rest_once() {
    let shown = |input: &str| {
        let folder = Folder::with("in.csv", input);
        let text = folder.run("batch in.csv --games 20 --seed 1").stdout;
        text.lines().skip(2).map(crate::common::unwrapped).collect::<Vec<_>>()
    };
    // The cap and the start follow the side, and are no news.
    let sweep = shown("game,side,strategy,level\nwalk,3..4,greedy|planner,2");
    assert_eq!(
        sweep[..3],
        ["In common: walk --level 2 --games 20", "", "# side strategy mean turns 95% interval"]
    );
    assert!(sweep[6].starts_with("4 4 planner "), "{sweep:?}");
    assert_eq!(shown("game,drawn\nwalk,1|5")[2], "# drawn mean turns 95% interval");
    assert_eq!(shown("game\nwalk\nrace")[2], "# game result 95% interval");
    assert_eq!(shown("game,side,pawns\nhikers,3|5,4")[3], "1 3 impossible");
}

#[test]
fn house_rules_end_the_table_only_where_one_is_named() {
    let header = |csv: String| csv.lines().next().unwrap().to_owned();
    let plain = file("game,games\nwalk,10\n");
    let usual = header(plain.csv("--seed 1"));
    assert!(usual.ends_with(",win_rate_8") && !usual.contains("edge"));
    assert_eq!(header(plain.csv("--seed 1 --first 1")), format!("{usual},edge,blocked,first"));

    let named =
        file("jeu;parties;bord;Bloqué;premier\nwalk;500;stop;;\nhikers;500;;stay;1..2\nrace;500;;;\n");
    let batch = counted(4, rows(&named.csv("--seed 1")));
    let rules: Vec<_> =
        batch.iter().map(|row| ["edge", "blocked", "first"].map(|name| &*row[name])).collect();
    assert_eq!(rules, [["stop", "back", ""], ["mirror", "stay", "1"], ["mirror", "stay", "2"], [""; 3]]);
    assert_same_measures(&batch[0], "walk --edge stop --games 500 --seed 1");
    assert_same_measures(&batch[2], "hikers --blocked stay --first 2 --games 500 --seed 1");
}

#[test]
fn a_mean_that_leaves_out_unfinished_games_is_marked() {
    let sweep = file("game,side,drawn,strategy\nwalk,3,0|6,greedy\n");
    let flags = "--games 20000 --seed 7";
    let unfinished = sweep.column(flags, "unfinished");
    assert!(unfinished[0] == "0" && unfinished[1] != "0", "{unfinished:?}");
    let text = sweep.run(flags).stdout;
    let marked: Vec<String> = text.lines().filter(|line| line.contains('*')).map(unwrapped).collect();
    assert_eq!(marked.len(), 2, "{text}");
    assert_eq!(marked[0], "2 6 52.1* 49.4 to 54.7");
    assert!(unwrapped(&text).contains("the true mean may be far higher"), "{text}");
    assert!(!sweep.run(&format!("{flags} --only 1")).stdout.contains('*'));
    assert!(!sweep.csv(flags).contains('*'));
}

#[test]
fn a_dry_run_counts_each_slow_solve_once() {
    let forecast = |scenarios: &str| {
        unwrapped(&file(scenarios).run("--exact --dry-run --games 10 --seed 1 --threads 1").stdout)
    };
    // Three drawn obstacles have 35,990 placements, and nine are beyond the solver.
    let one_setup = forecast("game,drawn,seed\nwalk,3|9,1..5\n");
    assert!(one_setup.contains("The exact values take about 15 s of that."), "{one_setup}");
    // They are beyond it for `random` too, which leaves nine solves.
    let twelve =
        forecast("game,drawn,strategy,edge\nwalk,3,random|textbook|greedy|planner,mirror|stop|back\n");
    assert!(twelve.contains(" min on 1 thread. The exact values take about 2.4 min"), "{twelve}");
    assert!(!forecast("game\nwalk\nrace\n").contains("exact values"));
}

#[test]
fn a_slow_solve_is_announced_before_any_game_even_with_no_terminal() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    let slow = file("game,drawn\nwalk,3\n");
    let mut batch = command("batch scenarios.csv --exact --games 10 --seed 1 --threads 1");
    let mut child =
        batch.current_dir(&slow.folder).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let first_line = BufReader::new(child.stderr.take().unwrap()).lines().next();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(first_line.unwrap().unwrap().starts_with("The exact values will take about 15 s of CPU time"));
    assert_eq!(file("game,drawn\nwalk,1\n").run("--exact --games 10k --seed 1").stderr, "");
}
