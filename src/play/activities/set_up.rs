//! A board being set up. It never touches the save.

use bevy::prelude::*;

use crate::{
    engine::{Game, Position, Target},
    model::{Colour, Record, Route, Setup},
    play::{Address, Table, Turns, destination::Destination},
};

#[derive(Component)]
pub struct SetUp {
    pub board: Setup,
    /// What a tap puts down. `None` takes a piece off.
    pub brush: Option<Colour>,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Paint(Target),
    ChooseBrush(Option<Colour>),
    ChooseMover(Colour),
    Clear,
}

/// The pieces need not form a legal position, so they live in [`SetUp`] and the table's game stays empty.
pub fn open(board: Setup) -> Destination {
    let table = Table::new(Record::from_moves(Game::new(board.rules())), 0, Turns::Editing);
    Destination::activity(Route::SetUp(board), (SetUp { board, brush: Some(Colour::Orange) }, table))
}

pub fn edit(mut edits: MessageReader<Edit>, set_up: Single<(&mut SetUp, &mut Address)>) {
    let (mut set_up, mut address) = set_up.into_inner();
    for &edit in edits.read() {
        match edit {
            Edit::Paint(target) => set_up.board = set_up.board.painted(target, set_up.brush),
            Edit::ChooseBrush(brush) => set_up.brush = brush,
            Edit::ChooseMover(mover) => set_up.board.mover = mover,
            Edit::Clear => {
                set_up.board = Setup::of(Position::start(set_up.board.rules()), Colour::Orange);
                set_up.brush = Some(Colour::Orange);
            }
        }
        address.0 = Route::SetUp(set_up.board);
    }
}
