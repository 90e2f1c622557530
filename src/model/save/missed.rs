//! The queue of wins and blocks that the player missed in their games.

use super::{Progress, SaveData};
use crate::{
    engine::{Game, Position, Rules},
    model::{PuzzleName, Record},
};

/// How much longer than the puzzles of the series a missed win may be, and still be offered.
const STRETCH: u8 = 2;

impl Progress {
    /// The positions in which a win was missed, oldest first.
    pub fn missed_wins(&self) -> impl Iterator<Item = Position> {
        self.missed_wins.iter().filter_map(|link| position_of(link))
    }

    /// All that waits: the wins, and then the blocks.
    pub fn missed(&self) -> impl Iterator<Item = PuzzleName> {
        let blocks = self.missed_blocks.iter().filter_map(|link| position_of(link));
        self.missed_wins().map(PuzzleName::Missed).chain(blocks.map(PuzzleName::MissedBlock))
    }

    /// The length of the longest missed win that is offered for now.
    pub fn longest_offered(&self, rules: Rules) -> u8 {
        self.puzzle_length(rules) + STRETCH
    }

    /// Keeps the position that the game has come to, as the newest.
    pub fn note_missed_win(&mut self, game: &Game) {
        enqueue(&mut self.missed_wins, game);
        self.trim();
    }

    pub fn note_missed_block(&mut self, game: &Game) {
        enqueue(&mut self.missed_blocks, game);
        self.trim();
    }

    /// Takes a solved one out of its queue. If it took help, it goes to the end instead.
    pub(super) fn note_found(&mut self, name: PuzzleName, is_clean: bool) {
        let (queue, position) = match name {
            PuzzleName::Missed(position) => (&mut self.missed_wins, position),
            PuzzleName::MissedBlock(position) => (&mut self.missed_blocks, position),
            _ => return,
        };
        let found = Vec::from_iter(queue.extract_if(.., |link| position_of(link) == Some(position)));
        if !is_clean {
            queue.extend(found);
        }
    }
}

impl SaveData {
    /// Whether that very game is in the history, and has yet to be searched.
    pub fn is_unchecked(&self, record: &Record) -> bool {
        self.unchecked_games().any(|stored| stored.id == record.id && stored.game == record.game)
    }

    /// Queues the win and the block that the player missed after that many moves of a game. A game does so once.
    pub fn note_checked(&mut self, record: &Record, win: Option<usize>, block: Option<usize>) {
        if !self.is_unchecked(record) {
            return;
        }
        self.unchecked.retain(|&id| id != record.id);
        if let Some(length) = win {
            self.progress.note_missed_win(&record.game.truncated(length));
        }
        if let Some(length) = block {
            self.progress.note_missed_block(&record.game.truncated(length));
        }
    }
}

fn enqueue(queue: &mut Vec<String>, game: &Game) {
    queue.retain(|link| position_of(link) != Some(game.position()));
    queue.push(game.link());
}

fn position_of(link: &str) -> Option<Position> {
    Game::from_link(link).ok().map(|game| game.position())
}
