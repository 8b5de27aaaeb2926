//! Many set-ups from a spreadsheet, one result row each.
