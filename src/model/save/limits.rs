//! Every limit of the save.

/// The highest count. Counting stops here, and a file with a higher one is refused.
pub const MAX_COUNT: u32 = 9_999_999;

/// The size of the largest backup that is read. A full save takes about 60 KiB, and 1.4 KiB for each year of daily puzzles.
pub const MAX_IMPORT_BYTES: usize = 1 << 20;

/// The most unfinished games that a player can have. There is a limit because the home screen lists them all.
pub const MAX_UNFINISHED: usize = 200;

/// The most unfinished games with friends.
pub const MAX_FRIEND_GAMES: usize = 20;

/// The most unfinished games in a file. A begun game is never dropped, and two tabs, or an earlier
/// release, can begin a few past the limit.
pub(super) const MAX_STORED_GAMES: usize = MAX_UNFINISHED + 100;

/// The number of finished games that are kept, and of games given up that are remembered.
pub(super) const HISTORY_LENGTH: usize = 50;

/// The number of missed wins that are kept, and of missed blocks.
pub(super) const MISSED_KEPT: usize = 20;

/// The number of games in a rule set's form. It exceeds the history's length, so that a game still in the
/// history cannot drop out of the form and be added again.
pub(super) const FORM_KEPT: usize = HISTORY_LENGTH + 10;

/// The number of friends whose score is kept.
pub(super) const PAIRS_KEPT: usize = 100;

/// The number of days in the calendar: a hundred years.
pub(super) const CALENDAR_DAYS: usize = 36_525;

/// The number of days whose medium puzzle is also written out in words.
pub(super) const DAYS_KEPT: usize = 32;

pub(super) const OTHER_STREAKS: usize = 16;

/// The number of unsolved puzzles that are remembered to have had help or a miss.
pub(super) const SPOILED_KEPT: usize = 3 * MISSED_KEPT;

/// How many lesson names unknown to this release are kept. `LONGEST_NAME` limits the length of each, and of a
/// language code.
pub(super) const OTHER_LESSONS: usize = 100;
pub(super) const LONGEST_NAME: usize = 60;

/// The days for which the player can go back to a save that a restore has replaced.
pub(super) const DAYS_TO_UNDO: u32 = 7;
