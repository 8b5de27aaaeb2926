//! The two points on which players may read the sheet's rebounds another way.

/// What a pawn does where the next point is off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum EdgeRule {
    /// It rebounds at an angle, as in the sheet's examples.
    #[default]
    Mirror,
    /// It turns straight back.
    Back,
    /// Its move ends there.
    Stop,
}

impl EdgeRule {
    /// All three, the default first.
    pub const ALL: [Self; 3] = [Self::Mirror, Self::Back, Self::Stop];

    /// The name, as flags and tables spell it.
    pub fn name(self) -> &'static str {
        ["mirror", "back", "stop"][self as usize]
    }
}

/// What a pawn does where the next point holds a corner, an obstacle or a pawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BlockedRule {
    /// It turns straight back, as in the sheet's examples.
    #[default]
    Back,
    /// It stays if it has made no step yet, and turns straight back later in its move.
    Stay,
    /// Its move ends there.
    Stop,
}

impl BlockedRule {
    /// All three, the default first.
    pub const ALL: [Self; 3] = [Self::Back, Self::Stay, Self::Stop];

    /// The name, as flags and tables spell it.
    pub fn name(self) -> &'static str {
        ["back", "stay", "stop"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct HouseRules {
    pub edge: EdgeRule,
    pub blocked: BlockedRule,
}

impl HouseRules {
    /// All nine, the default first and `edge` changing slowest.
    pub fn all() -> [Self; 9] {
        std::array::from_fn(|n| Self { edge: EdgeRule::ALL[n / 3], blocked: BlockedRule::ALL[n % 3] })
    }
}
