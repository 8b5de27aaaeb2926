//! Signals, and a reader that goes away.

#![cfg(unix)]

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Stdio};

use crate::common::{command, json};
use rustix::process::{Pid, Signal, kill_process};

fn start_endless(line: &str) -> Child {
    let mut command = command(&format!("{line} --games 1e12 --seed 1"));
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn a_signal_reports_what_a_run_of_that_many_games_would() {
    for (game, signal, code) in
        [("walk", Signal::INT, 130), ("hikers", Signal::TERM, 143), ("race", Signal::HUP, 129)]
    {
        let child = &mut start_endless(&format!("{game} --format json --table summary --table games"));
        let mut reader = BufReader::new(child.stdout.take().unwrap());
        let mut written = String::new();
        // Rows show that games have been played.
        while !written.contains("{\"game\": ") {
            assert!(reader.read_line(&mut written).unwrap() > 0);
        }
        kill_process(Pid::from_child(child), signal).unwrap();
        reader.read_to_string(&mut written).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(code));

        let interrupted: serde_json::Value = serde_json::from_str(&written).unwrap();
        let rerun = interrupted["rerun"].as_str().unwrap().strip_prefix("hasard ").unwrap();
        assert!(json(rerun) == interrupted, "{rerun}");
    }
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for line in ["walk --table games --format csv", "race --table games", "walk"] {
        let mut child = start_endless(line);
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{line}");
    }
}

#[test]
fn under_nohup_a_hang_up_changes_nothing() {
    let hasard = command("walk --games 2e6 --seed 1 --table games --format csv");
    let mut nohup = std::process::Command::new("nohup");
    let mut child =
        nohup.arg(hasard.get_program()).args(hasard.get_args()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.next().is_some());
    kill_process(Pid::from_child(&child), Signal::HUP).unwrap();
    assert_eq!((lines.count(), child.wait().unwrap().code()), (2_000_000, Some(0)));
}
