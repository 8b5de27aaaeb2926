//! Tables, formats and files.

use std::fs;

use crate::common::{Folder, command, finish, json, rows, stdout, unwrapped};

#[test]
fn every_table_has_its_promised_columns_and_the_same_cells_in_csv_and_json() {
    for (game, table, columns) in [
        ("walk", "summary", "measure,games,unfinished,mean,sd,se,ci_low,ci_high,min,p50,p90,p99,max"),
        ("walk", "turns", "turns,count,share,at_most,at_least"),
        ("walk", "steps", "steps,count,share,at_most,at_least"),
        ("hikers", "rebounds", "rebounds,count,share,at_most,at_least"),
        ("hikers --max-turns 50", "games", "game,turns,steps,rebounds,winner"),
        ("hikers", "seats", "seat,strategy,wins,share,ci_low,ci_high"),
        ("hikers", "ending", "outcome,count,share,ci_low,ci_high"),
        ("walk", "chances", "turns,chance,at_most,at_least"),
        ("race --hand XXHHcXI", "advice", "hand,token,opponent_token,pack,play,win_x,win_h,win_cx,win_i"),
        ("race", "summary", "seat,outcome,count,share,ci_low,ci_high"),
        (
            "race",
            "hands",
            "hand,x,h,cx,i,dealt,games,won,shared,lost,nobody,win_rate,ci_low,ci_high,black_rate",
        ),
        ("race --length 2", "matchups", "hand,opponent,games,won,shared,lost,nobody,win_rate,ci_low,ci_high"),
        ("race", "games", "game,seat,hand,outcome"),
    ] {
        let line = format!("{game} --table {table} --games 50 --seed 1");
        let csv = stdout(&format!("{line} --format csv"));
        let json = json(&line);
        assert_eq!(csv.lines().next(), Some(columns));
        let rows = rows(&csv);
        let objects = json["tables"][table].as_array().unwrap();
        assert!(!rows.is_empty(), "{line}");
        assert_eq!(rows.len(), objects.len());
        for (row, object) in rows.iter().zip(objects) {
            for (column, cell) in row {
                match &object[column] {
                    serde_json::Value::Number(number) => assert_eq!(cell.parse().ok(), number.as_f64()),
                    other => assert_eq!(cell, other.as_str().unwrap_or("")),
                }
            }
        }
    }
}

#[test]
fn json_has_the_seed_as_text_and_every_setting() {
    let found = json("hikers --games 10 --seed 18446744073709551615 --level 3");
    assert_eq!(found["seed"], "18446744073709551615");
    let settings = serde_json::json!({
        "side": 5, "rose": "123456", "obstacles": "none", "strategy": "greedy", "level": 3, "drawn": 4,
        "max-turns": 10000, "players": 2, "pawns": 4, "edge": "mirror", "blocked": "back", "first": 1,
    });
    assert_eq!((&found["settings"], &found["games"]), (&settings, &10.into()));
    assert!(
        found["tables"].as_object().unwrap().keys().eq(["rebounds", "seats", "steps", "summary", "turns"])
    );
}

#[test]
fn decimal_comma_csv_is_the_plain_one_respelled() {
    for (line, count) in [("race --table hands", 84), ("hikers --table games", 300)] {
        let line = format!("{line} --games 300 --seed 1 --format csv");
        assert_eq!(rows(&stdout(&line)).len(), count);
        let respelled = format!("\u{feff}{}", stdout(&line).replace(',', ";").replace('.', ","));
        assert_eq!(stdout(&format!("{line} --decimal-comma")), respelled);
    }
}

#[test]
fn text_and_help_fit_eighty_columns_in_both_languages() {
    for line in [
        "walk --side 30 --strategy random --games 300 --seed 18446744073709551615 --table summary --table games",
        "hikers --players 3 --strategy planner,random,textbook --obstacles r5c5,r6c6,r7c3 --level 3 --games 300 --table seats",
        "race --players 8 --length 20 --games 300",
        "race --table hands --table matchups --games 300",
        "race --each-hand --deck X=12,H=12,cX=6,I=6 --games 300",
        "--help",
        "walk --help",
        "hikers --help",
        "race --help",
    ] {
        for lang in ["en", "fr"] {
            let text = stdout(&format!("{line} --lang {lang}"));
            assert!(text.lines().count() > 10, "{line}: {text}");
            assert_eq!(text.lines().find(|line| line.chars().count() > 80), None, "{line}");
        }
    }
}

#[test]
fn the_short_help_fits_one_screen_and_the_long_one_has_the_rest() {
    let commands =
        ",walk,hikers,race,compare,claims,show,show walk,show hikers,show race,batch,merge,report,kit";
    for name in commands.split(',') {
        for lang in ["en", "fr"] {
            let short = stdout(&format!("{name} -h --lang {lang}"));
            // The prompt takes the last of the 24 lines.
            assert!(short.lines().count() < 24, "{short}");
            assert!(short.lines().all(|line| line.chars().count() <= 80), "{short}");
            assert_eq!(short.matches("\n  # ").count(), 2, "{short}");
            assert!(short.trim_end().ends_with(" --help"), "{short}");
        }
    }
    assert!(stdout("batch -h").contains("--games") && !stdout("batch -h").contains("--shard"));
    assert!(stdout("batch --help").contains("--shard <K/N>"));
}

#[test]
fn the_answer_is_on_the_last_screen_of_a_small_terminal() {
    for (line, answers) in [
        ("walk", ["Home in", "Arrivée en"]),
        ("walk --exact", ["Home in", "Arrivée en"]),
        ("hikers --players 3 --obstacles r9c1,r9c2,r9c3,r9c4,r9c5", ["A game lasts", "Une partie dure"]),
        (
            "hikers --players 1 --pawns 2 --obstacles r8c1,r9c1 --max-turns 30 --exact",
            ["A game lasts", "Une partie dure"],
        ),
        ("race --exact", ["Seat 1 wins", "La place 1 gagne"]),
        ("race --each-hand --exact", ["By its hand", "Selon sa main"]),
        ("race --hand XXHHcXI --table advice --exact", ["Play H first", "Commencez par H"]),
    ] {
        for (lang, answer) in ["en", "fr"].into_iter().zip(answers) {
            let ran = finish(&mut command(&format!("{line} --games 2000 --seed 1 --lang {lang}")));
            // The prompt takes the last of the 24 lines.
            let all = ran.stdout + &ran.stderr;
            assert!(all.lines().rev().take(23).any(|it| it.starts_with(answer)), "{line}:\n{all}");
        }
    }
}

#[test]
fn a_long_table_that_is_saved_stays_off_the_screen() {
    let folder = Folder::new();
    let line = "race --length 4 --games 100 --seed 1";
    let saved = folder.run(&format!("{line} --table summary --table matchups --out run/"));
    assert_eq!(saved.stdout, stdout(&format!("{line} --table summary")));
    assert_eq!(rows(&folder.text("run/matchups.csv")).len(), 35 * 35);
    assert!(stdout(&format!("{line} --table matchups")).lines().count() > 35 * 35);
}

#[test]
fn a_seat_that_is_walled_off_is_told_its_wall_and_no_other_obstacle() {
    for (obstacles, seat, wall) in [
        ("r9c1,r9c2,r9c3,r9c4,r9c5,r5c5,r8c3,r10c2", 1, "r9c1, r9c2, r9c3, r9c4 and r9c5."),
        ("r10c1,r10c2,r10c3,r10c4,r1c1", 1, "r10c1, r10c2, r10c3 and r10c4."),
        ("r1c0,r2c0,r3c0,r4c0,r9c2", 2, "r1c0, r2c0, r3c0 and r4c0."),
    ] {
        let line = format!("hikers --obstacles {obstacles} --games 100 --seed 1");
        let text = stdout(&line);
        let csv = finish(&mut command(&format!("{line} --table seats --format csv")));
        assert_eq!(rows(&csv.stdout)[seat - 1]["wins"], "0");
        for told in [unwrapped(&text), unwrapped(&csv.stderr)] {
            assert!(told.contains(&format!("Seat {seat} can never win")), "{told}");
            assert!(told.contains(&format!("by the obstacles on {wall}")), "{told}");
            assert_eq!(told.matches("can never win").count(), 1);
        }
    }
    assert!(!stdout("hikers --obstacles r9c1,r9c2,r9c3,r9c4 --games 100 --seed 1").contains("never"));
}

#[test]
fn a_folder_gets_each_table_and_sets_aside_another_runs() {
    let folder = Folder::new();
    let first = folder.run("walk --games 1000 --seed 1 --out new/run");
    assert_eq!((first.code, first.stderr.as_str()), (0, ""));
    assert_eq!(folder.list("new/run"), ["rebounds.csv", "run.json", "steps.csv", "summary.csv", "turns.csv"]);
    assert_eq!(
        folder.text("new/run/turns.csv"),
        stdout("walk --games 1000 --seed 1 --table turns --format csv")
    );
    let mut whole = json("walk --games 1000 --seed 1");
    whole.as_object_mut().unwrap().remove("tables");
    assert_eq!(serde_json::from_slice::<serde_json::Value>(&folder.read("new/run/run.json")).unwrap(), whole);

    let second = folder.run("race --games 100 --seed 1 --out new/run/");
    assert!(unwrapped(&second.stderr).contains("turns.csv.bak, steps.csv.bak"), "{}", second.stderr);
    let tables: Vec<String> =
        folder.list("new/run").into_iter().filter(|name| name.ends_with(".csv")).collect();
    assert_eq!(tables, ["hands.csv", "summary.csv"]);
}

#[test]
fn a_file_holds_what_standard_output_would() {
    let folder = Folder::new();
    for format in ["csv", "json"] {
        let line = format!("race --games 9000 --seed 1 --table games --format {format}");
        let ran = folder.run(&format!("{line} --out games.{format}"));
        assert_eq!(folder.text(&format!("games.{format}")), stdout(&line));
        assert_eq!(ran.stdout, stdout(&line));
        assert!(ran.stdout.lines().count() > 2 * 9000, "{line}");
    }
    let hints = |flags: &str| {
        folder.run(&format!("walk --games 9 --out a.csv {flags}")).stderr.contains("--decimal-comma")
    };
    assert_eq!(["--lang fr", "--lang fr --decimal-comma", "--lang en"].map(hints), [true, false, false]);
}

#[test]
fn an_out_that_cannot_be_written_is_found_before_the_run() {
    let folder = Folder::new();
    fs::create_dir(folder.path("folder.csv")).unwrap();
    fs::write(folder.path("file"), "mine").unwrap();
    for out in ["missing/a.csv", "folder.csv", "a.txt", "file", "file/", "file/a.json", "-"] {
        let ran = folder.run(&format!("walk --games 1e12 --out {out}"));
        assert!(ran.code == 2 && ran.stderr.contains(out), "{out}: {}", ran.stderr);
    }
    assert_eq!(folder.list(""), ["file", "folder.csv"]);
}

#[test]
fn a_failed_run_leaves_the_older_file_and_nothing_else() {
    let folder = Folder::with("older.csv", "mine");
    for out in ["older.csv", "new/folder/"] {
        let line = format!("walk --max-turns 1 --precision 1 --table games --out {out}");
        assert_eq!(folder.run(&line).code, 1);
    }
    assert_eq!(folder.list(""), ["older.csv"]);
    assert_eq!(folder.text("older.csv"), "mine");
}

#[test]
fn completions_know_the_flags_and_their_words() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = stdout(&format!("completions {shell}"));
        assert!(script.contains("each-hand") && script.contains("decimal-comma"), "{shell}");
    }
    assert!(stdout("completions bash").contains("random textbook greedy planner"));
}

#[test]
fn the_language_is_chosen_as_gettext_does() {
    for (variables, is_french) in [
        ("LANG=fr_FR.UTF-8", true),
        ("LANG=br_FR.UTF-8 LANGUAGE=br:fr", true),
        ("LANG=fr_FR LANGUAGE=de:en:fr", false),
        ("LANG=fr_FR LANGUAGE=de", false),
        ("LANG=fr_FR LC_ALL=C LANGUAGE=fr", false),
        ("LANG=POSIX LANGUAGE=fr", false),
        ("LANG=C LC_MESSAGES=fr@euro LC_ALL= LANGUAGE=", true),
        ("LANG=fr_FR LC_MESSAGES=de_DE", false),
    ] {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_hasard"));
        command
            .args(["walk", "--side", "1"])
            .env_clear()
            .envs(variables.split(' ').filter_map(|it| it.split_once('=')));
        assert!(
            finish(&mut command).stderr.starts_with(if is_french { "erreur" } else { "error" }),
            "{variables}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn rayons_variable_sets_the_threads_unless_the_flag_does() {
    let threads = |variable: &str, flag: &str| {
        let mut command = command(&format!("walk --seed 1 --table games --format csv {flag}"));
        let mut child =
            command.env("RAYON_NUM_THREADS", variable).stdout(std::process::Stdio::piped()).spawn().unwrap();
        std::io::Read::read_exact(child.stdout.as_mut().unwrap(), &mut [0]).unwrap();
        let count = fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count();
        child.kill().and_then(|()| child.wait()).map(|_| count).unwrap()
    };
    assert_eq!([threads("7", "") - 6, threads("7", "--threads 1")], [threads("1", ""); 2]);
    assert_eq!(threads("0", ""), threads("many", ""));
}
