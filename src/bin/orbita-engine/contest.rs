//! Matches between two levels.

use std::{io, process::ExitCode, str::FromStr};

use orbita::engine::{Chance, Level, Move, Outcome, Position, Rank, Rules, Side, Solver, choose_move};

use crate::progress::Progress;

/// A level or a rank.
#[derive(Clone, Copy)]
pub enum Bot {
    Level(Level),
    Rank(Rank),
}

#[derive(Clone, Copy)]
pub enum Player {
    Random,
    /// A player who takes a win in one, and otherwise guesses.
    Newcomer,
    Bot(Bot),
}

impl FromStr for Bot {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let level =
            |_| name.parse().map(Self::Level).map_err(|error| format!("{error}, rank1 to rank{}", Rank::TOP));
        name.parse().map(Self::Rank).or_else(level)
    }
}

impl FromStr for Player {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        match name.to_ascii_lowercase().as_str() {
            "random" => Ok(Self::Random),
            "newcomer" => Ok(Self::Newcomer),
            _ => name.parse().map(Self::Bot).map_err(|error| format!("{error}, random, newcomer")),
        }
    }
}

impl Bot {
    pub async fn choose(self, solver: &Solver, position: Position, chance: &mut Chance) -> Option<Move> {
        match self {
            Self::Level(level) => choose_move(solver, position, level, chance).await,
            Self::Rank(rank) => rank.choose_move(solver, position, chance).await,
        }
    }
}

impl Player {
    async fn choose(self, solver: &Solver, position: Position, chance: &mut Chance) -> Option<Move> {
        let won = Some(Outcome::Won(position.mover()));
        let wins = |&mv: &Move| position.try_play(mv).is_ok_and(|after| after.outcome() == won);
        match self {
            Self::Random => chance.pick(&position.moves()),
            Self::Newcomer => {
                position.moves().into_iter().find(wins).or_else(|| chance.pick(&position.moves()))
            }
            Self::Bot(bot) => bot.choose(solver, position, chance).await,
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
