//! Decides which of two tabs has the later setting or study.
//!
//! Games only grow, so the longer game is the later. A setting can go back and forth, so the save counts the
//! changes to each: a setting under its field's name, and a study under the name of its rules.

use serde_json::{Map, Value};

use super::{SaveData, Setting, Settings, count_up};
use crate::engine::Rules;

impl SaveData {
    /// Changes a setting.
    pub fn set(&mut self, setting: Setting) {
        let before = fields(&self.settings);
        self.settings.set(setting);
        let after = fields(&self.settings);
        if let Some(name) =
            before.keys().chain(after.keys()).find(|&name| before.get(name) != after.get(name))
        {
            self.revise(name);
        }
    }

    pub(super) fn revise(&mut self, name: &str) {
        count_up(self.revisions.get_mut(name.into()));
    }

    /// Takes each setting and study that `known` has changed more often.
    pub(super) fn merge_revisions(&mut self, known: &Self) {
        for (name, &count) in known.revisions.iter() {
            if count <= self.revisions.get(name.clone()) {
                continue;
            }
            *self.revisions.get_mut(name.clone()) = count;
            if let Ok(rules) = name.parse::<Rules>() {
                self.put_study(rules, &known.study(rules));
            } else {
                let mut settings = fields(&self.settings);
                settings.remove(name);
                settings.extend(fields(&known.settings).remove_entry(name));
                self.settings =
                    serde_json::from_value(settings.into()).expect("each field is from a `Settings`");
            }
        }
    }
}

fn fields(settings: &Settings) -> Map<String, Value> {
    serde_json::to_value(settings).and_then(serde_json::from_value).expect("`Settings` is a plain struct")
}
