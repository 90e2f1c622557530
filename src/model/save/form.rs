//! The player's last games against the bot in each rule set, for longer than the history keeps them.

use serde::{Deserialize, Serialize};

use super::{SaveData, limits::FORM_KEPT, room::keep_last};
use crate::{
    engine::{
        Rank, Rules,
        coach::{Share, Skill},
    },
    model::{GameId, Record, Seat, Strength},
};

/// What is kept of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Played {
    game: GameId,
    /// The opponent's rank, unless it was a level.
    pub rank: Option<u8>,
    /// The threats blocked, and those met.
    threats: [u8; 2],
    /// The short wins taken, and those had.
    wins: [u8; 2],
}

impl Played {
    pub fn of(record: &Record, skill: Skill) -> Self {
        let rank = if let Seat::Bot(Strength::Rank(rank)) = record.opponent { Some(rank) } else { None };
        let [threats, wins] = [skill.threats, skill.wins].map(|share| [share.used as u8, share.of as u8]);
        Self { game: record.id, rank, threats, wins }
    }

    pub fn skill(&self) -> Skill {
        let [threats, wins] =
            [self.threats, self.wins].map(|[used, of]| Share { used: used.into(), of: of.into() });
        Skill { threats, wins }
    }

    pub(super) fn is_possible(&self) -> bool {
        self.threats.is_sorted() && self.wins.is_sorted() && (1..=Rank::TOP).contains(&self.rank.unwrap_or(1))
    }
}

impl SaveData {
    /// The games of the history that belong in the form and are not there yet, oldest first.
    pub fn games_not_in_form(&self) -> impl Iterator<Item = &Record> {
        self.history.iter().rev().filter(|record| {
            let mut kept = self.form.find(record.game.rules()).into_iter().flatten();
            matches!(record.opponent, Seat::Bot(_)) && !record.practice && kept.all(|it| it.game != record.id)
        })
    }

    /// The form, oldest first, with those further games for which `skill_in` knows the skill.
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
