//! The exact distribution of turns, as far as a turn cap lets a run see it.

/// A sum of chances this close to a percentile's level has reached it.
const ROUNDING: f64 = 1e-12;
/// Once less than this chance is left to end, the table `chances` is complete.
const LEFT_AT_THE_END: f64 = 1e-6;

/// How far a distribution of turns must go, unless the cap comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Percentiles,
    /// It goes as far as [`Turns::end`].
    End,
}

impl Reach {
    pub(super) fn is_met(self, chances: &[f64], ends: f64) -> bool {
        percentile(chances, ends, 99).is_some() && (self == Self::Percentiles || end(chances, ends).is_some())
    }
}

#[derive(Clone, Debug)]
pub struct Turns {
    /// The chance of ending after exactly 0, 1, 2, … turns.
    pub chances: Vec<f64>,
    /// The chance of ending at all.
    pub ends: f64,
    /// What the cap leaves, where it cuts off enough games to matter.
    pub cut: Option<Cut>,
}

#[derive(Clone, Copy, Debug)]
pub struct Cut {
    /// The chance that a game would end, but only after the cap.
    pub late: f64,
    /// The mean turns of the games that end within the cap, if any can.
    pub mean: Option<f64>,
}

impl Turns {
    /// The fewest turns that suffice for `percent` in a hundred of the games that end, up to 99.
    /// `None` means more than the cap.
    pub fn percentile(&self, percent: u32) -> Option<u32> {
        percentile(&self.chances, self.ends, percent)
    }

    /// The fewest turns after which less than one game in a million is left to end, or else the cap.
    pub fn end(&self, cap: u32) -> u32 {
        end(&self.chances, self.ends).unwrap_or(cap).clamp(1, cap)
    }

    /// Under a cut, the standard deviation of the games that end within the cap.
    pub fn sd_within_cap(&self) -> Option<f64> {
        let mean = self.cut?.mean?;
        let within = self.chances.iter().sum::<f64>();
        let square = |(turns, chance): (usize, &f64)| (turns as f64 - mean) * (turns as f64 - mean) * chance;
        Some((self.chances.iter().enumerate().map(square).sum::<f64>() / within).sqrt())
    }
}

fn end(chances: &[f64], ends: f64) -> Option<u32> {
    let mut so_far = 0.0;
    let turns = chances.iter().position(|chance| {
        so_far += chance;
        ends - so_far < LEFT_AT_THE_END
    });
    turns.map(|turns| turns as u32)
}

fn percentile(chances: &[f64], ends: f64, percent: u32) -> Option<u32> {
    let needed = (f64::from(percent) / 100.0 - ROUNDING) * ends;
    let mut so_far = 0.0;
    let turns = chances.iter().position(|chance| {
        so_far += chance;
        so_far > needed
    });
    turns.map(|turns| turns as u32)
}

impl Cut {
    /// `chances` go up to the cap. Gives `None` where the cap changes neither the share that ends nor its `mean`.
    pub(super) fn new(chances: &[f64], ends: f64, mean: f64) -> Option<Self> {
        let within: f64 = chances.iter().sum();
        let turns: f64 = chances.iter().enumerate().map(|(turns, chance)| turns as f64 * chance).sum();
        let cut = Self { late: (ends - within).max(0.0), mean: (within > 0.0).then(|| turns / within) };
        let is_slight = cut.late < 1e-9 && cut.mean.is_some_and(|cut| cut > mean * (1.0 - 1e-7));
        (!is_slight).then_some(cut)
    }
}
