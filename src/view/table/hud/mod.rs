//! The page around a table. An activity's screen fills in a [`HudContent`], and [`Hud::page`] builds the page.
//!
//! The page follows the board's playback, so it never gives away a result that the board has yet to show.

mod ahead;
mod demo;
mod page;
mod seats;

use bevy::{
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
};

use super::{Status, aim, hints};
use crate::{
    engine::{Cell, Move, Side, Verdict},
    model::{
        Seat,
        save::{SaveError, Score},
    },
    play::{
        Draft, Ending, Front, HintRequest, HintState, Hints, Intent, Mover, OnScreen, Save, Table, Turns,
        Viewing,
        activities::demo::{Demo, ShowLine},
    },
    view::{
        board::{BoardOverlay, Mark, Playback},
        input::InputState,
        page::{Block, Button},
        shared::delivery::LastDelivery,
        shell::Action,
        style::{Layout, Words},
    },
};

/// What an activity puts on its page. Whatever it leaves out is as in a game against the bot.
#[derive(Default)]
pub struct HudContent {
    /// The header's title, such as "Orbit · Puzzle 3".
    pub title: String,
    /// The header's icons, such as the one that copies a link.
    pub tools: Vec<Button>,
    /// What stands above the board in place of the players' cards, such as a review's strip.
    pub top: Option<Vec<Block>>,
    /// The games won, for the players' cards.
    pub score: Option<Score>,
    /// Marks to add to the board, such as the rings round a threat.
    pub marks: Vec<Mark>,
    /// Controls and marks in place of the usual ones, such as a review's verdicts.
    pub board: Option<BoardOverlay>,
    /// The pieces, if they are not those of the game, as on a board that is being set up.
    pub pieces: Option<Vec<(Cell, Side)>>,
    /// What to say while the board is at rest, in place of the result or of whose turn it is.
    pub status: Option<Status>,
    /// What to say while the board is turned ahead to the line among the marks.
    pub status_ahead: Option<Status>,
    /// A sentence for a newcomer, in place of the usual advice.
    pub tip: Option<String>,
    /// What a hint says in place of the coach's own words, as a lesson's tip.
    pub own_idea: Option<Status>,
    /// What a hint costs, if that is not the game's result.
    pub hint_warning: Option<String>,
    /// Whether the game's end is a win to celebrate.
    pub is_victory: bool,
    /// What stands under the status, such as the rank that a win has earned.
    pub below: Vec<Block>,
    /// Something that is wrong, such as that the game is not being saved.
    pub notice: Option<String>,
    /// The buttons. A slide or a question that waits to be finished shows its own instead.
    pub footer: Vec<Button>,
    /// The id of the control that the keyboard starts from, if that is not the primary button.
    pub focus: Option<String>,
    /// What Escape does in place of going back, once no slide, question or look ahead is left to drop.
    pub escape: Action,
}

#[derive(QueryData)]
struct InFront {
    table: &'static Table,
    hints: Option<&'static Hints>,
    demo: Option<&'static Demo>,
}

/// All that the page of an activity reads. A system that takes it runs only while an activity is on screen.
#[derive(SystemParam)]
pub struct Hud<'w, 's> {
    pub words: Res<'w, Words>,
    pub save: Res<'w, Save>,
    pub layout: Res<'w, Layout>,
    pub playback: Res<'w, Playback>,
    activity: Single<'w, 's, &'static Table, With<OnScreen>>,
    /// The same table, or that of a demo which has taken over the board.
    front: Single<'w, 's, InFront, With<Front>>,
    pub input_state: Res<'w, InputState>,
    delivery: Res<'w, LastDelivery>,
}

impl Hud<'_, '_> {
    /// The table of the activity on screen.
    pub fn table(&self) -> &Table {
        *self.activity
    }

    /// Whether a demo has taken over the board.
    pub fn is_in_demo(&self) -> bool {
        self.front.demo.is_some()
    }

    fn hint(&self) -> &HintState {
        self.front.hints.map_or(&HintState::None, |hints| &hints.state)
    }

    /// The last turn that was taken, while the board is still showing it being played.
    pub fn moving(&self) -> Option<Move> {
        let table = self.front.table;
        let is_moving = match table.viewing {
            _ if table.turns != Turns::BySeat => false,
            Viewing::BeforeLastMove => true,
            Viewing::Behind(_) => false,
            _ => self.playback.is_playing() && self.playback.ending().is_none(),
        };
        if is_moving { table.record.game.moves().last().copied() } else { None }
    }

    /// The activity's ending, once the board has come to it.
    pub fn ending(&self) -> Option<Ending> {
        if self.moving().is_some() { None } else { self.table().ending }
    }

    /// Whether the game has no move yet, and the player has not begun one.
    pub fn is_untouched(&self) -> bool {
        let table = self.table();
        let has_begun = table.entry.draft != Draft::Empty || aim::is_holding_move(table, &self.input_state);
        table.record.game.moves().is_empty() && !has_begun
    }

    /// The result with its cause, or else whose turn it is with `tip` or the usual advice.
    pub fn usual_status(&self, tip: Option<String>) -> Status {
        let (words, record) = (&self.words, &self.table().record);
        match self.playback.ending() {
            Some((outcome, lines)) => words.result(record, outcome, lines, self.playback.final_spin()),
            None => (words.about("turn", record, self.table().position().mover()), self.advice(tip)),
        }
    }

    /// The button that asks for a hint's idea, then for its move, and then to see what follows.
    pub fn hint_button(&self) -> Button {
        let table = self.table();
        match self.hint() {
            HintState::Idea(_) => Button::named(&self.words, "show-move", HintRequest::ShowMove),
            HintState::Move(hint) => {
                let line = ShowLine::new(table.record.game.clone(), &[hint.mv]);
                let keeps_hope = table.record.is_at_one_table() && hint.verdict < Verdict::Draw;
                hints::show_me(&self.words, if keeps_hope { ShowLine { longest: 1, ..line } } else { line })
            }
            state => {
                let can_ask = table.mover() == Mover::Player && matches!(state, HintState::None);
                Button::named(&self.words, "hint", HintRequest::Ask).enabled_if(can_ask)
            }
        }
    }

    /// A button with that id, which goes back to the player's last turn.
    pub fn take_back_button(&self, id: &str) -> Button {
        let is_at_rest = self.ending().is_some() || self.table().mover() == Mover::Player;
        Button::named(&self.words, id, Intent::TakeBack)
            .enabled_if(is_at_rest && self.table().last_turn().is_some())
    }

    /// The message of that id, if what happens here will not be saved.
    pub fn if_unsaved(&self, id: &str) -> Option<String> {
        match self.save.error() {
            None | Some(SaveError::SetAside(_)) => None,
            Some(_) => Some(self.words.get(id)),
        }
    }

    /// What the player can do next.
    fn advice(&self, tip: Option<String>) -> String {
        let (table, position) = (self.table(), self.table().position());
        let is_holding = aim::is_holding_move(table, &self.input_state);
        self.words.get(match table.entry.draft {
            _ if table.record.seat_to_move() != Seat::Local => return tip.unwrap_or_default(),
            Draft::Empty if !is_holding && let Some(tip) = tip => return tip,
            Draft::Lifted(_) => "advice-slide-to",
            _ if is_holding && self.save.data().settings.preview => "advice-let-go",
            Draft::Slid(_) => "advice-place-after-slide",
            Draft::Empty if position.moves().iter().any(|mv| mv.slide.is_some()) => "advice-slide-or-place",
            Draft::Empty if position.rules().grid().spins() => "advice-place",
            Draft::Empty => "advice-column",
        })
    }
}
