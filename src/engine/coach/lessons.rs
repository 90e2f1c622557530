//! The three games in twelve positions. The tests below have the solver confirm what each one's text claims.

use crate::engine::{Cell, Game, Move, Outcome, Position, Rules};

#[derive(Debug, PartialEq, Eq)]
pub struct Lesson {
    /// The key of its texts, which also marks it done in the save.
    pub name: &'static str,
    pub rules: Rules,
    moves: &'static str,
    answer: &'static str,
    also: Also,
    /// The number of moves that are played out: the answer, and perhaps the best reply.
    pub length: usize,
    /// A cell to point at.
    pub goal: Option<Cell>,
}

/// The moves that are as good as the answer.
#[derive(Debug, PartialEq, Eq)]
enum Also {
    Nothing,
    /// Any move that does not lose within the lesson's `length`.
    AnyDefence,
    AnyInTheCentre,
}

const fn lesson(name: &'static str, moves: &'static str, answer: &'static str, length: usize) -> Lesson {
    Lesson { name, rules: Rules::Orbit, moves, answer, also: Also::Nothing, length, goal: None }
}

pub static LESSONS: [Lesson; 12] = [
    Lesson { goal: Some(Cell::new(0, 3)), ..lesson("landing", "start", "b4", 1) },
    lesson("together", "c4 c2 c4 d2 a1 a4", "a1", 1),
    Lesson { also: Also::AnyInTheCentre, ..lesson("centre-first", "a1 a1 a4", "b2", 1) },
    lesson("their-turn", "c1 a2 a2 a2 c3 d2", "c2", 2),
    lesson("two-lines", "a4 c2 c4 a3 d1 b2 d4 a4", "d4", 1),
    lesson("centre", "b2 b3 b4 d3 c2 a4", "c4", 1),
    lesson("border", "a3 c4 a4 c1 a1 b4", "d1", 2),
    lesson("block", "b2 a4 b3 a1 a4 d3 a4", "d3", 2),
    lesson("final", "a2 c4 a4 d4 d4 a4 b2 c3 b1 c4 c4 a2 b4 c2", "b3", 2),
    Lesson { rules: Rules::Nudge, ..lesson("make-room", "a3 c2 a2 c2 a1 d2", "d3d4d3", 1) },
    Lesson {
        rules: Rules::Nudge,
        also: Also::AnyDefence,
        ..lesson("break", "d3 a3 a3 b1 b2 d2 b1 c4", "c4c3c4", 1)
    },
    Lesson { rules: Rules::Classic, also: Also::AnyDefence, ..lesson("step", "43555453", "5", 2) },
];

impl Lesson {
    pub fn game(&self) -> Game {
        Game::parse(self.rules, self.moves).expect("the tests play every lesson")
    }

    pub fn answer(&self) -> Option<Move> {
        self.game().position().moves().into_iter().find(|mv| mv.to_string() == self.answer)
    }

    /// Whether that first move solves it.
    pub fn accepts(&self, mv: Move) -> bool {
        let position = self.game().position();
        let is_lost = |later: Position| later.outcome() == Some(Outcome::Won(position.mover().other()));
        let after = position.play(mv);
        let loses = is_lost(after)
            || self.length > 1 && after.moves().into_iter().any(|reply| is_lost(after.play(reply)));
        match self.also {
            Also::Nothing => Some(mv) == self.answer(),
            Also::AnyDefence => !loses,
            Also::AnyInTheCentre => self.rules.grid().is_central(mv.target),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Solver, Step, Target, Verdict, finish};

    struct Facts {
        position: Position,
        answer: Move,
        verdict: Verdict,
        others: Vec<Verdict>,
    }

    fn facts(name: &str) -> Facts {
        let lesson = LESSONS.iter().find(|lesson| lesson.name == name).unwrap();
        let (position, answer) = (lesson.game().position(), lesson.answer().unwrap());
        let (own, others): (Vec<_>, Vec<_>) =
            finish(Solver::new().analyse(position)).into_iter().partition(|(mv, _)| *mv == answer);
        Facts {
            position,
            answer,
            verdict: own[0].1,
            others: others.into_iter().map(|(_, verdict)| verdict).collect(),
        }
    }

    impl Facts {
        fn only_answer_gives(&self, verdict: Verdict) {
            assert!(self.verdict == verdict && self.others.iter().all(|&other| other < verdict));
        }

        /// The winning line after the answer and any reply, which must always be the same.
        fn line(&self) -> String {
            let after = self.position.play(self.answer);
            let replies = after.moves().into_iter().map(|reply| after.play(reply));
            let mut lines: Vec<_> =
                replies.chain(after.outcome().map(|_| after)).map(Position::lines).collect();
            lines.dedup();
            assert_eq!((lines.len(), lines[0].len()), (1, 1));
            lines[0][0].cells.map(|cell| cell.to_string()).join(" ")
        }
    }

    fn spun(cells: &[Cell], spins: usize) -> Vec<Cell> {
        cells
            .iter()
            .map(|&cell| (0..spins).fold(cell, |cell, _| Rules::Orbit.grid().after_spin(cell)))
            .collect()
    }

    fn in_a_row_or_column(cells: &[Cell]) -> bool {
        cells.iter().all(|cell| cell.row == cells[0].row)
            || cells.iter().all(|cell| cell.column == cells[0].column)
    }

    #[test]
    fn landing_only_the_answer_reaches_the_marked_cell() {
        let Facts { position, answer, .. } = facts("landing");
        let reaches = |mv: &Move| position.play(*mv).pieces().map(|(cell, _)| cell).eq(LESSONS[0].goal);
        assert_eq!(position.moves().into_iter().filter(reaches).collect::<Vec<_>>(), [answer]);
    }

    #[test]
    fn together_the_answer_fills_the_bottom_row_at_once() {
        let facts = facts("together");
        facts.only_answer_gives(Verdict::Win(1));
        assert_eq!(facts.line(), "a1 b1 c1 d1");
    }

    #[test]
    fn their_turn_nothing_wins_now_and_every_reply_completes_the_line() {
        let facts = facts("their-turn");
        facts.only_answer_gives(Verdict::Win(2));
        assert_eq!(facts.line(), "a3 b3 c3 d3");
    }

    #[test]
    fn two_lines_the_answer_draws_and_all_else_loses_at_once() {
        let Facts { position, answer, others, .. } = facts("two-lines");
        assert_eq!(
            (position.play(answer).outcome(), position.play(answer).lines().len()),
            (Some(Outcome::Draw), 2)
        );
        assert!(others.iter().all(|&other| other == Verdict::Loss(1)));
    }

    #[test]
    fn centre_pairs_stay_in_line_and_this_one_wins_at_once() {
        let facts = facts("centre");
        facts.only_answer_gives(Verdict::Win(1));
        assert_eq!(facts.line(), "b1 b2 b3 b4");
        for spins in 0..4 {
            assert!(in_a_row_or_column(&spun(&[Cell::new(1, 1), Cell::new(2, 1)], spins)));
            let opposites = spun(&[Cell::new(1, 1), Cell::new(2, 2)], spins);
            assert!(
                opposites.iter().all(|cell| cell.row == cell.column)
                    || opposites.iter().all(|cell| cell.row + cell.column == 3)
            );
        }
    }

    #[test]
    fn border_chains_fill_a_side_on_one_spin_in_three() {
        let facts = facts("border");
        facts.only_answer_gives(Verdict::Win(2));
        assert_eq!(facts.line(), "d1 d2 d3 d4");
        let chain = [Cell::new(1, 0), Cell::new(2, 0), Cell::new(3, 0), Cell::new(3, 1)];
        assert_eq!(facts.answer.target, Target::Cell(chain[2]));
        assert_eq!(
            (0..12).filter(|&spins| in_a_row_or_column(&spun(&chain, spins))).collect::<Vec<_>>(),
            [2, 5, 8, 11]
        );
    }

    #[test]
    fn block_the_answer_takes_the_cell_that_they_need_and_all_else_loses_in_two() {
        let Facts { position, answer, verdict, others } = facts("block");
        assert!(verdict >= Verdict::Draw && others.iter().all(|&other| other == Verdict::Loss(2)));
        let Target::Cell(cell) = answer.target else { unreachable!() };
        let careless = position.play(position.moves().into_iter().find(|&mv| mv != answer).unwrap());
        assert_eq!(
            careless.play(Target::Cell(spun(&[cell], 1)[0]).into()).outcome(),
            Some(Outcome::Won(careless.mover()))
        );
    }

    #[test]
    fn make_room_only_the_slide_wins_at_once() {
        let facts = facts("make-room");
        facts.only_answer_gives(Verdict::Win(1));
        assert_eq!(facts.line(), "d1 d2 d3 d4");
        assert_eq!(facts.answer.slide.map(|slide| Target::Cell(slide.from)), Some(facts.answer.target));
    }

    /// The moves that the lesson accepts or refuses, with their verdicts.
    fn judged(name: &str, accepted: bool) -> Vec<(Move, Verdict)> {
        let lesson = LESSONS.iter().find(|lesson| lesson.name == name).unwrap();
        let mut verdicts = finish(Solver::new().analyse(lesson.game().position()));
        verdicts.retain(|&(mv, _)| lesson.accepts(mv) == accepted);
        verdicts
    }

    #[test]
    fn break_only_a_slide_stops_the_line_and_any_such_slide_will_do() {
        assert!(facts("break").verdict >= Verdict::Draw && judged("break", true).len() > 1);
        assert!(
            judged("break", true)
                .iter()
                .all(|&(mv, verdict)| mv.slide.is_some() && verdict > Verdict::Loss(1))
        );
        assert!(judged("break", false).iter().all(|&(_, verdict)| verdict == Verdict::Loss(1)));
    }

    #[test]
    fn step_columns_2_and_6_give_the_win_away() {
        let steps = [1, 5].map(|column| (Target::Column(column).into(), Verdict::Loss(2)));
        assert_eq!(judged("step", false), steps);
        let Facts { verdict, others, .. } = facts("step");
        assert!(others.iter().all(|&other| other <= verdict));
    }

    #[test]
    fn centre_first_every_move_on_the_border_loses_and_the_hint_says_so() {
        let (right, wrong) = (judged("centre-first", true), judged("centre-first", false));
        assert!(right.len() > 1 && right.iter().all(|&(_, verdict)| verdict >= Verdict::Draw));
        assert!(wrong.len() > 8 && wrong.iter().all(|&(_, verdict)| verdict < Verdict::Draw));
        let needs_centre = |position| {
            finish(super::super::hint(&Solver::new(), position)).unwrap().idea
                == super::super::Idea::CentreFirst
        };
        assert!(needs_centre(facts("centre-first").position) && needs_centre(Position::start(Rules::Orbit)));
        assert!(!needs_centre(Position::start(Rules::Nudge)) && !needs_centre(facts("block").position));
    }

    #[test]
    fn final_the_answer_wins_on_the_second_final_spin_and_the_other_cell_loses() {
        let facts = facts("final");
        assert_eq!((facts.verdict, &facts.others[..]), (Verdict::Win(2), &[Verdict::Loss(2)][..]));
        let after = facts.position.play(facts.answer);
        assert!(matches!(
            after.steps(after.moves()[0]).unwrap()[..],
            [.., Step::Spun { final_spin: Some(2), .. }, Step::Ended { .. }]
        ));
    }
}
