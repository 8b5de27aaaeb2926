//! Asks the lab the page's questions, with no browser.

use serde_json::{Value, json};

use super::Lab;
use crate::games::setup::{GameKind, Setup};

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

/// Applies edits to a link, and returns the page with the link that they leave.
fn edited(settings: &str, edits: &[(&str, &str)]) -> (Lab, String) {
    let mut lab = Lab::default();
    let mut settings = settings.to_owned();
    for edit in edits {
        let opened = ask_page(&mut lab, json!({ "ask": "open", "link": link(&settings), "edit": edit }));
        let pairs: Vec<(String, String)> = serde_json::from_value(opened["settings"].clone()).unwrap();
        settings = pairs.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join("&");
    }
    (lab, settings)
}

fn html_of_page(lab: &mut Lab) -> String {
    ask_page(lab, json!({ "ask": "page" }))["html"].as_str().unwrap().into()
}

#[test]
fn a_visit_to_other_games_changes_nothing() {
    for settings in [
        "game=walk&strategy=planner&obstacles=r0c1,r5c5&start=r3c3&games=10000000&each-point=1000&kept.seed=2&hand=XXHHII",
        "game=hikers&players=3&strategy=random,greedy,planner&first=3&obstacles=r3c3&start=r3c3&hand=dealt",
        "game=race&players=5&strategy=random&games=7&hand=dealt&kept.players=3",
    ] {
        let own = &settings["game=".len()..settings.find('&').unwrap()];
        for tour in [&[own][..], &["walk", own], &["hikers", own], &["race", "hikers", "walk", "race", own]] {
            let edits: Vec<_> = tour.iter().map(|&game| ("game", game)).collect();
            let (_, after) = edited(settings, &edits);
            let after: Vec<&str> = after.split('&').collect();
            assert!(settings.split('&').all(|setting| after.contains(&setting)), "{tour:?} {after:?}");
        }
    }
}

#[test]
fn a_race_whose_hands_are_dealt_keeps_them_dealt() {
    let (lab, _) = edited("game=race", &[("game", "walk"), ("game", "race")]);
    assert_eq!(lab.page.parsed.setup_key(), "hasard race");
}

#[test]
fn an_obstacle_that_is_put_down_in_one_game_stands_in_the_other() {
    let edits = [("game", "hikers"), ("obstacle-on", "r5c5"), ("game", "walk")];
    let (lab, _) = edited("obstacles=r0c1,r7c3", &edits);
    assert_eq!(lab.page.parsed.setup_key(), "hasard walk --obstacles r5c5,r7c3");
}

#[test]
fn a_setting_that_another_removes_is_said_to_be_removed() {
    for (settings, edit, words) in [
        ("drawn=5", ("level", "2"), "“Obstacles drawn for each game” (5) is removed"),
        ("level=3", ("drawn", "1"), "“Level” (3) is removed"),
        ("start=r8c3", ("side", "3"), "“Start” (r8c3) no longer fits"),
        ("obstacles=r0c1", ("game", "hikers"), "are removed: r0c1."),
        ("game=hikers&pawns=4", ("side", "4"), "“Pawns for each player” (4) no longer fits"),
        ("game=hikers&first=2", ("players", "1"), "“Moves first” (2) no longer fits"),
        ("game=race&hand=XXHHII", ("length", "4"), "keeps its first 4 cards"),
        ("game=race&players=3&hand=dealt/dealt/XXHHII", ("players", "2"), "after seat 2 are removed"),
        ("games=1e7", ("side", "4"), "goes back to 100,000 games"),
    ] {
        assert!(html_of_page(&mut edited(settings, &[edit]).0).contains(words), "{settings}");
    }
}

#[test]
fn no_refusal_names_a_flag_or_an_english_strategy_and_each_stands_beside_its_control() {
    let walled = "obstacles=r9c1,r9c2,r9c3,r9c4,r9c5";
    let mut refused = 0;
    for (game, menus) in [
        (
            "walk",
            &["side=2|5|99", "level=1|3", "drawn=|99", "strategy=textbook|planner|x", "start=r1c1|r9c9"][..],
        ),
        (
            "hikers",
            &[
                "side=2|5",
                "players=1|3",
                "pawns=1|9",
                "first=1|3",
                "level=|3",
                "strategy=planner|random,random",
            ],
        ),
        (
            "race",
            &[
                "players=2|3",
                "length=6|7|20",
                "strategy=ordered|best|expert|best,best,best,best",
                "deck=|X=1|X=99",
            ],
        ),
        (
            "race",
            &["hand=XXHHII|XH|?|XXHHII/XXHHII/XXHHII", "deck=|X=99|?", "pack=1|999", "seed=1|?", "games=1|0"],
        ),
    ] {
        let mut links = vec![format!("game={game}&lang=fr"), format!("game={game}&lang=fr&{walled}")];
        for (name, values) in menus.iter().filter_map(|menu| menu.split_once('=')) {
            let with = |link: &String, value: &str| match value {
                "" => link.clone(),
                _ => format!("{link}&{name}={value}"),
            };
            links = links.iter().flat_map(|link| values.split('|').map(|value| with(link, value))).collect();
        }
        for settings in links {
            let mut lab = Lab::default();
            ask_page(&mut lab, json!({ "ask": "open", "link": link(&settings) }));
            let html = html_of_page(&mut lab);
            for (name, _) in &lab.page.parsed.faults {
                assert!(html.contains(&format!("id=\"fault-{name}\"><p class=\"fault\"")), "{settings}");
                refused += 1;
            }
            for rest in html.split("role=\"alert\">").skip(1) {
                let message = &rest[..rest.find("</p>").unwrap()];
                let is_english = |word| GameKind::all_strategies().contains(&word) || word == "dealt";
                assert!(!message.contains("--"), "{message}");
                assert!(!message.split(|c: char| !c.is_alphabetic()).any(is_english), "{message}");
            }
        }
    }
    assert!(refused > 500, "{refused}");
}

#[test]
fn a_result_comes_back_with_its_request_and_with_no_other() {
    let mut page = open("seed=1&games=100");
    ask_page(&mut page, json!({ "ask": "join", "piece": play("seed=1", 0, 100) }));
    let exact = ask_worker("seed=1", json!({ "ask": "solve", "insists": false }));
    ask_page(&mut page, json!({ "ask": "setExact", "exact": exact }));
    for (settings, played, lacks_exact) in [
        ("seed=1&games=100&side=4", 0, true),
        ("seed=2&games=100", 0, false),
        ("seed=1&games=99", 0, false),
        ("seed=1&games=1000&lang=fr", 100, false),
        ("seed=1&games=100&game=race", 0, true),
        ("seed=1&games=1e2&side=5", 100, false),
    ] {
        let opened = ask_page(&mut page, json!({ "ask": "open", "link": link(settings) }));
        assert_eq!(
            [&opened["played"], &opened["lacksExact"]],
            [&json!(played), &json!(lacks_exact)],
            "{settings}"
        );
    }
}

#[test]
fn a_kept_run_is_in_the_link_and_only_its_own_games_fill_it() {
    let (mut page, settings) = edited("side=3&seed=1&games=100", &[("keep", ""), ("side", "4")]);
    assert_eq!(settings, "side=4&seed=1&games=100&kept.side=3&kept.seed=1&kept.games=100");
    let mut set_kept =
        |games| ask_page(&mut page, json!({ "ask": "setKept", "pieces": [play("side=3&seed=1", 0, games)] }));
    assert!(set_kept(99)["fault"].is_string());
    assert_eq!(set_kept(100), json!({}));
    assert_eq!(edited("kept.side=99&each-point=x&seed=1", &[("link", "")]).1, "seed=1");
}
