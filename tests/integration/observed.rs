//! `walk --observed` sets a class's games against each strategy.

use std::io::Cursor;

use calamine::{DataType, Reader, Xlsx};
use hasard::RunError;
use hasard::hikers::{Observed, Setup, Strategy};

use crate::common::{
    Folder, command, counted, filled, finish, json, number, reference, refusal, run, stdout, table, unwrapped,
};

const CLASS: &str = "walk --observed 12 8 15 7x4 21 5 9 34 6 11 13 4 18 10 8 26 14";
const WALL: &str = "--obstacles r9c1,r9c2,r9c3,r9c4,r9c5";
const PINNED: &str = include_str!("../pinned/walk-observed.csv");

fn words(line: &str) -> String {
    unwrapped(&stdout(line))
}

fn column(line: &str, name: &str) -> Vec<String> {
    counted(4, table(line)).iter().map(|row| row[name].clone()).collect()
}

#[test]
fn the_table_has_the_independent_values() {
    for (row, expected) in counted(4, table(CLASS)).iter().zip(reference("class-games.csv")) {
        assert!(row.keys().eq(expected.keys()));
        assert_eq!(row["strategy"], expected["strategy"]);
        for name in ["games", "mean", "exact", "band_low", "band_high", "chance"] {
            assert!((number(row, name) / number(&expected, name) - 1.0).abs() < 1e-10, "{name}: {row:?}");
        }
    }
}

#[test]
fn the_table_keeps_its_bytes_whatever_the_order_of_the_games_and_the_other_flags() {
    for flags in ["", "--threads 3", "--exact", "--strategy greedy", "--seed 7 --games 100", "--table classe"]
    {
        assert_eq!(stdout(&format!("{CLASS} {flags} --format csv")), PINNED, "{flags}");
    }
    let pasted = "34\r\n26;21, 18,15,14 7 × 2\t7*2\n13 12 11 10 9";
    let line = "walk --format csv --observed 8x2,6 5 4 --observed";
    assert_eq!(finish(command(line).arg(pasted)).success(line), PINNED);
}

#[test]
fn the_chance_is_of_the_games_that_end_also_among_traps_and_drawn_obstacles() {
    for board in ["--side 3 --drawn 2", "--side 3 --obstacles r5c1,r5c2 --drawn 1 --edge stop"] {
        let mut never_ends = false;
        let likelihoods = ["random", "textbook", "greedy", "planner"].map(|strategy| {
            let line = format!("walk {board} --strategy {strategy} --seed 1 --games 10");
            let ends = number(&table(&format!("{line} --exact --table ending"))[0], "exact");
            never_ends |= ends < 0.999;
            let chances = table(&format!("{line} --table chances"));
            let chance = |turns: f64| {
                number(chances.iter().find(|it| number(it, "turns") == turns).unwrap(), "chance")
            };
            [4.0, 4.0, 7.0, 19.0].map(|turns| chance(turns) / ends).iter().product::<f64>()
        });
        assert!(never_ends || !board.contains("stop"));
        let sum: f64 = likelihoods.iter().sum();
        let rows = counted(4, table(&format!("walk {board} --observed 4x2 7 19")));
        for (row, likelihood) in rows.iter().zip(likelihoods) {
            assert!((number(row, "chance") - likelihood / sum).abs() < 1e-9, "{board}: {row:?}");
        }
    }
}

#[test]
fn games_too_unlikely_for_a_float_are_still_ranked() {
    for games in ["1000000", "60x10000"] {
        let line = format!("walk --max-turns 1000000 --observed {games}");
        assert_eq!(column(&line, "chance"), ["1", "0", "0", "0"]);
        let text = words(&line);
        assert!(text.contains("None of the strategies fits") && !text.contains("resembles"), "{text}");
    }
}

#[test]
fn a_game_that_cannot_be_empties_the_chances_and_is_named() {
    let line = "walk --observed 1 12 9";
    assert_eq!(column(line, "chance"), [""; 4]);
    assert_eq!(column(line, "games"), ["3"; 4]);
    assert!(words(line).starts_with("No strategy can end a game in 1 turn"));
    assert!(!words(line).contains("chance is enough"));
    assert!(unwrapped(&run(&format!("{line} --format csv")).stderr).contains("in 1 turn"));
}

#[test]
fn a_band_stops_at_zero() {
    assert_eq!(column("walk --observed 9", "band_low"), ["0"; 4]);
}

#[test]
fn a_strategy_with_no_figures_has_its_name_alone() {
    for flags in ["", "--seed 1"] {
        let csv = stdout(&format!("{CLASS} {WALL} {flags} --max-turns 40 --format csv"));
        assert_eq!(
            csv.lines().skip(1).collect::<String>(),
            "random,,,,,,textbook,,,,,,greedy,,,,,,planner,,,,,,"
        );
    }
    let text = words(&format!("{CLASS} {WALL}"));
    assert!(text.contains("no game can end on this board") && !text.contains("band"), "{text}");
}

#[test]
fn the_text_answers_first_and_claims_no_more_than_the_games_show() {
    let text = words(CLASS);
    assert!(
        text.starts_with("The class's 20 games took 12.10 turns on average. That is inside the band"),
        "{text}"
    );
    assert!(text.contains("resembles textbook, but it would take more games to rule out greedy or planner."));
    let text = words("walk --observed 12x5 20x10 28x10 45x5");
    assert!(text.contains("outside the band of the strategy textbook"), "{text}");
    assert!(text.contains("most resembles random, which makes these results over 20 times"), "{text}");
    for lang in ["en", "fr"] {
        let text = stdout(&format!("{CLASS} --lang {lang}"));
        assert!(text.lines().count() <= 23 && text.lines().all(|line| line.chars().count() <= 80), "{text}");
    }
}

#[test]
fn games_are_simulated_only_on_request_and_rerun_gives_the_same_tables() {
    let alone = json(CLASS);
    assert!(alone["seed"].is_null() && alone["games"] == 20);
    for (flags, tables) in [
        ("", "observed"),
        ("--side 4 --strategy greedy --obstacles r3c3", "observed"),
        ("--games 100", "observed rebounds steps summary turns"),
        ("--games 100 --table turns --table observed --exact", "observed turns"),
        ("--table summary", "summary"),
    ] {
        let first = filled(json(&format!("{CLASS} {flags}")));
        let mut names: Vec<&str> = first["tables"].as_object().unwrap().keys().map(String::as_str).collect();
        names.sort_unstable();
        assert_eq!(names.join(" "), tables);
        assert_eq!(json(first["rerun"].as_str().unwrap().strip_prefix("hasard ").unwrap()), first);
    }
}

#[test]
fn a_faulty_list_or_set_up_is_refused_by_name() {
    for (line, named) in [
        ("walk --observed 12 11,4", "\"11,4\""),
        ("walk --observed 1,000", "put a space after it"),
        ("walk --observed turns 12 7.5 0", "\"turns\", \"7.5\" and \"0\""),
        ("walk --observed 12 -3", "\"-3\""),
        ("walk --observed 21 --max-turns 20", "from 1 to 20"),
        ("walk --observed 7x10000 8", "10001 games"),
        ("walk --observed ;", "0 games"),
        ("walk --observed 12 --drawn 9", "--observed implies --exact"),
        ("walk --observed 12 --side 3..5", "--observed needs a single run"),
        ("walk --observed 12 --each-obstacle", "--each-obstacle"),
        ("walk --table observed", "comes from --observed"),
        ("hikers --observed 12", "--observed"),
    ] {
        let message = refusal(line);
        assert!(message.contains(named), "{line}: {message}");
    }
}

#[test]
fn a_list_too_long_for_a_cell_is_refused_for_a_workbook() {
    let turns: Vec<String> = (1..=10_000).map(|turns| turns.to_string()).collect();
    let line = format!("walk --out class.xlsx --observed {}", turns.join(" "));
    assert!(Folder::new().run(&line).refusal("a long list").contains("a workbook's cell holds"));
}

#[test]
fn the_workbook_opens_on_the_answer_and_charts_the_games_on_the_exact_curve() {
    let folder = Folder::new();
    folder.stdout(&format!("{CLASS} --lang fr --out classe.xlsx"));
    let mut book = Xlsx::new(Cursor::new(folder.read("classe.xlsx"))).unwrap();
    assert_eq!(book.sheet_names(), ["observed", "charts", "run", "chart data", "overview", "legend"]);
    let overview = book.worksheet_range("overview").unwrap();
    assert!(overview[(1, 0)].to_string().starts_with("Les 20 parties de la classe ont duré 12,10 lancers"));
    let legend = book.worksheet_range("legend").unwrap();
    assert!(counted(8, legend.rows()).iter().all(|row| !row[1].is_empty()));

    let data = book.worksheet_range("chart data").unwrap();
    let points: Vec<Vec<f64>> =
        data.rows().skip(2).map(|row| row.iter().map(|cell| cell.as_f64().unwrap()).collect()).collect();
    assert_eq!(points[6][..2], [7.0, 0.2]);
    assert!((points.iter().map(|point| point[1]).sum::<f64>() - 1.0).abs() < 1e-12);
    let exact = reference("walk-turns.csv");
    for point in counted(39, &points) {
        let row = exact.iter().find(|row| number(row, "turns") == point[0]);
        assert!((point[2] - row.map_or(0.0, |row| number(row, "chance"))).abs() < 1e-11, "{point:?}");
    }
}

#[test]
fn the_picture_gathers_long_games_and_tells_of_one_that_is_off_it() {
    let folder = Folder::new();
    folder.stdout("walk --strategy random --observed 12 20x3 33 9000 --out class.svg");
    let svg = folder.text("class.svg");
    for part in ["class=\"bars\"", "class=\"exact\"", "gathers 3 neighbouring", "Off the chart: 1 game"] {
        assert!(svg.contains(part), "{part}");
    }
}

#[test]
fn the_library_gives_the_commands_table() {
    let walk = Setup::walk().build().unwrap();
    let turns = [12, 8, 15, 7, 7, 7, 7, 21, 5, 9, 34, 6, 11, 13, 4, 18, 10, 8, 26, 14];
    let class = Observed::compare(&walk, turns, &()).unwrap();
    let mut csv = Vec::new();
    class.table().write_csv(&mut csv).unwrap();
    assert_eq!(String::from_utf8(csv).unwrap(), PINNED);
    assert_eq!(class.closest(), Some(Strategy::Textbook));

    let refusal = |setup: &Setup, turns: &[u32]| Observed::compare(setup, turns.to_vec(), &()).unwrap_err();
    assert_eq!(refusal(&walk, &[]), RunError::ObservedGames { games: 0 });
    assert_eq!(refusal(&walk, &[7, 0]), RunError::ObservedTurns { turns: 0, max_turns: 10_000 });
    assert_eq!(refusal(&Setup::builder().build().unwrap(), &[7]), RunError::ObservedPawns);
}
