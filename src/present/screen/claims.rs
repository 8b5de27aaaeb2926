//! The verdicts, on one screen.

use super::hikers::board_in_words;
use super::{Screen, WIDTH};
use crate::games::claims::Claim;
use crate::games::hikers::setup::Setup;
use crate::present::lang::{Lang, say};

pub fn describe(lang: Lang, setup: &Setup, seed: u64, claims: &[Claim]) -> String {
    let mut screen = Screen::new(lang);
    screen.title(lang.pick("Are the rule sheets right?", "Les fiches ont-elles raison ?"));
    screen.paragraph(&say!(
        lang,
        "{} One hiker reads the dice as the sheet does. A turn is one roll. Seed {seed}.",
        "{} Un randonneur seul lit les dés comme le fait la fiche. Graine {seed}.",
        board_in_words(lang, setup)
    ));
    screen.blank();
    for (number, claim) in (1..).zip(claims) {
        let heading = format!("{number}. {} ", claim.claim.get(lang));
        let verdict = format!(" {}", claim.verdict.in_words(lang).to_uppercase());
        let room = WIDTH.saturating_sub(heading.chars().count());
        screen.line(&format!("{heading}{verdict:.>room$}"));
        screen.hanging("   ", "   ", claim.evidence.get(lang));
    }
    screen.into_text()
}
