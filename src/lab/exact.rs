//! What the solvers tell of a set-up. A worker finds it, and hands it to the page as JSON.

use serde_json::{Value, json};

use super::edit::drawable;
use super::limits;
use super::question::list;
use super::settings::ParsedSettings;
use crate::base::watch::Watch;
use crate::games::hikers::house_rules::HouseRules;
use crate::games::race::exact::advice;
use crate::games::race::gate::Outcome;
use crate::games::race::setup::Strategy;
use crate::games::setup::Setup;
use crate::games::{hikers, race};
use crate::present::fault::Fault;
use crate::present::lang::Lang;
use crate::present::screen::advice::first_card;
use crate::present::screen::exact::{cut_warning, never_ending};

/// The chart needs the exact chances this many times the mean far, at most.
const MEANS_SHOWN: f64 = 8.0;

#[derive(Default)]
pub struct ExactSummary(pub Value);

impl ExactSummary {
    /// The traps, and the exact values if they are quick or `insists`.
    pub fn find(asked: &ParsedSettings, insists: bool, watch: &dyn Watch) -> Result<Self, Fault> {
        let setup = asked.setup()?;
        let is_due = limits::exact(setup).is_ok_and(|is_quick| is_quick || insists);
        Ok(Self(match setup {
            Setup::Hikers(setup) => {
                let exact = is_due.then(|| of_hikers(setup, watch)).transpose()?;
                let traps = (0..setup.players()).map(|seat| traps(asked, setup, seat));
                json!({ "exact": exact, "traps": traps.collect::<Vec<_>>() })
            }
            Setup::Race(setup) => {
                json!({ "exact": is_due.then(|| of_race(asked, setup, watch)).transpose()? })
            }
        }))
    }

    pub fn is_exact(&self) -> bool {
        !self.0["exact"].is_null()
    }

    /// The mean turns or the win rate that the games tend to.
    pub fn mean(&self) -> Option<f64> {
        self.0["exact"]["mean"].as_f64()
    }

    pub fn sd(&self) -> Option<f64> {
        self.0["exact"]["sd"].as_f64()
    }

    /// Of each number of turns from 0, or of each outcome.
    pub fn chances(&self) -> Vec<f64> {
        list(&self.0["exact"]["chances"]).filter_map(Value::as_f64).collect()
    }

    pub fn remarks(&self, lang: Lang) -> impl Iterator<Item = &str> {
        list(&self.0["exact"]["remarks"]).filter_map(move |remark| remark[lang.pick(0, 1)].as_str())
    }

    pub fn first_card(&self, lang: Lang) -> Option<&str> {
        self.0["exact"]["firstCard"][lang.pick(0, 1)].as_str()
    }

    /// The rank and the win rate of each hand of seat 1, the best first.
    pub fn ranking(&self) -> Vec<(usize, f64)> {
        let hand = |hand: &Value| Some((hand[0].as_u64()? as usize, hand[1].as_f64()?));
        list(&self.0["exact"]["ranking"]).filter_map(hand).collect()
    }

    /// By their index in the seat's own view, in order.
    pub fn traps(&self, seat: usize) -> Vec<usize> {
        list(&self.0["traps"][seat]).filter_map(|index| Some(index.as_u64()? as usize)).collect()
    }
}

fn of_hikers(setup: &hikers::setup::Setup, watch: &dyn Watch) -> Result<Value, Fault> {
    let solution = hikers::exact::solve(setup, watch)?;
    let mean = solution.means.map(|[turns, ..]| turns);
    let highest = ((MEANS_SHOWN * mean.unwrap_or(0.0)) as u32).min(setup.max_turns);
    let turns = solution.turns(highest, setup.max_turns, watch)?;
    let (mean, sd) = turns.cut.map_or((mean, solution.sd()), |cut| (cut.mean, turns.sd_within_cap()));
    let remarks = [never_ending(setup, &solution), turns.cut.map(|cut| cut_warning(setup, &solution, cut))];
    let remarks: Vec<_> = remarks.into_iter().flatten().map(|text| [text.en, text.fr]).collect();
    let chances = &turns.chances[..turns.chances.len().min(highest as usize + 1)];
    Ok(json!({ "mean": mean, "sd": sd, "chances": chances, "remarks": remarks }))
}

/// The points from which a pawn of this seat, alone among the named obstacles, has no way home.
fn traps(asked: &ParsedSettings, setup: &hikers::setup::Setup, seat: usize) -> Vec<usize> {
    let board = setup.board(seat);
    if setup.obstacles.is_empty() && board.rules() == HouseRules::default() {
        return Vec::new();
    }
    let obstacles = setup.obstacles.iter().map(|point| board.name(point.seen_by(0, seat)));
    let alone = drawable(&asked.request).to_builder().players(1).pawns(1).start(board.name(setup.starts[0]));
    let alone = alone.obstacles(obstacles).strategies([setup.strategies[seat]]).build();
    let Some(solution) = alone.ok().and_then(|alone| hikers::exact::solve(&alone, &()).ok()) else {
        return Vec::new();
    };
    let lost = board.standing_points().filter(|&point| solution.turns_from(point).is_none());
    let mut lost: Vec<usize> = lost.map(|point| board.index(point)).collect();
    lost.sort_unstable();
    lost
}

fn of_race(asked: &ParsedSettings, setup: &race::setup::Setup, watch: &dyn Watch) -> Result<Value, Fault> {
    let solution = race::exact::solve(setup, false, watch)?;
    let rate = solution.win_rate();
    let chances = solution.seats[0];
    // The same race with seat 1's hand dealt. A dealt hand has no order to keep.
    let mut dealt = asked.request.race.clone().strategies(setup.strategies.clone());
    dealt.hands.iter_mut().take(1).for_each(|hand| *hand = None);
    if dealt.strategies[0].keeps_order() {
        dealt.strategies[0] = Strategy::Random;
    }
    let all = match setup.hands[0] {
        None => Some(solution),
        Some(_) => dealt.build().ok().and_then(|dealt| race::exact::solve(&dealt, false, watch).ok()),
    };
    let hands = all.into_iter().flat_map(|all| all.hands);
    let mut ranking: Vec<_> =
        hands.map(|(hand, chances)| (hand.rank(), chances[Outcome::Won as usize])).collect();
    ranking.sort_by(|a, b| b.1.total_cmp(&a.1));
    let advice = advice::check(setup)
        .ok()
        .filter(|_| advice::suits_opponent(setup))
        .map(|hand| advice::for_hand(setup, hand));
    let first = advice.map(|advice| [Lang::En, Lang::Fr].map(|lang| first_card(lang, &advice[0])));
    let sd = (rate * (1.0 - rate)).sqrt();
    Ok(json!({ "mean": rate, "sd": sd, "chances": chances, "ranking": ranking, "firstCard": first }))
}
