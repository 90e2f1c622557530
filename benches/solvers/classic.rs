//! Classic: the solver against the crate connect-four-ai, and how long the bot keeps a player waiting.

use std::{env, fs, ops::Range, path::PathBuf};

use orbita::engine::{Chance, Game, Level, Rules, Side, Solver, Verdict, choose_move, finish};

use crate::{quantile, random_game, timed};

/// The size of the rival's table, which it does not let anyone choose.
pub const TABLE_BYTES: usize = 64 << 20;

/// A public test set, or random games of about its lengths where that is not at hand.
pub fn games(set: &str, lengths: Range<usize>) -> (String, Vec<Game>) {
    let beside = || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../shared/vectors");
    let path =
        env::var_os("ORBITA_VECTORS").map_or_else(beside, PathBuf::from).join(format!("classic-{set}.tsv"));
    if let Ok(text) = fs::read_to_string(path) {
        let game = |line: &str| Game::parse(Rules::Classic, line.split('\t').next().unwrap()).unwrap();
        return (set.into(), text.lines().map(game).collect());
    }
    let mut chance = Chance::new(1);
    let random = lengths.cycle().map(|length| random_game(Rules::Classic, length, &mut chance));
    (
        format!("random games ({set} not found)"),
        random.filter(|game| game.position().outcome().is_none()).take(500).collect(),
    )
}

/// In the rival's terms: 1 for a win with the last piece, 2 with the last but one, and so on.
pub fn score(game: &Game, verdict: Verdict) -> i8 {
    let on_move = |moves: u8| (44 - (game.position().played() + moves) as i8) / 2;
    match verdict {
        Verdict::Win(moves) => on_move(moves),
        Verdict::Draw => 0,
        Verdict::Loss(moves) => -on_move(moves),
    }
}

/// Without books. Both start each set with a new table and keep it, and take turns position by position.
pub fn against_rival() {
    for (name, games) in [games("middle-medium", 18..19), games("begin-medium", 12..13)] {
        let (mut rival, mut rival_total) = timed(connect_four_ai::Solver::empty);
        let (solver, mut our_total) = timed(|| Solver::with_classic_table(TABLE_BYTES).without_book());
        for game in &games {
            let position = connect_four_ai::Position::from_moves(&game.to_string()).unwrap();
            let (expected, rival_seconds) = timed(|| rival.solve(&position));
            let (verdict, our_seconds) = timed(|| finish(solver.verdict(game.position())).unwrap());
            // The rival takes for granted that there is no win in one.
            assert!(score(game, verdict) == expected || verdict == Verdict::Win(1), "{game}");
            (rival_total, our_total) = (rival_total + rival_seconds, our_total + our_seconds);
        }
        println!(
            "{name}: {our_total:.2} s against {rival_total:.2} s, {:.2} times as fast",
            rival_total / our_total
        );
    }
}

/// With the game's own table, new for each game, against Medium and against Hard.
pub fn replies() {
    for (bot, games) in [(Level::Hard, 200), (Level::Perfect, 40)] {
        let (mut chance, mut times) = (Chance::new(1), Vec::new());
        for round in 0..games {
            let (solver, side) = (Solver::new(), Side::BOTH[round % 2]);
            let opponent = if round % 4 < 2 { Level::Medium } else { Level::Hard };
            // Two random moves, or most games would be the same.
            let mut game = random_game(Rules::Classic, 2, &mut chance);
            while game.position().outcome().is_none() {
                let level = if game.position().mover() == side { bot } else { opponent };
                let (mv, seconds) =
                    timed(|| finish(choose_move(&solver, game.position(), level, &mut chance)));
                times.extend((level == bot).then_some(seconds * 1e3));
                game.try_play(mv.unwrap()).unwrap();
            }
        }
        let [median, most, worst] = [0.5, 0.99, 1.0].map(|share| quantile(&times, share));
        println!(
            "{bot}, {} replies: median {median:.2} ms, 99 in 100 within {most:.0} ms, worst {worst:.0} ms",
            times.len()
        );
    }
}
