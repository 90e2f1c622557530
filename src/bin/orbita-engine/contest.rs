//! Matches between two levels.

use std::{io, process::ExitCode, str::FromStr};

use orbita::engine::{Chance, Level, Move, Outcome, Position, Rules, Side, Solver, choose_move};

use crate::progress::Progress;

#[derive(Clone, Copy)]
pub enum Player {
    Random,
    Bot(Level),
}

impl FromStr for Player {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        if name.eq_ignore_ascii_case("random") {
            return Ok(Self::Random);
        }
        name.parse().map(Self::Bot).map_err(|error| format!("{error}, random"))
    }
}

impl Player {
    pub async fn choose(self, solver: &Solver, position: Position, chance: &mut Chance) -> Option<Move> {
        match self {
            Self::Random => chance.pick(&position.moves()),
            Self::Bot(level) => choose_move(solver, position, level, chance).await,
        }
    }
}

/// Prints the first player's wins, draws and losses.
pub fn play(
    solver: &Solver,
    rules: Rules,
    [player, opponent]: [Player; 2],
    games: u64,
    mut chance: Chance,
) -> io::Result<ExitCode> {
    let progress = Progress::new("games", Some(games));
    let (mut wins, mut draws, mut losses) = (0u64, 0u64, 0u64);
    for game in 0..games {
        let side = if game % 2 == 0 { Side::First } else { Side::Second };
        let mut position = Position::start(rules);
        loop {
            let mover = if position.mover() == side { player } else { opponent };
            let Some(mv) = progress.think(mover.choose(solver, position, &mut chance)) else { break };
            position = position.try_play(mv).map_err(io::Error::other)?;
        }
        match position.outcome() {
            Some(Outcome::Won(winner)) if winner == side => wins += 1,
            Some(Outcome::Won(_)) => losses += 1,
            _ => draws += 1,
        }
        progress.advance();
    }
    progress.print(format_args!("{wins} {draws} {losses}"))?;
    Ok(ExitCode::SUCCESS)
}
