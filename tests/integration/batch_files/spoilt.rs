//! What a program or a spreadsheet made of a cell is given back as it was typed, or refused.

use rust_xlsxwriter::{Worksheet, XlsxError};

use super::*;

fn ods_with(header: &str, cell: &str) -> Vec<u8> {
    ods(&[("", &words(["game", header])), ("", &[words(["walk"]).concat(), cell.into()])])
}

/// Makes the workbook look as if a spreadsheet had saved it, which asks nobody to compute it.
fn computed(book: &[u8]) -> Vec<u8> {
    edited(book, |part| part.replace("fullCalcOnLoad=\"1\"", ""))
}

#[test]
fn a_formula_that_was_never_computed_is_refused_but_a_true_zero_is_read() {
    let excel = xlsx(|sheet| {
        sheet.write_row(0, 0, ["game", "seed", "note"])?.write_column(1, 0, ["walk"; 2])?;
        sheet.write(1, 1, 500)?.write(1, 2, Formula::new("=1+1"))?.write(2, 1, Formula::new("=B2-500"))
    });
    assert_refused(&excel, &["row 3, column B (seed): this formula was never computed", "recalculated"]);
    assert!(!run(&excel).stderr.contains("row 2"));
    assert_eq!(column(computed(&excel), "seed"), ["500", "0"]);

    for value in ["", "office:value-type='float'", "office:value-type='float' office:value='0'"] {
        let open = ods_with("seed", &format!("<table:table-cell table:formula='of:=4+4' {value}/>"));
        assert_refused(open, &["row 2, column B (seed)", "never computed"]);
    }
    let zero = cell("table:formula='of:=4-4' office:value-type='float' office:value='0'", "0");
    assert_eq!(column(ods_with("seed", &zero), "seed"), ["0"]);
    assert_eq!(column(ods_with("side", &cell("table:formula='of:=T(1)'", "")), "side"), ["5"]);
}

#[test]
fn an_error_is_refused_however_it_was_saved() {
    for (value, shown) in [
        ("office:value-type='string' office:string-value=''", "#DIV/0!"),
        ("office:value-type='float' office:value='0'", "#N/A"),
        ("office:value-type='float' office:value='0'", "Err :502"),
        ("office:value-type='string' office:string-value='' calcext:value-type='error'", "#NOM ?"),
    ] {
        let cause = format!("row 2, column B (seed): a formula gives the error \"{shown}\"");
        assert_refused(
            ods_with("seed", &cell(&format!("table:formula='of:=1/0' {value}"), shown)),
            &[&cause],
        );
        assert_refused(format!("game,seed\nwalk,{shown}"), &[&cause]);
    }
}

#[test]
fn a_cell_that_shows_true_is_never_read_as_1() {
    let formula = "table:formula='of:=TRUE()' office:value-type='float' office:value='1'";
    let french_format = Format::new().set_num_format(r#""VRAI";"VRAI";"FAUX""#);
    let excel = |fill: &dyn Fn(&mut Worksheet) -> Result<&mut Worksheet, XlsxError>| {
        xlsx(|sheet| fill(sheet.write_column(0, 0, ["game", "walk"])?.write(0, 1, "level")?))
    };
    for (book, word) in [
        (ods_with("level", &cell(formula, "TRUE")), "\"TRUE\""),
        (ods_with("level", &cell("office:value-type='float' office:value='0'", "FAUX")), "\"FAUX\""),
        (ods_with("level", &cell("office:value-type='boolean' office:boolean-value='true'", "")), "\"TRUE\""),
        (excel(&|sheet| sheet.write(1, 1, true)), "\"TRUE\""),
        (excel(&|sheet| sheet.write_with_format(1, 1, 1, &french_format)), "\"VRAI\""),
    ] {
        assert_refused(book, &["row 2, column B (level)", word]);
    }
    assert_eq!(column(ods_with("name", &cell(formula, "TRUE")), "name"), ["TRUE"]);
    let with_unit = cell("office:value-type='float' office:value='20'", "20 parties");
    assert_eq!(column(ods_with("games", &with_unit), "games"), ["20"]);
}

#[test]
fn a_cell_merged_under_two_headers_is_refused() {
    let excel = |second| {
        xlsx(|sheet| {
            sheet.write_row(0, 0, ["game", "players", second])?.write_column(1, 0, ["hikers"; 2])?;
            sheet.merge_range(1, 1, 2, 2, "3", &Format::new())
        })
    };
    assert_refused(excel("pawns"), &["B2:C2 is merged into one cell", "pawns"]);
    assert_eq!([column(excel(""), "players"), column(excel("note"), "players")], [["3", "3"], ["3", "3"]]);
    let merged = [cell("", "hikers"), cell("table:number-columns-spanned='2'", "3")];
    assert_refused(ods(&[("", &words(["game", "players", "pawns"])), ("", &merged)]), &["B2:C2"]);
}

#[test]
fn a_long_seed_that_went_through_a_float_is_refused() {
    for seed in [
        "9007199254740992.0",
        "12345678901234568,00",
        "1.2345678901234568e+16",
        "1.2345678901234568E18",
        "1|9007199254740992.0",
        "9007199254740992.0..9007199254740994",
    ] {
        assert_refused(format!("game;seed\nwalk;{seed}"), &["row 2, column B (seed)", "through a float"]);
    }
    assert_eq!(
        column("game,seed\nwalk,9007199254740991.0|9007199254740993|1e18", "seed"),
        ["9007199254740991", "9007199254740993", "1000000000000000000"]
    );
}

#[test]
fn a_name_is_the_text_that_the_spreadsheet_shows() {
    let cases = [
        (8.5 / 24.0, "hh:mm", "08:30"),
        (8.5 / 24.0, "h:mm AM/PM", "8:30 AM"),
        (1.25, "[h]:mm", "30:00"),
        (46_298.0, "dd/mm/yyyy", "03/10/2026"),
        (46_298.5, "d mmmm yyyy hh:mm", "2026-10-03 12:00"),
        (0.5, "0%", "50%"),
        (7.0, "000", "007"),
        (1.5, "General", "1.5"),
    ];
    let excel = xlsx(|sheet| {
        for (row, (value, format, _)) in (1..).zip(cases) {
            sheet.write(row, 0, "walk")?;
            sheet.write_with_format(row, 1, value, &Format::new().set_num_format(format))?;
        }
        sheet.write_row(0, 0, ["game", "name"])
    });
    assert_eq!(column(excel, "name"), cases.map(|(.., shown)| shown));

    let spaced = format!("a{}b", " ".repeat(500));
    for (value, shown, name) in [
        ("office:value-type='time' office:time-value='PT08H30M00S'", "08:30", "08:30"),
        ("office:value-type='date' office:date-value='2026-10-03'", "3 oct.", "3 oct."),
        ("office:value-type='percentage' office:value='0.5'", "50 %", "50 %"),
        ("office:value-type='float' office:value='1.5'", "1,5", "1.5"),
        ("", "a<text:s text:c='500'/>b", &spaced),
    ] {
        assert_eq!(column(ods_with("name", &cell(value, shown)), "name"), [name]);
    }
    assert_refused(ods_with("name", &cell("", "a<text:s text:c='4000000000'/>b")), &["32,767"]);
}

#[test]
fn one_accent_tells_the_code_page_or_the_guess_is_told() {
    for encoding in [encoding_rs::WINDOWS_1252, encoding_rs::MACINTOSH] {
        for name in ["Un à un", "Équipe", "boîte", "Où", "Noël", "Âge", "l’été à 3 €"] {
            let ran = run(encoding.encode(&format!("game,name\nwalk,{name}")).0);
            let read = &rows(&ran.stdout)[0]["name"];
            let is_told = unwrapped(&ran.stderr).contains(&format!("is a guess, which gives \"{read}\""));
            assert!(read == name || (name == "Âge" && is_told), "{name}: {read} {}", ran.stderr);
            assert!(ran.stderr.is_empty() || !name.contains(['à', 'É']), "{name}: {}", ran.stderr);
        }
    }
    let mixed = run(["game,name\nwalk,é\nwalk,".as_bytes(), b"\xe9"].concat());
    assert!(mixed.stderr.contains("is a guess"), "{}", mixed.stderr);
}
