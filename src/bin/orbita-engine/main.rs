//! `orbita-engine`: the solvers and the bot on the command line. See `docs/engine.md`.

mod answers;
mod arguments;
mod book;
mod contest;
mod progress;
mod row;
mod spelling;

use std::{
    cmp::Reverse,
    io::{self, Write},
    process::ExitCode,
};

use orbita::engine::{Chance, Deal, Game, Position, Puzzle, Rules, Solver, Stage, mistakes};

use answers::{answer_each, answer_each_game};
use arguments::{Command, PuzzleKind};
use progress::Progress;
use spelling::Spelling;

/// The size of Classic's table: larger than the game's, for solving many early positions.
const CLASSIC_TABLE_BYTES: usize = 64 << 20;

fn main() -> ExitCode {
    match run(Command::from_arguments()) {
        Ok(status) => status,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            complain(error);
            ExitCode::FAILURE
        }
    }
}

/// Prints to standard error. Unlike `eprintln!`, it survives if that is closed.
fn complain(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "orbita-engine: {message}");
}

fn run(command: Command) -> io::Result<ExitCode> {
    let solver = Solver::with_classic_table(CLASSIC_TABLE_BYTES);
    match command {
        Command::Solve { rules, input } => answer_each(rules, &input, async |position| {
            solver.verdict(position).await.map(|verdict| verdict.to_string()).unwrap_or_default()
        }),
        Command::Analyse { rules, input } => answer_each(rules, &input, async |position| {
            let mut verdicts: Vec<_> = solver
                .analyse(position)
                .await
                .into_iter()
                .map(|(mv, verdict)| (input.spelling.write(mv), verdict))
                .collect();
            verdicts.sort_unstable();
            verdicts.iter().map(|(mv, verdict)| format!("{mv}={verdict}")).collect::<Vec<_>>().join(" ")
        }),
        Command::Move { rules, level, input, seed } => {
            let mut chance = Chance::new(seed.value());
            answer_each(rules, &input, async |position| {
                let chosen = level.choose(&solver, position, &mut chance).await;
                chosen.map(|mv| input.spelling.write(mv)).unwrap_or_default()
            })
        }
        Command::Review { rules, input } => {
            answer_each_game(rules, &input, async |game| review(&solver, &game, input.spelling).await)
        }
        Command::Match { rules, player, opponent, games, seed } => {
            contest::play(&solver, rules, [player, opponent], games, Chance::new(seed.value()))
        }
        Command::Perft { rules, depth } => perft(rules, depth),
        Command::Puzzle { rules, count, kind, seed } => puzzles(&solver, rules, kind, count, seed.value()),
        Command::Deal { rules, stage, count, seed } => deals(&solver, rules, stage, count, seed.value()),
        Command::Book { file, threads, table } => {
            book::generate(&file, threads.into(), usize::from(table) << 20)
        }
    }
}

async fn review(solver: &Solver, game: &Game, spelling: Spelling) -> String {
    let mut found = Vec::new();
    for mistake in mistakes(solver, game).await {
        let verdicts = solver.analyse(game.truncated(mistake.index).position()).await;
        let best = verdicts.into_iter().map(|(mv, verdict)| (Reverse(verdict), spelling.write(mv))).min();
        found.extend(best.map(|(_, mv)| format!("{}={mv}", mistake.index + 1)));
    }
    if found.is_empty() { "none".into() } else { found.join(" ") }
}

fn perft(rules: Rules, deepest: u8) -> io::Result<ExitCode> {
    let start = Position::start(rules);
    for depth in 1..=deepest {
        // Counted opening by opening, to have progress to show.
        let opening_length = depth.min(3) - 1;
        let mut openings = vec![start];
        for _ in 0..opening_length {
            let children =
                |position: Position| position.moves().into_iter().flat_map(move |mv| position.try_play(mv));
            openings = openings.into_iter().flat_map(children).collect();
        }
        let progress = Progress::new("openings", Some(openings.len() as u64));
        let counts = openings.into_iter().map(|opening| opening.count_sequences(depth - opening_length));
        let count: u64 = counts.inspect(|_| progress.advance()).sum();
        progress.print(format_args!("{depth} {count}"))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn puzzles(solver: &Solver, rules: Rules, kind: PuzzleKind, count: u64, seed: u64) -> io::Result<ExitCode> {
    let progress = Progress::new("puzzles", Some(count));
    for index in 0..count {
        let puzzle = match kind {
            PuzzleKind::Win => progress.think(Puzzle::in_series(solver, rules, seed, index)),
            PuzzleKind::Block => progress.think(Puzzle::block(solver, rules, seed, index)),
        };
        progress.print(format_args!("{}\t{}\t{}", puzzle.game, puzzle.solution, puzzle.verdict))?;
        progress.advance();
    }
    Ok(ExitCode::SUCCESS)
}

fn deals(solver: &Solver, rules: Rules, stage: Stage, count: u64, seed: u64) -> io::Result<ExitCode> {
    let (progress, mut chance) = (Progress::new("boards", Some(count)), Chance::new(seed));
    for _ in 0..count {
        let deal = progress.think(Deal::new(solver, rules, stage, &mut chance));
        progress.print(format_args!("{}\t{}", deal.game, deal.verdict))?;
        progress.advance();
    }
    Ok(ExitCode::SUCCESS)
}
