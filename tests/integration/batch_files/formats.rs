//! Workbooks of several sheets, and files of other formats.

use super::*;

type Table<'a> = (&'a str, &'a [&'a [&'a str]]);

const NOTES: Table = ("Read me", &[&["Game"], &["side", "how large the board is"]]);
const MARCH: Table = ("March", &[&["game", "side"], &["walk", "3"]]);
const APRIL: Table = ("-April 2", &[&["jeu", "côté"], &["walk", "4"]]);
const HIDDEN: Table = ("hidden", &[&["game", "side"], &["walk", "6"]]);

fn as_xlsx(tables: &[Table]) -> Vec<u8> {
    let mut book = Workbook::new();
    for (name, rows) in tables {
        let sheet = book.add_worksheet().set_name(*name).unwrap().set_hidden(*name == "hidden");
        sheet.write_row_matrix(0, 0, rows.iter().map(|row| row.iter().copied())).unwrap();
    }
    book.worksheet_from_index(tables.len() - 1).unwrap().set_active(true);
    book.save_to_buffer().unwrap()
}

fn as_fods(tables: &[Table]) -> Vec<u8> {
    let mut xml = "<?xml version='1.0'?>\n<office:document>\n<style:style style:name='hidden'>\
        <style:table-properties table:display='false'/></style:style>\n"
        .to_owned();
    for (name, rows) in tables {
        xml += &format!("<table:table table:name='{name}' table:style-name='{name}'>");
        for row in *rows {
            let cells: String = row.iter().map(|word| cell("", word)).collect();
            xml += &format!("\n <table:table-row>{cells}</table:table-row>");
        }
        xml += "</table:table>";
    }
    (xml + "</office:document>").into_bytes()
}

fn as_ods(tables: &[Table]) -> Vec<u8> {
    zipped("content.xml", &as_fods(tables))
}

fn as_xls(tables: &[Table]) -> Vec<u8> {
    let sheets: Vec<_> = tables.iter().map(|(name, rows)| (*name, labels(rows))).collect();
    xls(&[], &sheets)
}

type Saved = fn(&[Table]) -> Vec<u8>;

const FORMATS: [Saved; 4] = [as_xlsx, as_xls, as_ods, as_fods];

#[test]
fn the_first_visible_sheet_of_scenarios_is_played_and_the_others_are_named() {
    for saved in FORMATS {
        let alone = run(saved(&[HIDDEN, NOTES, MARCH, ("More notes", NOTES.1)]));
        assert_eq!(alone.stdout, result("game,side\nwalk,3"));
        assert_eq!(alone.stderr, "");
        let two = run(saved(&[NOTES, MARCH, HIDDEN, APRIL]));
        assert_eq!((two.code, two.stdout), (0, alone.stdout));
        let warning = "only the sheet \"March\" is played, but there are scenarios in \"-April 2\" too";
        assert!(unwrapped(&two.stderr).contains(warning), "{}", two.stderr);
        assert_refused(
            saved(&[NOTES, ("Bad", &[&["game", "side"], &["wlak"]]), MARCH]),
            &["sheet \"Bad\": row 2"],
        );
    }
}

#[test]
fn a_sheet_is_chosen_by_its_name_or_its_place_among_the_tabs() {
    for saved in FORMATS {
        let book = saved(&[HIDDEN, ("3", NOTES.1), MARCH, APRIL, ("2026", MARCH.1)]);
        for (wanted, side) in [("march", "3"), ("2", "3"), ("-April 2", "4"), ("hidden", "6"), ("2026", "3")]
        {
            let ran = run_with(&book, &[&format!("--sheet={wanted}")]);
            assert_eq!((rows(&ran.stdout)[0]["side"].as_str(), ran.stderr.as_str()), (side, ""), "{wanted}");
        }
        for (wanted, cause) in [("3", "sheet \"3\": "), ("0", "no sheet \"0\""), ("May", "\"March\" (2)")] {
            let ran = run_with(&book, &["--sheet", wanted]);
            assert!(ran.code == 2 && unwrapped(&ran.stderr).contains(cause), "{}", ran.stderr);
        }
    }
    let json = run_with(as_xlsx(&[MARCH, APRIL]), &["--sheet=-April 2", "--format", "json"]).stdout;
    assert!(json.contains(r#"hasard batch - --sheet=\"-April 2\" "#), "{json}");
    assert!(run_with("game\nwalk", &["--sheet", "1"]).stderr.contains("has no sheets"));
}

#[test]
fn an_xls_workbook_is_read_with_the_care_of_any_other() {
    let head = labels(&[&["game", "seed", "games", "name"], &["walk"]]);
    let book =
        |globals: &[u8], cells: &[Vec<u8>]| xls(globals, &[("a", [head.clone(), cells.concat()].concat())]);
    let number = |at, style, value: f64| record(NUMBER, &[1, at, style], &value.to_le_bytes());

    let styles = [0, 20, 164].map(|format| record(XF, &[0, format], &[0; 16])).concat();
    let styles = [record(FORMAT, &[164, 3], &utf16("000")), styles].concat();
    assert_eq!(column(book(&styles, &[number(3, 1, 8.5 / 24.0)]), "name"), ["08:30"]);
    let row = &rows(&result(book(&styles, &[number(1, 2, 7.0), number(3, 2, 7.0)])))[0];
    assert_eq!([&row["seed"], &row["name"]], ["7", "007"]);

    let zero = [record(FORMULA, &[1, 1, 0], &[[0; 14].as_slice(), &[3, 0, 0x1e, 0, 0]].concat())];
    assert_refused(book(&[], &zero), &["row 2, column B (seed)", "never computed"]);
    assert_eq!(column(book(&record(RECALC_ID, &[RECALC_ID, 0, 0, 0], &[]), &zero), "seed"), ["0"]);

    assert_refused(book(&[], &[number(1, 0, 3.0), record(MERGE_CELLS, &[1, 1, 1, 1, 2], &[])]), &["B2:C2"]);
    assert_refused(book(&[], &[record(MERGE_CELLS, &[9], &[])]), &["the workbook is damaged"]);
    assert_refused(book(&record(FILE_PASS, &[0], &[0; 4]), &[]), &["password"]);

    // The first string has 8,000 letters, and goes on in a second record at another width.
    let first = record(SST, &[2, 0, 2, 0, 8000], &[vec![0], vec![b'x'; 7000]].concat());
    let rest =
        record(CONTINUE, &[], &[utf16(&"é".repeat(1000)), vec![0xe8, 3, 0], vec![b'y'; 1000]].concat());
    let strings = [first, rest].concat();
    let shared = |row, index| record(LABEL_SST, &[row, 3, 0, index, 0], &[]);
    assert_eq!(column(book(&strings, &[shared(1, 1)]), "name"), ["y".repeat(1000)]);
    let repeated =
        xls(&strings, &[MARCH.0, "b"].map(|name| (name, (0..9000).flat_map(|row| shared(row, 1)).collect())));
    assert_refused(repeated, &["16 MB"]);
}

#[test]
fn another_format_is_refused_for_what_it_is() {
    let manifest = b"<manifest:file-entry><manifest:encryption-data/></manifest:file-entry>";
    for (file, cause) in [
        (zipped("xl/workbook.bin", b"\x83\x01\0"), "binary workbook (.xlsb)"),
        (zipped("META-INF/manifest.xml", manifest), "has a password"),
        (zipped("Index/Document.iwa", b""), "Numbers"),
        (zipped("word/document.xml", b""), "Word document"),
        (compound("EncryptedPackage", b"secret"), "has a password"),
        (compound("WordDocument", b"text"), "no workbook"),
        (b"\r\n<!DOCTYPE html>\n<TABLE><tr><td>game</td></tr></TABLE>".into(), "web page"),
        (b"<table><tr><td>game,side</td></tr></table>".into(), "web page"),
        (b"<?xml version='1.0'?><Workbook><Table/></Workbook>".into(), "Excel 2003"),
        (b"[{\"game\": \"walk\"}]".into(), "is JSON"),
    ] {
        assert_refused(file, &[cause]);
    }
    assert_eq!(result("<draft>\n{title}\ngame\nwalk"), result("game\nwalk"));
}

#[test]
fn results_given_as_scenarios_bring_one_message() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("in.csv"), "game\nwalk").unwrap();
    for (line, out) in [
        ("batch in.csv", "a.csv"),
        ("batch in.csv --decimal-comma", "b.csv"),
        ("batch in.csv", "c.xlsx"),
        ("batch in.csv", "d.json"),
        ("walk", "e.xlsx"),
        ("walk --table turns", "f.csv"),
        ("hikers --table games", "g.csv"),
        ("race --table games", "h.csv"),
        ("race --table hands", "i.csv"),
    ] {
        assert_eq!(finish(command(&format!("{line} --games 9 --out {out}")).current_dir(&folder)).code, 0);
        let ran = run(std::fs::read(folder.path().join(out)).unwrap());
        assert_eq!((ran.code, ran.stderr.matches("error:").count()), (2, 1), "{out}: {}", ran.stderr);
        assert!(ran.stderr.contains("holds results"), "{out}: {}", ran.stderr);
    }
}
