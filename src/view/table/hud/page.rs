//! The one function that builds an activity's page, and its parts.

use super::{Hud, HudContent, ahead::LookAhead, demo};
use crate::{
    engine::{FINAL_SPINS, Position},
    model::{Record, Route, save::Score},
    play::{HintRequest, HintState, Intent, Mover, Table, Turns, Viewing},
    view::{
        board::{BoardOverlay, Mark, target_id},
        page::{Block, Button, Face, Header, Page, Phase},
        shared::{ideas, parts::header, phrases::central_target},
        shell::{Action, Navigate},
        style::Role,
        table::{Status, aim, hints, moves, players::players},
    },
};

impl Hud<'_, '_> {
    pub fn page(&self, content: HudContent) -> Page {
        // The focus stays where it is during a demo.
        let mut footer = self.footer(&content);
        let focus = self.focus(&content, &footer);
        let content = match self.front.demo {
            Some(demo) => {
                let content = demo::content(content, &self.words, demo, self.board_table(), &self.playback);
                footer.clone_from(&content.footer);
                content
            }
            None => content,
        };
        let board = self.board(&content);
        // What is said at the end has the dial's room.
        let ahead = self.ending().is_none().then(|| {
            let pieces =
                content.pieces.clone().unwrap_or_else(|| aim::pieces(self.board_table(), self.position()));
            LookAhead::new(&self.words, &self.layout, self.board_table(), pieces, &board.marks)
        });
        // The warning before a hint must stay in view for as long as its button does.
        let can_turn = !matches!(self.hint(), HintState::Offered);
        let page = Page {
            header: self.header(&content),
            top: content.top.clone().unwrap_or_else(|| vec![self.players(content.score)]),
            under: ahead.iter().filter_map(|ahead| ahead.dial(can_turn)).collect(),
            body: self.body(&content, ahead.as_ref()),
            board: Some(match &ahead {
                Some(ahead) => ahead.board(board),
                None => board,
            }),
            footer,
            focus,
            escape: self.escape(content.escape),
            phase: self.phase(),
        };
        if self.layout.is_facing { self.face_to_face(page, content.score) } else { page }
    }

    /// The table whose game is on the board.
    pub(super) fn board_table(&self) -> &Table {
        self.front.table
    }

    /// The position that the page speaks of. While a move plays, that is the one before it.
    fn position(&self) -> Position {
        let table = self.board_table();
        let hidden = if self.moving().is_some() { 1 } else { table.viewing.moves_hidden() };
        let game = &table.record.game;
        if hidden == 0 { game.position() } else { game.position_at(game.moves().len() - hidden) }
    }

    fn header(&self, content: &HudContent) -> Header {
        let header = header(&self.words, content.title.clone()).with(content.tools.clone());
        if self.table().turns != Turns::BySeat {
            return header;
        }
        let rules = Navigate::To(Route::Rules(self.position().rules()));
        header.with([Button { face: Face::Help, ..Button::named(&self.words, "help", rules) }])
    }

    fn players(&self, score: Option<Score>) -> Block {
        let table = self.board_table();
        let is_on = self.ending().is_none() && self.playback.final_spin().is_none();
        let mover = is_on.then_some(self.position().mover());
        players(&self.words, &Record { game: table.shown(), ..table.record }, mover, score)
    }

    fn board(&self, content: &HudContent) -> BoardOverlay {
        if let Some(own) = &content.board {
            return aim::mark_pressed(own.clone(), &self.input_state);
        }
        let (words, table) = (&self.words, self.board_table());
        let mut board = aim::board(words, table, self.position());
        aim::preview(&mut board, words, table, &self.input_state, self.save.data().settings.preview);
        if self.playback.is_sliding() {
            board
                .marks
                .extend(self.moving().and_then(|mv| mv.slide).map(|slide| Mark::Arrow(slide, Role::Text)));
        }
        let marks = match self.hint() {
            _ if self.playback.is_peeking() => aim::peek_marks(&board.marks),
            _ if let Some(warning) = &table.entry.warning => {
                [hints::warning_marks(table, warning), board.marks].concat()
            }
            HintState::Idea(hint) => {
                [content.marks.clone(), ideas::rings(table.position(), &hint.idea), board.marks].concat()
            }
            HintState::Move(hint) => [content.marks.clone(), hints::marks(table, hint), board.marks].concat(),
            _ => [content.marks.clone(), board.marks].concat(),
        };
        BoardOverlay { marks, celebrate: content.is_victory, ..board }
    }

    fn body(&self, content: &HudContent, ahead: Option<&LookAhead>) -> Vec<Block> {
        if let Some(turned) = ahead.and_then(|ahead| ahead.while_turned(content.status_ahead.clone())) {
            return turned;
        }
        let (words, table) = (&self.words, self.board_table());
        if let Some(about_the_link) = self.delivery.link_status(words) {
            return about_the_link;
        }
        let (mut headline, mut detail) = self.status(content);
        let mut uncopied = None;
        if let Some((sentence, text)) = self.delivery.status(words) {
            detail = sentence;
            uncopied = text;
        } else if let Some(refusal) = moves::refusal(words, table, &self.input_state) {
            detail = refusal;
        } else if let Some(sentence) = ahead.and_then(LookAhead::about_the_pin) {
            detail = sentence;
        }
        // A text to select needs the room under the board, so its sentence has no headline.
        if uncopied.is_some() {
            headline.clear();
        }
        let mut body = vec![if content.is_victory && self.ending().is_some() {
            Block::Victory { headline, detail }
        } else {
            Block::Status { headline, detail }
        }];
        body.extend(content.below.clone());
        body.extend(uncopied);
        body.extend(self.announcement());
        body.extend(content.notice.clone().map(Block::Notice));
        body
    }

    fn status(&self, content: &HudContent) -> Status {
        let (words, table) = (&self.words, self.board_table());
        let tip = content.tip.clone();
        match (self.moving(), self.playback.final_spin(), self.hint()) {
            (Some(_), Some(number), _) => {
                let count = [("number", number.into()), ("total", FINAL_SPINS.into())];
                (words.with("final-spin", count), words.get("final-spin-detail"))
            }
            (Some(mv), ..) => {
                let (headline, slide) = moves::played(words, &table.record, self.position().mover(), mv);
                (headline, slide.or(tip).unwrap_or_default())
            }
            _ if table.entry.warning.is_some() => (
                words.get("warning-headline"),
                words.about("warning-detail", &table.record, table.position().mover().other()),
            ),
            (.., HintState::Offered) => {
                let warning = content.hint_warning.clone().unwrap_or_else(|| words.get("hint-warning"));
                (words.get("hint-question"), warning)
            }
            (.., HintState::Coming(_)) => (words.get("thinking"), String::new()),
            (.., HintState::Idea(hint)) => {
                content.own_idea.clone().unwrap_or_else(|| words.idea(table.position(), &hint.idea))
            }
            (.., HintState::Move(hint)) => {
                let (headline, reason) = hints::explain(words, table, hint);
                (headline, content.own_idea.clone().map_or(reason, |(_, tip)| tip))
            }
            (.., HintState::None) => content.status.clone().unwrap_or_else(|| self.usual_status(tip)),
        }
    }

    /// For a screen reader: the last move once it has come to rest, or before that the pieces that were dealt.
    fn announcement(&self) -> Option<Block> {
        let table = self.board_table();
        let is_due = match table.turns {
            Turns::BySeat => self.moving().is_none() && table.viewing.moves_hidden() == 0,
            Turns::Free => !self.playback.is_playing(),
            Turns::Scripted | Turns::Editing => false,
        };
        let Record { game, starter, .. } = &table.record;
        if is_due && !table.new_moves().is_empty() {
            moves::last_move(&self.words, &table.record)
        } else if is_due && table.turns == Turns::BySeat && game.moves().is_empty() {
            let pieces = moves::read_out(&self.words, *starter, &Vec::from_iter(game.position().pieces()));
            (!pieces.is_empty()).then_some(Block::Announcement(pieces))
        } else {
            None
        }
    }

    fn footer(&self, content: &HudContent) -> Vec<Button> {
        let (words, table) = (&self.words, self.board_table());
        if table.entry.warning.is_some() {
            let play = Button::named(words, "play-anyway", Intent::PlayAnyway)
                .enabled_if(table.mover() == Mover::Player);
            return vec![play, Button::named(words, "look-again", Intent::Cancel).primary()];
        }
        if matches!(self.hint(), HintState::Offered) {
            let accept = Button::named(words, "show-hint", HintRequest::Ask).primary();
            return vec![Button::named(words, "cancel", HintRequest::Decline), accept];
        }
        // A review keeps its arrows meanwhile, and so finds a place for this button itself.
        if table.turns == Turns::BySeat
            && let Some(cancel) = moves::cancel_button(words, table)
        {
            return vec![cancel];
        }
        match self.delivery.copy_button(words) {
            Some(copy) => {
                let stays = |button: &&Button| button.primary || button.control.id == "change-move";
                [copy].into_iter().chain(content.footer.iter().filter(stays).cloned()).collect()
            }
            None => content.footer.clone(),
        }
    }

    fn focus(&self, content: &HudContent, footer: &[Button]) -> String {
        let next_step = || footer.iter().find(|button| button.primary);
        let position = if self.is_in_demo() { self.table().position() } else { self.position() };
        (content.focus.clone())
            .or_else(|| next_step().map(|button| button.control.id.clone()))
            .or_else(|| central_target(position).map(target_id))
            .unwrap_or_default()
    }

    /// Escape drops one thing at a time, the latest first. Without an action it goes back.
    fn escape(&self, own: Action) -> Action {
        let table = self.board_table();
        match table.viewing {
            Viewing::Ahead(..) => Intent::LookAhead(0).into(),
            Viewing::Behind(_) => Intent::LookBack(0).into(),
            _ if matches!(self.hint(), HintState::Offered) => HintRequest::Decline.into(),
            _ if table.entry.warning.is_some() => Intent::Cancel.into(),
            _ if table.entry.can_cancel() || table.viewing.pin().is_some() => Intent::Cancel.into(),
            _ => own,
        }
    }

    fn phase(&self) -> Phase {
        let table = self.board_table();
        match (table.turns, table.viewing, self.playback.ending()) {
            (Turns::Scripted, ..) => Phase::Busy,
            (Turns::Free | Turns::Editing, ..) | (_, Viewing::Behind(_), _) => Phase::Review,
            (.., Some((outcome, _))) => Phase::Over(outcome),
            _ if self.ending().is_some() || matches!(table.mover(), Mover::Player | Mover::Friend) => {
                Phase::Turn
            }
            _ => Phase::Busy,
        }
    }
}
