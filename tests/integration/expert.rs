//! The strategy `expert`, and the table `balance`.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use hasard::race::Gate::{CX, H, I, X};
use hasard::race::{Cards, Exact, Game, Outcome, Setup, Strategy};
use hasard::{Cell, Run, RunError, Stage, Watch};

use crate::common::{command, counted, finish, number, reference, refusal, rows, stdout, table, unwrapped};

/// Counts the solves that it sees begin.
#[derive(Default)]
struct Solves(AtomicU64);

impl Watch for Solves {
    fn advance(&self, stage: Stage, done: u64, _: u64) {
        if stage == Stage::Learning && done == 0 {
            self.0.fetch_add(1, Relaxed);
        }
    }
}

fn experts(length: usize) -> Setup {
    Setup::builder().length(length).strategies([Strategy::Expert]).build().unwrap()
}

/// Checks each hand against the independent win rates of a hand with an `H`, and of one with an odd number of `X`.
fn assert_win_rates(setup: &Setup, length: u16, with_h: f64, odd_x: f64) {
    let exact = Exact::new(setup, &()).unwrap();
    for x in 0..=length {
        for h in 0..=length - x {
            for cx in 0..=length - x - h {
                let hand = Cards([x, h, cx, length - x - h - cx]);
                let wanted = if h > 0 { with_h } else { odd_x * f64::from(x % 2) };
                let found = exact.chance_with(hand, Outcome::Won).unwrap();
                // The reference is good to 0.001, and so is the solve.
                assert!((found - wanted).abs() < 0.002, "{hand}: {found}");
            }
        }
    }
}

#[test]
fn short_races_between_experts_have_the_reference_win_rates() {
    assert_win_rates(&experts(2), 2, 0.266, 0.531);
    assert_win_rates(&experts(4), 4, 0.251, 0.502);
}

/// It takes seconds, so this one test asks all that needs it.
#[test]
fn the_default_race_is_solved_once_and_to_its_pinned_bits() {
    let setup = experts(6);
    let solves = Solves::default();
    setup.prepare(&solves).unwrap();
    assert_win_rates(&setup, 6, 0.25, 0.5);

    let run = Run::new(setup.clone()).seed(7).games(100_000).watch(&solves);
    let results = run.with_table(hasard::TableName::Balance).play().unwrap();
    assert_eq!(solves.0.load(Relaxed), 1);
    let balance = results.tables().last().unwrap().rows().next().unwrap();
    assert_eq!(balance[7], Cell::Number(0.0009744183860613499));
    let counts = [Outcome::Won, Outcome::Shared, Outcome::Lost].map(|outcome| results.count(0, outcome));
    assert_eq!(counts, [24867, 25195, 24888]);

    // Stepping follows the readable rules, and the run had the kernel play.
    let mut won = 0;
    for index in 0..3000 {
        let mut race = Game::new(&setup, 7, index);
        while race.take_instant().is_some() {}
        won += u64::from(race.outcome(0) == Some(Outcome::Won));
    }
    let start = Run::new(setup).seed(7).games(3000).play().unwrap();
    assert_eq!(won, start.count(0, Outcome::Won));
}

#[test]
fn a_stopped_solve_gives_no_result_and_can_be_begun_again() {
    let setup = experts(4);
    let stop = AtomicBool::new(true);
    assert_eq!(setup.prepare(&stop), Err(RunError::Stopped));
    assert!(matches!(Run::new(setup.clone()).watch(&stop).play(), Err(RunError::Stopped)));
    assert_eq!(setup.prepare(&()), Ok(()));
}

#[test]
fn an_expert_plays_on_after_cards_that_it_did_not_choose() {
    let builder = Setup::builder().length(4).strategies([Strategy::Expert, Strategy::Random]);
    let setup = builder.hands([Some(vec![X, H, CX, I])]).build().unwrap();
    for (index, forced) in [X, H, CX, I].into_iter().cycle().take(200).enumerate() {
        let mut race = Game::new(&setup, 1, index as u64);
        race.choose(0, forced);
        race.take_instant();
        while let Some(instant) = race.take_instant() {
            let chances = instant.chances(0).unwrap();
            assert_eq!(chances.iter().sum::<f64>(), 1.0);
            assert_eq!(chances[forced as usize], 0.0);
            assert!(chances[instant.played[0] as usize] > 0.0);
            assert_eq!(instant.chances(1), None);
        }
    }
}

#[test]
fn an_expert_s_games_agree_with_its_exact_values_against_every_strategy() {
    for line in [
        "--strategy expert",
        "--strategy expert,random --deck X=3,H=2,cX=4,I=3 --pack 1",
        "--strategy best,expert --deck X=3,H=2,cX=4,I=3",
        "--strategy expert,best --hand XHcXI",
        "--strategy expert,ordered --hand dealt/XcXcXH",
    ] {
        let matchups =
            table(&format!("race --length 4 {line} --table matchups --exact --seed 3 --games 300000"));
        assert!(matchups.len() >= 35, "{line}");
        for row in matchups.iter().filter(|row| number(row, "games") > 0.0) {
            let games = number(row, "games");
            let exact = number(row, "exact");
            let sd = (games * exact * (1.0 - exact)).max(0.0).sqrt();
            assert!((number(row, "won") - games * exact).abs() <= 5.0 * sd + 2.0, "{line}: {row:?}");
        }
    }
}

#[test]
fn no_strategy_beats_an_expert_on_average() {
    for opponent in ["random", "best", "expert"] {
        let summary =
            table(&format!("race --length 4 --strategy expert,{opponent} --exact --seed 1 --games 1"));
        let margin = number(&summary[0], "exact") - number(&summary[2], "exact");
        assert!(margin > -0.001, "{opponent}: {margin}");
    }
}

#[test]
fn an_expert_is_refused_a_long_race_and_a_third_player() {
    assert!(refusal("race --strategy expert --length 8").contains("length 8 has too many histories"));
    assert!(refusal("race --strategy random,experte,random --players 3").contains("two players, not 3"));
}

#[test]
fn balance_equals_the_reference() {
    for wanted in reference("race-balance.csv") {
        let mut line = format!("race --length {} --strategy {},random", wanted["length"], wanted["strategy"]);
        if !wanted["deck"].is_empty() {
            line += &format!(" --deck {}", wanted["deck"].replace(' ', ","));
        }
        let found = counted(1, table(&format!("{line} --table balance --seed 1 --games 1"))).remove(0);
        assert_eq!(found.len(), 8);
        for column in found.keys() {
            let tolerance = if column == "exploitable" { 1e-5 } else { 1e-11 };
            assert!((number(&found, column) - number(&wanted, column)).abs() < tolerance, "{line}: {column}");
        }
    }
}

#[test]
fn balance_needs_a_dealt_hand_and_exploitable_needs_two() {
    assert!(refusal("race --table balance --hand XXHHcXI").contains("its hand is named"));
    for line in ["--players 3", "--length 8", "--hand dealt/XXHHcXI"] {
        let balance = table(&format!("race {line} --table balance --seed 1 --games 1"));
        assert_eq!(balance[0]["exploitable"], "", "{line}");
    }
}

#[test]
fn the_text_says_why_hands_never_win() {
    let text = |line: &str| unwrapped(&stdout(&format!("race --seed 1 --games 1000 {line}")));
    let usual = text("");
    assert!(
        usual.contains(
            "never win: X X X X X X, X X X X cX cX, X X cX cX cX cX and cX cX cX cX cX cX. With no H"
        )
    );
    assert!(!usual.contains("whole game"));
    // With no special pack, no cX can save a hand that has an I.
    assert!(text("--pack 0").contains("never win: 16 hands"));
    assert!(text("--length 2 --deck X=3,I=1").contains("never win: X X. With no H"));
    assert!(text("--length 2 --hand dealt/XI --pack 0").contains("but then so does an opponent's"));

    let experts = text("--length 4 --strategy expert");
    assert!(
        experts.contains("the whole game") && experts.contains("proved exploitable by at most 0.000"),
        "{experts}"
    );
}

#[test]
fn show_gives_the_chances_that_an_expert_weighed() {
    let text = stdout("show race --length 2 --strategy random,expert --hand XI/HH --seed 1");
    assert!(
        unwrapped(&text).contains("seat instant plays X H cX I 2 1 H - 100.0% - - 2 2 H - 100.0% - -"),
        "{text}"
    );
}

#[test]
fn a_batch_gives_each_race_its_balance() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("races.csv");
    let scenarios =
        "game,length,strategy,hand,seed\nrace,4,expert,,1\nwalk,,,,1\nrace,4,,XXHI,1\nrace,4,expert,,2\n";
    std::fs::write(&file, scenarios).unwrap();
    let ran = finish(command("batch --games 1000 --table balance --format csv").arg(&file));
    let balances = counted(3, rows(&ran.stdout));
    let alone = table("race --length 4 --strategy expert --table balance --seed 1 --games 1").remove(0);
    for (column, value) in &alone {
        assert_eq!([&balances[0][column], &balances[1][column], &balances[2][column]], [value, "", value]);
    }
    assert!(unwrapped(&ran.stderr).contains("its hand is named"), "{}", ran.stderr);
}

/// The reference spreads of these two decks are 5.6 and 17.3 points.
#[test]
fn the_balance_leads_the_text_of_a_sweep_of_decks() {
    let sweep = "race --deck X=12,H=12,cX=6,I=6|X=12,H=0,cX=12,I=12 --seed 1 --games 10";
    let said = unwrapped(&stdout(&format!("{sweep} --table balance")));
    let (answer, _) = said.split_once(" # ").unwrap();
    assert!(
        answer.contains("between hands runs from 5.6% (scenario 1, deck: X=12,H=12,cX=6,I=6) to 17.3%"),
        "{said}"
    );
    assert!(answer.contains("no single winner is 50.0% throughout"), "{said}");
    assert!(unwrapped(&stdout(sweep)).contains("add --table balance"));
}

#[test]
fn a_slow_finding_on_hands_waits_to_be_asked_for() {
    let says_why =
        |flags| stdout(&format!("race --length 2 --games 10 --seed 1 {flags}")).contains("of the deals");
    assert!(says_why("") && says_why("--players 4 --exact"));
    assert!(!says_why("--players 4"));
}
