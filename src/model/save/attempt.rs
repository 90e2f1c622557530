//! What the player has done with a puzzle.

/// The result of a try at a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Helped,
    /// The player started again, already knowing the first move.
    Restarted,
    /// A miss, with the number of earlier misses since the puzzle was opened.
    Missed(u8),
    /// The puzzle was solved. `late` means a daily puzzle solved after its day.
    Solved {
        is_quickest: bool,
        late: bool,
    },
}
