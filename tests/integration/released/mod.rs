//! What the release gave and every later one must: CSV bytes, JSON values and exit codes.

mod api;
mod pins;

use std::collections::BTreeMap;
use std::fs;

use pins::{Outcome, digest, path, run};
use serde_json::Value;

/// The values of each key, in order, by the place of the objects that hold it.
type Values = BTreeMap<String, BTreeMap<String, Vec<String>>>;

fn gather(values: &mut Values, place: &str, key: &str, value: &Value) {
    let spelled = match value {
        Value::Array(items) => {
            items.iter().for_each(|item| gather(values, place, key, item));
            format!("{} items", items.len())
        }
        Value::Object(entries) => {
            let place = if place.is_empty() { key.into() } else { format!("{place}/{key}") };
            for (key, value) in entries.iter().filter(|(key, _)| *key != "version") {
                gather(values, &place, key, value);
            }
            return;
        }
        // The program writes 15 digits, and a JSON reader may be off in the 17th.
        Value::Number(number) if number.is_f64() => format!("{:.14e}", number.as_f64().unwrap()),
        _ => value.to_string(),
    };
    values.entry(place.into()).or_default().entry(key.into()).or_default().push(spelled);
}

/// All the CSV and JSON of a run. Each CSV counts as one value.
fn values(line: &str, outcome: &Outcome) -> Values {
    let mut values = Values::new();
    let mut add = |name: &str, bytes: &[u8], is: &dyn Fn(&str) -> bool| {
        if is("csv") {
            gather(&mut values, "", name, &std::str::from_utf8(bytes).unwrap().into());
        } else if is("json") {
            gather(&mut values, "", name, &serde_json::from_slice(bytes).unwrap_or_default());
        }
    };
    add("stdout", outcome.stdout.as_bytes(), &|format| line.contains(&format!("--format {format}")));
    for (name, bytes) in &outcome.files {
        add(name, bytes, &|format| name.ends_with(format));
    }
    values
}

/// The exit code, a digest, and the keys that it covers: those released, since others may join them.
fn pin_of(line: &str, outcome: &Outcome, released: Option<&str>) -> String {
    let values = values(line, outcome);
    let all_keys = values.iter().map(|(place, keys)| {
        format!("{place}:{}", keys.keys().map(String::as_str).collect::<Vec<_>>().join(","))
    });
    let groups: Vec<String> = match released {
        Some(pin) => pin.split(' ').skip(2).map(String::from).collect(),
        None => all_keys.collect(),
    };
    if groups.is_empty() {
        return outcome.code.to_string();
    }
    let mut covered = String::new();
    for (place, keys) in groups.iter().map(|group| group.split_once(':').unwrap()) {
        for key in keys.split(',') {
            let found = values.get(place).and_then(|keys| keys.get(key));
            covered += &found.map_or("missing".into(), |found| found.join("\n"));
            covered.push('\0');
        }
    }
    format!("{} {} {}", outcome.code, digest(&covered), groups.join(" "))
}

#[test]
fn csv_bytes_json_values_and_exit_codes_are_those_released() {
    pins::check("results.txt", 182, pin_of);
}

#[test]
fn a_json_pin_allows_new_keys_but_no_changed_or_lost_value() {
    let pin = |json: &str, released| {
        let outcome = Outcome { code: 0, stdout: json.into(), stderr: String::new(), files: BTreeMap::new() };
        pin_of("walk --format json", &outcome, released)
    };
    let released = pin(r#"{"version": "1", "rows": [{"a": 1, "b": null}]}"#, None);
    assert_eq!(
        pin(r#"{"version": "2", "new": 0, "rows": [{"b": null, "a": 1, "c": 3}]}"#, Some(&released)),
        released
    );
    for json in [r#"{"rows": [{"a": 2, "b": null}]}"#, r#"{"rows": [{"a": 1}]}"#, r#"{"rows": []}"#, ""] {
        assert_ne!(pin(json, Some(&released)), released, "{json}");
    }
}

#[test]
fn a_scenario_file_of_each_released_format_gives_the_released_results() {
    let released = fs::read_to_string(path("scenarios-results.csv")).unwrap();
    assert_eq!(released.lines().count(), 1 + 8);
    for ending in [".csv", "-fr.csv", ".tsv", "-utf16.txt", ".xlsx", ".ods"] {
        let outcome = run(&format!("batch scenarios{ending} --seed 7 --format csv"));
        assert_eq!((outcome.code, &outcome.stdout), (0, &released), "{ending}: {}", outcome.stderr);
    }
}

#[test]
fn the_rerun_line_of_a_released_run_gives_its_tables_again() {
    for (folder, tables) in [("hikers-run", &["summary", "seats"]), ("race-run", &["summary", "hands"])] {
        let released = |name: &str| fs::read_to_string(path(folder).join(name)).unwrap();
        let described: Value = serde_json::from_str(&released("run.json")).unwrap();
        let line = described["rerun"].as_str().unwrap().strip_prefix("hasard ").unwrap();
        let outcome = run(&format!("{line} --out again/"));
        assert_eq!(outcome.code, 0, "{line}: {}", outcome.stderr);
        for name in tables.map(|table| format!("{table}.csv")) {
            let again = String::from_utf8_lossy(&outcome.files[&format!("again/{name}")]);
            assert_eq!(again, released(&name), "{folder}/{name}");
        }
    }
}

#[test]
fn released_journals_give_the_bytes_of_unbroken_runs() {
    let compare = "compare --games 100 --side 3 --strategy planner,textbook";
    let obstacles = "walk --games 100 --side 2 --each-obstacle";
    let cases = [
        ("merge hikers-1.journal hikers-2.journal", "hikers --games 200 --side 3 --first 2 --edge back"),
        ("merge race-1.journal race-2.journal", "race --games 300 --length 2"),
        ("merge batch-1.journal batch-2.journal", "batch tables.csv"),
        ("merge compare.journal", compare),
        ("merge obstacles.journal", obstacles),
        (&format!("{compare} --journal compare-killed.journal"), compare),
        (&format!("{obstacles} --journal obstacles-killed.journal"), obstacles),
        ("batch tables.csv --journal batch-killed.journal", "batch tables.csv"),
    ];
    for (from_journal, unbroken) in cases {
        let resumed = run(&format!("{from_journal} --format csv"));
        assert_eq!(resumed.code, 0, "{from_journal}: {}", resumed.stderr);
        assert_eq!(
            resumed.stdout,
            run(&format!("{unbroken} --seed 7 --format csv")).stdout,
            "{from_journal}"
        );
    }
}
