//! What a finished game counts for.

use super::{Earned, SaveData, Setting};
use crate::{
    engine::{Outcome, Side},
    model::{GameId, Record, Seat, Stakes, Strength},
};

impl SaveData {
    /// What that game has earned, while its result is unseen.
    pub fn earned_by(&self, id: GameId) -> Option<Earned> {
        self.earned.iter().find(|&&(game, _)| game == id).map(|&(_, earned)| earned)
    }

    /// Notes that the player has seen that game's result.
    pub fn note_seen(&mut self, id: GameId) {
        self.unseen.retain(|&game| game != id);
        self.earned.retain(|&(game, _)| game != id);
    }

    /// Takes the run on from a board of Deep space that `is_won`, and otherwise ends it.
    pub(super) fn note_run(&mut self, record: &Record, is_won: bool) {
        if let Stakes::Deep(depth) = record.stakes {
            self.runs.get_mut(record.game.rules()).note_board(depth, is_won);
        }
    }

    /// Sees to it that giving a game up gains nothing: it ends a run, and a rank deals the same board again.
    pub(super) fn count_given_up(&mut self, record: &Record) {
        self.note_run(record, false);
        if record.is_dealt() && record.stakes == Stakes::Usual {
            // After a hint the same board would be the easier one.
            let board = (!record.practice).then(|| record.game.truncated(0).to_string());
            self.ranks.get_mut(record.game.rules()).given_up_board = board;
        }
    }

    fn adjust_help(&mut self, record: &Record, outcome: Outcome) {
        let (rules, Outcome::Won(side)) = (record.game.rules(), outcome) else { return };
        let help = self.help(rules).after_win_of(record.starter.colour_of(side));
        if help != self.help(rules) && !record.practice {
            self.set(Setting::Help(rules, help));
        }
    }

    /// Adds a finished game to the stats, the rank, the run or the score that it belongs to.
    pub(super) fn count(&mut self, record: &Record, outcome: Outcome) -> Option<Earned> {
        let rules = record.game.rules();
        let result = record.result_of(outcome);
        self.note_run(record, result.is_gt() && !record.practice);
        match record.opponent {
            _ if record.stakes != Stakes::Usual => None,
            Seat::Bot(Strength::Level(_)) if record.practice => None,
            Seat::Bot(Strength::Level(level)) => {
                // Create the ranking: stats without one would be taken for a save from before there were
                // ranks.
                self.ranks.get_mut(rules);
                let tally = self.stats.get_mut(rules).get_mut(level);
                tally.add(result);
                result.is_gt().then_some(Earned::Wins(tally.wins))
            }
            Seat::Bot(Strength::Rank(rank)) => {
                let ranking = self.ranks.get_mut(rules);
                ranking.given_up_board = None;
                ranking.note_start(rank, record.player == Side::First);
                if record.practice { None } else { Some(ranking.note_result(rank, result)) }
            }
            Seat::Local => {
                *self.scores.get_mut(rules) = self.scores.get(rules).after(record);
                self.adjust_help(record, outcome);
                None
            }
            Seat::Distant => {
                self.count_with_friend(record, result);
                None
            }
        }
    }
}
