//! Whether a deck is fair: how much the deal decides, and why some hands never win. All of it comes from exact values.

use super::cards::{Cards, Deck};
use super::exact::{self, Solution};
use super::gate::{Gate, Outcome};
use super::setup::Setup;
use crate::base::watch::Watch;
use crate::games::error::RunError;

/// A win rate must pass a bound by more than this, so that rounding decides nothing.
const TOLERANCE: f64 = 1e-9;

/// A race of up to this length may be solved in a few milliseconds.
const LONGEST_QUICK: usize = 6;

/// The figures of the table `balance`. The hands and the win rates are seat 1's.
#[derive(Clone, Copy, Debug)]
pub struct Balance {
    /// The chance that exactly one seat wins.
    pub decided: f64,
    pub win_rate: f64,
    /// The standard deviation of the win rate over the hands, each weighed by its chance of being dealt.
    pub hands_sd: f64,
    /// The lowest and the highest win rate of a hand that can be dealt.
    pub worst: f64,
    pub best: f64,
    /// The chance of a hand that wins less than half as often as `win_rate`.
    pub weak_deals: f64,
    /// The chance of a hand that wins more than 1.5 times as often.
    pub strong_deals: f64,
    /// See [`exact::exploitable`].
    pub exploitable: Option<f64>,
}

/// Refuses a set-up that has no balance, without solving it.
pub fn check(setup: &Setup) -> Result<(), RunError> {
    if setup.hands[0].is_some() {
        return Err(RunError::BalanceWithHand);
    }
    exact::check(setup)
}

impl Balance {
    pub fn new(setup: &Setup, solution: &Solution, watch: &dyn Watch) -> Result<Self, RunError> {
        let hands = rated_hands(setup, solution);
        let win_rate = solution.win_rate();
        let mut variance = 0.0;
        let mut weak_deals = 0.0;
        let mut strong_deals = 0.0;
        for hand in &hands {
            let gap = hand.win_rate - win_rate;
            variance += hand.dealt * gap * gap;
            if hand.win_rate < 0.5 * win_rate - TOLERANCE {
                weak_deals += hand.dealt;
            }
            if hand.win_rate > 1.5 * win_rate + TOLERANCE {
                strong_deals += hand.dealt;
            }
        }
        let all = Group::of(&hands).expect("a seat can hold some hand");
        Ok(Self {
            decided: solution.decided_rate(),
            win_rate,
            hands_sd: f64::sqrt(variance),
            worst: all.worst,
            best: all.best,
            weak_deals,
            strong_deals,
            exploitable: exact::exploitable(setup, watch)?,
        })
    }
}

/// What a hand does to its own token if no `cX` strikes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandKind {
    /// An `H` leaves the token to a coin.
    WithH,
    /// With no `H`, an odd number of `X` ends black.
    OddX,
    /// With no `H`, an even number of `X` ends white.
    EvenX,
}

impl HandKind {
    pub fn of(hand: Cards) -> Self {
        if hand[Gate::H] > 0 {
            Self::WithH
        } else if hand[Gate::X] % 2 == 1 {
            Self::OddX
        } else {
            Self::EvenX
        }
    }
}

/// Why a hand never wins, or hardly ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It is [`HandKind::EvenX`], and no `cX` ever changes that: it has no `I` to replace, or no opponent strikes one.
    AlwaysWhite,
    /// It is [`HandKind::EvenX`], so it needs an opponent's `cX` to replace one of its `I`, and seldom wins by that.
    NeedsStrike,
    /// Left alone it could end black, but an opponent's `cX` turns it white.
    Struck,
    /// It can end black, but then an opponent does too.
    NeverAlone,
}

/// Some hands of seat 1, taken together.
#[derive(Clone, Debug)]
pub struct Group {
    pub hands: Vec<Cards>,
    /// The chance of being dealt one of them.
    pub dealt: f64,
    /// The lowest and the highest of their win rates.
    pub worst: f64,
    pub best: f64,
}

impl Group {
    /// Gives `None` for no hands.
    fn of<'a>(hands: impl IntoIterator<Item = &'a RatedHand>) -> Option<Self> {
        let mut group = Self { hands: Vec::new(), dealt: 0.0, worst: 1.0, best: 0.0 };
        for hand in hands {
            group.hands.push(hand.cards);
            group.dealt += hand.dealt;
            group.worst = group.worst.min(hand.win_rate);
            group.best = group.best.max(hand.win_rate);
        }
        (!group.hands.is_empty()).then_some(group)
    }
}

/// What makes seat 1's hands good or bad.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The hands that win at most a hundredth as often as the seat does, by reason.
    pub hopeless: Vec<(Reason, Group)>,
    /// Each kind of hand that can be dealt.
    pub kinds: Vec<(HandKind, Group)>,
}

impl Finding {
    pub fn new(setup: &Setup, solution: &Solution) -> Self {
        let hands = rated_hands(setup, solution);
        let hardly = solution.win_rate() / 100.0;
        let mut hopeless = Vec::new();
        for reason in [Reason::AlwaysWhite, Reason::NeedsStrike, Reason::Struck, Reason::NeverAlone] {
            let group = Group::of(hands.iter().filter(|hand| hand.reason_under(hardly) == Some(reason)));
            hopeless.extend(group.map(|group| (reason, group)));
        }
        let mut kinds = Vec::new();
        for kind in [HandKind::WithH, HandKind::OddX, HandKind::EvenX] {
            let group = Group::of(hands.iter().filter(|hand| HandKind::of(hand.cards) == kind));
            kinds.extend(group.map(|group| (kind, group)));
        }
        Self { hopeless, kinds }
    }

    /// The finding from this solution. Without one, it solves the race if that takes only a moment.
    /// A named hand has no finding.
    pub fn if_quick(setup: &Setup, solution: Option<&Solution>) -> Option<Self> {
        check(setup).ok()?;
        if let Some(solution) = solution {
            return Some(Self::new(setup, solution));
        }
        let awaits_expert = setup.has_expert() && setup.solved_expert().is_none();
        if !is_quick(setup) || awaits_expert {
            return None;
        }
        Some(Self::new(setup, &exact::solve(setup, false, &()).ok()?))
    }

    /// Whether there are several kinds of hand, and a hand's kind tells its win rate to within one point.
    pub fn kinds_decide(&self) -> bool {
        self.kinds.len() > 1 && self.kinds.iter().all(|(_, group)| group.best - group.worst < 0.01)
    }
}

/// Whether nobody would notice the exact solve beside the games, or beside the solve of `expert`.
fn is_quick(setup: &Setup) -> bool {
    let is_simple = match setup.deck {
        Deck::Independent => setup.players() <= 3,
        Deck::Finite(_) => setup.players() == 2 && (setup.has_expert() || !setup.needs_policy()),
    };
    is_simple && setup.length <= LONGEST_QUICK
}

struct RatedHand {
    cards: Cards,
    dealt: f64,
    win_rate: f64,
    black_rate: f64,
}

impl RatedHand {
    /// Tells why the hand wins no more often than `hardly`, if that is so.
    fn reason_under(&self, hardly: f64) -> Option<Reason> {
        if self.win_rate > hardly {
            return None;
        }
        Some(match HandKind::of(self.cards) {
            HandKind::EvenX if self.black_rate == 0.0 => Reason::AlwaysWhite,
            HandKind::EvenX => Reason::NeedsStrike,
            _ if self.black_rate <= hardly => Reason::Struck,
            _ => Reason::NeverAlone,
        })
    }
}

fn rated_hands(setup: &Setup, solution: &Solution) -> Vec<RatedHand> {
    let mut hands = Vec::new();
    for ((cards, dealt), (_, chances)) in setup.hands_of(0).into_iter().zip(&solution.hands) {
        let win_rate = chances[Outcome::Won as usize];
        let black_rate = win_rate + chances[Outcome::Shared as usize];
        hands.push(RatedHand { cards, dealt, win_rate, black_rate });
    }
    hands
}
