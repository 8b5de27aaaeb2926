//! The four gates, the token that passes them, and how a race can end for it.

/// A token is white at first, and the aim is to end with it black.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Token {
    White,
    Black,
}

impl Token {
    pub(crate) const ALL: [Self; 2] = [Self::White, Self::Black];

    pub(crate) fn is_black(self) -> bool {
        self == Self::Black
    }

    pub(crate) fn name(self) -> &'static str {
        if self.is_black() { "black" } else { "white" }
    }

    pub(crate) fn symbol(self) -> char {
        if self.is_black() { '●' } else { '○' }
    }

    pub(crate) fn flipped(self) -> Self {
        if self.is_black() { Self::White } else { Self::Black }
    }
}

/// A card. `X` flips the token, `H` tosses it, and `CX` behind a black token turns an opponent's card into `X`.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Gate {
    X,
    H,
    CX,
    I,
}

impl Gate {
    /// In the order in which a hand is written.
    pub(crate) const ALL: [Self; 4] = [Self::X, Self::H, Self::CX, Self::I];

    pub(crate) fn name(self) -> &'static str {
        ["X", "H", "cX", "I"][self as usize]
    }

    /// The token after this gate. Only `H` tosses the coin.
    pub(crate) fn pass(self, token: Token, coin: impl FnOnce() -> Token) -> Token {
        match self {
            Self::X => token.flipped(),
            Self::H => coin(),
            Self::CX | Self::I => token,
        }
    }
}

/// Gates as a hand is written: `X X H cX`.
pub fn spelled(gates: impl IntoIterator<Item = Gate>) -> String {
    gates.into_iter().map(Gate::name).collect::<Vec<_>>().join(" ")
}

/// How a race ended for one seat: its token black alone, black with others, white beside a black, or all white.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Shared,
    Lost,
    Nobody,
}

impl Outcome {
    pub(crate) const ALL: [Self; 4] = [Self::Won, Self::Shared, Self::Lost, Self::Nobody];

    pub(crate) fn new(own_is_black: bool, another_is_black: bool) -> Self {
        match (own_is_black, another_is_black) {
            (true, false) => Self::Won,
            (true, true) => Self::Shared,
            (false, true) => Self::Lost,
            (false, false) => Self::Nobody,
        }
    }

    /// The outcome of `seat`, given every seat's last token.
    pub(crate) fn of(seat: usize, tokens: &[Token]) -> Self {
        let another = tokens.iter().enumerate().any(|(other, token)| other != seat && token.is_black());
        Self::new(tokens[seat].is_black(), another)
    }

    pub(crate) fn name(self) -> &'static str {
        ["won", "shared", "lost", "nobody"][self as usize]
    }
}
