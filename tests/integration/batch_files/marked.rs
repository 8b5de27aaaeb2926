//! A value with raised, lowered or struck-out text is refused. Any other cell may be formatted so.

use rust_xlsxwriter::FormatScript;

use super::*;

/// Checks that these rows are refused for their marked text in column B, and that nothing else is.
#[track_caller]
fn assert_marked_rows(book: Vec<u8>, expected: &[u32]) {
    let ran = run(book);
    let message = unwrapped(&ran.stderr);
    assert_eq!(ran.code, 2, "{message}");
    assert_eq!(message.matches("error:").count(), expected.len(), "{message}");
    for row in expected {
        let cause = format!("row {row}, column B (games): this cell has raised, lowered or struck-out text");
        assert!(message.contains(&cause), "{message}");
    }
}

fn xlsx_marks() -> [Format; 3] {
    [
        Format::new().set_font_script(FormatScript::Superscript),
        Format::new().set_font_script(FormatScript::Subscript),
        Format::new().set_font_strikethrough(),
    ]
}

#[test]
fn an_xlsx_value_is_refused_for_a_mark_on_a_run_or_on_its_cell() {
    let plain = Format::new();
    let bold = Format::new().set_bold();
    for mark in xlsx_marks() {
        for has_inline_strings in [false, true] {
            let mut book = Workbook::new();
            let sheet = if has_inline_strings {
                book.add_worksheet_with_constant_memory().unwrap()
            } else {
                book.add_worksheet()
            };
            sheet.write_row(0, 0, ["game", "games"]).unwrap();
            sheet
                .write(1, 0, "walk")
                .unwrap()
                .write_rich_string(1, 1, &[(&plain, "10"), (&mark, "6")])
                .unwrap();
            sheet
                .write(2, 0, "walk")
                .unwrap()
                .write_rich_string(2, 1, &[(&plain, "10"), (&bold, "6")])
                .unwrap();
            sheet.write(3, 0, "walk").unwrap().write_with_format(3, 1, 106, &mark).unwrap();
            sheet.write(4, 0, "walk").unwrap().write_blank(4, 1, &mark).unwrap();
            let book = book.save_to_buffer().unwrap();
            assert_refused(&book, &["\"106\"", "write 1e6"]);
            assert_marked_rows(book, &[2, 4]);
        }
    }
}

#[test]
fn names_headers_titles_and_remarks_may_be_marked() {
    let plain = Format::new();
    for mark in xlsx_marks() {
        let book = xlsx(|sheet| {
            sheet.write_with_format(0, 0, "Title", &mark)?;
            sheet.write_row_with_format(1, 0, ["game", "name", "note"], &mark)?;
            sheet.write_rich_string(1, 3, &[(&plain, "si"), (&mark, "de")])?;
            sheet.write(2, 0, "walk")?.write_rich_string(2, 1, &[(&plain, "6"), (&mark, "e")])?;
            sheet.write_with_format(2, 2, "done", &mark)?.write(2, 3, 4)
        });
        assert_eq!(result(book), result("game,name,side\nwalk,6e,4"));
    }
}

#[test]
fn an_xlsx_font_may_say_that_it_has_no_mark() {
    let book = xlsx(|sheet| {
        let bold = Format::new().set_bold();
        sheet.write_row(0, 0, ["game", "games"])?.write_with_format(1, 0, "walk", &bold)?;
        sheet.write_rich_string(1, 1, &[(&Format::new(), "10"), (&bold, "6")])
    });
    let book = edited(&book, |part| part.replace("<b/>", "<strike val='false'/><vertAlign val='baseline'/>"));
    assert_eq!(column(book, "games"), ["106"]);
}

#[test]
fn an_xls_value_is_refused_for_a_mark_on_a_run_or_on_its_cell() {
    let font = |flags, script| record(FONT, &[200, flags, 0, 400, script], &[0; 6]);
    for mark in [font(0, 1), font(0, 2), font(8, 0)] {
        // No font has the number 4, so the marked one is number 5 and the last is number 6.
        let fonts = [font(0, 0).repeat(4), mark, font(0, 0)].concat();
        let styles = [0, 5].map(|font| record(XF, &[font, 0], &[0; 16])).concat();
        let string = |start: u8, font: u8| [&[3, 0, 8, 1, 0][..], b"106", &[start, 0, font, 0]].concat();
        let strings = record(SST, &[3, 0, 3, 0], &[string(2, 5), string(2, 6), string(3, 5)].concat());
        let cells = [
            labels(&[&["game", "games"], &["walk"], &["walk"], &["walk"], &["walk"], &["walk"]]),
            record(LABEL_SST, &[1, 1, 0, 0, 0], &[]),
            record(LABEL_SST, &[2, 1, 0, 1, 0], &[]),
            record(LABEL_SST, &[3, 1, 0, 2, 0], &[]),
            record(LABEL_SST, &[4, 1, 1, 1, 0], &[]),
            record(NUMBER, &[5, 1, 1], &106f64.to_le_bytes()),
        ];
        assert_marked_rows(xls(&[fonts, styles, strings].concat(), &[("a", cells.concat())]), &[2, 5, 6]);
    }
}

#[test]
fn an_ods_value_is_refused_for_a_mark_on_a_span_or_on_its_cell_row_or_column() {
    let marks = [
        "style:text-position='super 58%'",
        "style:text-position='-33% 58%'",
        "style:text-line-through-style='solid'",
        "style:text-line-through-type='single'",
    ];
    for mark in marks {
        let styles = format!(
            "<style:style style:name='heir' style:parent-style-name='mark'/>\
             <style:style style:name='mark'><style:text-properties {mark}/></style:style>\
             <style:style style:name='plain' style:parent-style-name='mark'>\
             <style:text-properties style:text-position='0% 100%' style:text-line-through-style='none'/>\
             </style:style>"
        );
        let columns = "<table:table-column/><table:table-column table:default-cell-style-name='mark'/>";
        let row = |attributes, text| [cell("table:style-name='plain'", "walk"), cell(attributes, text)];
        let book = ods(&[
            ("", &words(["game", "games"])),
            ("", &row("table:style-name='plain'", "10<text:span text:style-name='mark'>6</text:span>")),
            ("", &row("table:style-name='plain'", "10<text:span text:style-name='plain'>6</text:span>")),
            ("", &row("table:style-name='heir'", "106")),
            ("", &row("", "106")),
            ("table:default-cell-style-name='plain'", &row("", "106")),
            ("table:default-cell-style-name='mark'", &row("", "106")),
        ]);
        let book = edited(&book, |content| {
            styles.clone() + &content.replace("<table:table>", &format!("<table:table>{columns}"))
        });
        assert_marked_rows(book, &[2, 4, 5, 7]);
    }
}
