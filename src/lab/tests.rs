use serde_json::{Value, json};

use super::Lab;
use crate::games::setup::Setup;

fn link(settings: &str) -> Value {
    let pairs: Vec<_> = settings.split('&').filter_map(|setting| setting.split_once('=')).collect();
    json!({ "settings": pairs, "languages": ["en"] })
}

fn ask(lab: &mut Lab, question: Value) -> Value {
    let (json, _) = lab.answer(question.to_string().as_bytes(), &());
    serde_json::from_str(&json).unwrap()
}

fn ask_page(lab: &mut Lab, question: Value) -> Value {
    ask(lab, json!({ "page": question }))
}

fn ask_worker(settings: &str, question: Value) -> Value {
    ask(&mut Lab::default(), json!({ "worker": { "link": link(settings), "question": question } }))
}

fn open(settings: &str) -> Lab {
    let mut lab = Lab::default();
    assert_eq!(ask_page(&mut lab, json!({ "ask": "open", "link": link(settings) }))["canPlay"], true);
    lab
}

fn play(settings: &str, from: u64, to: u64) -> Value {
    ask_worker(settings, json!({ "ask": "play", "games": { "from": from, "to": to } }))
}

#[test]
fn pieces_join_into_the_run_that_is_played_at_once() {
    for settings in ["seed=1", "game=hikers&side=3&seed=1", "game=race&seed=1"] {
        let mut page = open(settings);
        for piece in [play(settings, 0, 30), play(settings, 30, 100)] {
            assert_eq!(ask_page(&mut page, json!({ "ask": "join", "piece": piece })), json!({}));
        }
        let run = ask_page(&mut page, json!({ "ask": "run" }));
        assert_eq!(run["piece"]["games"], 100);
        assert_eq!(run["piece"], play(settings, 0, 100));
    }
}

#[test]
fn a_question_that_is_no_json_gets_a_fault() {
    for question in [&b""[..], b"{", b"\xff", b"null", b"{}"] {
        let (json, file) = Lab::default().answer(question, &());
        assert!(json.contains("makes no sense") && file.is_empty(), "{json}");
    }
}

#[test]
fn a_malformed_question_to_the_page_gets_a_fault() {
    let off_the_board = json!({ "number": 0, "pawns": [], "obstacles": [{ "r": 99, "q": 99 }] });
    for question in [
        json!({ "ask": "dance" }),
        json!({ "ask": "join" }),
        json!({ "ask": "join", "piece": { "kind": "refused" } }),
        json!({ "ask": "join", "piece": play("game=race", 0, 10) }),
        json!({ "ask": "setExact", "exact": 3 }),
        json!({ "ask": "setStuck", "stuck": off_the_board }),
        json!({ "ask": "plan", "study": { "kind": "compare", "each": "10" } }),
    ] {
        assert!(ask_page(&mut open("seed=1"), question.clone())["fault"].is_string(), "{question}");
    }
}

#[test]
fn a_malformed_question_to_a_worker_gets_a_fault() {
    let run = json!({ "piece": play("seed=1", 0, 10), "hasExact": false });
    let study = |kind: &str| json!({ "ask": "study", "study": { "kind": kind, "each": "10" }, "pieces": [] });
    for (settings, question) in [
        ("", json!({ "ask": "play", "games": { "from": 9, "to": 1 } })),
        ("", json!({ "ask": "play", "games": { "from": 0, "to": u64::MAX } })),
        ("", json!({ "ask": "replay", "game": "0", "turn": 0 })),
        ("", json!({ "ask": "saveRun", "run": run, "table": "games", "format": "csv" })),
        ("", json!({ "ask": "saveRun", "run": run, "table": "turns", "format": "text" })),
        ("game=race", json!({ "ask": "saveRun", "run": run, "table": "summary", "format": "csv" })),
        ("game=race", json!({ "ask": "findStuck", "games": { "from": 0, "to": 1 } })),
        ("game=race", study("obstacles")),
        ("game=hikers", study("obstacles")),
        ("game=hikers", study("compare")),
        ("side=99", json!({ "ask": "solve", "insists": true })),
    ] {
        assert!(ask_worker(settings, question.clone())["fault"].is_string(), "{settings} {question}");
    }
}

#[test]
fn a_slow_solve_waits_until_the_reader_insists() {
    let is_solved =
        |settings| !ask_worker(settings, json!({ "ask": "solve", "insists": false }))["values"].is_null();
    assert!(is_solved("seed=1"));
    assert!(is_solved("game=race"));
    assert!(!is_solved("drawn=2"));
    assert!(!is_solved("game=hikers&players=1&pawns=3"));
}

#[test]
fn a_long_race_of_experts_waits_for_its_solve_which_serves_any_hand_and_seed() {
    let mut page = Lab::default();
    let open = |page: &mut Lab, settings: &str| {
        ask_page(
            page,
            json!({ "ask": "open", "link": link(&format!("game=race&strategy=expert&{settings}")) }),
        )
    };
    let opened = open(&mut page, "seed=1");
    assert_eq!(opened["canPlay"], false);
    assert!(ask_page(&mut page, json!({ "ask": "result" }))["html"].to_string().contains("solve-expert"));

    ask_page(&mut page, json!({ "ask": "setExpert", "race": opened["slowRace"] }));
    for (settings, can_play) in [("seed=2&hand=XXHHII", true), ("length=4", true), ("pack=1", false)] {
        assert_eq!(open(&mut page, settings)["canPlay"], can_play, "{settings}");
    }
}

#[test]
fn a_worker_reuses_its_solve_only_for_the_same_race() {
    let mut worker = Lab::default();
    let mut ask_it = |settings: &str, question: Value| {
        let link = link(&format!("game=race&strategy=expert&length=4&{settings}"));
        ask(&mut worker, json!({ "worker": { "link": link, "question": question } }));
        let Ok(Setup::Race(race)) = worker.worker.parsed.setup() else { panic!("{settings}") };
        race.solved_expert().is_some()
    };
    assert!(ask_it("seed=1", json!({ "ask": "solveExpert" })));
    let advice = json!({ "ask": "advice", "left": "", "pack": "" });
    assert!(ask_it("seed=2&hand=XHHI", advice.clone()));
    assert!(!ask_it("pack=0", advice.clone()));
    assert!(!ask_it("deck=X=4,H=4,cX=4,I=4", advice));
}
