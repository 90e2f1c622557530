//! The command line.

use std::{
    fs::File,
    hash::{BuildHasher, RandomState},
    io::{self, BufRead, BufReader},
    path::PathBuf,
};

use clap::{Args, CommandFactory, Parser, ValueEnum, error::ErrorKind, value_parser};
use orbita::engine::{Rules, Stage};

use crate::{
    contest::{Bot, Player},
    spelling::Spelling,
};

const RULES: &str = "orbit, nudge or classic";

/// Solve and play Four in Orbit without a window.
///
/// Games come one a line, such as `b2 c3 a1` (Orbit), `b2 c2c1a1` (Nudge), `4453` (Classic) or
/// `start`, perhaps after a board, such as `o3:1x1x:1x2:2o1`. A verdict is for the player to move: W7 wins on the 7th move from here, L4 loses on the
/// 4th, and D draws.
#[derive(Parser)]
#[command(name = "orbita-engine", version)]
pub enum Command {
    /// Print each game's verdict
    Solve {
        #[arg(help = RULES)]
        rules: Rules,
        #[command(flatten)]
        input: Input,
    },
    /// Print every legal move of each game, with its verdict
    #[command(alias = "analyze")]
    Analyse {
        #[arg(help = RULES)]
        rules: Rules,
        #[command(flatten)]
        input: Input,
    },
    /// Print the bot's move in each game
    Move {
        #[arg(help = RULES)]
        rules: Rules,
        /// easy, medium, hard, perfect, or rank1 to rank12
        level: Bot,
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        seed: Seed,
    },
    /// Print each game's mistakes: the move's number, and a best move in its place
    Review {
        #[arg(help = RULES)]
        rules: Rules,
        #[command(flatten)]
        input: Input,
    },
    /// Play two levels against each other, and print the first one's wins, draws and losses
    Match {
        #[arg(help = RULES)]
        rules: Rules,
        /// random, newcomer, easy, medium, hard, perfect, or rank1 to rank12
        #[arg(value_name = "LEVEL")]
        player: Player,
        /// The opponent's level
        #[arg(value_name = "LEVEL")]
        opponent: Player,
        /// How many games to play; the two take turns to start
        #[arg(long, value_name = "N")]
        games: u64,
        #[command(flatten)]
        seed: Seed,
    },
    /// Count the move sequences of each length up to DEPTH
    Perft {
        #[arg(help = RULES)]
        rules: Rules,
        /// From 1 to the length of the longest game
        depth: u8,
    },
    /// Print puzzles: game, solution and verdict, with tabs between
    Puzzle {
        #[arg(help = RULES)]
        rules: Rules,
        /// How many to print
        #[arg(long, value_name = "N")]
        count: u64,
        /// What the one right move does
        #[arg(long, value_enum, default_value_t = PuzzleKind::Win)]
        kind: PuzzleKind,
        #[command(flatten)]
        seed: Seed,
    },
    /// Print boards that the game would deal: board and verdict, with a tab between
    Deal {
        #[arg(help = RULES)]
        rules: Rules,
        /// rank10 to rank12, or a depth of Deep space from 1
        stage: Stage,
        /// How many to print
        #[arg(long, value_name = "N")]
        count: u64,
        #[command(flatten)]
        seed: Seed,
    },
    /// Make Classic's opening book in FILE; stop it at any time, and run it again to go on
    #[command(hide = true)]
    Book {
        file: PathBuf,
        /// How many threads search
        #[arg(long, value_name = "N", default_value_t = 2, value_parser = value_parser!(u8).range(1..))]
        threads: u8,
        /// The size of each thread's table, in MiB
        #[arg(long, value_name = "MIB", default_value_t = 1024)]
        table: u16,
    },
}

#[derive(Clone, Copy, ValueEnum)]
pub enum PuzzleKind {
    /// It wins, and the wins get longer
    Win,
    /// It stops a threat
    Block,
}

#[derive(Args)]
pub struct Input {
    /// Games, one a line [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    pub spelling: Spelling,
}

#[derive(Args)]
pub struct Seed {
    /// Makes the output repeatable, on every platform [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl Command {
    /// Reads the command line. Exits with status 2 on a wrong call.
    pub fn from_arguments() -> Self {
        let command = Self::parse();
        if let Self::Perft { rules, depth } = command
            && !(1..=rules.longest_game()).contains(&depth)
        {
            wrong_call(format!("DEPTH is from 1 to {} for {rules}, not {depth}", rules.longest_game()));
        }
        command
    }
}

impl Input {
    /// Opens the input. Exits with status 2 if the file cannot be opened.
    pub fn open(&self) -> Box<dyn BufRead> {
        let Some(path) = self.file.as_ref().filter(|path| path.as_os_str() != "-") else {
            return Box::new(io::stdin().lock());
        };
        let file = if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
        match file {
            Ok(file) => Box::new(BufReader::new(file)),
            Err(error) => wrong_call(format!(
                "cannot read {}: {error}. FILE lists games, one a line; without it they come from standard input",
                path.display()
            )),
        }
    }
}

impl Seed {
    pub fn value(&self) -> u64 {
        self.seed.unwrap_or_else(|| RandomState::new().hash_one(()))
    }
}

fn wrong_call(message: String) -> ! {
    Command::command().error(ErrorKind::InvalidValue, message).exit()
}
