//! What a finished game has brought the player.

use bevy::prelude::*;

use super::{EngineTask, EngineTasks, PlaySystems, Session};
use crate::{
    engine::{Level, Outcome, coach},
    model::{Record, Seat, Strength, save::SaveData},
};

/// One true thing to say under the result.
pub enum Earned {
    /// `is_record` says that the player has never stood higher.
    Rank {
        before: u8,
        now: u8,
        is_record: bool,
    },
    FirstWin(Level),
    Flawless,
    /// The number of wins over that level, this one included.
    AnotherWin(Level, u32),
    /// The solver is looking for a mistake. If it finds one, the other fact stands.
    Checking(EngineTask<bool>, Box<Self>),
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, collect_check.in_set(PlaySystems::Choose));
}

impl Earned {
    /// From the save as it was before the game was counted, and as it is now.
    pub(super) fn by(
        record: &Record,
        before: &SaveData,
        now: &SaveData,
        tasks: &EngineTasks,
    ) -> Option<Self> {
        let (rules, side, game) = (record.game.rules(), record.player, record.game.clone());
        let has_won = game.position().outcome() == Some(Outcome::Won(side));
        let unless_flawless = |fact| {
            let task = tasks.spawn(|solver| async move { coach::is_flawless(&solver, &game, side).await });
            Self::Checking(task, Box::new(fact))
        };
        match record.opponent {
            _ if record.practice || before.history.iter().any(|counted| counted.id == record.id) => None,
            Seat::Bot(Strength::Rank(_)) => {
                let (before, now) = (before.ranking(rules), now.ranking(rules));
                let fact =
                    Self::Rank { before: before.rank, now: now.rank, is_record: now.best > before.best };
                Some(if has_won && now.rank == before.rank { unless_flawless(fact) } else { fact })
            }
            Seat::Bot(Strength::Level(level)) if has_won => Some(match now.tally(rules, level).wins {
                1 => Self::FirstWin(level),
                wins => unless_flawless(Self::AnotherWin(level, wins)),
            }),
            _ => None,
        }
    }
}

fn collect_check(mut session: If<ResMut<Session>>) {
    if let Some(Earned::Checking(task, otherwise)) = &mut session.earned
        && let Some(&is_flawless) = task.poll()
    {
        let otherwise = std::mem::replace(&mut **otherwise, Earned::Flawless);
        session.earned = Some(if is_flawless { Earned::Flawless } else { otherwise });
    }
}
