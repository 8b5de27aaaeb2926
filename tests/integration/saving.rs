//! Whatever befalls a run or its `--out`, no result is lost and no draft is left.

#![cfg(unix)]

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::os::unix::fs::symlink;
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant, SystemTime};

use crate::common::{Folder, Ran, command, finish, refusal, stdout, unwrapped};
use rustix::process::{Pid, Signal, kill_process};

/// Its rows fill a pipe many times over, so it cannot end until they are read.
const HELD: &str = "walk --seed 1 --games 6000 --table summary --table games --format json";

/// A run that cannot end, because nobody reads its rows.
struct Held {
    child: Child,
    rows: BufReader<ChildStdout>,
}

impl Folder {
    /// Every file of a folder, or the one file.
    fn contents(&self, name: &str) -> Vec<(String, Vec<u8>)> {
        if self.path(name).is_file() {
            return vec![(String::new(), self.read(name))];
        }
        self.list(name).into_iter().map(|file| (file.clone(), self.read(&format!("{name}/{file}")))).collect()
    }

    /// Runs a line of shell, in which `$0` is the program.
    fn run_script(&self, script: &str) -> Ran {
        finish(Command::new("sh").args(["-c", script, env!("CARGO_BIN_EXE_hasard")]).current_dir(self))
    }

    /// Returns once games have been played.
    fn hold(&self, line: &str) -> Held {
        let mut child = self.command(line).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut rows = BufReader::new(child.stdout.take().unwrap());
        assert!(rows.by_ref().lines().any(|line| line.unwrap().contains("{\"game\": ")));
        Held { child, rows }
    }
}

impl Held {
    fn signal(self, signal: Signal) -> Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    /// Lets the run end, and gives its exit code and its messages.
    fn release(mut self) -> (Option<i32>, String) {
        std::io::copy(&mut self.rows, &mut std::io::sink()).unwrap();
        let ended = self.child.wait_with_output().unwrap();
        (ended.status.code(), String::from_utf8(ended.stderr).unwrap())
    }
}

#[test]
fn an_interrupted_run_keeps_what_stood_there_however_often() {
    let place = Folder::new();
    let interrupt = |out: &str| {
        let (code, message) =
            place.hold(&format!("{HELD} --games 1e12 --out {out}")).signal(Signal::TERM).release();
        assert_eq!(code, Some(143), "{message}");
        unwrapped(&message)
    };
    assert!(!interrupt("a.json").contains(".bak"));
    place.run(&format!("{HELD} --out a.json"));
    let complete = place.read("a.json");
    assert!(interrupt("a.json").contains("kept as \"a.json.bak\""));
    let partial = place.read("a.json");
    assert!(interrupt("a.json").contains("kept as \"a.json.2.bak\""));
    assert!(place.read("a.json.bak") == complete && place.read("a.json.2.bak") == partial);
    assert_eq!(place.list(""), ["a.json", "a.json.2.bak", "a.json.bak"]);

    place.run("walk --games 9 --out folder");
    let complete = place.contents("folder");
    assert!(interrupt("folder").contains("summary.csv.bak"));
    interrupt("folder");
    assert_eq!(complete.len(), 5);
    for (name, bytes) in complete {
        assert_eq!(place.read(&format!("folder/{name}.bak")), bytes);
    }
    assert!(!place.path("folder/turns.csv").exists());
}

#[test]
fn results_are_rescued_whole_when_their_folder_is_gone_or_their_name_is_taken() {
    for (out, rescued) in [("a.json", "a-rescued.json"), ("a.xlsx", "a-rescued.xlsx"), ("a", "a-rescued")] {
        let place = Folder::new();
        place.run(&format!("{HELD} --out {out}"));
        fs::create_dir(place.path("gone")).unwrap();
        let held = place.hold(&format!("{HELD} --out gone/{out}"));
        fs::remove_dir_all(place.path("gone")).unwrap();
        let (code, message) = held.release();
        assert!(code == Some(1) && message.contains(&format!("/{rescued}\"")), "{message}");
        assert!(unwrapped(&message).contains("its folder does not exist"), "{message}");
        assert!(place.contents(rescued) == place.contents(out), "{out}");
    }
    let place = Folder::new();
    fs::write(place.path("a-rescued.json"), "an earlier rescue").unwrap();
    let held = place.hold(&format!("{HELD} --out a.json"));
    fs::create_dir(place.path("a.json")).unwrap();
    assert_eq!(held.release().0, Some(1));
    assert!(place.read("a-rescued-2.json") == stdout(HELD).as_bytes());
    assert_eq!(place.list(""), ["a-rescued-2.json", "a-rescued.json", "a.json"]);
}

#[test]
fn a_folder_stays_as_it_was_if_one_table_cannot_take_its_place() {
    let place = Folder::new();
    place.run("walk --games 9 --table summary --out a");
    let before = place.contents("a");
    let held = place.hold(&format!("{HELD} --out a"));
    fs::create_dir(place.path("a/games.csv")).unwrap();
    assert_eq!(held.release().0, Some(1));
    fs::remove_dir(place.path("a/games.csv")).unwrap();
    assert_eq!(place.contents("a"), before);
    assert_eq!(place.list("a-rescued"), ["games.csv", "run.json", "summary.csv"]);
}

#[test]
fn results_that_no_disk_takes_are_printed() {
    for (flags, out, format) in [("--table turns", "a.csv", "csv"), ("", "a.xlsx", "json"), ("", "a", "json")]
    {
        let place = Folder::new();
        let line = format!("walk --games 900 --seed 1 {flags}");
        let script = format!("ulimit -f 0; exec \"$0\" --lang en {line} --out {out}");
        let ran = place.run_script(&script);
        assert_eq!(ran.code, 1, "{}", ran.stderr);
        assert_eq!(ran.stdout, stdout(&format!("{line} --format {format}")));
        assert!(unwrapped(&ran.stderr).contains("are on standard output"), "{}", ran.stderr);
        assert!(
            !["os error", "Os {", "Zip", "panic"].iter().any(|it| ran.stderr.contains(it)),
            "{}",
            ran.stderr
        );
        assert_eq!(place.list(""), [""; 0]);
    }
}

#[test]
fn results_go_beside_out_before_the_current_folder_and_nowhere_else() {
    let place = Folder::new();
    fs::create_dir(place.path("sub")).unwrap();
    let held = place.hold(&format!("{HELD} --out sub/a.json"));
    fs::create_dir(place.path("sub/a.json")).unwrap();
    assert_eq!(held.release().0, Some(1));
    assert_eq!(place.list("sub"), ["a-rescued.json", "a.json"]);
    assert_eq!(place.list(""), ["sub"]);

    // Here the current folder is the one of `--out`, and it goes.
    let doomed = Folder::new();
    let held = doomed.hold(&format!("{HELD} --out a.json"));
    drop(doomed);
    let (code, message) = held.release();
    assert!(code == Some(1) && unwrapped(&message).contains("so they are on standard output"), "{message}");
}

/// rust_xlsxwriter panics when it cannot write the temporary file of a long sheet.
#[test]
fn a_long_sheet_that_the_disk_refuses_gives_a_plain_error() {
    let place = Folder::new();
    let ran =
        place.run_script("ulimit -f 100; exec \"$0\" --lang en walk --games 6000 --table games --out a.xlsx");
    let message = unwrapped(&ran.stderr);
    assert!(ran.code == 1 && message.contains("\"a.xlsx\": the disk did not take all of it"), "{message}");
    assert!(!message.contains("panic"), "{message}");
    assert!(place.list("").iter().all(|name| name == "a-rescued.xlsx"));
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn a_drive_that_cannot_sync_takes_journals_and_results_but_one_that_fails_to_does_not() {
    use rustix::io::Errno;
    let place = Folder::new();
    fs::write(place.path("mock.c"), include_str!("mock_sync.c")).unwrap();
    let built = place.run_script("cc -shared -fPIC -o mock.so mock.c");
    assert_eq!(built.code, 0, "{}", built.stderr);
    let line = "walk --seed 1 --games 900";
    let run = |flag: &str, error: Errno| {
        let drive = Folder::new();
        let ran = finish(
            command(&format!("{line} {flag} a.csv"))
                .current_dir(&drive)
                .env("LD_PRELOAD", place.path("mock.so"))
                .env("SYNC_LOG", drive.path("log"))
                .env("SYNC_ERRNO", error.raw_os_error().to_string()),
        );
        (ran, drive)
    };
    for flag in ["--journal", "--out"] {
        for error in [Errno::INVAL, Errno::OPNOTSUPP, Errno::NOTSUP] {
            let (ran, drive) = run(flag, error);
            assert_eq!(ran.code, 0, "{flag}: {}", ran.stderr);
            let saved = match flag {
                "--journal" => drive.run("merge a.csv --format csv").stdout.into_bytes(),
                _ => drive.read("a.csv"),
            };
            assert_eq!(saved, stdout(&format!("{line} --format csv")).as_bytes());

            let log = fs::read_to_string(drive.path("log")).unwrap();
            let synced: Vec<PathBuf> = log.lines().map(PathBuf::from).collect();
            let folder = drive.as_ref().canonicalize().unwrap();
            assert!(synced.contains(&folder), "{flag}: {log}");
            assert!(synced.iter().any(|path| path.parent() == Some(&folder)), "{flag}: {log}");
        }
        let (ran, _) = run(flag, Errno::IO);
        assert!(ran.code != 0 && ran.stderr.contains("cannot write"), "{flag}: {}", ran.stderr);
    }
}

#[test]
fn the_next_run_clears_the_drafts_of_a_killed_run_but_not_of_a_live_one() {
    let place = Folder::new();
    let live = place.hold(&format!("{HELD} --out live.json"));
    let live_draft = place.list("");
    place.hold(&format!("{HELD} --out killed.json")).signal(Signal::KILL).release();
    assert_eq!(live_draft.len(), 1);
    assert_eq!(place.list("").len(), 2);
    let elsewhere = |name, hours: u64| {
        let file = fs::File::create(place.path(name)).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(hours * 3600)).unwrap();
    };
    elsewhere(".hasard-othernode-recent.draft", 1);
    elsewhere(".hasard-othernode-old.draft", 25);
    place.run("walk --games 9 --out next.csv");
    assert_eq!(live.release().0, Some(0));
    assert_eq!(place.list(""), [".hasard-othernode-recent.draft", "live.json", "next.csv"]);
}

#[test]
fn no_draft_outlives_a_signal() {
    let place = Folder::new();
    let held = place.hold(&format!("{HELD} --games 1e12 --out a"));
    assert!(place.list("a")[0].ends_with(".draft"));
    assert_eq!(held.signal(Signal::TERM).signal(Signal::TERM).release().0, Some(143));
    assert_eq!(place.list("a"), ["games.csv", "run.json", "summary.csv"]);
}

#[test]
fn a_link_is_written_through_even_if_it_leads_nowhere_yet() {
    let place = Folder::new();
    fs::create_dir(place.path("links")).unwrap();
    for (link, target) in [("links/a.csv", "b.csv"), ("links/b.csv", "../real.csv"), ("links/d", "../new/d")]
    {
        symlink(target, place.path(link)).unwrap();
    }
    for out in ["links/a.csv", "links/d/"] {
        assert_eq!(place.run(&format!("walk --games 9 --seed 1 --out {out}")).code, 0);
    }
    assert_eq!(place.read("real.csv"), place.read("new/d/summary.csv"));
    assert!(place.path("links/a.csv").is_symlink() && place.path("links/d").is_symlink());
    assert!(refusal("walk --out /dev/null").contains("is a device"));
}

#[test]
fn a_run_waits_for_its_turn_at_a_folder() {
    let place = Folder::new();
    let held = place.hold(&format!("{HELD} --out a"));
    let lock = fs::File::create(place.path("a/.hasard-lock")).unwrap();
    lock.lock().unwrap();
    let start = Instant::now();
    let ending = std::thread::spawn(|| held.release());
    // The three drafts are there once the games are over.
    while place.list("a").len() < 4 && !ending.is_finished() {
        std::thread::sleep(Duration::from_millis(5));
    }
    // A run that ignored the lock would rename them during this pause.
    std::thread::sleep(Duration::from_millis(200));
    let is_waiting = place.list("a").iter().all(|name| name.starts_with('.'));
    // After five seconds, the run rightly takes the lock's holder to be stuck.
    assert!(is_waiting || start.elapsed() >= Duration::from_secs(5));
    drop(lock);
    assert_eq!(ending.join().unwrap().0, Some(0));
    assert_eq!(place.list("a"), ["games.csv", "run.json", "summary.csv"]);
}

#[test]
fn more_tables_of_one_run_join_its_folder_and_a_users_own_files_are_left_alone() {
    let place = Folder::new();
    fs::write(place.path("hands.csv"), "game,hand\nrace,XXHHII\n").unwrap();
    for table in ["turns", "steps"] {
        assert_eq!(place.run(&format!("walk --games 999 --seed 1 --table {table} --out .")).stderr, "");
    }
    assert_eq!(place.list(""), ["hands.csv", "run.json", "steps.csv", "turns.csv"]);
    assert!(place.run("walk --games 9 --seed 2 --table steps --out .").stderr.contains("turns.csv.bak"));
    assert_eq!(place.list(""), ["hands.csv", "run.json", "run.json.bak", "steps.csv", "turns.csv.bak"]);
}

#[test]
fn every_table_of_another_run_is_set_aside() {
    let runs = [
        ("hikers --games 9", "summary,turns,steps,rebounds,seats,ending,games"),
        ("walk --games 9", "chances"),
        ("race --games 9 --length 2", "summary,hands,matchups,balance,games"),
        ("race --games 9 --length 2 --hand XH", "advice"),
        ("compare --games 9 --side 3", "effects,arrangements"),
        ("walk --games 9 --side 3 --each-obstacle", "obstacles"),
        ("walk --games 9 --side 3..4 --baseline side=3", "scenarios,differences"),
        ("race --games 9 --length 2..4", "balance"),
        ("claims --games 9 --side 3", "claims,rules"),
        ("show walk", "moves"),
        ("show race", "instants"),
        ("walk --observed 7", "observed"),
    ];
    for (line, tables) in runs {
        let place = Folder::new();
        assert_eq!(place.run(&format!("{line} --table {tables} --out .")).code, 0, "{line}");
        let other = if tables == "moves" { "race" } else { "walk" };
        place.run(&format!("show {other} --seed 1 --out ."));
        for table in tables.split(',') {
            assert!(place.path(&format!("{table}.csv.bak")).is_file(), "{line}: {table}");
        }
    }
}

#[test]
fn what_a_workbook_cannot_hold_is_refused_before_any_game_or_solve() {
    let place = Folder::new();
    let scattered: Vec<String> =
        (1..=50_000).filter(|n: &u32| n.count_ones().is_multiple_of(5)).map(|n| n.to_string()).collect();
    fs::write(place.path("long.csv"), format!("game,name\nwalk,a\nwalk,{}", "😀".repeat(16_384))).unwrap();
    fs::write(place.path("many.csv"), "game,seed\nwalk,1..100000").unwrap();
    for (line, cause) in [
        ("batch long.csv".into(), "row 3: the name takes 32,768"),
        (format!("batch many.csv --only {}", scattered.join(",")), "the command line takes"),
        ("hikers --exact --players 1 --table games".into(), "a sheet holds"),
    ] {
        let ran = place.run(&format!("{line} --games 1e12 --out a.xlsx"));
        assert!(ran.code == 2 && unwrapped(&ran.stderr).contains(cause), "{}", ran.stderr);
    }
    assert_eq!(place.run("batch long.csv --games 9 --out a.csv").code, 0);
    assert_eq!(place.run("batch long.csv --games 9 --only 1 --out a.xlsx").code, 0);
}
