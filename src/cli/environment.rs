//! What the program takes from its environment.

use crate::base::simd::Kernel;
use crate::present::lang::Lang;

/// French on a French system, English on any other.
pub fn lang() -> Lang {
    sys_locale::get_locale().and_then(|tag| Lang::from_tag(&tag)).unwrap_or(Lang::En)
}

pub fn kernel() -> Kernel {
    let is_portable = std::env::var_os("HASARD_PORTABLE").is_some_and(|value| value == "1");
    if is_portable { Kernel::Portable } else { Kernel::Vector }
}
