//! Stepping through a game, with a verdict on every move.

use bevy::prelude::*;

use super::{header, phrases::who, play::pieces_seen};
use crate::{
    engine::{Move, Outcome, Side, Slide, Verdict, coach::Analysis},
    play::{Draft, Record, Review, Session, Tap},
    view::{
        Action, Page, ViewSystems,
        blocks::{Bar, Block, Button, Face, Strip},
        board::{Mark, Stage, Subject, target_id},
        control::Control,
        host::{Reply, Request},
        locale::Words,
        navigation::{Screen, Trail, on},
        page::{BoardPart, Phase},
        theme,
    },
};

/// Whether the link was copied, until the next action.
#[derive(Resource, Default)]
struct Copied(Option<bool>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Copied>();
    app.add_systems(
        Update,
        (
            act.in_set(ViewSystems::Act),
            (cue.in_set(ViewSystems::Cue), describe.in_set(ViewSystems::Describe)).run_if(on(Screen::Review)),
        ),
    );
}

pub fn open(record: Record, trail: &mut Trail, commands: &mut Commands) {
    commands.insert_resource(Review::new(record));
    trail.open(Screen::Review);
}

fn act(
    (mut actions, mut replies): (MessageReader<Action>, MessageReader<Reply>),
    (mut review, session): (Option<ResMut<Review>>, Option<Res<Session>>),
    mut trail: ResMut<Trail>,
    mut copied: ResMut<Copied>,
    mut requests: MessageWriter<Request>,
    mut commands: Commands,
) {
    for &action in actions.read() {
        copied.0 = None;
        if let (Action::ReviewSession, Some(session)) = (action, &session) {
            // The review takes the finished game's place on the way back.
            trail.back();
            open(session.record.clone(), &mut trail, &mut commands);
        }
        let Some(review) = review.as_mut().filter(|_| trail.screen() == Screen::Review) else { continue };
        match action {
            Action::Seek(cursor) => review.seek(cursor),
            Action::Scrub(fraction) => {
                let cursor = fraction * (review.length() + 1) as f32;
                review.seek(cursor as usize);
            }
            Action::Tap(target) => {
                if let Some(Tap::Redraft(draft)) = review.draft.tap(review.position(), target) {
                    review.draft = draft;
                }
            }
            Action::CopyLink => {
                requests.write(Request::CopyLink(review.record.game.link()));
            }
            Action::Practise => {
                if let Some(session) = review.practice() {
                    commands.insert_resource(session);
                    trail.open(Screen::Play);
                }
            }
            _ => {}
        }
    }
    for reply in replies.read() {
        if let &Reply::Copied(worked) = reply {
            copied.0 = Some(worked);
        }
    }
}

fn cue(review: If<Res<Review>>, mut stage: ResMut<Stage>) {
    stage.wanted =
        Some(Subject { game: review.record.game.truncated(review.cursor()), starter: review.record.starter });
    stage.draft = review.draft.slide();
}

fn describe(
    words: Res<Words>,
    review: If<Res<Review>>,
    stage: Res<Stage>,
    copied: Res<Copied>,
    mut page: ResMut<Page>,
) {
    let (cursor, over) = (review.cursor(), review.position().outcome().is_some());
    let title = if over {
        words.get("review-end")
    } else {
        words.with("review-move", [("number", (cursor + 1).into())])
    };
    let mut header = header(&words, title);
    header.trailing.push(Button::with_face(
        Face::Link,
        Control::new("copy-link", words.get("copy-link"), Action::CopyLink),
    ));

    let (headline, detail) = match (copied.0, stage.ending()) {
        (Some(worked), _) => {
            (words.get(if worked { "link-copied" } else { "link-not-copied" }), review.record.game.link())
        }
        (_, Some((outcome, lines))) => {
            (words.result(&review.record, outcome, lines, stage.final_spin()).0, summary(&words, &review))
        }
        _ if over => Default::default(),
        _ => comment(&words, &review),
    };
    let step = |id: &str, face, to: Option<usize>| {
        Button::with_face(face, Control::new(id, words.get(id), to.map(Action::Seek)))
    };
    let main = match review.earlier_mistake() {
        Some(mistake) if over => {
            Button::new("turning-point", words.get("turning-point"), Action::Seek(mistake))
        }
        None if over => Button::new("from-the-start", words.get("from-the-start"), Action::Seek(0)),
        _ => Button::new("try-again", words.get("try-from-here"), Action::Practise),
    };
    page.set_if_neq(Page {
        header,
        top: vec![strip(&words, &review)],
        board: Some(board(&words, &review, !stage.is_playing())),
        body: vec![Block::Status { headline, detail }],
        footer: vec![
            step("previous-move", Face::Left, cursor.checked_sub(1)),
            main.primary(),
            step("next-move", Face::Right, review.next_move().map(|_| cursor + 1)),
        ],
        focus: "previous-move".into(),
        phase: Phase::Review,
    });
}

fn strip(words: &Words, review: &Review) -> Block {
    let bar = |cursor| match review.prospect(cursor) {
        Some(Outcome::Won(side)) if side == review.record.player => {
            Bar::Up(theme::tint(review.record.starter.of(side)))
        }
        Some(Outcome::Won(side)) => Bar::Down(theme::tint(review.record.starter.of(side))),
        Some(Outcome::Draw) => Bar::Level,
        None => Bar::Unknown,
    };
    let numbers: Vec<_> = review.mistakes().iter().map(|cursor| (cursor + 1).to_string()).collect();
    let label = words.with("strip", [("count", numbers.len().into()), ("moves", numbers.join(", ").into())]);
    let elsewhere = review.earlier_mistake().filter(|&mistake| mistake != review.cursor());
    Block::Strip(Strip {
        control: Control::new("strip", label, Action::Scrub(0.0)),
        bars: (0..=review.length()).map(bar).collect(),
        current: review.cursor(),
        button: Button::new("mistake", words.get("go-to-mistake"), elsewhere.map(Action::Seek)),
    })
}

/// What to say at the end of the game.
fn summary(words: &Words, review: &Review) -> String {
    match review.earlier_mistake() {
        Some(cursor) => words.with(
            if review.prospect(cursor).is_some() { "turned-on" } else { "lost-from" },
            [("number", (cursor + 1).into()), ("who", who(&review.record, Side::BOTH[cursor % 2]).into())],
        ),
        None if !review.is_complete() => words.get("thinking"),
        None if review.prospect(0).is_none() => words.get("turned-in-opening"),
        // With best play, whoever starts wins on both spinning boards.
        None => words.get("never-turned"),
    }
}

/// What to say of an unfinished position, and of the move that was made in it.
fn comment(words: &Words, review: &Review) -> (String, String) {
    let Some(analysis) = review.analysis(review.cursor()) else {
        return (words.get("thinking"), String::new());
    };
    let (record, mover, made) = (&review.record, review.position().mover(), review.next_move());
    let is_mistake = made.is_some_and(|mv| analysis.is_mistake(mv));
    let headline = match review.prospect(review.cursor()) {
        Some(Outcome::Won(_)) if is_mistake => words.about("had-a-win", record, mover),
        Some(Outcome::Draw) if is_mistake => words.about("had-a-draw", record, mover),
        Some(Outcome::Won(side)) => words.about("can-win", record, side),
        Some(Outcome::Draw) => words.get("level"),
        None => words.get("unsolved"),
    };
    let better = analysis
        .best(review.draft.slide())
        .filter(|&(_, verdict)| made.is_none_or(|mv| analysis.verdict(mv) != Some(verdict)));
    let better = better.map(|(mv, verdict)| {
        // The labels on the board are for another slide, so the words point at this one's arrow.
        let (id, mv) = if marked_slide(review, analysis).is_some() {
            ("review-best-slide", mv.target.into())
        } else {
            ("review-best", mv)
        };
        words.with(id, [("move", words.mv(mv).into()), ("verdict", words.verdict(Some(verdict)).into())])
    });
    let made = made.map(|mv| {
        let verdict = words.verdict(analysis.verdict(mv));
        words.with(
            "review-played",
            [("who", who(record, mover).into()), ("move", words.mv(mv).into()), ("verdict", verdict.into())],
        )
    });
    (headline, better.into_iter().chain(made).collect::<Vec<_>>().join(" "))
}

fn board(words: &Words, review: &Review, at_rest: bool) -> BoardPart {
    let (position, analysis) = (review.position(), review.analysis(review.cursor()).filter(|_| at_rest));
    let (taps, pieces) = (review.draft.taps(position), pieces_seen(position, review.draft.slide()));
    let mut board = BoardPart { coordinates: true, ..default() };
    for target in position.rules().grid().targets() {
        let tap = taps.iter().find(|(tapped, _)| *tapped == target).map(|&(_, tap)| tap);
        let mut label = words.contents(&review.record, &pieces, target);
        if let (Some(Tap::Play(mv)), Some(analysis)) = (tap, analysis) {
            label = format!("{label}, {}", words.verdict(analysis.verdict(mv)));
            board.marks.extend(verdict_marks(words, review, analysis, mv));
        }
        let action = matches!(tap, Some(Tap::Redraft(_))).then_some(Action::Tap(target));
        board.targets.push((target, Control::new(target_id(target), label, action)));
    }
    if let Some(analysis) = analysis {
        board.marks.extend(super::play::draft_marks(review.draft, position));
        board.marks.extend(marked_slide(review, analysis).map(|slide| Mark::Arrow(slide, theme::GOOD)));
    }
    board
}

/// The best slide, if the one on the board is not as good.
fn marked_slide(review: &Review, analysis: &Analysis) -> Option<Slide> {
    let best = analysis.best(review.draft.slide())?.0.slide;
    best.filter(|_| best != review.draft.slide() && !matches!(review.draft, Draft::Lifted(_)))
}

fn verdict_marks(words: &Words, review: &Review, analysis: &Analysis, mv: Move) -> Vec<Mark> {
    let (text, colour) = match analysis.verdict(mv) {
        Some(Verdict::Win(moves)) => (format!("{}\n{moves}", words.get("label-win")), theme::GOOD),
        Some(Verdict::Draw) => (words.get("label-draw"), theme::MUTED),
        Some(Verdict::Loss(moves)) => (format!("{}\n{moves}", words.get("label-loss")), theme::BAD),
        None => ("?".into(), theme::MUTED),
    };
    let position = review.position();
    let cell = position.placed_on(mv);
    let tint = theme::tint(review.record.starter.of(position.mover()));
    let made = cell.filter(|_| review.next_move() == Some(mv)).map(|cell| Mark::Ring(cell, tint));
    made.into_iter().chain([Mark::Label(mv.target, text, colour)]).collect()
}
