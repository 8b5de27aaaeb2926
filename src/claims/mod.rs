//! The rule sheets' claims, each with a verdict and its evidence.
