//! The frame of a page, and the typography of its words.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::games::hikers::setup::Setup;
use crate::present::lang::Lang;
use crate::present::scenario::{CommandLine, GameKind, Request};

/// This policy makes the browser refuse any request, whatever a page holds.
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

/// A whole file. `scripts` come after `body`, and are left as they are.
pub fn document(lang: Lang, title: &str, styles: &[&str], body: Markup, scripts: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(lang.pick("en", "fr")) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="generator" content={ "hasard " (env!("CARGO_PKG_VERSION")) };
                title { (typeset(lang, title)) }
                link rel="icon" href="data:,";
                style {
                    (PreEscaped(include_str!("style/drawings.css")))
                    @for style in styles { (PreEscaped(style)) }
                }
            }
            body { (PreEscaped(typeset_but_programs(lang, &body.0))) (scripts) }
        }
    };
    page.into_string() + "\n"
}

/// The start of the command that makes a page again, with its name, its language and its board.
pub fn command(name: &str, walk: &Setup, lang: Lang) -> CommandLine {
    let board = Request { hikers: walk.to_builder(), ..Request::new(GameKind::Walk) };
    CommandLine::new(name).flag("lang", lang.pick("en", "fr")).setup(&board)
}

/// Typesets a page, but leaves the programs in its `<pre>` elements as they are.
pub fn typeset_but_programs(lang: Lang, markup: &str) -> String {
    let pieces = markup.split_inclusive("</pre>").map(|piece| {
        let (words, program) = piece.split_at(piece.find("<pre>").unwrap_or(piece.len()));
        typeset(lang, words) + program
    });
    pieces.collect()
}

/// Curls the apostrophes, and ties French punctuation to its word. It is safe on HTML, since our tags hold
/// none of these patterns.
fn typeset(lang: Lang, text: &str) -> String {
    let french = [
        (" :", "\u{a0}:"),
        (" ;", "\u{202f};"),
        (" ?", "\u{202f}?"),
        (" !", "\u{202f}!"),
        (" %", "\u{202f}%"),
        (" »", "\u{202f}»"),
        ("« ", "«\u{202f}"),
    ];
    let mut text = text.replace('\'', "’");
    if lang == Lang::Fr {
        for (typed, tied) in french {
            text = text.replace(typed, tied);
        }
    }
    text
}

/// Escaped text, in which `**` opens and closes bold.
pub fn rich(text: impl AsRef<str>) -> Markup {
    html! {
        @for (index, run) in text.as_ref().split("**").enumerate() {
            @if index % 2 == 1 { strong { (run) } } @else { (run) }
        }
    }
}

/// A paragraph in the page's language: the arguments of `say!`, with the bold of [`rich`].
macro_rules! prose {
    ($($arguments:tt)*) => {
        maud::html! { p { ($crate::present::classroom::page::rich($crate::present::lang::say!($($arguments)*))) } }
    };
}

pub(super) use prose;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        assert_eq!(rich("**<b>** & co").0, "<strong>&lt;b&gt;</strong> &amp; co");
    }

    #[test]
    fn a_program_keeps_its_spaces_and_quotes() {
        assert_eq!(typeset_but_programs(Lang::Fr, "l'<pre>'a' % 2</pre>l'"), "l’<pre>'a' % 2</pre>l’");
    }

    #[test]
    fn french_punctuation_never_starts_a_line() {
        assert_eq!(
            typeset(Lang::Fr, "« l'an » : 5 % ?"),
            "«\u{202f}l’an\u{202f}»\u{a0}: 5\u{202f}%\u{202f}?"
        );
    }
}
