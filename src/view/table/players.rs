//! The two cards above the board.

use crate::{
    engine::Side,
    model::{Colour, Record, Seat, Strength, save::Score},
    view::{
        page::{Block, Player},
        style::{Art, Icon, Role, Words},
    },
};

pub fn players(words: &Words, record: &Record, mover: Option<Side>, score: Option<Score>) -> Block {
    let total = record.game.rules().longest_game() / 2;
    // Two players at one device keep their cards in place, Orange on the left, whoever starts.
    let orange = record.starter.side_of(Colour::Orange);
    let draws = score.filter(|score| score.draws > 0).map(|score| (score.draws, words.draws(score.draws)));
    let left_side = if record.opponent == Seat::Local { orange } else { record.player };
    let players = [left_side, left_side.other()].map(|side| {
        let left = total - record.game.position().pieces().filter(|piece| piece.1 == side).count() as u8;
        let colour = record.starter.colour_of(side);
        let face = match record.seat(side) {
            Seat::Bot(Strength::Rank(rank)) => Some(Art::Portrait(rank)),
            Seat::Bot(_) => Some(Art::Icon(Icon::Robot, Role::SoftText)),
            Seat::Distant => record.pair().map(Art::Emblem),
            Seat::Local => None,
        };
        let name = words.about("name", record, side);
        let counted = [("colour", words.get(colour.name()).into()), ("left", left.into())];
        let spoken = words.about_with("pieces-left", record, side, counted);
        let wins = score.map(|score| score.wins(colour));
        let won = wins.map(|wins| words.with("games-won", [("wins", wins.into())]));
        let drawn =
            draws.as_ref().filter(|_| side != left_side).map(|(count, word)| format!("{count} {word}"));
        let spoken = Vec::from_iter([spoken].into_iter().chain(won).chain(drawn)).join(", ");
        Player { name, face, spoken, colour, left, total, wins, to_move: mover == Some(side) }
    });
    Block::Players(players, draws)
}
