//! Where each rule set's study was left.

use super::SaveData;
use crate::{engine::Rules, model::Route};

impl SaveData {
    /// The study of those rules, where it was left.
    pub fn study(&self, rules: Rules) -> Route {
        let kept = self.studies.find(rules).and_then(|address| address.parse().ok());
        kept.filter(|route| matches!(route, Route::Review(..))).unwrap_or(Route::study(rules))
    }

    pub fn keep_study(&mut self, rules: Rules, route: &Route) {
        match *route == Route::study(rules) {
            true => self.studies.reset(rules),
            false => *self.studies.get_mut(rules) = route.to_string(),
        }
    }
}
