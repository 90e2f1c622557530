//! What the player wants on a board, and what that comes to.

use bevy::prelude::*;

use super::{
    Demo, Draft, Editor, EngineTasks, HintState, Mode, PlaySystems, Review, Save, Session, Tap,
    placement::MoveChosen,
};
use crate::{
    engine::{Move, Position, Target, coach},
    model::{Colour, PuzzleName, Record, save::Attempt},
};

/// For whichever is in front: a demo, the session, the review or the editor.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Tap(Target),
    /// A press on one target, let go on another or off the board.
    Drag(Target, Option<Target>),
    /// Drops a demo, an open question, a half-made move, or the moves tried in a review.
    Cancel,
    /// Where a hint costs something, the first request only brings the warning.
    Hint,
    TakeBack,
    /// Sets a puzzle up again, or clears the editor.
    Restart,
    /// The board has shown this position for long enough, so the next move may come.
    Shown(Position),
    /// Shows the reviewed game after that many moves.
    Seek(usize),
    /// Starts a demo of what the screen claims.
    ShowMe,
    ChooseBrush(Option<Colour>),
    ChooseMover(Colour),
}

pub fn plugin(app: &mut App) {
    app.add_message::<Intent>();
    app.add_systems(Update, (apply_intents, collect_hint).chain().in_set(PlaySystems::Choose));
}

pub fn apply_intents(
    mut intents: MessageReader<Intent>,
    (mut session, mut review): (Option<ResMut<Session>>, Option<ResMut<Review>>),
    (mut editor, demo): (Option<ResMut<Editor>>, Option<Res<Demo>>),
    (tasks, mut save): (Res<EngineTasks>, ResMut<Save>),
    mut chosen: MessageWriter<MoveChosen>,
) {
    for &intent in intents.read().filter(|_| demo.is_none()) {
        if let Some(session) = &mut session {
            let position = session.record.game.position();
            chosen
                .write_batch(apply(intent, session, &tasks, &mut save).map(|mv| MoveChosen { position, mv }));
        } else if let Some(review) = &mut review {
            review.apply(intent);
        } else if let Some(editor) = &mut editor {
            editor.apply(intent);
        }
    }
}

/// Returns the move, if the intent completes one.
fn apply(
    intent: Intent,
    session: &mut Session,
    tasks: &EngineTasks,
    save: &mut ResMut<Save>,
) -> Option<Move> {
    let position = session.record.game.position();
    let was_warned = matches!(session.hint, HintState::Offered);
    session.refusal.take_if(|_| !matches!(intent, Intent::Shown(_)));
    match intent {
        Intent::Shown(shown) if session.is_replaying() => {
            if shown == session.shown().position() {
                session.arrival = None;
            }
        }
        Intent::Shown(shown) => session.held &= shown != position,
        Intent::Cancel if was_warned => session.hint = HintState::None,
        Intent::Cancel => session.draft = Draft::Empty,
        Intent::TakeBack => session.jump_to(Record { game: session.last_turn()?, ..session.record.clone() }),
        Intent::Restart if matches!(session.mode, Mode::Puzzle(..)) => {
            session.jump_to(Record {
                game: session.record.game.truncated(session.given),
                ..session.record.clone()
            });
            // The first move is known by now.
            session.was_helped = true;
        }
        _ if !session.awaits_player() => {}
        Intent::Tap(target) => {
            session.refusal = session.draft.refusal(position, target);
            match session.draft.tap(position, target)? {
                Tap::Play(mv) => return Some(mv),
                Tap::Redraft(draft) => session.draft = draft,
            }
        }
        Intent::Drag(from, to) => match session.draft.drag(position, from, to) {
            Ok(draft) => session.draft = draft,
            Err(refusal) => session.refusal = Some(refusal),
        },
        Intent::Hint if session.is_with_friend() => {}
        Intent::Hint if !was_warned && hint_costs_something(session, save) => {
            session.hint = HintState::Offered
        }
        Intent::Hint => {
            let task = tasks.spawn(|solver| async move { coach::hint(&solver, position).await });
            (session.record.practice, session.draft) = (true, Draft::Empty);
            (session.hint, session.was_helped) = (HintState::Coming(task), true);
            if let Mode::Puzzle(name @ PuzzleName::Daily(_), _) = session.mode {
                save.update(move |data| data.progress.note_puzzle(name, Attempt::Helped));
            }
        }
        Intent::Seek(_)
        | Intent::Restart
        | Intent::ShowMe
        | Intent::ChooseBrush(_)
        | Intent::ChooseMover(_) => {}
    }
    None
}

fn hint_costs_something(session: &Session, save: &Save) -> bool {
    let Mode::Puzzle(PuzzleName::Daily(day), _) = session.mode else { return !session.record.practice };
    let daily = save.data().progress.daily(day);
    !daily.solved && !daily.helped
}

fn collect_hint(mut session: If<ResMut<Session>>) {
    if let HintState::Coming(task) = &mut session.hint
        && let Some(hint) = task.poll()
    {
        session.hint = hint.clone().map_or(HintState::None, HintState::Given);
    }
}
