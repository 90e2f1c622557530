//! The games on home, other than the one that Resume opens.

use crate::{
    engine::Outcome,
    model::{Day, Record, Route, Seat, save::SaveData},
    view::{
        input::Control,
        page::{Block, Button, Face, Row, sentences},
        screens::friends,
        shared::parts::game_row,
        shell::Navigate,
        style::{Art, Words},
    },
};

fn listed(rows: impl Iterator<Item = Row>) -> Option<Block> {
    Some(Vec::from_iter(rows)).filter(|rows| !rows.is_empty()).map(Block::List)
}

/// The header button that opens the last game's review.
pub fn last_game(words: &Words, data: &SaveData) -> Option<Button> {
    // A review would give away a result that the player has yet to see.
    if data.unseen_games().next().is_some() {
        return None;
    }
    let record = data.history.first()?;
    let label =
        sentences(&words.get("review-last"), &sentences(&words.standing(record), &words.get("review")));
    let control = Control::new("review-last", label, Navigate::To(Route::review(record)));
    Some(Button {
        control,
        face: Face::Picture(Art::Thumbnail(record.game.position(), record.starter)),
        primary: false,
    })
}

/// Rows for a game that ended after the player had left it, and for friends' games that wait for the player.
pub fn waiting_games(words: &Words, data: &SaveData, today: Day) -> Vec<Block> {
    let unseen = data.unseen_games().next().map(|record| {
        let title = match record.game.position().outcome() {
            Some(Outcome::Won(side)) => words.about("wins", record, side),
            _ => words.get("draw"),
        };
        game_row("see-result".into(), title, words.get("see-result"), record, open(record))
    });
    let others = data.games().filter(|&record| Some(record) != data.to_resume());
    let waiting = others.filter(|record| data.waits_for_player(record));
    let waiting = waiting.map(|record| friends::row(words, record, data, today, Navigate::To));
    Vec::from_iter(listed(unseen.into_iter().chain(waiting)))
}

/// The unfinished games that are not shown above.
pub fn other_games(words: &Words, data: &SaveData, today: Day) -> Vec<Block> {
    let begun =
        data.unfinished.iter().filter(|&record| Some(record) != data.to_resume() && !record.is_blank());
    let rows = begun.filter(|record| !data.waits_for_player(record)).map(|record| {
        if record.opponent == Seat::Distant {
            return friends::row(words, record, data, today, Navigate::To);
        }
        let id = format!("resume-{}-{}", record.game.rules(), record.matchup().opponent);
        // Only an import, or two tabs at once, can make two games of one matchup.
        let is_first = data.unfinished_of(record.matchup()) == Some(record);
        let id = if is_first { id } else { format!("{id}-{}", record.id.number) };
        let turn = words.about("resume-turn", record, record.game.position().mover());
        game_row(id, words.game_name(record), turn, record, open(record))
    });
    listed(rows).map(|list| vec![Block::Label(words.get("other-games")), list]).unwrap_or_default()
}

fn open(record: &Record) -> Navigate {
    Navigate::To(Route::Game(record.id.number))
}
