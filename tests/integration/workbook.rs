//! `--out x.xlsx` holds what CSV holds, as real numbers and real text, with its charts.

use std::io::{Cursor, Read};

use crate::common::{Folder, counted, finish, json, stdout, unwrapped};
use calamine::{Data, DataType, Reader, Xlsx};

/// The bytes of the workbook that `line` saves, in a folder where `in.csv` holds `input`.
fn saved_from(line: &str, input: &str) -> Vec<u8> {
    let folder = Folder::with("in.csv", input);
    let ran = folder.run(&format!("{line} --out out.xlsx"));
    assert_eq!(ran.code, 0, "{}", ran.stderr);
    assert_eq!(folder.list("").len(), 2, "a temporary file is left");
    folder.read("out.xlsx")
}

fn saved(line: &str) -> Vec<u8> {
    saved_from(line, "")
}

fn sheet(book: &[u8], name: &str) -> Vec<Vec<Data>> {
    Xlsx::new(Cursor::new(book)).unwrap().worksheet_range(name).unwrap().rows().map(Vec::from).collect()
}

fn sheet_names(book: &[u8]) -> Vec<String> {
    Xlsx::new(Cursor::new(book)).unwrap().sheet_names()
}

/// The header and the rows of the table that stands under this title on the overview.
fn shown_table(book: &[u8], title: &str) -> Vec<Vec<Data>> {
    let filled = |row: &Vec<Data>| row.iter().filter(|cell| !cell.is_empty()).count();
    let from_title = sheet(book, "overview").into_iter().skip_while(|row| row[0] != title);
    from_title.skip_while(|row| filled(row) == 1).take_while(|row| filled(row) > 0).collect()
}

/// All the words of the overview, with single plain spaces.
fn shown_words(book: &[u8]) -> String {
    let cells: Vec<String> = sheet(book, "overview").iter().flatten().map(ToString::to_string).collect();
    plain(&cells.join(" "))
}

fn plain(words: &str) -> String {
    words.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn part(book: &[u8], name: &str) -> String {
    let mut xml = String::new();
    zip::ZipArchive::new(Cursor::new(book)).unwrap().by_name(name).unwrap().read_to_string(&mut xml).unwrap();
    xml
}

fn as_cells(csv: &str) -> Vec<Vec<Data>> {
    let cell = |text: &str| match text.parse() {
        Ok(number) => Data::Float(number),
        Err(_) if text.is_empty() => Data::Empty,
        Err(_) => Data::String(text.into()),
    };
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(csv.as_bytes());
    reader.records().map(|record| record.unwrap().iter().map(cell).collect()).collect()
}

#[test]
fn each_table_has_a_sheet_with_the_values_of_its_csv() {
    for (line, flags, sheets) in [
        ("walk --exact --games 2000", "", "summary turns steps rebounds charts run chart_data"),
        ("hikers --games 200", "", "summary turns steps rebounds seats charts run chart_data"),
        ("race --games 2000", "", "summary hands charts run chart_data"),
        ("claims --games 2000", "", "claims run"),
        ("race --games 3000", "--table games --table matchups", "matchups games run"),
        ("walk --games 100 --max-turns 9", "--table games", "games run"),
    ] {
        let book = saved(&format!("{line} --seed 5 {flags}"));
        assert_eq!(sheet_names(&book).join(" "), sheets.replace('_', " ") + " overview legend");
        for name in sheets.split(' ').filter(|name| !["charts", "run", "chart_data"].contains(name)) {
            let csv = stdout(&format!("{line} --seed 5 --format csv --table {name}"));
            assert!(csv.lines().count() > 1, "{line}: {name}");
            assert_eq!(sheet(&book, name), as_cells(&csv), "{line}: {name}");
        }
        assert!(part(&book, "xl/worksheets/sheet1.xml").contains("state=\"frozen\""));
    }
}

#[test]
fn the_same_run_gives_the_same_bytes_and_holds_no_date() {
    for line in ["walk --exact --games 3000", "race --games 4000 --table games --table hands"] {
        let book = saved(&format!("{line} --seed 5 --threads 1"));
        assert!(book == saved(&format!("{line} --seed 5 --threads 4")), "{line}");
        assert_eq!(part(&book, "docProps/core.xml").matches(">1980-01-01T00:00:00Z<").count(), 2);
    }
}

#[test]
fn the_run_sheet_has_the_seed_as_text_and_the_line_to_run_again() {
    let line = "walk --side 4 --games 10 --seed 18446744073709551615";
    let run = sheet(&saved(line), "run");
    let value = |name: &str| run.iter().find(|row| row[0] == name).unwrap()[1].clone();
    assert_eq!(value("seed"), "18446744073709551615");
    assert_eq!(value("rerun"), json(line)["rerun"].as_str().unwrap());
    assert_eq!(value("side"), 4.0);
}

#[test]
fn a_row_is_tall_enough_for_its_wrapped_text() {
    let book = saved_from("batch in.csv --games 1", &format!("game,name\nwalk,{}", "long ".repeat(40)));
    assert!(part(&book, "xl/worksheets/sheet1.xml").contains("ht=\"51\""));
}

#[test]
fn a_name_stays_text_and_a_number_a_number() {
    let names = ["=1+1", "+a", "-2", "@b", "3-10", "007"];
    let input = format!("game,name\nwalk,{}", names.join("\nwalk,"));
    let book = saved_from("batch in.csv --games 10 --seed 123456789012345678", &input);
    for (row, name) in counted(1 + names.len(), sheet(&book, "scenarios"))[1..].iter().zip(names) {
        assert_eq!([&row[1], &row[4]], [&Data::String(name.into()), &Data::Float(5.0)]);
        assert_eq!(row[18], "123456789012345678");
    }
    assert!(!part(&book, "xl/worksheets/sheet1.xml").contains("<f>"));
}

#[test]
fn charts_draw_the_tables_values_beside_the_exact_ones() {
    let walk = saved("walk --exact --games 5000 --seed 1");
    for (number, name) in [(1, "turns"), (3, "steps"), (5, "rebounds")] {
        let table = sheet(&walk, name);
        let xml = part(&walk, &format!("xl/charts/chart{number}.xml"));
        let (bars, curve) = xml.split_once("<c:lineChart>").unwrap();
        let places = cells_of(&walk, bars, "cat");
        let drawn_rows = &table[..=places.len()];
        assert_eq!(places, column(drawn_rows, name));
        assert_close(&cells_of(&walk, bars, "val"), &column(drawn_rows, "share"));
        assert_close(&cells_of(&walk, curve, "val"), &column(drawn_rows, "exact"));
    }
    let hikers = saved("hikers --players 3 --games 50 --seed 1");
    assert_close(&charted(&hikers, 7, "val"), &column(&sheet(&hikers, "seats"), "share"));
    let race = saved("race --exact --games 100 --seed 1");
    assert_close(&charted(&race, 1, "val"), &column(&sheet(&race, "summary"), "share")[..4]);
}

#[test]
fn no_chart_refers_to_a_sheet_that_filter_buttons_can_sort() {
    for line in ["walk --exact", "hikers", "race", "compare", "batch in.csv --table scenarios --table turns"]
    {
        let book = saved_from(&format!("{line} --games 50 --seed 1"), "game,side\nwalk,3..5");
        let archive = zip::ZipArchive::new(Cursor::new(&book)).unwrap();
        let names = archive.file_names().map(Result::unwrap).filter(|name| name.starts_with("xl/charts/"));
        let charts: String = names.map(|name| part(&book, &name)).collect();
        let references = charts.matches("<c:f>").count();
        assert!(references > 0, "{line}");
        assert_eq!(charts.matches("<c:f>'chart data'!").count(), references, "{line}");

        let number = 1 + sheet_names(&book).iter().position(|name| name == "chart data").unwrap();
        assert!(!part(&book, &format!("xl/worksheets/sheet{number}.xml")).contains("<autoFilter"));
    }
}

#[test]
fn a_games_table_too_long_for_a_sheet_is_refused_before_the_run() {
    for (line, most) in [
        ("walk --games 1048576", "--games 1048575"),
        ("race --players 3 --games 349526", "--games 349525"),
        ("walk --precision 1", "--games 1048575"),
    ] {
        let folder = Folder::new();
        let ran = folder.run(&format!("{line} --table games --format csv --out x.xlsx"));
        assert_eq!((ran.code, ran.stdout.as_str()), (2, ""), "{line}");
        assert!(unwrapped(&ran.stderr).contains(most), "{}", ran.stderr);
        assert_eq!(folder.list("").len(), 0);
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_is_an_error_and_leaves_the_older_workbook() {
    for flags in ["--games 100", "--games 20000 --table games"] {
        let folder = Folder::with("x.xlsx", "older");
        let line = format!("trap '' XFSZ; ulimit -f 4; exec \"$0\" walk --lang en {flags} --out x.xlsx");
        let mut shell = std::process::Command::new("sh");
        let ran = finish(shell.args(["-c", &line, env!("CARGO_BIN_EXE_hasard")]).current_dir(&folder));
        assert!(ran.code == 1 && ran.stderr.starts_with("error: cannot write"), "{}", ran.stderr);
        assert_eq!(folder.text("x.xlsx"), "older");
        assert_eq!(folder.list("").len(), 1);
    }
}

/// The cells that a chart's first categories, or its first values, refer to.
fn charted(book: &[u8], chart: usize, role: &str) -> Vec<Data> {
    cells_of(book, &part(book, &format!("xl/charts/chart{chart}.xml")), role)
}

fn cells_of(book: &[u8], xml: &str, role: &str) -> Vec<Data> {
    let range = xml.split(&format!("<c:{role}>")).nth(1).unwrap().split(['>', '<']).nth(4).unwrap();
    let (name, cells) = range.split_once('!').unwrap();
    let [_, column, first, _, last] = cells.split('$').collect::<Vec<_>>()[..] else { panic!("{range}") };
    let [first, last]: [usize; 2] = [first, last].map(|row| row.trim_end_matches(':').parse().unwrap());
    let rows = sheet(book, name.trim_matches('\''));
    let at = column.bytes().fold(0, |number, letter| 26 * number + usize::from(letter - b'A') + 1) - 1;
    rows[first - 1..last].iter().map(|row| row[at].clone()).collect()
}

fn column(rows: &[Vec<Data>], name: &str) -> Vec<Data> {
    let at = rows[0].iter().position(|heading| heading == name).expect(name);
    rows[1..].iter().map(|row| row[at].clone()).collect()
}

fn assert_close(drawn: &[Data], expected: &[Data]) {
    assert!(!drawn.is_empty() && drawn.len() == expected.len());
    assert!(
        drawn.iter().zip(expected).all(|(a, b)| (a.as_f64().unwrap() - b.as_f64().unwrap()).abs() < 1e-12)
    );
}

#[test]
fn a_races_charts_speak_french_and_rank_the_hands() {
    let book = saved("race --exact --games 200k --seed 1 --lang fr");
    assert_eq!(charted(&book, 1, "cat"), ["gagnée", "partagée", "perdue", "personne"]);
    let mut hands = sheet(&book, "hands");
    assert_eq!((hands.len(), &hands[1][0]), (85, &Data::String("X X X X X X".into())));
    hands[1..].sort_by(|a, b| b[11].as_f64().partial_cmp(&a[11].as_f64()).unwrap());
    assert_eq!(charted(&book, 2, "cat"), column(&hands, "hand"));
    assert_close(&charted(&book, 2, "val"), &column(&hands, "win_rate"));
    assert!(part(&book, "xl/charts/chart2.xml").contains("<c:lineChart>"));
}

#[test]
fn hands_too_many_to_name_on_an_axis_go_by_their_rank() {
    let book = saved("race --length 8 --each-hand --games 20 --seed 1");
    assert_eq!(charted(&book, 1, "cat"), (1..=165).map(f64::from).collect::<Vec<_>>());
    assert!(sheet(&book, "chart data")[2][0].to_string().contains('X'));
}

#[test]
fn the_overview_marks_a_mean_that_leaves_out_unfinished_games() {
    let book = saved_from("batch in.csv --games 300 --seed 1", "game,max_turns\nwalk,10|1000|2000");
    let overview = shown_table(&book, "Scenarios");
    assert_eq!(column(&overview, "*"), [Data::String("*".into()), Data::Empty, Data::Empty]);
    assert_eq!(column(&overview, "mean turns"), column(&sheet(&book, "scenarios"), "turns"));
    assert!(shown_words(&book).contains("the true mean may be far higher."));
    let chart = part(&book, "xl/charts/chart1.xml");
    assert!(chart.contains("<c:symbol val=\"star\"/>") && chart.contains("may be far higher"));
}

#[test]
fn a_batchs_workbook_opens_on_what_varies_after_the_sheets_that_scripts_read() {
    let book =
        saved_from("batch in.csv --games 50 --seed 1 --lang fr", "game,side,pawns,level\nhikers,4..7,4,2");
    assert_eq!(sheet_names(&book), ["scenarios", "run", "overview", "legend", "chart data"]);
    assert!(part(&book, "xl/workbook.xml").contains("activeTab=\"2\""));
    let is_selected = |sheet| part(&book, &format!("xl/worksheets/sheet{sheet}.xml")).contains("tabSelected");
    assert_eq!([1, 3].map(is_selected), [false, true]);

    let scenarios = sheet(&book, "scenarios");
    let overview = shown_table(&book, "Scénarios");
    assert_eq!(overview[0][..3], ["n°", "côté", "lancers en moyenne"]);
    assert_eq!(column(&overview, "lancers en moyenne"), column(&scenarios, "turns"));
    assert_eq!(column(&overview, "victoires de la place 1"), column(&scenarios, "win_rate"));
    assert_eq!(column(&overview, "sans résultat")[..2], [Data::String("impossible".into()), Data::Empty]);
    assert_eq!(charted(&book, 1, "xVal"), [5.0, 6.0, 7.0]);
    assert_close(&charted(&book, 1, "yVal"), &column(&scenarios, "turns")[1..]);
}

#[test]
fn the_legend_explains_every_column_in_each_language() {
    let tables = ["scenarios", "turns", "steps", "rebounds", "seats", "ending", "hands"];
    let [english, french] = ["en", "fr"].map(|lang| {
        let line =
            format!("batch in.csv --games 5 --exact --lang {lang} --table {}", tables.join(" --table "));
        let book = saved_from(&line, "game,edge\nwalk,stop\nrace,");
        let legend = sheet(&book, "legend");
        let columns: Vec<Data> = tables.iter().flat_map(|table| sheet(&book, table).swap_remove(0)).collect();
        assert_eq!(column(&legend, &legend[0][0].to_string()), columns);
        column(&legend, &legend[0][1].to_string())
    });
    assert!(english.len() > 50 && english.iter().zip(&french).all(|(en, fr)| en != fr));
}

#[test]
fn a_name_in_a_chart_is_never_taken_for_a_reference() {
    let book = saved_from(
        "batch in.csv --games 5",
        "name,game,side,strategy\nrun!A1,walk,3..5,greedy\n=(a),walk,3..5,random",
    );
    let chart = part(&book, "xl/charts/chart1.xml");
    assert!(chart.contains("<c:v>run!A1</c:v>") && chart.contains("<c:v>=(a)</c:v>"));
    assert_eq!(chart.matches("<c:f>").count(), chart.matches("<c:f>'chart data'!").count());
}

#[test]
fn each_panel_is_a_chart_of_its_own_on_the_same_log_scale() {
    let input = "game,side,strategy,edge\nwalk,3|5|14,greedy|random,mirror|back";
    let book = saved_from("batch in.csv --games 40 --seed 1", input);
    let scenarios = sheet(&book, "scenarios");
    let [first, second] = [1, 2].map(|number| part(&book, &format!("xl/charts/chart{number}.xml")));
    assert!(first.contains("edge: mirror") && second.contains("edge: back"));
    let scale =
        |xml: &str| xml.split("<c:logBase").nth(1).unwrap().split("</c:scaling>").next().unwrap().to_owned();
    assert_eq!(scale(&first), scale(&second));
    assert!(first.contains("mean turns (log scale)") && first.contains("<a:prstDash val=\"dash\"/>"));
    // Of each side's four scenarios, the second is greedy under the rule `back`.
    let expected: Vec<Data> = column(&scenarios, "turns").into_iter().skip(1).step_by(4).collect();
    assert_close(&charted(&book, 2, "yVal"), &expected);
}

#[test]
fn the_two_classics_chart_each_sample() {
    for (input, across, count, result) in [
        (include_str!("../../examples/samples.csv"), "scenario", 200, "win_rate"),
        (include_str!("../../examples/growing.csv"), "games", 25, "turns"),
    ] {
        let book = saved_from("batch in.csv --seed 1", input);
        let scenarios = sheet(&book, "scenarios");
        assert_eq!([scenarios.len() - 1, shown_table(&book, "Scenarios").len() - 1], [count; 2]);
        assert_eq!(charted(&book, 1, "xVal"), column(&scenarios, across));
        assert_close(&charted(&book, 1, "yVal"), &column(&scenarios, result));
    }
}

/// Each kind of workbook, with the French title of its main table. `in.csv` holds [`SWEEP`].
const KINDS: [(&str, &str); 16] = [
    ("walk --side 3 --exact --games 200", "Résumé"),
    ("walk --side 3 --games 50 --table ending --table chances", "Fins"),
    ("walk --side 3 --games 50 --table games", "Parties"),
    ("walk --side 2 --games 50 --each-obstacle --exact", "Obstacles"),
    ("hikers --side 3 --games 50 --strategy textbook,greedy --edge back", "Résumé"),
    ("race --games 200", "Résumé"),
    ("race --length 2 --games 50 --each-hand", "Mains"),
    ("race --length 2 --hand XH --games 50 --table advice --table matchups --table games", "Duels"),
    ("race --length 2 --games 50 --strategy expert --table balance", "Équilibre"),
    ("compare --side 3 --games 40 --strategy textbook,greedy", "Effets"),
    ("claims --side 3 --games 200 --table claims --table rules", "Affirmations"),
    ("show walk --side 3", "Coups"),
    ("show race", "Instants"),
    ("batch in.csv --games 30", "Scénarios"),
    ("batch in.csv --games 30 --table summary", "Résumé"),
    ("hikers --side 3 --strategy fiche|gloutonne --games 30 --baseline strategy=fiche", "Différences"),
];

const SWEEP: &str = "jeu,côté,stratégie,bord\nrandonneur,3..4,fiche|gloutonne,miroir\ncourse,,,";

#[test]
fn every_workbook_opens_on_its_answer_and_main_table_in_french() {
    let english = "textbook greedy random expert mirror back walk race none dealt won nobody white holds turns p90 at_most";
    for (line, title) in KINDS {
        let line = format!("{line} --seed 3 --lang fr");
        let book = saved_from(&format!("{line} --format json"), SWEEP);
        let position = sheet_names(&book).iter().position(|name| name == "overview").unwrap();
        assert!(part(&book, "xl/workbook.xml").contains(&format!("activeTab=\"{position}\"")), "{line}");
        assert!(shown_table(&book, title).len() > 1, "{line}");

        let overview = sheet(&book, "overview");
        let answer = plain(&overview[1][0].to_string());
        let text = plain(&Folder::with("in.csv", SWEEP).run(&line).stdout);
        assert!(answer.ends_with('.'), "{line}: {answer}");
        assert!(line.starts_with("batch") || text.contains(&answer), "{line}: {answer}");

        let cells = overview.iter().flatten().map(ToString::to_string);
        for cell in cells.filter(|cell| !cell.starts_with("Depuis un terminal")) {
            let mut words = cell.split(|c: char| !c.is_alphanumeric() && c != '_');
            assert!(words.all(|word| english.split(' ').all(|it| it != word)), "{line}: {cell}");
        }
    }
}

#[test]
fn every_workbook_has_a_legend_of_all_its_columns() {
    for (line, _) in KINDS {
        let book = saved_from(&format!("{line} --seed 3"), SWEEP);
        let tables = sheet_names(&book).into_iter().take_while(|name| name != "charts" && name != "run");
        let columns: Vec<Data> = tables.flat_map(|table| sheet(&book, &table).swap_remove(0)).collect();
        let legend = sheet(&book, "legend");
        assert_eq!(column(&legend, "column"), columns, "{line}");
        assert!(legend.iter().flatten().all(|cell| !cell.is_empty()), "{line}: {legend:?}");
    }
}

#[test]
fn a_workbook_does_not_depend_on_what_is_printed_beside_it() {
    for line in ["walk --side 3 --exact --games 200", "claims --side 3 --games 200", "race --games 200"] {
        assert!(
            saved(&format!("{line} --seed 3")) == saved(&format!("{line} --seed 3 --format csv")),
            "{line}"
        );
    }
}

#[test]
fn no_workbook_of_results_passes_for_scenarios() {
    for (line, _) in KINDS {
        let folder = Folder::with("in.csv", SWEEP);
        assert_eq!(folder.run(&format!("{line} --seed 3 --lang fr --out out.xlsx")).code, 0);
        let ran = folder.run("batch out.xlsx --games 1");
        assert_eq!(ran.code, 2, "{line}");
        assert!(!ran.stderr.contains("overview") && !ran.stderr.contains("legend"), "{line}: {}", ran.stderr);
    }
}

#[test]
fn a_batchs_overview_names_values_in_french_and_leaves_users_names_alone() {
    let input = "name,game,strategy\ntextbook,walk,textbook\n=1+1,walk,random";
    let book = saved_from("batch in.csv --games 100 --seed 1 --lang fr", input);
    let shown = shown_table(&book, "Scénarios");
    assert_eq!(column(&shown, "nom"), ["textbook", "=1+1"]);
    assert_eq!(column(&shown, "stratégie"), ["la fiche", "au hasard"]);
    assert_eq!(column(&sheet(&book, "scenarios"), "strategy"), ["textbook", "random"]);
    assert!(!part(&book, "xl/worksheets/sheet3.xml").contains("<f>"));
    let words = shown_words(&book);
    let (lowest, highest) =
        words.split_once("Le nombre moyen de lancers va de").unwrap().1.split_once(") à ").unwrap();
    assert!(lowest.ends_with("la fiche") && highest.contains("(scénario 2,"), "{words}");
}

#[test]
fn a_huge_table_is_cut_on_the_overview_which_says_so() {
    let book = saved("race --games 600 --seed 1 --table games");
    assert_eq!([shown_table(&book, "Games").len(), sheet(&book, "games").len()], [1001, 1201]);
    assert!(shown_words(&book).contains("These are the first 1,000 rows of 1,200."));
}

#[test]
fn the_overview_of_a_walled_board_says_why_no_game_ends() {
    let book = saved("walk --side 3 --obstacles r5c1,r5c2,r5c3 --max-turns 20 --games 10 --seed 1");
    let words = shown_words(&book);
    assert!(words.contains("No game finished within 20 turns") && words.contains("walled off"), "{words}");
}

#[test]
fn the_overview_of_a_sweep_of_decks_leads_with_their_balance() {
    let book = saved("race --length 2 --deck X=3,H=3|X=3,I=3 --table balance --games 10 --seed 1");
    assert!(
        sheet(&book, "overview")[1][0].to_string().starts_with("The spread of the win rate between hands")
    );
    assert_eq!(column(&shown_table(&book, "Balance"), "deck"), ["X=3,H=3,cX=0,I=0", "X=3,H=0,cX=0,I=3"]);
    assert_close(&charted(&book, 1, "val"), &column(&sheet(&book, "balance"), "hands_sd"));
    assert_close(&charted(&book, 2, "val"), &column(&sheet(&book, "balance"), "weak_deals"));
}

#[test]
fn the_overview_keeps_the_warnings_of_the_terminal() {
    for (line, warning) in [
        ("walk --games 30", "Warning: 30 games are too few"),
        ("walk --drawn 1 --strategy textbook|planner --games 1e4", "does not plan around drawn obstacles"),
        ("walk --side 3 --obstacles r5c1,r5c2,r5c3 --strategy textbook|greedy --games 1e4", "wall"),
        ("race --length 4 --strategy expert --table balance --games 10", "never win"),
    ] {
        let words = shown_words(&saved(&format!("{line} --seed 7")));
        assert!(words.contains(warning), "{line}: {words}");
    }
}

#[test]
fn the_overview_marks_a_difference_that_leaves_out_unfinished_games() {
    let book = saved(
        "walk --side 3 --drawn 6 --strategy textbook|greedy --games 2000 --seed 7 --baseline strategy=textbook",
    );
    let rows = shown_table(&book, "Differences");
    assert_eq!(rows.iter().skip(1).filter(|row| row.iter().any(|cell| *cell == "*")).count(), 3, "{rows:?}");
    assert!(!shown_words(&book).contains("chance could explain it"));
}
