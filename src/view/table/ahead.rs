//! Looking ahead: the dial under a board that spins, and what the page says while the board is turned.

use bevy::prelude::default;

use super::{Status, aim};
use crate::{
    engine::{Cell, Side, Target},
    model::Colour,
    play::{FURTHEST_LOOK, Intent, Table},
    view::{
        board::{BoardOverlay, Mark},
        page::{Block, Button, Dial, Face, Page, sentences},
        style::{Layout, Role, Words},
    },
};

/// The spare height from which the mark is explained on screen too.
const ROOM_FOR_PIN: f32 = 50.0;

/// Adds all that to the page of a table. `pieces` are those that the board shows when it is not turned.
/// `status` is what to say in place of the usual while the coach's line is in view.
pub fn add(
    mut page: Page,
    (words, layout): (&Words, &Layout),
    table: &Table,
    pieces: &[(Cell, Side)],
    status: Option<Status>,
) -> Page {
    let Some(board) = &mut page.board else { return page };
    let is_in_reach = |spins| layout.looks_ahead && (1..=FURTHEST_LOOK).contains(&spins);
    let spins_of = |mark: &Mark| if let Mark::Beam { spins, .. } = *mark { Some(spins) } else { None };
    let pointed = board.marks.iter().filter_map(spins_of).filter(|&spins| is_in_reach(spins)).min();
    page.under.extend(layout.looks_ahead.then(|| dial(words, table, pointed)));
    // A line is drawn where it will stand, unless the board cannot be turned that far.
    let is_in_view = |spins| table.ahead == if is_in_reach(spins) { spins } else { 0 };
    board.marks.retain(|mark| spins_of(mark).is_none_or(is_in_view));

    let grid = table.position().rules().grid();
    if table.ahead > 0 {
        let pieces =
            Vec::from_iter(pieces.iter().map(|&(cell, side)| (grid.after_spins(cell, table.ahead), side)));
        turn(board, words, table, &pieces);
        let usual =
            || (words.with("ahead-status", [("spins", table.ahead.into())]), words.get("ahead-detail"));
        let (headline, detail) = status.filter(|_| pointed == Some(table.ahead)).unwrap_or_else(usual);
        page.body =
            vec![Block::Status { headline, detail }, Block::Announcement(read_out(words, table, &pieces))];
        page.escape = Intent::LookAhead(0).into();
    }
    if let Some(pin) = table.pin {
        board.marks.push(Mark::Pin(pin.cell));
        let shown = Target::Cell(grid.after_spins(pin.cell, table.ahead));
        for (_, control) in board.targets.iter_mut().filter(|(target, _)| *target == shown) {
            control.label += &format!(", {}", words.get("ahead-marked"));
        }
        if table.ahead == 0 {
            let to = grid.after_spins(pin.cell, pin.spins);
            // A mouse still rests on the cell that it has marked, and means no move by that.
            if board
                .marks
                .iter()
                .any(|mark| matches!(mark, Mark::Ghost(target, _) if *target == Target::Cell(to)))
            {
                board
                    .marks
                    .retain(|mark| !matches!(mark, Mark::Ghost(..) | Mark::Landing(_, Role::Piece(_))));
            }
            let [from, to] = [pin.cell, to].map(|cell| cell.to_string().into());
            let detail = words.with("ahead-pin", [("from", from), ("to", to), ("spins", pin.spins.into())]);
            page.body.push(match layout.spare_height() >= ROOM_FOR_PIN && !layout.large_text {
                true => Block::Status { headline: String::new(), detail },
                false => Block::Announcement(detail),
            });
        }
    }
    page
}

/// The dial, for while something else has the screen.
pub fn disabled(mut block: Block) -> Block {
    if let Block::Dial(dial) = &mut block {
        for (index, stop) in dial.stops.iter_mut().enumerate() {
            *stop = stop.clone().enabled_if(false).chosen(index == 0);
        }
    }
    block
}

fn dial(words: &Words, table: &Table, pointed: Option<u8>) -> Block {
    let stop = |spins: u8| {
        let label = words.with("ahead-stop", [("spins", spins.into())]);
        let face = Face::Words(if spins == 0 { words.get("ahead-now") } else { format!("+{spins}") });
        let button =
            Button { face, ..Button::new(format!("ahead-{spins}"), label, Intent::LookAhead(spins)) };
        Button { primary: pointed == Some(spins), ..button }
            .enabled_if(table.can_look_ahead())
            .chosen(spins == table.ahead)
    };
    Block::Dial(Dial { label: words.get("ahead"), stops: (0..=FURTHEST_LOOK).map(stop).collect() })
}

/// Makes every cell one to mark, and keeps the marks that are true of a turned board.
fn turn(board: &mut BoardOverlay, words: &Words, table: &Table, pieces: &[(Cell, Side)]) {
    let (position, starter) = (table.position(), table.record.starter);
    let mut marks = std::mem::take(&mut board.marks);
    marks.retain(|mark| matches!(mark, Mark::Ring(..) | Mark::Piece(..) | Mark::Goal(_) | Mark::Beam { .. }));
    let lines =
        marks.iter().filter_map(|mark| if let Mark::Beam { cells, .. } = *mark { Some(cells) } else { None });
    let gaps = Vec::from_iter(lines.flatten().filter(|&cell| pieces.iter().all(|piece| piece.0 != cell)));
    marks.extend(
        gaps.into_iter().map(|gap| Mark::Landing(gap, Role::Piece(starter.colour_of(position.mover())))),
    );
    let targets = aim::targets(words, position.rules(), starter, pieces, |target| Intent::Tap(target).into());
    *board = BoardOverlay { targets, marks, ..default() };
}

/// Such as `Orange: a1, b2. Blue: c3`.
fn read_out(words: &Words, table: &Table, pieces: &[(Cell, Side)]) -> String {
    Colour::BOTH.into_iter().fold(String::new(), |said, colour| {
        let own = pieces.iter().filter(|&&(_, side)| table.record.starter.colour_of(side) == colour);
        let mut cells = Vec::from_iter(own.map(|(cell, _)| cell.to_string()));
        cells.sort();
        let name = words.with("name", [("who", colour.name().into())]);
        if cells.is_empty() { said } else { sentences(&said, &format!("{name}: {}", cells.join(", "))) }
    })
}
