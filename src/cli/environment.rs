//! What the program takes from its environment.

use crate::base::simd::Kernel;
use crate::present::lang::Lang;

fn variable(name: &str) -> Option<String> {
    std::env::var(name).ok().filter(|value| !value.is_empty())
}

/// French or English, whichever the user lists first, and else English. The variables are gettext's.
pub fn lang() -> Lang {
    let is_plain = |tag: &str| ["C", "POSIX"].contains(&tag);
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    let listed = variable("LANGUAGE").filter(|_| !locale.as_deref().is_some_and(is_plain)).or(locale);
    let tags: Vec<String> = match listed {
        Some(listed) => listed.split(':').map(String::from).collect(),
        None => sys_locale::get_locales().collect(),
    };
    let mut tags = tags.iter().take_while(|tag| !is_plain(tag));
    tags.find_map(|tag| Lang::from_tag(tag.split('@').next()?)).unwrap_or(Lang::En)
}

/// As rayon reads it: 0, or what is no number, leaves the choice to the program.
pub fn threads() -> Option<u64> {
    variable("RAYON_NUM_THREADS")?.parse().ok().filter(|&threads| threads > 0)
}

pub fn kernel() -> Kernel {
    let is_portable = std::env::var_os("HASARD_PORTABLE").is_some_and(|value| value == "1");
    if is_portable { Kernel::Portable } else { Kernel::Vector }
}
