//! What a run of races counts.

use super::cards::Cards;
use super::game::Race;
use super::gate::Outcome;
use super::setup::Setup;
use crate::base::stats::interval::Interval;
use crate::games::engine;

/// Games by outcome, in the order of [`Outcome::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcomes(pub [u64; 4]);

impl Outcomes {
    pub fn games(self) -> u64 {
        self.0.iter().sum()
    }

    pub fn won(self) -> u64 {
        self.0[Outcome::Won as usize]
    }

    /// The games that ended with a black token.
    pub fn black(self) -> u64 {
        self.won() + self.0[Outcome::Shared as usize]
    }

    pub fn win_interval(self) -> Option<Interval> {
        Interval::wilson(self.won(), self.games())
    }

    pub fn add(&mut self, other: Self) {
        for (count, more) in self.0.iter_mut().zip(other.0) {
            *count += more;
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub seats: Vec<Outcomes>,
    /// Seat 1's outcomes, by the [`Cards::rank`] of its hand.
    pub hands: Vec<Outcomes>,
    /// Seat 1's outcomes by its hand and then seat 2's. It is empty unless they were asked for.
    pub matchups: Vec<Outcomes>,
    each_hand: bool,
}

impl Tally {
    /// Half the width of the widest interval among the headlines.
    pub fn margin(&self) -> Option<f64> {
        self.headlines().filter_map(|row| row.win_interval()).map(Interval::half_width).reduce(f64::max)
    }

    pub fn new(setup: &Setup, with_matchups: bool) -> Self {
        let hands = Cards::hand_count(setup.length);
        let zeros = |count| vec![Outcomes::default(); count];
        Self {
            seats: zeros(setup.players()),
            hands: zeros(hands),
            matchups: zeros(if with_matchups { hands * hands } else { 0 }),
            each_hand: setup.each_hand,
        }
    }

    pub fn record(&mut self, race: &Race) {
        for (seat, outcomes) in self.seats.iter_mut().enumerate() {
            outcomes.0[race.outcome(seat) as usize] += 1;
        }
        let hand = race.hands[0].rank();
        let outcome = race.outcome(0) as usize;
        self.hands[hand].0[outcome] += 1;
        if let Some(matchup) = self.matchups.get_mut(hand * self.hands.len() + race.hands[1].rank()) {
            matchup.0[outcome] += 1;
        }
    }

    pub fn matchup(&self, hand: Cards, opponent: Cards) -> Outcomes {
        self.matchups[hand.rank() * self.hands.len() + opponent.rank()]
    }

    /// The rows whose win rate must reach the precision: every hand under `--each-hand`, and otherwise seat 1.
    fn headlines(&self) -> impl Iterator<Item = &Outcomes> {
        let rows = if self.each_hand { &self.hands[..] } else { &self.seats[..1] };
        rows.iter().filter(|row| row.games() > 0)
    }
}

impl engine::Tally for Tally {
    fn merge(&mut self, other: Self) {
        let own = self.seats.iter_mut().chain(&mut self.hands).chain(&mut self.matchups);
        let more = other.seats.into_iter().chain(other.hands).chain(other.matchups);
        for (own, more) in own.zip(more) {
            own.add(more);
        }
    }

    fn finished(&self) -> u64 {
        self.headlines().next().map_or(0, |row| row.games())
    }

    fn to_lists(&self) -> engine::Lists {
        [&self.seats, &self.hands, &self.matchups]
            .map(|rows| rows.iter().flat_map(|row| row.0).collect())
            .into()
    }

    /// Matchups that this tally does not count are left out.
    fn add_lists(&mut self, lists: &[Vec<u64>], games: u64) -> Option<()> {
        let [seats, hands, matchups] = lists else { return None };
        let races = checked_sum(hands)?;
        // Under `--each-hand`, every game is played once for each hand.
        let fits = races == games || self.each_hand && races.is_multiple_of(games);
        if !fits {
            return None;
        }
        let players = self.seats.len() as u64;
        add_list(&mut self.seats, seats, races.checked_mul(players)?)?;
        add_list(&mut self.hands, hands, races)?;
        if !self.matchups.is_empty() {
            add_list(&mut self.matchups, matchups, races)?;
        }
        Some(())
    }
}

/// Adds four counts of `list` to each row. It gives `None` if they do not fit the rows or add up to `total`.
fn add_list(rows: &mut [Outcomes], list: &[u64], total: u64) -> Option<()> {
    if list.len() != 4 * rows.len() || checked_sum(list)? != total {
        return None;
    }
    for (row, &more) in rows.iter_mut().zip(list.as_chunks().0) {
        row.add(Outcomes(more));
    }
    Some(())
}

fn checked_sum(counts: &[u64]) -> Option<u64> {
    counts.iter().try_fold(0u64, |sum, &count| sum.checked_add(count))
}
