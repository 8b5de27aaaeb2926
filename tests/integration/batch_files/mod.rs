//! A scenario file as people save it gives the result of a clean one, or a message that names the cause.

mod build;
mod formats;
mod ignored;
mod marked;
mod spoilt;

use std::io::Write;

use self::build::*;
use crate::common::{Ran, command, finish, rows, unwrapped};
use rust_xlsxwriter::{ExcelDateTime, Format, Formula, Workbook};

const CLEAN: &str = "\
name,game,side,rose,strategy,max-turns,games,precision
Petit côté,walk,3..4,213456,textbook|greedy,1000000,2000,0.5
Deux élèves,hikers,4,,\"planner,greedy\",,50,
";

fn run(bytes: impl AsRef<[u8]>) -> Ran {
    run_with(bytes, &[])
}

fn run_with(bytes: impl AsRef<[u8]>, flags: &[&str]) -> Ran {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(bytes.as_ref()).unwrap();
    finish(command("batch - --seed 1 --games 1000 --format csv").args(flags).stdin(file.reopen().unwrap()))
}

fn result(bytes: impl AsRef<[u8]>) -> String {
    let ran = run(bytes);
    assert_eq!(ran.code, 0, "{}", ran.stderr);
    ran.stdout
}

fn column(bytes: impl AsRef<[u8]>, name: &str) -> Vec<String> {
    rows(&result(bytes)).iter().map(|row| row[name].clone()).collect()
}

#[track_caller]
fn assert_refused(bytes: impl AsRef<[u8]>, causes: &[&str]) {
    let ran = run(bytes);
    let message = unwrapped(&ran.stderr);
    assert_eq!((ran.code, ran.stdout.as_str()), (2, ""), "{message}");
    for cause in causes {
        assert!(message.contains(cause), "{cause:?} is not in: {message}");
    }
}

#[test]
fn any_separator_encoding_and_line_end_give_the_same_result() {
    let clean = result(CLEAN);
    assert_eq!(rows(&clean).len(), 5);
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    for (separator, line_end, first_line) in
        [(";", "\r\n", ""), ("\t", "\r", ""), (";", "\n", "sep=;\n"), (",", "\r\r\n", "")]
    {
        let text = first_line.to_owned() + &CLEAN.replace(',', separator).replace('\n', line_end);
        let marked = format!("\u{feff}{text}");
        let encodings = [
            encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
            encoding_rs::MACINTOSH.encode(&text).0.into_owned(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(&text, u16::to_le_bytes),
            marked.into_bytes(),
        ];
        for bytes in encodings {
            assert_eq!(result(bytes), clean, "{text:?}");
        }
    }
}

#[test]
fn titles_gaps_french_headers_and_spreadsheet_numbers_give_the_same_result() {
    let french = "Jeu;;;;\nAtelier, salle 4, jeudi\n;;;;;;;;;\n\n\
        ;Parties;NOM;Jeu;;Côté;Rosace;Stratégies;Lancers max.;Pre\u{301}cision;\n\
        ;2\u{202f}000;Petit côté;Walk;;3 .. 4;213\u{a0}456;textbook | greedy;1,00E+06;0,5\n;;;\n\
        ;Parties;NOM;Jeu;;Côté;Rosace;Stratégies;Lancers max.;Pre\u{301}cision;\n\
        ;50,0;Deux élèves;hikers;;4,0;;planner,greedy\n;;;;;;;;;\n";
    let typed = "Name, Game, Side, Rose, Strategy, --max_turns, Games, Precision\n\n\
        Petit côté , walk, 3...4, 213456.0, textbook|greedy, 1M, 2k, .5\n\
        \"Deux élèves\" , hikers, 4, , \"planner, greedy\" , , 50";
    assert_eq!([result(french), result(typed)], [result(CLEAN), result(CLEAN)]);
}

#[test]
fn a_workbook_gives_the_same_result() {
    let header = ["name", "game", "side", "rose", "strategy", "max-turns", "games", "precision"];
    let excel = xlsx(|sheet| {
        sheet.merge_range(0, 0, 1, 5, "Title", &Format::new())?.write_row(3, 1, header)?;
        sheet.write_row(4, 1, ["Petit côté", "walk", "3..4"])?;
        sheet.write(4, 4, 213_456)?.write(4, 5, "textbook|greedy")?.write(4, 6, 1e6)?;
        sheet.write(4, 7, Formula::new("=0.1*3*20000/3").set_result("2000.0000000000002"))?;
        sheet.write_with_format(4, 8, 0.5, &Format::new().set_num_format("0%"))?;
        sheet.write_row(6, 1, ["Deux élèves", "hikers", "4", "", "planner,greedy", " "])?.write(6, 7, 50)?;
        sheet.write_blank(1_048_575, 16_383, &Format::new().set_bold())
    });
    let gap = |times: u32| format!("<table:table-cell table:number-columns-repeated='{times}'/>");
    let commented = "<table:table-cell><office:annotation><text:p>why?</text:p></office:annotation>\
        <text:p>Deux<text:s/><text:span>&#233;lèves</text:span></text:p></table:table-cell>";
    let first = [
        words(["Petit côté", "walk", "3..4"]),
        vec![float("213456")],
        words(["textbook|greedy"]),
        ["1E6", "2000", "0.5"].map(float).into(),
    ];
    let second = [
        vec![commented.into()],
        words(["hikers"]),
        vec![float("4"), gap(1)],
        words(["planner,greedy"]),
        vec![gap(1), float("50")],
    ];
    let open = ods(&[
        ("", &words(header)),
        ("", &first.concat()),
        ("", &second.concat()),
        ("table:number-rows-repeated='1048573'", &[gap(16_384)]),
    ]);
    assert_eq!([result(excel), result(open)], [result(CLEAN), result(CLEAN)]);
}

#[test]
fn a_cell_merged_or_repeated_over_rows_holds_for_each() {
    let excel = xlsx(|sheet| {
        sheet.write_row(0, 0, ["game", "side"])?.write_column(1, 0, ["walk"; 3])?;
        sheet.merge_range(1, 1, 2, 1, "7", &Format::new())
    });
    assert_eq!(column(excel, "side"), ["7", "7", "5"]);
    let open = ods(&[
        ("", &words(["game", "side"])),
        ("", &[cell("", "walk"), cell("table:number-rows-spanned='2'", "7")]),
        ("table:number-rows-repeated='2'", &[cell("", "walk"), "<table:covered-table-cell/>".into()]),
    ]);
    assert_eq!(column(open, "side"), ["7", "7", "5"]);
}

#[test]
fn faults_come_together_with_the_row_that_a_spreadsheet_shows() {
    assert_refused(
        "sep=;\r\nTitle\r\n\r\nname;game;side;hand;stratgy;Côté\r\n\"two\r\nlines\";walk;31\r\n\r\n;race;4;XXH\r\n;race;;XXH\r\n;;5\r\n;wlak\r\n",
        &[
            "row 3, column E: \"stratgy\" is no known column did you mean strategy?",
            "row 3, column F: \"Côté\" names side a second time, after column C",
            "row 4, column C (side): \"31\" is out of range give a whole number from 2 to 30",
            "row 6, column C (side): \"4\" is given, but race has no side",
            "row 7, column D (hand): the hand \"X X H\" has 3 cards",
            "row 8, column B (game): the game is missing",
            "row 9, column B (game): \"wlak\" is not known here did you mean walk?",
        ],
    );
    let many = run(format!("game,side\n{}", "walk,1\n".repeat(500)));
    assert_eq!(many.stderr.matches("error:").count(), 51);
}

#[test]
fn what_is_ambiguous_in_text_is_refused_with_its_cause() {
    for date in ["03-oct", "3-Oct", "Mar-10", "03/10/2026", "2026-10-03", "03.10.2026", "3 févr."] {
        assert_refused(
            format!("game;side\nwalk;{date}"),
            &["row 2, column B (side)", date, "is a date", "3..10"],
        );
    }
    for (file, cause) in [
        ("game;side\nwalk;4-8", "write 4..8"),
        ("game;side\nwalk;8..4", "write 4..8"),
        ("game;side\nwalk;4..8 step 0", "no range"),
        ("game;side\nwalk;4..40", "\"31\" is out of range"),
        ("game;side\nwalk;4|", "empty choice"),
        ("game;length\nrace;2..6 step 1", "\"3\" is odd"),
        ("game;precision\nwalk;0,1..0,5", "only whole numbers"),
        ("game;seed\nwalk;1,23457E+18", "rounded by a spreadsheet"),
        ("game;seed\nwalk;1,84468E+19", "rounded by a spreadsheet"),
        ("game,obstacles\nwalk,r5c5,r7c3", "row 2, column C: \"r7c3\" lies beyond the last column"),
        ("game,,side\nwalk,4,", "row 2, column B: \"4\" is in a column with no header"),
        ("game,name\nwalk,\"open\nwalk,b", "row 2: a quote"),
        ("game,each-hand\nrace,yes", "does not take each-hand"),
        ("walk,4\ngame,side\nwalk,5", "row 1: this scenario stands above the header"),
        ("\"name,game\"\n\"a,walk\"", "is in one cell"),
        ("game,side\n,\n", "no scenario follows"),
        ("", "is empty"),
        ("%PDF\0\u{1}\u{2}\u{3}\u{4}\u{5}", "neither text nor a workbook"),
        ("PK\u{3}\u{4}cut short", "damaged"),
    ] {
        assert_refused(file, &[cause]);
    }
    assert_refused([0xd0, 0xcf, 0x11, 0xe0, 0xa1], &["damaged"]);
}

#[test]
fn a_table_with_no_game_column_gets_that_one_cause() {
    let many_columns: Vec<String> = (1..=60).map(|pupil| format!("pupil {pupil}")).collect();
    for (file, cause) in [
        ("groupe;lancers\nA;12\nB;8", "error: the header has no column game add one"),
        ("Title\nnom,groupe,lancers\nSam,A,12", "error: row 2: the header has no column game add one"),
        (&format!("name,{}\nSam", many_columns.join(",")), "row 1: the header has no column game"),
        ("gmae,side,foo\nwalk,4", "did you mean game? If so, rename the column \"gmae\""),
        ("walk,4\n", "there is no header row"),
        ("a;walk;4\n", "there is no header row"),
    ] {
        assert_refused(file, &[cause]);
        assert_eq!(run(file).stderr.matches("error:").count(), 1, "{file}");
    }
}

#[test]
fn invisible_marks_are_dropped_from_values_and_kept_in_names() {
    let clean = result("game,side,strategy,games,seed\nhikers,4..5,\"planner,greedy\",100|200,\n");
    let direction_marks =
        "\u{61c}\u{200e}\u{200f}\u{202a}\u{202b}\u{202c}\u{202d}\u{202e}\u{2066}\u{2067}\u{2068}\u{2069}";
    let file =
        "~game~,side,strategy,games,seed\n~hikers~,~4~..~5~,~\"planner,~greedy\"~,~ 100~|~200 ~,~\n~,~\n";
    for mark in direction_marks.chars().chain(['\u{ad}', '\u{200b}', '\u{2060}']) {
        assert_eq!(result(file.replace('~', &mark.to_string())), clean, "{mark:?}");
    }
    let excel =
        xlsx(|sheet| sheet.write_row_matrix(0, 0, [["game", "games"], ["walk", "\u{202d}100\u{202c}"]]));
    assert_eq!(column(excel, "games"), ["100"]);
    let name = "\u{202b}صف 3\u{202c}";
    assert_eq!(column(format!("game,name\nwalk, {name} "), "name"), [name]);
}

#[test]
fn a_workbook_is_read_though_its_zip_headers_differ_in_time() {
    let book = xlsx(|sheet| sheet.write_column(0, 0, ["game", "walk"]));
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(&book)).unwrap();
    let mut retimed = book.clone();
    for index in 0..archive.len() {
        // Byte 10 of a part's own header counts steps of two seconds.
        retimed[archive.by_index(index).unwrap().header_start() as usize + 10] += 1;
    }
    assert_eq!(result(retimed), result("game\nwalk"));
}

#[test]
fn what_a_spreadsheet_spoilt_in_a_workbook_is_refused() {
    let excel = xlsx(|sheet| {
        sheet.write_row(0, 0, ["game", "games", "seed"])?.write_column(1, 0, ["walk"; 5])?;
        let date = ExcelDateTime::from_ymd(2026, 10, 3)?;
        sheet.write_with_format(1, 1, date, &Format::new().set_num_format("dd-mmm"))?;
        sheet.write(2, 2, 1_234_567_890_123_456_789.0)?.write(3, 1, 1.234)?;
        sheet.write(4, 1, Formula::new("=1/0").set_result("#DIV/0!"))?.write(5, 2, 999_999_999_999_999.0)
    });
    assert_refused(
        &excel,
        &[
            "row 2, column B (games): \"2026-10-03\" is a date",
            "row 3, column C (seed): \"1234567890123460000\" was rounded",
            "row 4, column B (games): \"1.234\" is no whole number",
            "row 5, column B (games): a formula gives the error \"#DIV/0!\"",
        ],
    );
    assert!(!run(excel).stderr.contains("row 6"));
    let date = cell("office:value-type='date' office:date-value='2026-10-03'", "3 10");
    let open = ods(&[
        ("table:number-rows-repeated='2'", &[]),
        ("", &words(["game", "side"])),
        ("", &[cell("", "walk"), date]),
    ]);
    assert_refused(open, &["row 4, column B (side): \"2026-10-03\" is a date"]);
}

#[test]
fn input_past_the_limits_is_refused_before_it_is_expanded() {
    assert_refused(
        "game,seed\nwalk,1..1e12",
        &["row 2, column B (seed)", "1,000,000,000,000 scenarios", "100,000"],
    );
    assert_refused("game,seed,games,max-turns\nwalk,0..1e19,1..1e19,1..1e19", &["over 1e19 scenarios"]);
    assert_refused("game,seed\nwalk,1..100000\nwalk,", &["row 3", "100,001 scenarios"]);
    assert_refused(vec![b','; (16 << 20) + 1], &["16 MB"]);
    assert_refused(zipped("xl/worksheets/sheet1.xml", &vec![b' '; 17 << 20]), &["16 MB"]);
    assert_refused(zipped("xl/styles.xml", &b"<xf/>".repeat(400_000)), &["too many cell formats"]);

    let far = xlsx(|sheet| sheet.write_column(0, 0, ["game", "walk"])?.write(1_048_575, 16_383, "far"));
    assert_refused(far, &["row 1048576, column XFD"]);
    let long = "x".repeat(30_000);
    assert_refused(xlsx(|sheet| sheet.write_column(0, 0, vec![long.as_str(); 600])), &["16 MB"]);
    let everywhere = [cell("table:number-columns-repeated='16000'", "x")];
    assert_refused(ods(&[("table:number-rows-repeated='999999999'", &everywhere)]), &["filled cells"]);
}

#[test]
fn the_most_scenarios_are_accepted() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(b"game,seed\nwalk,1..100000").unwrap();
    let ran = finish(command("batch --only 100000 --games 1 --format csv").arg(file.path()));
    assert_eq!(rows(&ran.stdout)[0]["seed"], "100000");
}

#[test]
fn a_value_that_a_comma_cut_in_two_is_refused_in_a_short_row() {
    assert_refused("game,side,games,seed\nwalk,5,100,000\n", &["row 2", "games", "\"100,000\""]);
    assert_refused("game,obstacles,name\nwalk,r5c5,r7c3\n", &["row 2", "obstacles", "\"r5c5,r7c3\""]);
    assert_eq!(run("game,obstacles,name,games,seed\nwalk,r5c5,r5c5,100,123\n").code, 0);
}

#[test]
fn a_repeated_header_is_skipped_however_it_is_spelled() {
    let joined = run("Game,Side\nwalk,3\njeu,side\nwalk,4\n");
    let clean = run("game,side\nwalk,3\nwalk,4\n");
    assert_eq!(rows(&clean.stdout).len(), 2);
    assert_eq!((joined.code, joined.stdout), (0, clean.stdout));
}

#[test]
fn games_and_strategies_may_be_named_in_french_in_cells_and_in_flags() {
    let french = "jeu;stratégie;joueurs;main\nRandonneur;La fiche|Optimale\nRANDONNEURS;au hasard Gloutonne, fiche;3\n\
        course;dans l’ordre,au mieux;;XXHHII\nrandonneur|course;aléatoire";
    let english = "game;strategy;players;hand\nwalk;textbook|planner\nhikers;random greedy textbook;3\n\
        race;ordered,best;;XXHHII\nwalk|race;random";
    assert_eq!(result(french), result(english));
    assert_eq!(rows(&result(english)).len(), 6);
    assert_refused(
        "game,strategy\nwalk,au mieux\nwalk,gloutone",
        &["\"au mieux\" is not known", "did you mean gloutonne?"],
    );

    let batch = |names| run_with("game\nhikers", &["--strategy", names, "--format", "json"]).stdout;
    assert_eq!(batch("La fiche,gloutonne"), batch("textbook,greedy"));
    assert!(batch("fiche").contains("--strategy textbook"));
    let single = |line| crate::common::json(&format!("{line} --seed 1 --games 9"));
    assert_eq!(single("randonneurs --strategy optimale,hasard"), single("hikers --strategy planner,random"));
}

#[test]
fn only_takes_numbers_in_any_order_and_ranges_that_overlap() {
    let ran = run_with("game,seed\nwalk,1..12", &["--only", "11,3,2..4,2..6,5..7,9,2"]);
    let played: Vec<String> = rows(&ran.stdout).iter().map(|row| row["scenario"].clone()).collect();
    assert_eq!(played.join(" "), "2 3 4 5 6 7 9 11");
}

#[test]
fn no_part_of_a_name_is_a_formula_in_either_csv_dialect() {
    let file = "game\tname\nwalk\ta;=1+1\nwalk\t=b,+c;-d,@e\nwalk\t3-4; -5";
    let guarded = ["a;'=1+1", "'=b,'+c;'-d,'@e", "3-4; -5"];
    assert_eq!(column(file, "name"), guarded);
    let french = run_with(file, &["--decimal-comma"]).stdout;
    assert!(guarded.iter().all(|name| french.contains(&format!(";\"{name}\";"))), "{french}");
    assert!(run_with(file, &["--format", "json"]).stdout.contains("\"a;=1+1\""));
}

#[cfg(unix)]
#[test]
fn rerun_keeps_curly_quotes_out_of_double_quotes_which_they_would_end_in_powershell() {
    let folder = tempfile::tempdir().unwrap();
    for (name, quoted) in [("essai “2”.csv", "'essai “2”.csv'"), ("l’essai.csv", "\"l’essai.csv\"")]
    {
        std::fs::write(folder.path().join(name), "game\nwalk").unwrap();
        let ran = finish(command("batch --games 1 --format json").arg(name).current_dir(&folder));
        let json: serde_json::Value = serde_json::from_str(&ran.stdout).unwrap();
        let rerun = json["rerun"].as_str().unwrap();
        assert!(rerun.starts_with(&format!("hasard batch {quoted} ")), "{rerun}");
    }
}
