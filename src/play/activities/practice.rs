//! A game against the bot from any position. It never counts, and moves can be taken back.

use bevy::prelude::*;

use crate::{
    model::{Record, Route},
    play::{
        Address, Ending, Hints, PlaySystems, Table, Turns,
        bot::{Bot, BotStyle},
        destination::Destination,
    },
};

#[derive(Component)]
pub struct Practice;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, detect_win.in_set(PlaySystems::DetectWin));
}

pub fn open(record: Record, start_ply: usize) -> Destination {
    let table = Table::new(Record { practice: true, ..record.unsaved() }, start_ply, Turns::BySeat);
    Destination::activity(route(&table), (Practice, table, Bot::new(BotStyle::Seated), Hints::default()))
}

fn route(table: &Table) -> Route {
    Route::Practice(table.record.unsaved(), table.start_ply)
}

fn detect_win(practice: Single<(&mut Table, &mut Address), With<Practice>>) {
    let (mut table, mut address) = practice.into_inner();
    let outcome = table.position().outcome();
    table.end(outcome.map(Ending::Over));
    address.set_if_neq(Address(route(&table)));
}
