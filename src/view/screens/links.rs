//! Addresses that come from outside: pasted, or from the browser. A bad one only brings a notice.

use bevy::prelude::*;

use crate::{
    engine::{Cell, Illegal, NotationError},
    model::Route,
    play::GameGone,
    view::{
        input::ScrollBy,
        page::Notice,
        shell::{Action, Reply, Request, ViewSystems},
        style::Words,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (open_links, act).chain().in_set(ViewSystems::Act));
    app.add_message::<BadLink>().add_systems(Update, explain.in_set(ViewSystems::Describe));
}

/// A link could not be opened.
#[derive(Message)]
struct BadLink(NotationError);

fn act(mut actions: MessageReader<Action>, mut notice: ResMut<Notice>, mut requests: MessageWriter<Request>) {
    for action in actions.read() {
        notice.set_if_neq(Notice(None));
        requests.write_batch((*action == Action::Paste).then_some(Request::Paste));
    }
}

fn open_links(
    mut replies: MessageReader<Reply>,
    mut actions: MessageWriter<Action>,
    mut bad: MessageWriter<BadLink>,
) {
    for reply in replies.read() {
        let action = match reply {
            Reply::Link(text) => pasted(text).map(Action::Open),
            Reply::History(trail) => {
                trail.iter().map(|address| address.parse()).collect::<Result<_, _>>().map(Action::Revisit)
            }
            _ => continue,
        };
        match action {
            Ok(action) => _ = actions.write(action),
            Err(error) => _ = bad.write(BadLink(error)),
        }
    }
}

/// A page's plain name, as in `#settings`, could end any text or any other site's address.
fn pasted(text: &str) -> Result<Route, NotationError> {
    let route: Route = text.parse()?;
    if route.to_string().contains('/') { Ok(route) } else { Err(NotationError::NotALink) }
}

fn explain(
    (mut bad, mut gone): (MessageReader<BadLink>, MessageReader<GameGone>),
    words: Res<Words>,
    mut notice: ResMut<Notice>,
    mut scroll: MessageWriter<ScrollBy>,
) {
    let bad = bad.read().map(|BadLink(error)| bad_link(&words, error));
    if let Some(text) = bad.chain(gone.read().map(|_| words.get("game-gone"))).last() {
        notice.0 = Some(text);
        scroll.write(ScrollBy(f32::MIN));
    }
}

/// What the link held only ever goes in as an argument, so it stays text.
fn bad_link(words: &Words, error: &NotationError) -> String {
    let (number, text, cause) = match error {
        NotationError::BadMove { number, text, cause } => (*number, text, *cause),
        &NotationError::BadBoard(cause) => {
            return words.with("link-bad-board", [("cause", words.bad_board(cause).into())]);
        }
        NotationError::MixedDigits => return words.get("link-mixed"),
        NotationError::Score => return words.get("link-score"),
        NotationError::TooLong => return words.get("link-too-long"),
        NotationError::NoMoves | NotationError::NotALink | NotationError::OtherRules { .. } => {
            return words.get("link-none");
        }
    };
    let on_cell = |id, cell: Cell| words.with(id, [("target", cell.to_string().into())]);
    let cause = match cause {
        Illegal::GameOver => words.get("illegal-over"),
        Illegal::NotACell => words.get("illegal-cell"),
        Illegal::NotAClassicCell => words.get("illegal-classic-cell"),
        Illegal::WrongRow(cell) => on_cell("illegal-row", cell),
        Illegal::NotAColumn | Illegal::NotAZeroBasedColumn => words.get("illegal-column"),
        Illegal::Taken(cell) => on_cell("cell-taken", cell),
        Illegal::ColumnFull => words.get("illegal-full"),
        Illegal::NoSlides => words.get("illegal-no-slides"),
        Illegal::NothingToSlide(cell) => on_cell("illegal-nothing-to-slide", cell),
        Illegal::SlideTooFar => words.get("illegal-too-far"),
    };
    words.with("link-bad-move", [("number", number.into()), ("move", text.into()), ("cause", cause.into())])
}
