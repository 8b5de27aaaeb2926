//! What the solvers tell of a set-up. A worker finds it, and the page shows it.

use serde::{Deserialize, Serialize};

use super::edit::drawable;
use super::settings::ParsedSettings;
use super::{limits, refusals};
use crate::base::watch::Watch;
use crate::games::hikers::house_rules::HouseRules;
use crate::games::race::balance::Finding;
use crate::games::race::exact::advice;
use crate::games::race::gate::Outcome;
use crate::games::race::setup::Strategy;
use crate::games::setup::Setup;
use crate::games::{hikers, race};
use crate::present::fault::Fault;
use crate::present::lang::{Lang, Text};
use crate::present::scenario::Request;
use crate::present::screen::advice::first_card;
use crate::present::screen::balance;
use crate::present::screen::exact::{cut_warning, never_ending};

/// The chart shows the exact chances up to this many times the mean, at most.
const MEANS_SHOWN: f64 = 8.0;

/// The default is what the page knows before a worker has answered: nothing.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ExactSummary {
    /// It is `None` if the solve is too large, or waits for its button.
    values: Option<ExactValues>,
    /// Each seat of the hikers has its list of traps.
    traps: Vec<Vec<usize>>,
}

/// The page may change language and keep these, so their sentences are in both.
#[derive(Clone, Default, Serialize, Deserialize)]
struct ExactValues {
    mean: Option<f64>,
    sd: Option<f64>,
    chances: Vec<f64>,
    remarks: Vec<Text>,
    ranking: Vec<RatedHand>,
    first_card: Option<Text>,
    findings: Vec<Text>,
}

/// A hand that seat 1 may be dealt.
#[derive(Clone, Serialize, Deserialize)]
pub struct RatedHand {
    /// Its place in the list of all hands.
    pub index: usize,
    pub win_rate: f64,
}

impl ExactSummary {
    /// Finds the traps. It also finds the exact values, if they are quick or if the reader `insists`.
    pub fn find(parsed: &ParsedSettings, insists: bool, watch: &dyn Watch) -> Result<Self, Fault> {
        let setup = parsed.setup()?;
        let mut summary = Self::default();
        if limits::exact(setup).is_ok_and(|is_quick| is_quick || insists) {
            summary.values = Some(match setup {
                Setup::Hikers(setup) => solve_hikers(setup, watch)?,
                Setup::Race(setup) => solve_race(&parsed.request, setup, watch)?,
            });
        }
        if let Setup::Hikers(setup) = setup {
            summary.traps =
                (0..setup.players()).map(|seat| find_traps(&parsed.request, setup, seat)).collect();
        }
        Ok(summary)
    }

    pub fn is_solved(&self) -> bool {
        self.values.is_some()
    }

    /// The mean turns or the win rate that the games tend to.
    pub fn mean(&self) -> Option<f64> {
        self.values.as_ref()?.mean
    }

    pub fn sd(&self) -> Option<f64> {
        self.values.as_ref()?.sd
    }

    /// The chance of each number of turns from 0, or of each outcome of a race.
    pub fn chances(&self) -> &[f64] {
        self.values.as_ref().map_or(&[], |values| &values.chances)
    }

    /// The warnings about games that never end, or that reach the cap.
    pub fn remarks(&self, lang: Lang) -> impl Iterator<Item = &str> {
        self.values.iter().flat_map(|values| &values.remarks).map(move |remark| remark.get(lang))
    }

    /// The sentence that tells which card to play first.
    pub fn first_card(&self, lang: Lang) -> Option<&str> {
        Some(self.values.as_ref()?.first_card.as_ref()?.get(lang))
    }

    /// The sentences on why some hands of a race never win, and on how well `expert` is proved to play.
    pub fn findings(&self, lang: Lang) -> impl Iterator<Item = &str> {
        self.values.iter().flat_map(|values| &values.findings).map(move |finding| finding.get(lang))
    }

    /// Every hand, the best first.
    pub fn ranking(&self) -> &[RatedHand] {
        self.values.as_ref().map_or(&[], |values| &values.ranking)
    }

    /// The sorted indices of a seat's traps, in its own view of the board.
    pub fn traps(&self, seat: usize) -> &[usize] {
        self.traps.get(seat).map_or(&[], Vec::as_slice)
    }
}

fn solve_hikers(setup: &hikers::setup::Setup, watch: &dyn Watch) -> Result<ExactValues, Fault> {
    let solution = hikers::exact::solve(setup, watch).map_err(refusals::of_solve)?;
    let mut mean = solution.means.map(|[turns, ..]| turns);
    let mut sd = solution.sd();
    let mut remarks: Vec<Text> = never_ending(setup, &solution).into_iter().collect();

    let last_turn = ((MEANS_SHOWN * mean.unwrap_or(0.0)) as u32).min(setup.max_turns);
    let turns = solution.turns(last_turn, setup.max_turns, watch)?;
    // The page's mean is that of the games that end within the cap, so the exact one must be too.
    if let Some(cut) = turns.cut {
        mean = cut.mean;
        sd = turns.sd_within_cap();
        remarks.push(cut_warning(setup, &solution, cut));
    }
    let chances = turns.chances.iter().copied().take(last_turn as usize + 1).collect();
    Ok(ExactValues { mean, sd, chances, remarks, ..ExactValues::default() })
}

/// Finds the points from which a pawn of this seat, alone among the named obstacles, has no way home.
fn find_traps(request: &Request, setup: &hikers::setup::Setup, seat: usize) -> Vec<usize> {
    let board = setup.board(seat);
    if setup.obstacles.is_empty() && board.rules() == HouseRules::default() {
        return Vec::new();
    }
    let alone = drawable(request)
        .to_builder()
        .players(1)
        .pawns(1)
        .start(board.name(setup.starts[0]))
        .obstacles(setup.obstacles.iter().map(|point| board.name(point.seen_by(0, seat))))
        .strategies([setup.strategies[seat]]);
    let Ok(alone) = alone.build() else { return Vec::new() };
    let Ok(solution) = hikers::exact::solve(&alone, &()) else { return Vec::new() };

    let traps = board.standing_points().filter(|&point| solution.turns_from(point).is_none());
    let mut indices: Vec<usize> = traps.map(|point| board.index(point)).collect();
    indices.sort_unstable();
    indices
}

fn solve_race(
    request: &Request,
    setup: &race::setup::Setup,
    watch: &dyn Watch,
) -> Result<ExactValues, Fault> {
    let solution = race::exact::solve(setup, false, watch)?;
    let win_rate = solution.win_rate();
    let chances = solution.seats[0].to_vec();
    let mut findings =
        Finding::if_quick(setup, Some(&solution)).as_ref().map_or(Vec::new(), balance::sentences);
    findings.extend(setup.solved_expert().map(balance::proof));
    let of_every_hand = match setup.hands[0] {
        None => Some(solution),
        Some(_) => {
            with_hand_dealt(request, setup).and_then(|dealt| race::exact::solve(&dealt, false, watch).ok())
        }
    };
    let mut ranking: Vec<RatedHand> = of_every_hand
        .into_iter()
        .flat_map(|solution| solution.hands)
        .map(|(hand, chances)| RatedHand { index: hand.rank(), win_rate: chances[Outcome::Won as usize] })
        .collect();
    ranking.sort_by(|a, b| b.win_rate.total_cmp(&a.win_rate));

    Ok(ExactValues {
        mean: Some(win_rate),
        sd: Some((win_rate * (1.0 - win_rate)).sqrt()),
        chances,
        remarks: Vec::new(),
        ranking,
        first_card: advise_first_card(setup),
        findings,
    })
}

/// The same race, but seat 1's hand is dealt and not named.
fn with_hand_dealt(request: &Request, setup: &race::setup::Setup) -> Option<race::setup::Setup> {
    let mut dealt = request.race.clone().strategies(setup.strategies.clone());
    *dealt.hands.first_mut()? = None;
    // A dealt hand has no order to keep.
    if dealt.strategies[0].keeps_order() {
        dealt.strategies[0] = Strategy::Random;
    }
    let dealt = dealt.build().ok()?;
    dealt.reuse_expert(setup);
    Some(dealt)
}

fn advise_first_card(setup: &race::setup::Setup) -> Option<Text> {
    let hand = advice::check(setup).ok()?;
    if !advice::suits_opponent(setup) {
        return None;
    }
    let advice = advice::for_hand(setup, hand);
    Some(Text::with(|lang| first_card(lang, &advice[0])))
}
