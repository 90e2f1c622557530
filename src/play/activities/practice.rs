//! A game against the bot from any position. It never counts, and moves can be taken back.

use bevy::prelude::*;

use crate::{
    model::{Record, Route},
    play::{
        Address, Ending, Hints, Table, Turns,
        bot::{Bot, BotStyle},
        destination::Destination,
    },
};

#[derive(Component)]
pub struct Practice;

pub fn open(record: Record, start_ply: usize) -> Destination {
    let table = Table::new(Record { practice: true, ..record.unsaved() }, start_ply, Turns::BySeat);
    Destination::activity(route(&table), (Practice, table, Bot::new(BotStyle::Seated), Hints::default()))
}

fn route(table: &Table) -> Route {
    Route::Practice(table.record.unsaved(), table.start_ply)
}

/// The address holds the moves, so that a reload comes back to them.
pub fn follow(practice: Single<(&Table, &mut Address), (With<Practice>, Changed<Table>)>) {
    let (table, mut address) = practice.into_inner();
    address.set_if_neq(Address(route(table)));
}

pub fn detect_win(mut table: Single<&mut Table, With<Practice>>) {
    if let Some(outcome) = table.new_outcome() {
        table.end(Ending::Over(outcome));
    }
}
