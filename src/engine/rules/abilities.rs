//! What a player, the bot and the coach can do under a rule set.

/// A rule set's abilities, stated so that nothing has to guess them from the shape of its board.
pub(crate) struct Abilities {
    /// Whether the mover may first slide a piece of the opponent's.
    pub slides: bool,
    /// Whether only a player's own move can finish their line.
    pub wins_by_own_move: bool,
    /// The fewest pieces that a puzzle has.
    pub puzzles_from: u8,
    /// The number of moves that Hard foresees in the opening.
    pub hard_foresight: u8,
    /// The number of pieces from which Hard foresees everything.
    pub hard_exact_from: u8,
    /// Each rank's skill, as `bot/rank.rs` counts it. Tuned until the steps between them are even.
    pub rank_skills: [u16; 12],
    /// Whether the levels below Perfect skip the rules of thumb on their second move.
    pub loose_second_move: bool,
}
