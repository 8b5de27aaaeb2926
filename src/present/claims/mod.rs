//! The rule sheets' claims and their evidence, in words.

mod argument;
mod obstacles;
pub mod rules;
mod simulation;

use super::lang::{Lang, Text, say, text};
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
    /// As tables spell it.
    pub fn name(self) -> &'static str {
        self.in_words(Lang::En)
    }

    pub(crate) fn in_words(self, lang: Lang) -> &'static str {
        lang.pick(["holds", "caveat", "fails"], ["vrai", "à nuancer", "faux"])[self as usize]
    }
}

pub struct Claim {
    pub id: &'static str,
    pub verdict: Verdict,
    pub claim: Text,
    pub evidence: Text,
}

pub fn worded(setup: &Setup, found: &Findings) -> Vec<Claim> {
    vec![
        argument::cases(&found.cases),
        argument::always(setup, &found.trip),
        argument::quickly(setup, &found.trip),
        argument::rebounds(setup, &found.trip),
        simulation::claim(&found.simulation, setup.max_turns),
        obstacles::claim(setup, &found.obstacles),
        examples(&found.examples),
    ]
}

/// The table `claims`, which is in English whatever the language.
pub fn table(claims: &[Claim]) -> Table {
    let rows = claims.iter().map(|it| row![it.id, it.verdict.name(), &*it.claim.en, &*it.evidence.en]);
    Table::new(TableName::Claims, "id,verdict,claim,evidence", rows.collect())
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
    let answer = argument::answer(lang, found.trip.pace);
    let mut screen = Screen::new(lang);
    screen.title(lang.pick("Are the rule sheets right?", "Les fiches ont-elles raison ?"));
    screen.paragraph(&answer);
    screen.paragraph(&say!(
        lang,
        "{} One hiker reads the dice as the sheet does. A turn is one roll. Seed {seed}.",
        "{} Un randonneur seul lit les dés comme le fait la fiche. Graine {seed}.",
        board_in_words(lang, setup)
    ));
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

/// `Holds: 2, 3 and 4. Caveat: 1.`
fn by_verdict(lang: Lang, claims: &[Claim]) -> String {
    let labels = lang
        .pick(["Claims that hold:", "Caveat:", "Fails:"], ["Affirmations vraies :", "À nuancer :", "Faux :"]);
    let numbered = [Verdict::Holds, Verdict::Caveat, Verdict::Fails].into_iter().zip(labels).filter_map(
        |(verdict, label)| {
            let numbers =
                (1..).zip(claims).filter(|it| it.1.verdict == verdict).map(|it: (u32, _)| it.0.to_string());
            let numbers = lang.list(&Vec::from_iter(numbers));
            (!numbers.is_empty()).then(|| format!("{label} {numbers}."))
        },
    );
    Vec::from_iter(numbered).join(" ")
}

fn examples(&Replayed { all, alike, ref games, verdict }: &Replayed) -> Claim {
    let evidence = Text::with(|lang| {
        let game = |(number, ([first, second], winner)): (u32, &([String; 2], Option<usize>))| {
            let [sam, sara] = PLAYERS;
            let winner = winner.map_or(lang.pick("nobody", "aucun ne"), |seat| PLAYERS[seat]);
            say!(
                lang,
                " In game {number}, {sam} {first}, {sara} {second}: {winner} wins.",
                " Partie {number}, {sam} {first}, {sara} {second} : {winner} gagne."
            )
        };
        let games: String = (1..).zip(games).map(game).collect();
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
