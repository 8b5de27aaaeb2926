//! What the program takes from its environment.

use rand::TryRng;

use crate::base::simd::Kernel;
use crate::present::fault::{Fault, fault, quoted};
use crate::present::lang::Lang;

/// A drawn seed is short enough to copy by hand, and for a spreadsheet to keep whole.
const DRAWN_SEEDS: u64 = 1_000_000_000;

pub fn draw_seed() -> Result<u64, Fault> {
    match rand::rngs::SysRng.try_next_u64() {
        Ok(drawn) => Ok(drawn % DRAWN_SEEDS),
        Err(error) => Err(fault!(
            "the system gives no random seed: {error}", "le système ne fournit pas de graine : {error}";
            "give one with --seed", "donnez-en une par --seed")),
    }
}

/// An empty variable counts as unset.
fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// Picks French or English, whichever the user lists first, and else English. It reads the variables as gettext does.
pub fn lang() -> Lang {
    let is_untranslated = |tag: &str| ["C", "POSIX"].contains(&tag);
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    let listed = match locale {
        Some(locale) if is_untranslated(&locale) => Some(locale),
        _ => variable("LANGUAGE").or(locale),
    };
    let tags: Vec<String> = match listed {
        Some(listed) => listed.split(':').map(String::from).collect(),
        None => sys_locale::get_locales().collect(),
    };
    let mut tags = tags.iter().take_while(|tag| !is_untranslated(tag));
    tags.find_map(|tag| Lang::from_tag(tag.split('@').next()?)).unwrap_or(Lang::En)
}

/// Reads the variable as rayon does: 0, or what is no number, leaves the choice to the program.
pub fn threads() -> Option<u64> {
    variable("RAYON_NUM_THREADS")?.parse().ok().filter(|&threads| threads > 0)
}

/// The instructions that the kernels may use. Of two limits, the lower holds.
pub fn kernel() -> Result<Kernel, Fault> {
    let cap = std::env::var_os("HASARD_SIMD").unwrap_or_default();
    let cap = cap.to_string_lossy();
    let kernel = match cap.trim().to_ascii_lowercase().as_str() {
        "" => Kernel::Vector,
        "avx2" => Kernel::UpToAvx2,
        "sse4.2" => Kernel::UpToSse42,
        _ => {
            let cap = quoted(&cap);
            return Err(fault!(
                "the environment variable HASARD_SIMD is {cap}",
                "la variable d'environnement HASARD_SIMD vaut {cap}";
                "set it to avx2 or sse4.2, or unset it to use the best that the CPU has",
                "donnez-lui la valeur avx2 ou sse4.2, ou retirez-la pour utiliser au mieux le processeur",
            ));
        }
    };
    let is_portable = std::env::var_os("HASARD_PORTABLE").is_some_and(|value| value == "1");
    Ok(if is_portable { Kernel::Portable } else { kernel })
}
