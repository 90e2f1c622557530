//! Looking ahead: the dial under a board that spins, and what the page shows while the board is turned.

use bevy::prelude::default;

use crate::{
    engine::{Cell, Side, Target},
    play::{Draft, FURTHEST_LOOK, Intent, Mover, Pin, Table},
    view::{
        board::{BoardOverlay, Mark, Sign},
        input::Shortcut,
        page::{Block, Button, Dial, Face},
        style::{Layout, Role, Words},
        table::{Status, aim, moves},
    },
};

/// The parts of a page that depend on how far the board is turned.
pub struct LookAhead<'a> {
    words: &'a Words,
    layout: &'a Layout,
    table: &'a Table,
    /// How many spins ahead the board is turned.
    spins: u8,
    /// The pieces, where they then stand.
    pieces: Vec<(Cell, Side)>,
    /// The stop of the dial at which the coach's line stands.
    pointed: Option<u8>,
}

/// Whether the dial has a stop for that many spins ahead.
fn is_in_reach(layout: &Layout, spins: u8) -> bool {
    layout.looks_ahead && (1..=FURTHEST_LOOK).contains(&spins)
}

/// The number of spins until the line of that mark stands, if the mark is a line.
fn spins_of(mark: &Mark) -> Option<u8> {
    if let Mark::Beam { spins, .. } = *mark { Some(spins) } else { None }
}

impl<'a> LookAhead<'a> {
    /// `pieces` and `marks` are those of the board when it is not turned.
    pub fn new(
        words: &'a Words,
        layout: &'a Layout,
        table: &'a Table,
        pieces: Vec<(Cell, Side)>,
        marks: &[Mark],
    ) -> Self {
        let spins = table.viewing.spins_ahead();
        let grid = table.position().rules().grid();
        let pieces = pieces.into_iter().map(|(cell, side)| (grid.after_spins(cell, spins), side)).collect();
        let pointed = marks.iter().filter_map(spins_of).filter(|&spins| is_in_reach(layout, spins)).min();
        Self { words, layout, table, spins, pieces, pointed }
    }

    /// The dial, if the screen has one.
    pub fn dial(&self, can_turn: bool) -> Option<Block> {
        let words = self.words;
        let stop = |spins: u8| {
            let label = words.with("ahead-stop", [("spins", spins.into())]);
            let face = Face::Words(if spins == 0 { words.get("ahead-now") } else { format!("+{spins}") });
            let button = Button::new(format!("ahead-{spins}"), label, Intent::LookAhead(spins));
            let button = Button { face, primary: self.pointed == Some(spins), ..button }
                .enabled_if(can_turn && self.table.can_look_ahead())
                .chosen(spins == self.spins);
            match spins.checked_signed_diff(self.spins) {
                Some(1) => button.with_shortcut(Shortcut::Plus),
                Some(-1) => button.with_shortcut(Shortcut::Minus),
                _ => button,
            }
        };
        let dial = || Dial { label: words.get("ahead"), stops: (0..=FURTHEST_LOOK).map(stop).collect() };
        self.layout.looks_ahead.then(|| Block::Dial(dial()))
    }

    /// What lies over the board at this stop of the dial.
    pub fn board(&self, mut unturned: BoardOverlay) -> BoardOverlay {
        // A line is drawn at the stop where it will stand. If the dial has no such stop, it is drawn now.
        let stop_for = |spins| if is_in_reach(self.layout, spins) { spins } else { 0 };
        unturned.marks.retain(|mark| spins_of(mark).is_none_or(|spins| stop_for(spins) == self.spins));
        let mut board = if self.spins > 0 { self.turned_board(unturned.marks) } else { unturned };
        let Some(pin) = self.table.viewing.pin() else { return board };

        let grid = self.table.position().rules().grid();
        board.marks.push(Mark::Pin(pin.cell));
        let shown = Target::Cell(grid.after_spins(pin.cell, self.spins));
        for (_, control) in board.targets.iter_mut().filter(|(target, _)| *target == shown) {
            control.label += &format!(", {}", self.words.get("ahead-marked"));
        }
        // A mouse still rests on the cell that it has marked, and means no move by that.
        let marked = Target::Cell(grid.after_spins(pin.cell, pin.spins));
        if board.marks.iter().any(|mark| matches!(mark, Mark::Ghost(target, _) if *target == marked)) {
            board.marks.retain(|mark| !matches!(mark, Mark::Ghost(..) | Mark::Landing(_, Role::Piece(_))));
        }
        board
    }

    /// Every cell is one to mark, and only the marks that are true of a turned board are kept.
    fn turned_board(&self, mut marks: Vec<Mark>) -> BoardOverlay {
        let (position, starter) = (self.table.position(), self.table.record.starter);
        marks.retain(|mark| {
            matches!(
                mark,
                Mark::Ring(..)
                    | Mark::Piece(..)
                    | Mark::Goal(_)
                    | Mark::Sign(_, Sign::Best)
                    | Mark::Beam { .. }
            )
        });
        let lines = marks
            .iter()
            .filter_map(|mark| if let Mark::Beam { cells, .. } = *mark { Some(cells) } else { None });
        let gaps =
            Vec::from_iter(lines.flatten().filter(|&cell| self.pieces.iter().all(|piece| piece.0 != cell)));
        let mover = Role::Piece(starter.colour_of(position.mover()));
        marks.extend(gaps.into_iter().map(|gap| Mark::Landing(gap, mover)));
        let mark = |target| Intent::Tap(target).into();
        let targets = aim::targets(self.words, position.rules(), starter, &self.pieces, mark);
        BoardOverlay { targets, marks, ..default() }
    }

    /// All that the page says while the board is turned. `at_the_line` is for the stop of the coach's line.
    pub fn while_turned(&self, at_the_line: Option<Status>) -> Option<Vec<Block>> {
        let words = self.words;
        let (headline, detail) = match at_the_line {
            _ if self.spins == 0 => return None,
            Some(status) if self.pointed == Some(self.spins) => status,
            _ => (words.with("ahead-status", [("spins", self.spins.into())]), words.get("ahead-detail")),
        };
        let pieces = moves::read_out(words, self.table.record.starter, &self.pieces);
        Some(vec![Block::Status { headline, detail }, Block::Announcement(pieces)])
    }

    /// What to do with the cell that the player has marked, for when the board has turned back.
    pub fn about_the_pin(&self) -> Option<String> {
        let Pin { cell, spins } = self.table.viewing.pin()?;
        let id = match self.table.entry.draft {
            // A lifted piece waits for its target first.
            Draft::Lifted(_) => return None,
            _ if self.pieces.iter().any(|piece| piece.0 == cell) => "ahead-pin-piece",
            _ if matches!(self.table.mover(), Mover::Player | Mover::PlayerSoon) => "ahead-pin-play",
            _ => "ahead-pin",
        };
        let to = self.table.position().rules().grid().after_spins(cell, spins);
        let [from, to] = [cell, to].map(|cell| cell.to_string().into());
        Some(self.words.with(id, [("from", from), ("to", to), ("spins", spins.into())]))
    }
}
