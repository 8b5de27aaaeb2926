//! The parts of a message that a reader may copy, and that must therefore stay on one line.

/// Stands for a space while the lines are cut. Users' text is quoted without control characters.
pub const TIE: &str = "\u{1f}";

/// Ties what is in quotes, a flag to its number, and the words of a command.
pub fn tied(message: &str) -> String {
    let words: Vec<&str> = message.split(' ').collect();
    let has_paired_quotes = message.matches('"').count().is_multiple_of(2);
    let is_flag = |at: usize| words.get(at).is_some_and(|word| word.starts_with("--"));
    let mut tied = String::new();
    let mut is_quoted = false;
    let mut is_in_command = false;
    for (at, word) in words.iter().enumerate() {
        let is_value = at > 0 && is_flag(at - 1) && word.starts_with(|c: char| c.is_ascii_digit());
        let names_a_command = at > 0 && words[at - 1] == "hasard" && is_flag(at + 1);
        let goes_on = is_value || names_a_command || (is_in_command && is_flag(at));
        if at > 0 {
            tied += if is_quoted || goes_on { TIE } else { " " };
        }
        tied += word;
        is_quoted ^= has_paired_quotes && word.matches('"').count() % 2 == 1;
        is_in_command = goes_on && !word.ends_with([',', '.', ';']);
    }
    tied
}

#[cfg(test)]
mod tests {
    use crate::present::lang::Lang;
    use crate::present::screen::Screen;

    #[test]
    fn what_may_be_copied_is_never_cut() {
        let path = format!("\"{}a.csv\"", "my folder/".repeat(9));
        let only = "1,".repeat(60);
        for copied in ["hasard walk --exact", "--games 1048575 --seed 7", &path, &only] {
            for lead in 0..40 {
                let mut screen = Screen::new(Lang::En);
                screen.message("error: ", &format!("{}try {copied} now:\nrun {copied}", "a ".repeat(lead)));
                let text = screen.into_text();
                assert_eq!(text.matches(copied).count(), 2, "{text}");
                assert!(text.lines().all(|line| line.len() <= 80 || line.contains(copied)), "{text}");
            }
        }
    }
}
