//! The rule sheets' claims and their evidence, in words.

mod argument;
pub mod drawn;
mod obstacles;
pub mod rules;
mod simulation;

use super::lang::{Lang, Text, say, text};
use super::scenario::names;
use super::screen::hikers::board_in_words;
use super::screen::{Screen, WIDTH};
use crate::base::cell::row;
use crate::games::claims::argument::Pace;
use crate::games::claims::examples::{PLAYERS, Replayed};
use crate::games::claims::{Findings, Verdict};
use crate::games::hikers::house_rules::HouseRules;
use crate::games::hikers::setup::Setup;
use crate::games::table::{Table, TableName};

impl Verdict {
    /// The verdict's name in a table: `holds`, `caveat` or `fails`.
    pub fn name(self) -> &'static str {
        ["holds", "caveat", "fails"][self as usize]
    }

    pub(crate) fn in_words(self, lang: Lang) -> &'static str {
        names::of(lang, self.name())
    }
}

/// One statement of the rule sheets, and what was found about it.
pub struct Claim {
    pub id: &'static str,
    pub verdict: Verdict,
    pub claim: Text,
    pub evidence: Text,
}

/// The claims as people read them.
pub fn worded(setup: &Setup, found: &Findings) -> Vec<Claim> {
    worded_with(setup, found, setup.is_boxed_in(0))
}

fn worded_with(setup: &Setup, found: &Findings, says_boxed_in: bool) -> Vec<Claim> {
    vec![
        argument::cases(&found.cases),
        argument::always(setup, &found.trip),
        argument::quickly(setup, &found.trip),
        argument::rebounds(setup, &found.trip),
        simulation::claim(&found.simulation, setup.max_turns),
        obstacles::claim(setup, &found.obstacles, says_boxed_in),
        examples(&found.examples),
    ]
}

/// Makes the table `claims`, which is in English whatever the language. Its released words are the same for a wall
/// round the start as for one before the goal.
pub fn table(setup: &Setup, found: &Findings) -> Table {
    let claims = worded_with(setup, found, false);
    let rows = claims
        .iter()
        .map(|Claim { id, verdict, claim, evidence }| row![*id, verdict.name(), &*claim.en, &*evidence.en]);
    Table::new(TableName::Claims, "id,verdict,claim,evidence", rows.collect())
}

/// Makes that table for people, with the claims numbered as in the text.
pub fn translated_table(lang: Lang, claims: &[Claim]) -> Table {
    let rows = (1usize..).zip(claims).map(|(number, Claim { verdict, claim, evidence, .. })| {
        row![number, claim.get(lang), verdict.name(), evidence.get(lang)]
    });
    Table::new(TableName::Claims, "id,claim,verdict,evidence", rows.collect())
}

pub fn answer(lang: Lang, found: &Findings) -> String {
    argument::answer(lang, found.trip.pace)
}

/// The evidence takes more than a small screen, so the answer both opens and ends the text.
pub fn describe(
    lang: Lang,
    setup: &Setup,
    seed: u64,
    found: &Findings,
    paces: &[(HouseRules, Pace)],
) -> String {
    let claims = worded(setup, found);
    let answer = answer(lang, found);
    let mut screen = Screen::new(lang);
    screen.title(lang.pick("Are the rule sheets right?", "Les fiches ont-elles raison ?"));
    screen.paragraph(&answer);
    screen.paragraph(&say!(
        lang,
        "{} One hiker reads the dice as the sheet does. A turn is one roll. Seed {seed}.",
        "{} Un randonneur seul lit les dés comme le fait la fiche. Graine {seed}.",
        board_in_words(lang, setup)
    ));
    // The command takes no level, so this is only news on a board where a level can strand the hiker.
    if found.drawn.as_ref().is_some_and(|drawn| drawn.cut_off[1] > 0.0) {
        screen.paragraph(&drawn::scope(lang, found.drawn.as_ref()));
    }
    screen.blank();
    for (number, claim) in (1..).zip(&claims) {
        let heading = format!("{number}. {} ", claim.claim.get(lang));
        let verdict = format!(" {}", claim.verdict.in_words(lang).to_uppercase());
        let room = WIDTH.saturating_sub(heading.chars().count());
        screen.line(&format!("{heading}{verdict:.>room$}"));
        screen.hanging("   ", "   ", claim.evidence.get(lang));
    }
    screen.blank();
    screen.paragraph(&by_verdict(lang, &claims));
    screen.paragraph(&answer);
    screen.paragraph(&rules::in_one_line(lang, paces));
    screen.into_text()
}

/// Lists the claims' numbers by verdict: `Claims that hold: #2, #3 and #4. Caveat: #1.`
fn by_verdict(lang: Lang, claims: &[Claim]) -> String {
    let mut sentences = Vec::new();
    for (verdict, label) in [
        (Verdict::Holds, lang.pick("Claims that hold:", "Affirmations vraies :")),
        (Verdict::Caveat, lang.pick("Caveat:", "À nuancer :")),
        (Verdict::Fails, lang.pick("Fails:", "Faux :")),
    ] {
        let indices = (0..claims.len()).filter(|&index| claims[index].verdict == verdict);
        let numbers: Vec<String> = indices.map(|index| say!(lang, "#{}", "n°\u{a0}{}", index + 1)).collect();
        if !numbers.is_empty() {
            sentences.push(format!("{label} {}.", lang.list(&numbers)));
        }
    }
    sentences.join(" ")
}

fn examples(replayed: &Replayed) -> Claim {
    let Replayed { all, alike, verdict, .. } = *replayed;
    let [sam, sara] = PLAYERS;
    let evidence = Text::with(|lang| {
        let mut games = String::new();
        for (number, ([first, second], winner)) in (1..).zip(&replayed.games) {
            let winner = winner.map_or(lang.pick("nobody", "aucun ne"), |seat| PLAYERS[seat]);
            games += &say!(
                lang,
                " In game {number}, {sam} {first}, {sara} {second}: {winner} wins.",
                " Partie {number}, {sam} {first}, {sara} {second} : {winner} gagne."
            );
        }
        say!(
            lang,
            "Replayed, {alike} of the {all} tokens are the sheet's (● is black).{games}",
            "En les rejouant, on retrouve {alike} jetons sur {all} (● : noir).{games}"
        )
    });
    let claim = text!(
        "The Quantum Race's two worked games follow its rules",
        "Les deux exemples de la Course Quantique suivent ses règles"
    );
    Claim { id: "examples", verdict, claim, evidence }
}
