//! What each world's line says of its rank, measured as `docs/performance.md` describes.

use std::ops::RangeInclusive;

use orbita::engine::{
    Chance, Move, Position, Rank, Rules, Target,
    Verdict::{self, Draw, Loss, Win},
    finish,
};

use crate::{SOLVER, analyse};
use Habit::{FindsWin, LetsWinSlip, LetsWinSlipLate, PlaysInCentre, StopsThreat};

type Percent = RangeInclusive<f64>;
type Verdicts = Vec<(Move, Verdict)>;

const NEVER: Percent = 0.0..=0.0;
const RARELY: Percent = 0.0..=15.0;
const SOMETIMES: Percent = 20.0..=70.0;
const OFTEN: Percent = 50.0..=100.0;
const USUALLY: Percent = 60.0..=100.0;
const ALMOST_ALWAYS: Percent = 95.0..=100.0;
const ALWAYS: Percent = 100.0..=100.0;

const LINES: [(&str, Percent, Habit); Rank::TOP as usize] = [
    ("It rarely ventures into the centre.", RARELY, PlaysInCentre),
    ("It sometimes sees a win in one move.", SOMETIMES, FindsWin(1)),
    ("It usually takes a win in one move.", USUALLY, FindsWin(1)),
    ("It hardly misses a win in one move.", ALMOST_ALWAYS, FindsWin(1)),
    ("It sometimes plans two moves ahead.", SOMETIMES, FindsWin(3)),
    ("It often sees a threat coming.", OFTEN, StopsThreat),
    ("It usually plans two moves ahead.", USUALLY, FindsWin(3)),
    ("It always stops a threat if it can.", ALWAYS, StopsThreat),
    ("It usually plans three moves ahead.", USUALLY, FindsWin(5)),
    ("Late on, it never lets a win go.", NEVER, LetsWinSlipLate),
    ("It rarely lets a win go.", RARELY, LetsWinSlip),
    ("It never slips.", NEVER, LetsWinSlip),
];

enum Habit {
    PlaysInCentre,
    FindsWin(u8),
    StopsThreat,
    LetsWinSlipLate,
    LetsWinSlip,
}

impl Habit {
    /// The moves that show the habit, if the position offers a choice about it.
    fn moves(&self, position: Position, verdicts: &Verdicts) -> Option<Vec<Move>> {
        let best = verdicts.iter().map(|&(_, verdict)| verdict).max()?;
        let losing = verdicts.iter().filter(|(_, verdict)| *verdict <= Loss(2)).count();
        let is_late = 2 * position.played() >= position.rules().longest_game();
        let shows = |&&(mv, verdict): &&(Move, Verdict)| match *self {
            PlaysInCentre => match mv.target {
                Target::Cell(cell) => matches!((cell.column, cell.row), (1 | 2, 1 | 2)),
                Target::Column(column) => column == 3,
            },
            FindsWin(moves) => best == Win(moves) && verdict == best,
            // A threat makes most moves lose. Otherwise luck would pass for sight.
            StopsThreat => best < Win(1) && 2 * losing > verdicts.len() && verdict > Loss(2),
            LetsWinSlipLate if !is_late => false,
            LetsWinSlipLate | LetsWinSlip => best > Draw && verdict <= Draw,
        };
        let moves = Vec::from_iter(verdicts.iter().filter(shows).map(|&(mv, _)| mv));
        (1..verdicts.len()).contains(&moves.len()).then_some(moves)
    }
}

fn choice(rank: u8, position: Position, chance: &mut Chance) -> Option<Move> {
    finish(Rank::nearest(rank).choose_move(&SOLVER, position, chance))
}

/// The positions of games between ranks 3 to 7.
fn positions(rules: Rules, chance: &mut Chance) -> Vec<(Position, Verdicts)> {
    let mut positions = Vec::new();
    for game in 0..500_u16 {
        let (ranks, mut position) = ([game % 5, game / 5 % 5].map(|n| 3 + n as u8), Position::start(rules));
        while let Some(mv) = choice(ranks[usize::from(position.played() % 2)], position, chance) {
            // Classic's openings take too long to solve.
            if rules != Rules::Classic || position.played() >= 14 {
                positions.push((position, analyse(position)));
            }
            position = position.try_play(mv).unwrap();
        }
    }
    positions
}

#[test]
fn each_worlds_line_is_true_of_its_rank() {
    let mut untrue = Vec::new();
    for &rules in Rules::ALL {
        let mut chance = Chance::new(1);
        let positions = positions(rules, &mut chance);
        for (rank, (line, percent, habit)) in (1..).zip(&LINES) {
            let message = format!("world-{rank}-line = {line}");
            assert!(include_str!("../../assets/locales/en.ftl").contains(&message), "{message}");
            let shown = Vec::from_iter(positions.iter().filter_map(|(position, verdicts)| {
                let moves = habit.moves(*position, verdicts)?;
                Some(moves.contains(&choice(rank, *position, &mut chance)?))
            }));
            let share = 100.0 * shown.iter().filter(|&&shown| shown).count() as f64 / shown.len() as f64;
            let row = format!("{rules}\t{rank:2} {line:40} {share:5.1} % of {}", shown.len());
            println!("{row}");
            untrue.extend((shown.len() < 50 || !percent.contains(&share)).then_some(row));
        }
    }
    assert!(untrue.is_empty(), "{}", untrue.join("\n"));
}
