//! `hasard report` and `hasard kit`, as files. `web/tests` tries the pages in a browser.

use crate::common::{Folder, counted, number, reference, table, unwrapped};

const WALL: &str = "r9c1,r9c2,r9c3,r9c4,r9c5";

/// The one file that a command writes in an empty folder.
struct Written {
    name: String,
    page: String,
    /// What the command said on standard error.
    message: String,
}

fn written(line: &str) -> Written {
    let folder = Folder::new();
    let ran = folder.run(line);
    assert_eq!(ran.code, 0, "{line}: {}", ran.stderr);
    assert_eq!(ran.stdout, "");
    let name = counted(1, folder.list("")).remove(0);
    Written { page: folder.text(&name), name, message: unwrapped(&ran.stderr) }
}

fn page(line: &str) -> String {
    written(line).page
}

fn between<'a>(text: &'a str, before: &str, after: &str) -> &'a str {
    text.split_once(before).unwrap().1.split_once(after).unwrap().0
}

#[test]
fn the_command_in_the_page_gives_its_bytes_on_any_threads() {
    let Written { name, page: first, message } =
        written("report --lang fr --side 4 --obstacles R4C4 --games 3k --threads 1");
    let rerun = between(&first, "<code>hasard ", "</code>");
    assert_eq!(name, "hasard.html");
    assert!(message.contains(&format!("\"hasard.html\" (graine {})", between(rerun, "--seed ", " "))));
    assert!(first == page(&format!("{rerun} --threads 3")), "{rerun}");
}

#[test]
fn the_figures_are_those_of_the_other_commands() {
    let lesson = page("report --seed 5 --games 3000");
    let walk = number(&table("walk --seed 5 --games 3000")[0], "mean");
    assert!(lesson.contains(&format!("Over the 3,000 games played for this page, the mean was {walk:.3}.")));
    let first =
        number(&table("hikers --players 3 --level 2 --seed 5 --games 3000 --table seats")[0], "share");
    assert!(
        lesson.contains(&format!("<td>3</td><td>2</td><td>3,000</td><td>0</td><td>{:.1}%", 100.0 * first))
    );
    for claim in counted(7, table("claims --seed 5 --games 3000")) {
        let shown = between(&lesson, &format!("data-claim=\"{}\"", claim["id"]), "</li>");
        assert!(shown.contains(&format!("stamp {}", claim["verdict"])), "{shown}");
        assert!(shown.contains(&claim["evidence"].replace('\'', "’").replace('"', "&quot;")), "{shown}");
    }

    let chances = reference("walk-turns.csv");
    let moment = |power| {
        chances.iter().map(|row| number(row, "turns").powi(power) * number(row, "chance")).sum::<f64>()
    };
    let mean = moment(1);
    let sd = (moment(2) - moment(1).powi(2)).sqrt();
    assert!(
        lesson.contains(&format!("μ = {mean:.3} turns</strong> and the standard deviation is σ = {sd:.2}."))
    );
}

#[test]
fn the_printed_samples_are_the_first_games_of_the_run() {
    let games = counted(3000, table("walk --seed 5 --games 3000 --table games"));
    let lesson = page("report --seed 5 --games 3000");
    let k = 9.0;
    let p: f64 = reference("walk-turns.csv")[..9].iter().map(|row| number(row, "chance")).sum();
    let frequency =
        |sample: &[_]| sample.iter().filter(|game| number(game, "turns") <= k).count() as f64 / 100.0;
    let inside = games.chunks(100).filter(|sample| (frequency(sample) - p).abs() <= 0.1).count();
    let still = between(
        &lesson,
        &format!("with k = {k}, by the rule sheet’s strategy. p = {p:.3}"),
        "class=\"means\"",
    );
    assert!(still.contains(&format!("Inside: {inside} of 30,")));
}

#[test]
fn the_largest_board_stays_under_a_megabyte() {
    let inner = (2..58).step_by(2).flat_map(|row| (2..28).step_by(3).map(move |col| format!("r{row}c{col}")));
    let obstacles = inner.collect::<Vec<_>>().join(",");
    let lesson = page(&format!("report --lang fr --side 30 --obstacles {obstacles} --seed 1 --games 20"));
    assert!(lesson.len() < 1_000_000, "{}", lesson.len());
}

#[test]
fn a_sealed_goal_is_said_and_fails_the_claim() {
    let lesson = page(&format!("report --obstacles {WALL} --seed 1 --games 100"));
    assert!(lesson.contains("never gets home.</strong>") && !lesson.contains("value=\"planner\""));
    assert!(between(&lesson, "data-claim=\"always\"", "</li>").contains("stamp fails"));
}

#[test]
fn the_certain_arrival_is_said_to_leave_out_drawn_obstacles() {
    let lesson = page("report --obstacles r9c1,r9c2,r9c3,r9c4 --seed 1 --games 100");
    for opening in ["The chance of that is zero.", "data-claim=\"always\""] {
        let answer = between(&lesson, opening, "</details>");
        assert!(answer.contains("without the obstacles drawn") && answer.contains("in 1.8% of"), "{answer}");
    }
}

#[test]
fn the_order_of_play_and_the_seat_are_given_apart_as_compare_finds_them() {
    // Seat 1 wins two games in three here, but not because it moves first.
    let lesson = page("report --obstacles r2c1 --seed 5 --games 20000");
    let effects = table("compare --obstacles r2c1 --seed 5 --games 20000");
    let worth = |effect: &str| {
        let first = effects.iter().find(|row| row["effect"] == effect && row["of"] == "1").unwrap();
        100.0 * number(first, "win_rate") - 50.0
    };
    let order = worth("order");
    let seat = worth("seat");
    assert!((order - 1.4).abs() < 0.75 && (seat - 14.1).abs() < 0.75, "{order}, {seat}");
    let of_two = between(&lesson, "With 2 players", "With 3 players");
    assert!(of_two.contains(&format!("moving first is worth {order:.1} points")), "{of_two}");
    assert!(of_two.contains(&format!("the seat of player 1 (blue star) is worth {seat:.1} points")));

    // Here seat 1 is the worse one, and moving first still helps.
    let lesson = page("report --side 4 --rose 214356 --seed 5 --games 10000");
    let of_two = between(&lesson, "With 2 players", "With 3 players");
    assert!(of_two.contains("moving first is worth") && of_two.contains("the seat of player 2"), "{of_two}");
    assert!(between(&lesson, "With 3 players", "</ul>").contains("no seat is clearly better"));
}

#[test]
fn the_exercise_on_moving_first_concludes_as_the_answer_does() {
    // The seats are so unequal here that the interval is far narrower than 1/√n.
    for seed in 1..=3 {
        let lesson = page(&format!("report --obstacles r9c1,r9c2,r9c4,r9c5 --seed {seed} --games 2000"));
        let of_the_exercise = between(&lesson, "the interval: with 2 players, ", ".</p>");
        let answer = between(&lesson, "Order of play. Each", "</li>");
        assert_eq!(between(answer, "<strong>", "</strong>"), of_the_exercise);
    }
}

#[test]
fn both_pages_and_the_terminal_say_whose_goal_is_walled_off() {
    let walled = |player| format!("Obstacles wall off the goal of {player}, who can never win.");
    for (obstacles, said) in [
        (WALL, walled("player 1 (blue star)")),
        ("r1c1,r2c1,r3c1,r4c1,r5c1", walled("player 2 (orange triangle)")),
        ("r1c0,r1c1,r1c2,r1c3,r1c4,r1c5,r1c6", "Obstacles box in the start of player 1 (blue star)".into()),
        ("r7c0", "where a pawn of player 3 (green diamond) starts: that seat cannot be used.".into()),
    ] {
        for command in ["kit", "report --seed 1 --games 100"] {
            let Written { page, message, .. } = written(&format!("{command} --obstacles {obstacles}"));
            assert!(
                between(&page, "<main", "</main>").contains(&said) && message.contains(&said),
                "{message}"
            );
            assert_eq!(message.contains("lone hiker, who never gets home"), said.contains("player 1"));
            assert_eq!(page.contains("Order of play. Each"), obstacles == "r7c0" && command != "kit");
        }
    }
}

#[test]
fn the_kit_tells_every_rule_that_two_pupils_need() {
    let kit = page("kit");
    for rule in [
        "The star starts",
        "A pawn that is boxed in stays",
        "Look at your own cards",
        "It is used up",
        "7 tokens, one for each instant",
    ] {
        assert!(kit.contains(rule), "{rule}");
    }
}

#[test]
fn the_kit_follows_the_house_rules() {
    let kit = page("kit --edge back --blocked stop");
    assert!(kit.contains("Against an edge the hiker <strong>turns straight back</strong>."));
    assert!(kit.contains("An obstacle: it stops.") && !kit.contains("at an angle"));
    assert!(kit == page(between(&kit, "<code>hasard ", "</code>")));
}

#[test]
fn an_obstacle_on_a_start_line_rules_out_only_those_games() {
    let lesson = page("report --obstacles r7c0 --seed 1 --games 100");
    assert!(lesson.contains("3 players cannot play") && lesson.contains("a pawn starts on r7c0"));
    assert!(lesson.contains("With 2 players</strong> at level 1, a game lasts"));
}

#[test]
fn a_set_up_that_never_finishes_plays_few_games() {
    // Seat 1's wall, and the same before seat 2's goal.
    let lesson = page(&format!("report --obstacles {WALL},r5c1,r4c1,r3c1,r2c1,r1c1 --seed 1 --games 2000"));
    assert!(lesson.contains("With 2 players, <strong>none of the games played on this board finished."));
    let (games, unfinished) =
        between(&lesson, "<tr><td>2</td><td>1</td><td>", "</td><td>0%").split_once("</td><td>").unwrap();
    assert!(games == unfinished && games.parse::<u32>().unwrap() < 1000, "{games}");
}

#[test]
fn the_kit_holds_the_cards_of_the_deck() {
    let cards = |kit: &str| {
        ["X", "H", "cX", "I", "special"].map(|card| kit.matches(&format!("href=\"#{card}\"")).count())
    };
    let Written { name, page: usual, .. } = written("kit");
    assert_eq!(name, "hasard-kit.html");
    assert_eq!(cards(&usual), [12, 12, 12, 12, 6]);
    let other = page("kit --deck x=40,cX=3 --rose 214365");
    assert_eq!(cards(&other), [40, 0, 3, 0, 6]);
    assert!(other == page(between(&other, "<code>hasard ", "</code>")));
}

#[test]
fn a_board_too_fine_for_a4_brings_a_warning() {
    assert!(
        written("kit --side 10").message.contains("warning: On A4 the points of this board are 7.4 mm apart")
    );
    assert!(!written("kit --side 9").message.contains("warning"));
}

#[test]
fn bad_input_is_refused_before_any_work_and_writes_nothing() {
    let folder = Folder::with("marks.csv", "kept");
    for (line, named) in [
        ("report --games 1e12 --out marks.csv", "ends in .html"),
        ("report --games 1e12 --out lesson", "ends in .html"),
        ("report --games 1e12 --out lesson.html/", "ends in .html"),
        ("report --games 1e12 --out missing/lesson.html", "its folder does not exist"),
        ("report --games 1e12 --start r10c2", "r10c2 is on the goal line"),
        ("kit --out kit.PDF", "print the page to PDF"),
        ("kit --obstacles r0c2", "a pawn starts on r0c2"),
        ("kit --deck X=3", "2 hands of 6 need 12"),
    ] {
        let ran = folder.run(line);
        assert!(ran.code == 2 && unwrapped(&ran.stderr).contains(named), "{line}: {}", ran.stderr);
    }
    assert_eq!(folder.list("").len(), 1);
    assert_eq!(folder.text("marks.csv"), "kept");
}

#[cfg(unix)]
#[test]
fn ctrl_c_leaves_the_older_page_alone() {
    use rustix::process::{Pid, Signal, kill_process};

    let folder = Folder::with("hasard.html", "older");
    // A signal that comes before the program listens kills it, so the test tries again with a longer wait.
    let code = (0..12).find_map(|attempt| {
        let mut child = folder.command("report --games 1e12").spawn().unwrap();
        std::thread::sleep(std::time::Duration::from_millis(100 << attempt));
        kill_process(Pid::from_child(&child), Signal::INT).unwrap();
        child.wait().unwrap().code()
    });
    assert_eq!(code, Some(130));
    assert_eq!(folder.list("").len(), 1);
    assert_eq!(folder.text("hasard.html"), "older");
}

#[test]
fn games_that_the_cap_cuts_short_get_no_band() {
    let maze = "r3c7,r7c3,r7c4,r8c6,r9c5,r6c3,r4c2,r1c6,r2c3,r2c6,r2c5,r6c6,r3c2,r9c2,r4c1,r2c4,r4c6,r4c4,\
                r4c9,r7c1,r5c4,r1c2,r8c1,r8c4,r9c4";
    let lesson = page(&format!("report --obstacles {maze} --seed 1 --games 100"));
    assert!(lesson.contains("but a game is given up after 10,000 turns"));
    assert!(lesson.contains("A sample then has no mean."));
}
