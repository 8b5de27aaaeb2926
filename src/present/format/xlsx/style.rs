//! How cells look. A number keeps all its digits, whatever it shows.

use rust_xlsxwriter::{Format, FormatAlign, FormatBorder};

pub struct Styles {
    pub header: Format,
    pub text: Format,
    pub long_text: Format,
    pub switch: Format,
    pub count: Format,
    pub mean: Format,
    pub share: Format,
    /// This one is for a number that `mean` and `share` would show as zero.
    pub tiny: Format,
}

impl Styles {
    pub const DECIMALS_OF_A_MEAN: usize = 4;
    pub const SMALLEST_SHOWN: f64 = 1e-5;

    pub fn new() -> Self {
        Self::based_on(Format::new().set_align(FormatAlign::Top))
    }

    /// These styles suit a column that mixes numbers and words.
    pub fn flush_left() -> Self {
        Self::based_on(Format::new().set_align(FormatAlign::Top).set_align(FormatAlign::Left).set_indent(1))
    }

    fn based_on(base: Format) -> Self {
        let showing = |pattern| base.clone().set_num_format(pattern);
        // The indent keeps text off the number to its left.
        let words = base.clone().set_align(FormatAlign::Left).set_indent(1);
        let header = Format::new().set_bold().set_background_color(0xe8eef4).set_align(FormatAlign::Center);
        Self {
            header: header.set_border_bottom(FormatBorder::Thin),
            // Text that is edited stays text: a seed is not rounded, nor a name taken for a formula.
            text: words.clone().set_num_format("@"),
            // Excel shows a long cell in the text format as ####.
            long_text: words.clone().set_text_wrap().set_quote_prefix(),
            switch: words,
            count: showing("#,##0"),
            mean: showing("#,##0.0000"),
            share: showing("0.000%"),
            tiny: showing("0.00E+00"),
        }
    }
}

/// Whether a column of this table holds shares of 1, and not means.
pub fn holds_shares(column: &str, table: &[String]) -> bool {
    match column {
        "share" | "at_most" | "at_least" | "dealt" | "chance" => true,
        "decided" | "hands_sd" | "worst" | "best" | "weak_deals" | "strong_deals" | "exploitable" => true,
        "ci_low" | "ci_high" | "exact" => {
            !table.iter().any(|column| ["mean", "turns_ci_low", "difference"].contains(&column.as_str()))
        }
        _ => column.contains("_rate") || column.starts_with("win_"),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn chances_show_as_percentages_and_means_do_not() {
        let shares = |table: &str| {
            let columns: Vec<String> = table.split(',').map(String::from).collect();
            table
                .split(',')
                .filter(|column| super::holds_shares(column, &columns))
                .collect::<Vec<_>>()
                .join(",")
        };
        assert_eq!(shares("point,turns,turns_ci_low,win_rate,exact"), "win_rate");
        assert_eq!(shares("turns,chance,at_most"), "chance,at_most");
        assert_eq!(shares("hand,pack,win_x,win_cx"), "win_x,win_cx");
        assert_eq!(shares("outcome,share,ci_low,exact"), "share,ci_low,exact");
        assert_eq!(shares("measure,mean,ci_low,exact"), "");
    }
}
