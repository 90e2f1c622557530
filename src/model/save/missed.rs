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

    /// Every missed position that waits to be practised: the wins, then the blocks.
    pub fn missed(&self) -> impl Iterator<Item = PuzzleName> {
        let blocks = self.missed_blocks.iter().filter_map(|link| position_of(link));
        self.missed_wins().map(PuzzleName::Missed).chain(blocks.map(PuzzleName::MissedBlock))
    }

    /// The length of the longest missed win that is offered for now.
    pub fn longest_offered(&self, rules: Rules) -> u8 {
        self.puzzle_length(rules) + STRETCH
    }

    /// Queues the game's current position as the newest missed win.
    pub fn note_missed_win(&mut self, game: &Game) {
        enqueue(&mut self.missed_wins, game);
        self.trim();
    }

    pub fn note_missed_block(&mut self, game: &Game) {
        enqueue(&mut self.missed_blocks, game);
        self.trim();
    }

    /// Removes a solved puzzle from its queue. If the solve was not clean, it goes to the back instead.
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
    /// Whether this game, with exactly these moves, is in the history and has yet to be searched.
    pub fn is_unchecked(&self, record: &Record) -> bool {
        self.unchecked_games().any(|stored| stored.id == record.id && stored.game == record.game)
    }

    /// Marks a game as searched, and queues its missed win and block, each given as the number of moves
    /// before it. Does nothing if the game was searched already.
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
