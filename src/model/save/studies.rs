//! The player's own study of each rule set. A study opened from a link or a review never replaces it.

use super::SaveData;
use crate::{engine::Rules, model::Route};

impl SaveData {
    /// The study of those rules, where it was left.
    pub fn study(&self, rules: Rules) -> Route {
        let kept = self.studies.find(rules).and_then(|address| address.parse().ok());
        kept.filter(|route| matches!(route, Route::Review(..))).unwrap_or(Route::study(rules))
    }

    /// Whether that route shows the player's own study, at any of its moves.
    pub fn is_own_study(&self, route: &Route) -> bool {
        matches!(route, Route::Review(_, line, _) if is_same_line(route, &self.study(line.rules())))
    }

    /// Whether to save `after` as the player's study, when they have come to it from `before`. True if
    /// `before` was their own study, or if they had none and have now changed the board.
    pub fn follows_study(&self, before: &Route, after: &Route) -> bool {
        let Route::Review(_, line, _) = after else { return false };
        let is_first = self.studies.find(line.rules()).is_none() && !is_same_line(before, after);
        self.is_own_study(before) || is_first
    }

    /// Keeps `after` as the player's study, if [`Self::follows_study`] allows that.
    pub fn change_study(&mut self, before: &Route, after: &Route) {
        if let Route::Review(_, line, _) = after
            && self.follows_study(before, after)
        {
            self.put_study(line.rules(), after);
            self.revise(line.rules().name());
        }
    }

    pub(super) fn put_study(&mut self, rules: Rules, route: &Route) {
        if *route == Route::study(rules) {
            self.studies.reset(rules);
        } else {
            *self.studies.get_mut(rules) = route.to_string();
        }
    }
}

fn is_same_line(one: &Route, other: &Route) -> bool {
    match (one, other) {
        (Route::Review(record, line, _), Route::Review(other_record, other_line, _)) => {
            record == other_record && line == other_line
        }
        _ => false,
    }
}
