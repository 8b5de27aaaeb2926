//! A question from the page's script. `web/script/program.js` lists them.

use serde_json::Value;

use super::settings::Settings;
use crate::present::lang::Lang;

pub struct Question(pub Value);

impl Question {
    pub fn new(json: &[u8]) -> Self {
        Self(serde_json::from_slice(json).unwrap_or_default())
    }

    pub fn text(&self, key: &str) -> &str {
        self.0[key].as_str().unwrap_or("")
    }

    pub fn number(&self, key: &str) -> Option<u64> {
        self.0[key].as_u64()
    }

    pub fn settings(&self) -> Settings {
        Settings(
            list(&self.0["settings"])
                .filter_map(pair)
                .map(|(name, value)| (name.into(), value.into()))
                .collect(),
        )
    }

    pub fn edit(&self) -> Option<(&str, &str)> {
        pair(&self.0["edit"])
    }

    /// The first of the browser's languages that the program speaks.
    pub fn lang(&self) -> Lang {
        list(&self.0["languages"]).find_map(|tag| Lang::from_tag(tag.as_str()?)).unwrap_or(Lang::En)
    }
}

pub fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn pair(value: &Value) -> Option<(&str, &str)> {
    value[0].as_str().zip(value[1].as_str())
}
