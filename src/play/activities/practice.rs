//! A game against the bot from any position. It never counts, and moves can be taken back.

use bevy::prelude::*;

use crate::{
    engine::{Game, Rank, Verdict},
    model::{Record, Route, Seat},
    play::{
        Address, Ending, EngineTask, EngineTasks, Hints, NotOpened, Table, Turns,
        bot::{Bot, BotStyle},
        destination::{Destination, Found},
    },
};

#[derive(Component, Clone, Copy, PartialEq)]
pub enum Practice {
    /// From a position of the player's own choice.
    Free,
    /// From a board that was sent as a link, and is proved to be a win.
    Challenge,
}

pub fn open(record: Record, start_ply: usize) -> Destination {
    Practice::Free.open(Table::new(Record { practice: true, ..record.unsaved() }, start_ply, Turns::BySeat))
}

/// Checks in the background that the game's first board can be won, and then plays it against the top rank.
pub fn check_challenge(game: Game, tasks: &EngineTasks) -> EngineTask<Found> {
    tasks.spawn(|solver| async move {
        if solver.verdict(game.position_at(0)).await <= Some(Verdict::Draw) {
            return Found::Nothing(NotOpened::NoWin);
        }
        let mut table = Table::exercise(game.truncated(0));
        table.record = Record { game, opponent: Seat::world(Rank::TOP), ..table.record };
        Practice::Challenge.open(table).into()
    })
}

impl Practice {
    fn open(self, table: Table) -> Destination {
        Destination::activity(self.route(&table), (self, table, Bot::new(BotStyle::Seated), Hints::default()))
    }

    fn route(self, table: &Table) -> Route {
        match self {
            Self::Free => Route::Practice(table.record.unsaved(), table.start_ply),
            Self::Challenge => Route::Challenge(table.record.game.clone()),
        }
    }
}

/// The address holds the moves, so that a reload comes back to them.
pub fn follow(practice: Single<(&Practice, &Table, &mut Address), Changed<Table>>) {
    let (practice, table, mut address) = practice.into_inner();
    address.set_if_neq(Address(practice.route(table)));
}

pub fn detect_win(mut table: Single<&mut Table, With<Practice>>) {
    if let Some(outcome) = table.new_outcome() {
        table.end(Ending::Over(outcome));
    }
}
