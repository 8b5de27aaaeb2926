//! The two languages of text for people, and how each writes numbers.

/// A language for people. Tables and flag names never change with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lang {
    En,
    Fr,
}

/// Formats the English or the French wording, whichever `lang` asks for.
macro_rules! say {
    ($lang:expr, $en:literal, $fr:literal $($arguments:tt)*) => {
        match $lang {
            $crate::present::lang::Lang::En => format!($en $($arguments)*),
            $crate::present::lang::Lang::Fr => format!($fr $($arguments)*),
        }
    };
}

/// Formats both wordings into a [`Text`], for code that does not know who will read it.
macro_rules! text {
    ($en:literal, $fr:literal $($arguments:tt)*) => {
        $crate::present::lang::Text { en: format!($en $($arguments)*), fr: format!($fr $($arguments)*) }
    };
}

pub(crate) use {say, text};

/// One message in both languages.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "lab", derive(serde::Serialize, serde::Deserialize))]
pub struct Text {
    pub en: String,
    pub fr: String,
}

impl Text {
    /// Calls `write` once for each language.
    pub fn with(write: impl Fn(Lang) -> String) -> Self {
        Self { en: write(Lang::En), fr: write(Lang::Fr) }
    }

    pub fn get(&self, lang: Lang) -> &str {
        lang.pick(&self.en, &self.fr)
    }
}

impl Lang {
    /// Reads `fr`, `fr-CA` or `fr_FR.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        match tag.trim().to_lowercase().split(['-', '_', '.']).next()? {
            "en" | "english" | "anglais" => Some(Self::En),
            "fr" | "french" | "français" | "francais" => Some(Self::Fr),
            _ => None,
        }
    }

    pub fn pick<T>(self, en: T, fr: T) -> T {
        match self {
            Self::En => en,
            Self::Fr => fr,
        }
    }

    /// Writes `1,000,000` or `1 000 000`.
    pub fn count(self, count: u64) -> String {
        self.grouped(&count.to_string())
    }

    /// Writes a count and its noun, which is given as (singular, plural). French keeps the singular for zero.
    pub fn counted(self, count: u64, en: (&str, &str), fr: (&str, &str)) -> String {
        let (one, many) = self.pick(en, fr);
        let singular = self.pick(count == 1, count <= 1);
        let joint = match self {
            // French says "un million de parties".
            Self::Fr if count > 0 && count.is_multiple_of(1_000_000) => " de ",
            _ => " ",
        };
        format!("{}{joint}{}", self.count(count), if singular { one } else { many })
    }

    pub fn games(self, count: u64) -> String {
        self.counted(count, ("game", "games"), ("partie", "parties"))
    }

    pub fn turns(self, count: u64) -> String {
        self.counted(count, ("turn", "turns"), ("lancer", "lancers"))
    }

    /// The unit of a difference of shares. French keeps the singular below two.
    pub fn points_unit(self, share: f64) -> &'static str {
        self.pick("points", if share.abs() < 0.02 { "point" } else { "points" })
    }

    /// Writes `1,234.50` or `1 234,50`.
    pub fn decimal(self, value: f64, decimals: usize) -> String {
        let plain = format!("{:.decimals$}", value.abs());
        let rounds_to_zero = !plain.contains(|c| ('1'..='9').contains(&c));
        let sign = if value < 0.0 && !rounds_to_zero { "-" } else { "" };
        match plain.split_once('.') {
            Some((whole, rest)) => format!("{sign}{}{}{rest}", self.grouped(whole), self.pick('.', ',')),
            None => format!("{sign}{}", self.grouped(&plain)),
        }
    }

    /// Writes a decimal, or `1.23e15` where it has more digits than anyone would read.
    pub fn figure(self, value: f64, decimals: usize) -> String {
        if value.abs() < 1e12 { self.decimal(value, decimals) } else { self.scientific(value) }
    }

    pub fn scientific(self, value: f64) -> String {
        format!("{value:.2e}").replace('.', self.pick(".", ","))
    }

    /// Writes a share of 1 as `12.5%` or `12,5 %`.
    pub fn percent(self, share: f64, decimals: usize) -> String {
        self.decimal(share * 100.0, decimals) + self.pick("%", "\u{202f}%")
    }

    /// Writes a percentage with enough decimals that neither a rare event nor a near-certain one rounds away.
    pub fn chance(self, share: f64) -> String {
        if share > 0.0 && share < 1e-12 {
            return self.scientific(share);
        }
        let points_from_certain = share.min(1.0 - share) * 100.0;
        let decimals =
            if points_from_certain > 0.0 { decimals_to_show(points_from_certain).clamp(1, 12) } else { 0 };
        self.percent(share, decimals)
    }

    /// Writes `a, b and c`.
    pub fn list(self, items: &[impl AsRef<str>]) -> String {
        joined(items, self.pick(" and ", " et "))
    }

    /// Writes `a, b or c`.
    pub fn either(self, items: &[impl AsRef<str>]) -> String {
        joined(items, self.pick(" or ", " ou "))
    }

    /// Separates the thousands.
    fn grouped(self, digits: &str) -> String {
        let mut grouped = String::new();
        for (index, digit) in digits.chars().enumerate() {
            if index > 0 && (digits.len() - index).is_multiple_of(3) {
                grouped.push(self.pick(',', '\u{202f}'));
            }
            grouped.push(digit);
        }
        grouped
    }
}

/// Counts the decimals that show two significant digits of `margin`.
pub fn decimals_to_show(margin: f64) -> usize {
    if margin > 0.0 { (1.0 - libm::log10(margin).floor()).clamp(0.0, 15.0) as usize } else { 2 }
}

pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    let Some(initial) = letters.next() else { return String::new() };
    initial.to_uppercase().chain(letters).collect()
}

fn joined(items: &[impl AsRef<str>], last_joint: &str) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{}{last_joint}{last}", rest.join(", ")),
        _ => items.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_writes_numbers_its_own_way() {
        assert_eq!(Lang::En.decimal(-1234.5, 2), "-1,234.50");
        assert_eq!(Lang::Fr.decimal(1234.5, 1), "1\u{202f}234,5");
        assert_eq!(Lang::En.decimal(-0.0001, 2), "0.00");
        assert_eq!([Lang::En.games(0), Lang::Fr.games(0)], ["0 games", "0 partie"]);
    }

    #[test]
    fn a_chance_never_rounds_to_never_or_always() {
        assert_eq!(Lang::En.chance(0.0000204), "0.0020%");
        assert_eq!(Lang::En.chance(0.99998), "99.9980%");
        assert_eq!(Lang::En.chance(1.0), "100%");
    }
}
