//! Journals, shards and `merge`: however a run is cut up or killed, it gives the bytes of the whole.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use crate::common::{Folder, counted, finish, rows, unwrapped};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Dxsm;
#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process};

const SCENARIOS: &str = "name,game,side,pawns,players,length,games,precision,obstacles,edge
\"a, \"\"b\"\"\",walk,3..5,,,,3000,,,
=1+1,hikers,3|4,2|3,1,,500,,,back
,race,,,2|3,4,2000,,,
close,walk,,,,,,0.3,,
walled,walk,2,,,,,,r3c1 r3c2,
";

fn folder_with_scenarios() -> Folder {
    Folder::with("scenarios.csv", SCENARIOS)
}

impl Folder {
    /// The bytes of the journal `j`, which are none until a run has made it.
    fn journal(&self) -> Vec<u8> {
        fs::read(self.path("j")).unwrap_or_default()
    }

    /// Starts a run, whose messages go to the file `stderr`.
    fn start(&self, line: &str) -> Running {
        let stderr = fs::File::create(self.path("stderr")).unwrap();
        Running(self.command(line).stdout(Stdio::null()).stderr(stderr).spawn().unwrap())
    }

    /// What the last run that was started has said so far.
    fn messages(&self) -> String {
        unwrapped(&String::from_utf8_lossy(&self.read("stderr")))
    }

    /// The message of a refusal, which must leave `j` as it was.
    fn refusal(&self, line: &str) -> String {
        let before = self.journal();
        let message = self.run(line).refusal(line);
        assert!(self.journal() == before, "{line}");
        message
    }

    /// The games that `j` holds, by the last whole record of each run.
    fn games_kept(&self) -> u64 {
        let mut games = BTreeMap::new();
        for line in String::from_utf8(self.journal()).unwrap().lines() {
            let Some((_, json)) = line.split_once(' ') else { continue };
            let Ok(record) = serde_json::from_str::<serde_json::Value>(json) else { continue };
            if let Some(run) = record["run"].as_u64() {
                games.insert(run, record["games"].as_u64().unwrap());
            }
        }
        games.values().sum()
    }

    /// Starts a run, and returns once it has added games to `j` or has ended.
    fn start_until_saved(&self, line: &str) -> Running {
        let before = self.games_kept();
        let bytes = self.journal();
        let mut running = self.start(line);
        // Comparing the bytes first spares most of the parsing.
        wait_until(|| running.has_ended() || (self.journal() != bytes && self.games_kept() > before));
        running
    }
}

/// A run in the background. Dropping it kills it as `kill -9` does.
struct Running(Child);

impl Running {
    /// A run that ends by itself must succeed.
    fn has_ended(&mut self) -> bool {
        let status = self.0.try_wait().unwrap();
        assert!(status.is_none_or(|status| status.success()), "{status:?}");
        status.is_some()
    }

    /// Sends SIGTERM, and gives the exit code.
    #[cfg(unix)]
    fn terminate(mut self) -> Option<i32> {
        kill_process(Pid::from_child(&self.0), Signal::TERM).unwrap();
        self.0.wait().unwrap().code()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Each state that is waited for takes a fraction of a second. The limit only turns a hang into a failure.
#[track_caller]
fn wait_until(mut is_reached: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_reached() {
        assert!(start.elapsed() < Duration::from_secs(600), "the run hangs");
        sleep(Duration::from_millis(2));
    }
}

/// This only varies the point at which a run is killed. No verdict rests on how far the run gets meanwhile.
fn sleep_at_random(random: &mut Pcg64Dxsm) {
    sleep(Duration::from_millis(random.next_u64() % 40));
}

#[test]
fn a_run_killed_at_many_points_gives_the_bytes_of_an_unbroken_one() {
    let mut random = Pcg64Dxsm::seed_from_u64(1);
    for game in ["walk", "hikers --level 2", "race --table hands"] {
        let folder = folder_with_scenarios();
        let endless = format!("{game} --seed 3 --games 1e12 --journal j");
        for has_saved in [false, true].repeat(4) {
            let before = folder.games_kept();
            let mut running =
                if has_saved { folder.start_until_saved(&endless) } else { folder.start(&endless) };
            sleep_at_random(&mut random);
            assert!(!running.has_ended());
            drop(running);
            assert!(folder.games_kept() >= before + u64::from(has_saved));
        }
        let line = format!("{game} --games {} --format json", folder.games_kept() + 777);
        assert_eq!(
            folder.stdout(&format!("{line} --journal j --threads 3")),
            folder.stdout(&format!("{line} --seed 3"))
        );
    }
}

#[test]
fn other_commands_killed_until_they_end_give_the_bytes_of_unbroken_ones() {
    let mut random = Pcg64Dxsm::seed_from_u64(2);
    for line in [
        "batch long.csv --table scenarios --table turns",
        "hikers --precision 0.2",
        "compare --games 5e3",
        "walk --side 3 --each-obstacle",
    ] {
        let folder = folder_with_scenarios();
        let scenarios = "game,side,games\nwalk,3..12,5e4\nhikers,,1e4\nrace,,3e5\n";
        fs::write(folder.path("long.csv"), scenarios).unwrap();
        // Each run is killed only once it has saved some games, so the loop ends on any machine.
        loop {
            let mut running =
                folder.start_until_saved(&format!("{line} --seed 5 --journal j --out resumed.json"));
            sleep_at_random(&mut random);
            if running.has_ended() {
                break;
            }
        }
        folder.stdout(&format!("{line} --seed 5 --out whole.json"));
        let whole = folder.read("whole.json");
        assert!(whole.len() > 800 && folder.read("resumed.json") == whole, "{line}");
    }
}

#[cfg(unix)]
#[test]
fn a_signal_saves_every_game_reported_even_inside_a_scenario() {
    let folder = folder_with_scenarios();
    fs::write(folder.path("long.csv"), "game,games\nwalk,1e12\n").unwrap();
    for line in ["batch long.csv --journal j", "walk --games 1e12 --journal j --out part.json"] {
        let _ = fs::remove_file(folder.path("j"));
        let running = folder.start_until_saved(line);
        assert!(folder.run(line).stderr.contains("in use"));
        assert_eq!(running.terminate(), Some(143));
        assert!(folder.refusal("merge j").contains("unfinished: \"j\""));
    }
    let part: serde_json::Value = serde_json::from_slice(&folder.read("part.json")).unwrap();
    assert_eq!(part["games"], folder.games_kept());
}

#[cfg(unix)]
#[test]
fn a_journal_deleted_during_its_run_is_written_again() {
    let folder = folder_with_scenarios();
    let running = folder.start_until_saved("walk --seed 1 --games 1e12 --journal j --out part.json");
    fs::remove_file(folder.path("j")).unwrap();
    assert_eq!(running.terminate(), Some(143));
    let part: serde_json::Value = serde_json::from_slice(&folder.read("part.json")).unwrap();
    assert_eq!(part["games"], folder.games_kept());
    let line = format!("walk --seed 1 --games {} --format csv", folder.games_kept() + 777);
    assert_eq!(folder.stdout(&format!("{line} --journal j")), folder.stdout(&line));
}

#[cfg(unix)]
#[test]
fn a_run_whose_journal_is_replaced_warns_spares_that_file_saves_its_results_and_exits_1() {
    let folder = folder_with_scenarios();
    let running = folder.start_until_saved("walk --games 1e12 --journal j --out part.csv");
    fs::rename(folder.path("scenarios.csv"), folder.path("j")).unwrap();
    let problem = "cannot write the journal \"j\": another file has taken its place";
    wait_until(|| folder.messages().contains(&format!("warning: {problem}")));
    assert_eq!(running.terminate(), Some(1));
    assert!(folder.messages().contains(&format!("error: {problem}")), "{}", folder.messages());
    assert_eq!(folder.journal(), SCENARIOS.as_bytes());
    assert!(!folder.read("part.csv").is_empty());
}

/// The limits tear the header, the job's record and the run's record.
#[cfg(target_os = "linux")]
#[test]
fn a_limit_on_the_size_of_files_is_named_and_the_run_carries_on_once_it_is_lifted() {
    let line = "walk --seed 1 --games 900 --format csv";
    for (bytes, code) in [(10, 2), (60, 2), (300, 1)] {
        let folder = folder_with_scenarios();
        let mut limited = std::process::Command::new("prlimit");
        limited.arg(format!("--fsize={bytes}")).arg(env!("CARGO_BIN_EXE_hasard")).current_dir(&folder);
        let ran = finish(limited.args(format!("{line} --journal j --lang en").split(' ')));
        let advice = "raise the limit on the size of files (ulimit -f), or give --journal another path";
        assert!(ran.code == code && unwrapped(&ran.stderr).contains(advice), "{bytes}: {}", ran.stderr);
        assert_eq!(folder.journal().len(), bytes);
        assert_eq!(folder.stdout(&format!("{line} --journal j")), folder.stdout(line));
        assert_eq!(folder.games_kept(), 900);
    }
}

/// The tests in `src/cli/journal/file.rs` cut and damage a journal at every byte.
#[test]
fn a_journal_cut_in_any_line_carries_on_and_one_damaged_there_is_refused_by_name() {
    let folder = folder_with_scenarios();
    let line = "race --length 2 --seed 1 --format csv --table hands --threads 1 --games";
    for games in [100, 300] {
        folder.stdout(&format!("{line} {games} --journal j"));
    }
    let journal = folder.journal();
    let whole = folder.stdout(&format!("{line} 400"));
    let resumed = format!("{line} 400 --journal j");
    let line_ends: Vec<usize> = (0..journal.len()).filter(|&index| journal[index] == b'\n').collect();
    assert!(line_ends.len() >= 6);
    for end in line_ends {
        for cut in [end - 5, end + 1] {
            fs::write(folder.path("j"), &journal[..cut]).unwrap();
            assert_eq!(folder.stdout(&resumed), whole, "{cut}");
            assert_eq!(folder.games_kept(), 400, "{cut}");
        }
        let mut damaged = journal.clone();
        damaged[end - 5] ^= 1;
        fs::write(folder.path("j"), damaged).unwrap();
        assert!(folder.refusal(&resumed).contains("\"j\""), "{end}");
    }
}

#[test]
fn a_journal_that_is_not_this_runs_is_refused_untouched() {
    let folder = folder_with_scenarios();
    folder.stdout("race --games 1000 --seed 1 --journal j");
    for (line, cause) in [
        ("walk --games 1000", "another run's"),
        ("race --games 1000 --seed 2", "\"race --seed 1\", not \"race --seed 2\""),
        ("race --games 1000 --pack 2", "another run's"),
        ("race --games 1000 --each-hand", "another run's"),
        ("race --games 1000 --precision 0.1", "another run's"),
        ("race --games 1000 --shard 1/2", "another run's"),
        ("batch scenarios.csv", "another run's"),
        ("race --games 999", "already holds 1000 games"),
        ("race --games 1000 --table games", "table games"),
        ("race --games 1000 --table matchups", "table matchups"),
    ] {
        assert!(folder.refusal(&format!("{line} --journal j")).contains(cause), "{line}");
    }
    assert!(folder.refusal("walk --journal scenarios.csv").contains("is no journal"));
    assert!(folder.refusal("walk --journal x.csv --out x.csv").contains("overwrite the journal"));
    assert_eq!(folder.read("scenarios.csv"), SCENARIOS.as_bytes());
    fs::write(folder.path("j"), "hasard journal 2\n").unwrap();
    assert!(folder.refusal("walk --journal j").contains("format 2"));

    fs::remove_file(folder.path("j")).unwrap();
    let first = folder.stdout("batch scenarios.csv --journal j --format csv");
    fs::write(folder.path("same.csv"), format!("A title\n{}", SCENARIOS.replace("3000", "3k"))).unwrap();
    assert_eq!(folder.stdout("batch same.csv --journal j --format csv"), first);
    fs::write(folder.path("other.csv"), SCENARIOS.replace("3000", "3001")).unwrap();
    assert!(folder.refusal("batch other.csv --journal j").contains("other scenarios"));
    assert!(folder.refusal("batch scenarios.csv --journal j --only 1..3").contains("another run's"));
}

/// Counts that no seed gives can only have come from the journal.
#[test]
fn a_finished_journal_plays_no_game() {
    let folder = folder_with_scenarios();
    let job = r#"{"command":"walk","flags":[],"games":1000000000000,"matchups":false,"scenarios":null,"seed":"1","shard":null}"#;
    let all = "1000000000000";
    let run = format!(
        r#"{{"run":1,"asked":{all},"games":{all},"ending":"reached","counts":[[{all},0,0],[7,{all}],[9,{all}],[0,{all}]]}}"#
    );
    let records = [job, &run, &format!(r#"{{"finished":{all}}}"#)]
        .map(|json| format!("{:08x} {json}\n", crc32fast::hash(json.as_bytes())));
    let journal = format!("hasard journal 1\n{}", records.concat());
    fs::write(folder.path("j"), &journal).unwrap();
    for line in ["walk --games 1e12 --journal j", "merge j"] {
        assert_eq!(
            folder.stdout(&format!("{line} --table turns --format csv")).lines().nth(1),
            Some(&*format!("7,{all},1,1,1"))
        );
    }
    assert_eq!(folder.journal(), journal.as_bytes());
}

#[test]
fn shards_play_the_runs_own_games_under_their_numbers() {
    let folder = folder_with_scenarios();
    for game in ["walk", "hikers", "race"] {
        let line = format!("{game} --seed 2 --games 1501 --table games --format csv");
        let shards = (1..=7).flat_map(|shard| rows(&folder.stdout(&format!("{line} --shard {shard}/7"))));
        assert_eq!(counted(if game == "race" { 3002 } else { 1501 }, shards), rows(&folder.stdout(&line)));
    }
    for (flags, cause) in
        [("", "needs a seed"), ("--seed 1 --precision 0.1", "--precision"), ("--seed 1 --games 2", "too few")]
    {
        assert!(folder.refusal(&format!("walk --shard 1/3 {flags}")).contains(cause));
    }
}

#[test]
fn merge_gives_the_bytes_of_the_whole_in_every_format() {
    for (line, outputs) in [
        ("walk --obstacles r5c5 --edge back --games 5001", "--exact"),
        ("hikers --players 3 --max-turns 90 --games 1001", "--table seats"),
        (
            "race --hand dealt/XXHI --length 4 --games 3001 --table matchups",
            "--exact --table hands --table matchups",
        ),
        ("race --each-hand --length 2 --games 700", ""),
        (
            "batch scenarios.csv --rose 213456 --only 2..4,8..11",
            "--exact --table scenarios --table turns --table hands",
        ),
        ("batch scenarios.csv", ""),
    ] {
        let folder = folder_with_scenarios();
        for shard in 1..=3 {
            folder.stdout(&format!("{line} --seed 9 --shard {shard}/3 --journal {shard}.journal"));
        }
        let single_table = if outputs.matches("--table").count() > 1 {
            ""
        } else {
            "--format csv --decimal-comma --out all.svg"
        };
        let ways = ["--out all.xlsx --lang fr", "--format json --out all/", single_table]
            .map(|way| format!("{outputs} {way}"));
        let result = |line: &str| {
            let ran = folder.run(line);
            let names = ["all.xlsx", "all.svg", "all/run.json", "all/turns.csv"];
            let files = names.map(|name| fs::read(folder.path(name)).ok());
            let _ = fs::remove_file(folder.path("all.xlsx"));
            let _ = fs::remove_file(folder.path("all.svg"));
            let _ = fs::remove_dir_all(folder.path("all"));
            assert!(ran.code == 0 && ran.stdout.len() > 100, "{line}: {}", ran.stderr);
            (ran.stdout, ran.stderr, files)
        };
        let wholes = ways.clone().map(|way| result(&format!("{line} --seed 9 {way}")));
        fs::remove_file(folder.path("scenarios.csv")).unwrap();
        for (way, whole) in ways.iter().zip(wholes) {
            assert!(result(&format!("merge 3.journal 1.journal 2.journal {way}")) == whole, "{line} {way}");
        }
    }
}

#[test]
fn merge_names_the_shards_that_do_not_make_a_whole() {
    let folder = folder_with_scenarios();
    for (name, flags) in [
        ("a", "1/3"),
        ("b", "2/3"),
        ("c", "3/3"),
        ("seed", "3/3 --seed 2"),
        ("games", "3/3 --games 901"),
        ("of", "3/4"),
    ] {
        folder.stdout(&format!("race --seed 1 --games 900 --journal {name} --shard {flags}"));
    }
    fs::write(folder.path("cut"), &folder.read("c")[..300]).unwrap();
    for (files, cause) in [
        ("b", "missing: 1/3 and 3/3"),
        ("a b c b", "\"b\" and \"b\" are both shard 2/3"),
        ("a b cut", "unfinished: \"cut\" (3/3)"),
        ("a b seed", "\"seed\" is of another run than \"a\""),
        ("a b games", "\"games\" is of another run"),
        ("a b of", "\"of\" is of another run"),
        ("a b c scenarios.csv", "\"scenarios.csv\" is no journal"),
        ("a b c nowhere", "\"nowhere\""),
        ("a b c --table matchups", "table matchups"),
        ("a b c --table games", "table games"),
    ] {
        assert!(folder.refusal(&format!("merge {files}")).contains(cause), "{files}");
    }
}

#[test]
fn merge_spares_the_scenario_file_and_batch_knows_its_own_outputs() {
    let folder = folder_with_scenarios();
    folder.stdout("batch scenarios.csv --journal j --out all.xlsx");
    assert!(folder.refusal("merge j --out scenarios.csv").contains("holds the scenarios"));
    assert_eq!(folder.read("scenarios.csv"), SCENARIOS.as_bytes());
    folder.stdout("compare --games 100 --out effects.csv");
    for (file, cause) in [("j", "is a journal"), ("all.xlsx", "results"), ("effects.csv", "results")] {
        let message = folder.refusal(&format!("batch {file}"));
        assert!(message.contains(cause) && message.matches("error:").count() == 1, "{message}");
    }
}

#[test]
fn a_mixed_batch_says_whose_flags_are_common_and_names_a_wall() {
    let folder = folder_with_scenarios();
    fs::write(folder.path("mixed.csv"), "game,obstacles,pack\nhikers,r9c1 r9c2 r9c3 r9c4 r9c5,\nrace,,2\n")
        .unwrap();
    let ran = folder.run("batch mixed.csv --games 300 --seed 1");
    assert!(unwrapped(&ran.stdout).contains("; for race, --pack 2"), "{}", ran.stdout);
    assert!(unwrapped(&ran.stderr).contains("Seat 1 can never win"), "{}", ran.stderr);
}

#[test]
fn a_run_that_is_given_up_still_answers_whether_games_end() {
    let ending = folder_with_scenarios()
        .stdout("walk --side 2 --obstacles r3c1,r3c2 --table ending --exact --format csv");
    let rows = counted(2, rows(&ending));
    assert_eq!([&rows[1]["count"], &rows[1]["share"], &rows[1]["exact"]], ["256", "1", "1"]);
}

#[test]
fn only_the_first_shard_gives_a_run_up() {
    let folder = folder_with_scenarios();
    let line = "walk --side 2 --obstacles r3c1,r3c2 --seed 1 --games 400";
    let codes = [1, 2].map(|shard| folder.run(&format!("{line} --shard {shard}/2 --journal {shard}")).code);
    let merged = folder.run("merge 1 2");
    let whole = folder.run(line);
    assert_eq!(codes, [1, 0]);
    assert_eq!(merged.code, 1);
    assert_eq!(merged.stderr, whole.stderr);
}

#[test]
fn journals_of_format_1_still_merge_and_carry_on() {
    let folder = folder_with_scenarios();
    let stored = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("tests/released/journals");
    for file in counted(4, fs::read_dir(stored).unwrap().map(Result::unwrap)) {
        fs::copy(file.path(), folder.as_ref().join(file.file_name())).unwrap();
    }
    let batch = "batch scenarios.csv --seed 7 --format json";
    let race = "race --length 2 --table matchups --format csv --games 3000";
    assert_eq!(folder.stdout("merge batch-1.journal batch-2.journal --format json"), folder.stdout(batch));
    folder.stdout(&format!("{batch} --shard 1/2 --journal batch-1.journal"));
    assert_eq!(
        folder.stdout(&format!("{race} --journal race.journal")),
        folder.stdout(&format!("{race} --seed 7"))
    );
    assert_eq!(
        folder.stdout("merge hikers.journal"),
        folder.stdout("hikers --level 2 --precision 1 --seed 7")
    );
}

/// Shard 3 is killed the first time. A limit on the size of its journal keeps it from finishing before that.
#[cfg(unix)]
#[test]
#[ignore = "needs GNU parallel, which scripts/test installs"]
fn the_manuals_recipe_works_under_gnu_parallel_with_a_shard_killed() {
    use std::os::unix::fs::PermissionsExt;
    let folder = folder_with_scenarios();
    let hasard = env!("CARGO_BIN_EXE_hasard");
    let wrapper = format!(
        "#!/bin/sh
        case \"$*\" in *3/8*) if [ ! -e 3.journal ]; then
            ulimit -f 2; '{hasard}' \"$@\" & until [ -s 3.journal ]; do :; done; kill -9 $!; wait; exit 137
        fi;; esac
        exec '{hasard}' --lang en \"$@\""
    );
    fs::write(folder.path("hasard"), wrapper).unwrap();
    fs::set_permissions(folder.path("hasard"), fs::Permissions::from_mode(0o755)).unwrap();
    let manual = include_str!("../../docs/long-runs.md");
    let recipe = manual.split("```").find(|block| block.starts_with("sh\nparallel")).unwrap();
    let follow = || {
        let path = format!("{}:{}", folder.as_ref().display(), std::env::var("PATH").unwrap());
        finish(
            std::process::Command::new("bash")
                .args(["-c", &recipe[3..]])
                .env("PATH", path)
                .current_dir(&folder),
        )
    };
    let first = follow();
    assert!(
        first.code == 2 && unwrapped(&first.stderr).contains("unfinished: \"3.journal\" (3/8)"),
        "{}",
        first.stderr
    );
    assert_eq!(follow().code, 0);
    folder.stdout("batch scenarios.csv --seed 7 --out whole.xlsx");
    assert!(!folder.read("all.xlsx").is_empty() && folder.read("all.xlsx") == folder.read("whole.xlsx"));
}

#[test]
fn a_batchs_other_tables_are_the_single_commands() {
    let folder = folder_with_scenarios();
    let text = "name,game,players,pawns,seed\na,walk,,,1|2\nb,hikers,1,1,3\nc,race,,,4\n";
    fs::write(folder.path("few.csv"), text).unwrap();
    let singles =
        ["walk --seed 1", "walk --seed 2", "hikers --players 1 --pawns 1 --seed 3", "race --seed 4"];
    for (table, numbers) in [
        ("turns", 1..=3),
        ("steps", 1..=3),
        ("rebounds", 1..=3),
        ("seats", 3..=3),
        ("ending", 1..=3),
        ("hands", 4..=4),
    ] {
        let flags = format!("--games 300 --exact --format csv --table {table}");
        let mut wanted = String::new();
        for number in numbers {
            let single = folder.stdout(&format!("{} {flags}", singles[number - 1]));
            let (header, lines) = single.split_once('\n').unwrap();
            if wanted.is_empty() {
                wanted = format!("scenario,name,{header}\n");
            }
            let name = ["a", "a", "b", "c"][number - 1];
            for line in lines.lines() {
                wanted += &format!("{number},{name},{line}\n");
            }
        }
        assert_eq!(folder.stdout(&format!("batch few.csv {flags}")), wanted);
    }
}

#[test]
fn a_dry_run_lists_the_set_ups_and_saves_nothing() {
    let folder = folder_with_scenarios();
    let line = "batch scenarios.csv --seed 1 --only 1..9";
    let text = folder.stdout(&format!("{line} --dry-run --journal j --out all/"));
    assert!(text.starts_with("9 scenarios, 14,500 games to play: "), "{text}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    let [planned, played] = ["--dry-run", ""]
        .map(|flag| counted(9, rows(&folder.stdout(&format!("{line} --format csv {flag}")))));
    for (planned, played) in planned.iter().zip(&played) {
        assert!(
            ["scenario", "name", "game", "side", "pawns", "players", "seed", "edge"]
                .iter()
                .all(|&it| planned[it] == played[it])
        );
        assert_eq!(planned["status"], played["status"].replace("ok", "planned"));
        assert_eq!([&planned["games"], &planned["turns"], &planned["win_rate"]], [""; 3]);
    }
    folder.stdout(&format!("{line} --journal j"));
    assert!(
        folder.stdout(&format!("{line} --dry-run --journal j")).starts_with("9 scenarios, 0 games to play")
    );
}
