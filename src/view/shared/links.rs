//! Addresses that come from outside: pasted, or from the browser. A bad one only brings a notice.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    engine::{Cell, Illegal, NotationError},
    model::{
        BadAddress, Route,
        save::{MAX_FRIEND_GAMES, MAX_UNFINISHED, NoRoom, SaveData},
    },
    play::{NotOpened, Pending, Save, TakeLinks},
    view::{
        input::ScrollBy,
        page::Notice,
        shell::{Action, ActionTaken, Navigate, Navigation, Reply, ViewSystems},
        style::Words,
    },
};

/// How long a screen may take to open before a notice says that it is being worked out.
const PATIENCE: Duration = Duration::from_millis(500);

pub fn plugin(app: &mut App) {
    app.add_message::<BadLink>()
        .add_systems(Update, open_links.after(ViewSystems::Pick).before(ViewSystems::Act));
    app.add_systems(Update, (explain, say_if_slow).chain().in_set(ViewSystems::Animate));
}

/// The reason why a link could not be opened.
#[derive(Message)]
enum BadLink {
    Address(BadAddress),
    Backup,
}

fn open_links(
    mut replies: MessageReader<Reply>,
    (navigation, save): (Res<Navigation>, Res<Save>),
    mut bad: MessageWriter<BadLink>,
    mut commands: Commands,
) {
    for reply in replies.read() {
        let action = match reply {
            Reply::Link(text) if SaveData::looks_like_export(text) => {
                let takes_backups = matches!(navigation.current(), Route::Settings | Route::Backups);
                bad.write_batch((!takes_backups).then_some(BadLink::Backup));
                continue;
            }
            Reply::Link(text) => pasted(text, save.data()),
            Reply::History(trail) => trail
                .iter()
                .map(|address| address.parse())
                .collect::<Result<_, _>>()
                .map(|trail| Navigate::Along(trail).into()),
            _ => continue,
        };
        match action {
            Ok(action) => commands.queue(|world: &mut World| action.take(world)),
            Err(error) => _ = bad.write(BadLink::Address(error)),
        }
    }
}

/// Opens the route in pasted text. A bare page name such as `#settings` is refused, since any text or any other
/// site's address could end in one.
fn pasted(text: &str, data: &SaveData) -> Result<Action, BadAddress> {
    let route = Route::in_message(text, data)?;
    if !route.to_string().contains('/') {
        return Err(NotationError::NotALink.into());
    }
    let others = TakeLinks(data.news_in(text).into_iter().skip(1).collect());
    Ok(Action::from(others).and(Navigate::To(route)))
}

fn explain(
    (mut actions, mut replies): (MessageReader<ActionTaken>, MessageReader<Reply>),
    navigation: Res<Navigation>,
    (mut bad, mut refused): (MessageReader<BadLink>, MessageReader<NotOpened>),
    words: Res<Words>,
    mut notice: ResMut<Notice>,
    mut scroll: MessageWriter<ScrollBy>,
) {
    if actions.read().count() + replies.read().count() > 0 || navigation.is_changed() {
        notice.set_if_neq(Notice(None));
    }
    let bad = bad.read().map(|bad| match bad {
        BadLink::Backup => words.get("link-is-backup"),
        BadLink::Address(BadAddress::Notation(error)) => bad_link(&words, error),
        BadLink::Address(BadAddress::BrokenFriendLink) => words.get("link-broken"),
    });
    let refused = refused.read().map(|reason| match reason {
        NotOpened::Gone => words.get("game-gone"),
        NotOpened::Counted => words.get("link-counted"),
        &NotOpened::OtherLinks(games) => words.with("link-others", [("games", games.into())]),
        NotOpened::NoWin => words.get("link-no-win"),
        NotOpened::OtherDay => words.get("daily-other-day"),
        NotOpened::NoRoom(NoRoom::FriendGames) => {
            words.with("too-many-friends", [("limit", MAX_FRIEND_GAMES.into())])
        }
        NotOpened::NoRoom(NoRoom::Games) => words.with("too-many-games", [("limit", MAX_UNFINISHED.into())]),
    });
    if let Some(text) = bad.chain(refused).last() {
        notice.0 = Some(text);
        scroll.write(ScrollBy(f32::MIN));
    }
}

/// `began` is when the solver was asked for the screen that is on its way.
fn say_if_slow(
    (pending, time, words): (Res<Pending>, Res<Time<Real>>, Res<Words>),
    mut notice: ResMut<Notice>,
    mut scroll: MessageWriter<ScrollBy>,
    mut began: Local<Option<Duration>>,
) {
    if !pending.is_waiting() {
        if began.take().is_some() && notice.0 == Some(words.get("working-it-out")) {
            notice.0 = None;
        }
    } else if time.elapsed() - *began.get_or_insert(time.elapsed()) >= PATIENCE && notice.0.is_none() {
        notice.0 = Some(words.get("working-it-out"));
        scroll.write(ScrollBy(f32::MIN));
    }
}

/// Says why a link was refused. Text from the link is only ever a message's argument, never its id.
fn bad_link(words: &Words, error: &NotationError) -> String {
    let (number, text, cause) = match error {
        NotationError::BadMove { number, text, cause } => (*number, text, *cause),
        &NotationError::BadBoard(cause) => {
            return words.with("link-bad-board", [("cause", words.bad_board(cause).into())]);
        }
        NotationError::Spreadsheet => return words.get("link-spreadsheet"),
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
