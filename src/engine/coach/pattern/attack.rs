//! The patterns that win.

use super::{Course, Pattern, Shape, course::enough, defence::allowed_by};
use crate::engine::{Move, Position, Solver, Verdict, bits::ones, rules::classic::playable};

/// The line of a move that wins at once.
pub fn completed_by(position: Position, mv: Move) -> Option<Pattern> {
    let final_spin = position.final_spin(mv);
    let spins = u8::from(position.rules().grid().spins()) + final_spin.unwrap_or(0);
    let course = Course { line: *position.play(mv).lines().first()?, spins };
    let shape = match (final_spin, mv.slide) {
        (Some(_), _) => Shape::FinalSpins,
        (_, Some(slide)) if course.takes(position, slide.from) => Shape::SlideMakes,
        _ => Shape::Line,
    };
    Some(Pattern::new(shape, vec![course]))
}

/// The pattern that is on the board already, and beats the mover within that many moves.
pub async fn standing(position: Position, moves: u8) -> Option<Pattern> {
    let open = Course::open_to(position, position.mover().other(), moves);
    let those = |test: &dyn Fn(&Course) -> bool| open.iter().copied().filter(test).collect::<Vec<_>>();
    let empty = position.rules().longest_game() - position.played();
    let threats = those(&|course| course.gaps(position).count_ones() <= 1);
    if let Some(courses) = enough(position, moves, threats).await {
        let shape = match courses[..] {
            _ if courses.iter().any(|course| course.spins > empty) => Some(Shape::FinalSpins),
            _ if moves == 1 => Some(Shape::TheirSpin),
            _ if needs_a_step(position, &courses) => Some(Shape::Step),
            [first, ref others @ ..] => others
                .iter()
                .any(|other| other.sources(position) != first.sources(position))
                .then_some(Shape::Threats),
            [] => None,
        };
        if let Some(shape) = shape {
            return Some(Pattern::new(shape, courses));
        }
    }
    for (shape, pair) in pairs(position) {
        let is_central = |course: &Course| course.sources(position) & position.rules().grid().centre != 0;
        let through = those(&|course| {
            course.sources(position) & pair == pair && is_central(course) == (shape == Shape::CentrePair)
        });
        if let Some(courses) = enough(position, moves, through).await {
            return Some(Pattern::new(shape, courses));
        }
    }
    if moves >= empty {
        let courses = enough(position, moves, open).await?;
        return courses
            .iter()
            .any(|course| course.spins > empty)
            .then(|| Pattern::new(Shape::FinalSpins, courses));
    }
    let mut threats = open.into_iter().filter(|course| moves <= 2 && course.gaps(position).count_ones() <= 1);
    threats
        .find(|&threat| only_slides_into_lines(position, threat))
        .map(|threat| Pattern::new(Shape::SlideFails, vec![threat]))
}

/// Whether every move loses within two, either to `threat` or to a line through the piece that the move
/// slides.
fn only_slides_into_lines(position: Position, threat: Course) -> bool {
    position.moves().into_iter().all(|mv| {
        let has_slid_piece = |course: &Course| mv.slide.is_some_and(|slide| course.takes(position, slide.to));
        allowed_by(position, mv).iter().any(|course| *course == threat || has_slid_piece(course))
    })
}

/// Whether pieces fall, and one of the threats has no piece under its gap yet.
fn needs_a_step(position: Position, threats: &[Course]) -> bool {
    let is_out_of_reach = |threat: &Course| threat.gaps(position) & playable(position.board.occupied()) == 0;
    position.rules().grid().by_column && threats.iter().any(is_out_of_reach)
}

/// The winner's centre pairs, and neighbours on the border.
fn pairs(position: Position) -> Vec<(Shape, u64)> {
    let (grid, pieces) = (position.rules().grid(), position.board.of(position.mover().other()));
    let bits = |cells: u64| ones(if grid.spins() { cells } else { 0 }).map(|index| 1 << index);
    let centre = pieces & grid.centre;
    let central = bits(centre).flat_map(|one| bits(centre & (one - 1)).map(move |other| one | other));
    let neighbours = bits(pieces & !centre).map(|one| one | grid.before_spins(one, 1));
    let chains = neighbours.filter(|pair| pair & !pieces == 0);
    central
        .map(|pair| (Shape::CentrePair, pair))
        .chain(chains.map(|pair| (Shape::BorderChain, pair)))
        .collect()
}

/// The pattern that the winner's next move will make, if it can have the same shape against each of the
/// defences that hold out longest.
pub async fn coming(solver: &Solver, position: Position, moves: u8) -> Option<Pattern> {
    let mut first: Option<Pattern> = None;
    'defences: for defence in moves_that_bring(solver, position, Verdict::Loss(moves), moves).await {
        let after = position.play(defence);
        for mv in moves_that_bring(solver, after, Verdict::Win(moves - 1), moves - 1).await {
            if let Some(found) = standing(after.play(mv), moves - 2).await
                && first.get_or_insert(found.clone()).shape == found.shape
            {
                continue 'defences;
            }
        }
        return None;
    }
    Some(Pattern { is_coming: true, ..first?.earlier(position, 2) })
}

/// The moves whose verdict is `wanted`, which is decided within `foresight` moves.
pub async fn moves_that_bring(
    solver: &Solver,
    position: Position,
    wanted: Verdict,
    foresight: u8,
) -> Vec<Move> {
    let verdicts = solver.foresee_moves(position, foresight).await;
    verdicts.into_iter().filter_map(|(mv, verdict)| (verdict == wanted).then_some(mv)).collect()
}
