//! The page round a table at which turns are taken. It follows the playback, so it never spoils a result.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Status, ahead, aim, hints, moves, players::players};
use crate::{
    engine::{FINAL_SPINS, Move, Position},
    model::{
        Record, Route, Seat,
        save::{SaveError, Score},
    },
    play::{
        Draft, Ending, Front, HintRequest, HintState, Hints, Intent, Save, Table, activities::demo::ShowLine,
    },
    view::{
        board::{BoardOverlay, Mark, Playback, target_id},
        input::InputState,
        page::{Block, Button, Face, Page, Phase},
        shared::{delivery::LastDelivery, parts::header, phrases::central_target},
        shell::{Action, Navigate},
        style::{Layout, Role, Words},
    },
};

/// What an activity adds to the page.
#[derive(Default)]
pub struct HudContent {
    pub title: String,
    /// The header's icons, before the one for the rules.
    pub tools: Vec<Button>,
    /// What to say of the board at rest, in place of the result or of whose turn it is.
    pub status: Option<Status>,
    /// What to say while the board is turned ahead to the line among the marks.
    pub status_ahead: Option<Status>,
    /// A sentence for a newcomer, in place of the usual advice.
    pub tip: Option<String>,
    /// What a hint costs, where that is not the game's result.
    pub hint_warning: Option<String>,
    pub marks: Vec<Mark>,
    /// The buttons for when no slide or question waits to be finished.
    pub footer: Vec<Button>,
    pub score: Option<Score>,
    pub notice: Option<String>,
}

#[derive(SystemParam)]
pub struct Hud<'w, 's> {
    pub words: Res<'w, Words>,
    pub save: Res<'w, Save>,
    pub layout: Res<'w, Layout>,
    front: Single<'w, 's, (&'static Table, Option<&'static Hints>), With<Front>>,
    playback: Res<'w, Playback>,
    input_state: Res<'w, InputState>,
    delivery: Res<'w, LastDelivery>,
}

impl Hud<'_, '_> {
    pub fn table(&self) -> &Table {
        self.front.0
    }

    fn hint(&self) -> &HintState {
        self.front.1.map_or(&HintState::None, |hints| &hints.state)
    }

    /// The last move, while it is on its way.
    pub fn moving(&self) -> Option<Move> {
        let is_playing = self.playback.is_playing() && self.playback.ending().is_none();
        self.table()
            .record
            .game
            .moves()
            .last()
            .copied()
            .filter(|_| is_playing && self.table().behind == 0 || self.table().hides_last_move)
    }

    /// The ending, once the board has come to it.
    pub fn ending(&self) -> Option<Ending> {
        self.table().ending.filter(|_| self.moving().is_none())
    }

    /// The result with its cause, or else whose turn it is with `tip` or the usual advice.
    pub fn usual_status(&self, tip: Option<String>) -> Status {
        let (words, record) = (&self.words, &self.table().record);
        match self.playback.ending() {
            Some((outcome, lines)) => words.result(record, outcome, lines, self.playback.final_spin()),
            None => (words.about("turn", record, self.table().position().mover()), self.advice(tip)),
        }
    }

    pub fn hint_button(&self) -> Button {
        let table = self.table();
        if let HintState::Given(hint) = self.hint() {
            return hints::show_me(&self.words, ShowLine::new(table.record.game.clone(), &[hint.mv]));
        }
        let can_ask = table.awaits_player() && matches!(self.hint(), HintState::None);
        Button::named(&self.words, "hint", HintRequest::Ask).enabled_if(can_ask)
    }

    /// A button with that id, which goes back to the player's last turn.
    pub fn take_back_button(&self, id: &str) -> Button {
        let is_at_rest = self.ending().is_some() || self.table().awaits_player();
        Button::named(&self.words, id, Intent::TakeBack)
            .enabled_if(is_at_rest && self.table().last_turn().is_some())
    }

    /// The message of that id, if what happens here will not be saved.
    pub fn if_unsaved(&self, id: &str) -> Option<String> {
        (!matches!(self.save.error(), None | Some(SaveError::SetAside(_)))).then(|| self.words.get(id))
    }

    pub fn page(&self, scene: HudContent) -> Page {
        let (words, table) = (&*self.words, self.table());
        let position = table
            .record
            .game
            .position_at(table.record.game.moves().len() - self.moving().iter().len().max(table.behind));
        let mover =
            (self.ending().is_none() && self.playback.final_spin().is_none()).then_some(position.mover());
        let help = Button {
            face: Face::Help,
            ..Button::named(words, "help", Navigate::To(Route::Rules(position.rules())))
        };
        let (headline, detail) = self.status(scene.status, scene.tip, scene.hint_warning);
        let (delivered, uncopied) = self.delivery.status(words).unzip();
        let uncopied = uncopied.flatten();
        let detail = delivered.or(moves::refusal(words, table, &self.input_state)).unwrap_or(detail);
        let is_announced = self.moving().is_none() && !table.new_moves().is_empty();
        let announcement = moves::last_move(words, &table.record).filter(|_| is_announced);
        let (footer, escape) = self.footer(scene.footer);
        let next_step = footer.iter().find(|button| button.primary).map(|button| button.control.id.clone());
        let body = [
            // A text to select needs the room under the board, so its sentence has no headline.
            Some(Block::Status {
                headline: if uncopied.is_some() { String::new() } else { headline },
                detail,
            }),
            uncopied,
            announcement,
            scene.notice.map(Block::Notice),
        ];
        let page = Page {
            under: Vec::new(),
            header: header(words, scene.title).with(scene.tools).with([help]),
            top: vec![players(words, &Record { game: table.shown(), ..table.record }, mover, scene.score)],
            board: Some(self.board(position, scene.marks)),
            body: body.into_iter().flatten().collect(),
            footer,
            focus: next_step.or(central_target(position).map(target_id)).unwrap_or_default(),
            escape,
            phase: match self.playback.ending() {
                Some((outcome, _)) => Phase::Over(outcome),
                None if self.ending().is_some() || table.awaits_player() => Phase::Turn,
                None if !table.awaiting_animation && table.record.is_friends_turn() => Phase::Turn,
                None => Phase::Busy,
            },
        };
        // What is said at the end has the dial's room.
        if self.ending().is_some() {
            return page;
        }
        let mut page =
            ahead::add(page, (words, &self.layout), table, &aim::pieces(table, position), scene.status_ahead);
        // A warning must stay in view for as long as its button does.
        if matches!(self.hint(), HintState::Offered) {
            page.under = page.under.into_iter().map(ahead::disabled).collect();
        }
        page
    }

    fn board(&self, position: Position, own_marks: Vec<Mark>) -> BoardOverlay {
        let (words, table) = (&self.words, self.table());
        let mut board = aim::board(words, table, position);
        aim::preview(&mut board, words, table, &self.input_state, self.save.data().settings.preview);
        let sliding = self.moving().and_then(|mv| mv.slide).filter(|_| self.playback.is_sliding());
        board.marks.extend(sliding.map(|slide| Mark::Arrow(slide, Role::Text)));
        let hint =
            if let HintState::Given(hint) = self.hint() { Some(hints::marks(table, hint)) } else { None };
        board.marks = match self.playback.is_peeking() {
            true => aim::peek_marks(&board.marks),
            false => [own_marks, hint.unwrap_or_default(), board.marks].concat(),
        };
        board
    }

    fn status(&self, own: Option<Status>, tip: Option<String>, hint_warning: Option<String>) -> Status {
        let (words, table) = (&self.words, self.table());
        match (self.moving(), self.playback.final_spin(), self.hint()) {
            (Some(_), Some(number), _) => {
                let count = [("number", number.into()), ("total", FINAL_SPINS.into())];
                (words.with("final-spin", count), words.get("final-spin-detail"))
            }
            (Some(mv), ..) => {
                let (headline, slide) =
                    moves::played(words, &table.record, table.position().mover().other(), mv);
                (headline, slide.or(tip).unwrap_or_default())
            }
            (.., HintState::Offered) => {
                (words.get("hint-question"), hint_warning.unwrap_or_else(|| words.get("hint-warning")))
            }
            (.., HintState::Coming(_)) => (words.get("thinking"), String::new()),
            (.., HintState::Given(hint)) => hints::explain(words, table, hint),
            (.., HintState::None) => own.unwrap_or_else(|| self.usual_status(tip)),
        }
    }

    /// What the player can do next.
    fn advice(&self, tip: Option<String>) -> String {
        let (table, position) = (self.table(), self.table().position());
        let is_holding = aim::is_holding_move(table, &self.input_state);
        self.words.get(match table.draft {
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

    /// The buttons, and what Escape does if that is not to go back.
    fn footer(&self, own: Vec<Button>) -> (Vec<Button>, Action) {
        let words = &self.words;
        if matches!(self.hint(), HintState::Offered) {
            let accept = Button::named(words, "show-hint", HintRequest::Ask).primary();
            return (
                vec![Button::named(words, "cancel", HintRequest::Decline), accept],
                HintRequest::Decline.into(),
            );
        }
        if let Some(cancel) = moves::cancel_button(words, self.table()) {
            return (vec![cancel], Intent::Cancel.into());
        }
        match self.delivery.copy_button(words) {
            Some(copy) => (
                [copy].into_iter().chain(own.into_iter().rfind(|button| button.primary)).collect(),
                default(),
            ),
            None => (own, default()),
        }
    }
}
