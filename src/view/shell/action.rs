//! What the player can ask for.

use bevy::prelude::*;

use crate::{
    engine::Rules,
    model::{
        GameId, Matchup, Route,
        save::{Motion, TextScale, Theme},
    },
    play::Intent,
};

/// What a control does when it is pressed.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Action {
    Back,
    /// Escape or the system's Back, which first drop whatever is half done.
    Escape,
    /// Back returns from there to here.
    Open(Route),
    /// Takes this screen's place on the way back.
    Replace(Route),
    /// Returns to the last of these screens, with the others as its way back.
    Revisit(Vec<Route>),
    /// Starts a game without asking what that gives up.
    StartOver(Matchup),
    /// Passed on to `play`.
    Play(Intent),
    /// Seeks in a review, by how far along its control a pointer was let go, from 0 to 1. Without
    /// a pointer it goes on a move, and from the end to the start.
    Scrub(Option<f32>),
    CopyLink(String),
    Share(String),
    /// The link of that game with a friend, after a message.
    SendMove(GameId),
    Paste,
    /// Removes that game with a friend.
    Remove(GameId),
    /// Starts a game for two, with the score at nothing.
    NewMatch(Rules),
    BackUp,
    /// Asks the platform for a backup, from a file or else from the clipboard.
    ReadBackup {
        from_file: bool,
    },
    /// Offers the save that the last restore replaced.
    UndoRestore,
    /// Replaces the save by the one on offer.
    Restore,
    ChooseRules(Rules),
    /// By its code.
    SetLanguage(Option<&'static str>),
    SetSound(bool),
    SetMotion(Motion),
    SetPreview(bool),
    SetTheme(Option<Theme>),
    SetTextSize(Option<TextScale>),
    ResetStats,
}
