//! The player's form: a summary of their last games against the bot in each rule set. It reaches further back
//! than the history does.

use super::{Played, SaveData, limits::FORM_KEPT, room::keep_last};
use crate::{
    engine::{Rules, coach::Skill},
    model::{Record, Seat},
};

impl SaveData {
    /// The games of the history that belong in the form and are not there yet, oldest first.
    pub fn games_not_in_form(&self) -> impl Iterator<Item = &Record> {
        self.history.iter().rev().filter(|record| {
            let mut kept = self.form.find(record.game.rules()).into_iter().flatten();
            let counts = matches!(record.opponent, Seat::Bot(_)) && record.is_owners() && !record.practice;
            counts && kept.all(|it| it.game != record.id)
        })
    }

    /// The saved form, oldest first, followed by the games not yet in it whose skill `skill_in` knows.
    pub fn form(&self, rules: Rules, skill_in: impl Fn(&Record) -> Option<Skill>) -> Vec<Played> {
        let further = self.games_not_in_form().filter(|record| record.game.rules() == rules);
        let mut form = self.form.get(rules);
        form.extend(further.filter_map(|record| Some(Played::of(record, skill_in(record)?))));
        keep_last(&mut form, FORM_KEPT);
        form
    }

    pub fn keep_form(&mut self, skill_in: impl Fn(&Record) -> Option<Skill>) {
        for &rules in Rules::ALL {
            let form = self.form(rules, &skill_in);
            if !form.is_empty() {
                *self.form.get_mut(rules) = form;
            }
        }
    }
}
