//! The page of a match.

mod friend;
pub mod result;

use bevy::prelude::*;

use super::score;
use crate::{
    engine::Side,
    model::{
        Record, Route, Seat, Stakes,
        save::{SaveData, Score, Setting},
    },
    play::{Ending, OnScreen, SaveEdit, Viewing, activities::matches::Match},
    view::{
        page::{Block, Button, Notice, Page, sentences},
        shared::dealt,
        shell::{Host, Navigate},
        style::{Icon, Words},
        table::{Hud, HudContent, Status},
    },
};

/// The height that a fact tile needs under the result. With less, the tile replaces the players' cards.
const ROOM_FOR_FACT: f32 = 90.0;

/// Looking ahead is introduced once, and only on a screen that has room for its dial.
pub fn report_look_ahead_met(
    state: Single<&Match, With<OnScreen>>,
    hud: Hud,
    mut edits: MessageWriter<SaveEdit>,
) {
    if introduces_look_ahead(&hud, &state) && !hud.save.data().progress.has_met_look_ahead {
        edits.write(SaveEdit::NoteLookAheadMet);
    }
}

fn introduces_look_ahead(hud: &Hud, state: &Match) -> bool {
    let is_due = state.findings.is_some_and(|findings| findings.introduces_look_ahead);
    is_due && hud.layout.looks_ahead && hud.ending().is_some()
}

pub fn describe(
    state: Single<&Match, With<OnScreen>>,
    hud: Hud,
    (notice, host): (Res<Notice>, Res<Host>),
    mut page: ResMut<Page>,
) {
    let state = *state;
    let (words, data, record) = (&*hud.words, hud.save.data(), &hud.table().record);
    let (ending, is_with_friend) = (hud.ending(), record.opponent == Seat::Distant);
    let score = score::of(record, ending.is_some(), data);
    let footer = match ending {
        Some(Ending::GivenUp | Ending::Replaced) => {
            vec![Button::named(words, "done", Navigate::Back).primary()]
        }
        Some(_) => result::buttons(&hud, state, score, &host),
        None if is_with_friend => friend::buttons(words, record, hud.moving().is_none(), data, &host),
        None => {
            let new_match = score.map(|_| score::new_match_button(words, record));
            let take_back = record.practice.then(|| hud.take_back_button("take-back"));
            let even_game = (record.is_at_one_table() && !record.practice).then(|| {
                Button::named(words, "even-game", Navigate::To(Route::EvenGame(record.game.rules())))
            });
            even_game.into_iter().chain(new_match).chain(take_back).chain([hud.hint_button()]).collect()
        }
    };
    let tools = Vec::from_iter(tool(&hud, &host));
    let depth =
        if let (Stakes::Deep(depth), false) = (record.stakes, record.practice) { Some(depth) } else { None };
    let common = HudContent {
        title: if let Some(depth) = depth { words.deep_board(depth) } else { words.game_name(record) },
        tools,
        score: score.or(friend::score(record, ending.is_some(), data)),
        ..default()
    };
    if let Viewing::Behind(moves) = hud.table().viewing {
        let HudContent { status, footer, focus, .. } = friend::look_back(words, hud.table(), moves);
        page.set_if_neq(hud.page(HudContent { status, footer, focus, ..common }));
        return;
    }
    let tip = first_game_tip(words, record, data);
    let (headline, mut detail) = status(&hud, state, &host, tip.clone());
    if let (Some(stale), None) = (state.stale_link, &notice.0) {
        detail = friend::stale_link(words, stale);
    }
    let (top, below) = fact(&hud, state, score);
    page.set_if_neq(hud.page(HudContent {
        top,
        status: Some((headline, detail)),
        tip,
        hint_warning: depth.map(|_| words.get("hint-warning-deep")),
        is_victory: record.is_victory(),
        below,
        notice: match hud.table().ending {
            Some(Ending::Over(_)) if state.moved_elsewhere => Some(words.get("finished-elsewhere")),
            _ => hud.if_unsaved("not-saved"),
        },
        footer,
        ..common
    }));
}

/// The header's icon for this kind of match.
fn tool(hud: &Hud, host: &Host) -> Option<Button> {
    let (words, layout, record) = (&*hud.words, &hud.layout, &hud.table().record);
    match (record.opponent, hud.ending()) {
        (Seat::Distant, None) => (!record.is_blank()).then(|| friend::remove_button(words, record)),
        (Seat::Distant, Some(Ending::Over(_))) => {
            friend::last_link_button(words, record, hud.save.data(), host)
        }
        (Seat::Local, _) if layout.can_face => {
            let turn = SaveEdit::Set(Setting::FaceToFace(!layout.is_facing));
            Some(Button::named(words, "face-to-face", turn).with_icon(Icon::Ends).chosen(layout.is_facing))
        }
        _ => record.is_dealt().then(|| dealt::send_button(words, &record.game, host)),
    }
}

/// The fact tile of a finished game. Returns the blocks to put above the board, and those under the result.
fn fact(hud: &Hud, state: &Match, score: Option<Score>) -> (Option<Vec<Block>>, Vec<Block>) {
    let layout = &hud.layout;
    let room = layout.spare_height() + if layout.wide { 0.0 } else { layout.under_board() };
    // Enlarged text has no room in place of the cards, and scrolls.
    let has_room = room >= ROOM_FOR_FACT || layout.is_enlarged();
    match (result::earned(&hud.words, state, &hud.table().record, hud.save.data()), score) {
        _ if hud.ending().is_none() || layout.is_facing => default(),
        (Some(earned), _) if has_room => (None, vec![Block::Fact(earned)]),
        (Some(earned), _) => (Some(vec![Block::SlimFact(earned)]), Vec::new()),
        (None, Some(score)) if has_room => (None, vec![Block::Fact(score::fact(&hud.words, score))]),
        (None, _) => default(),
    }
}

fn status(hud: &Hud, state: &Match, host: &Host, tip: Option<String>) -> Status {
    let (words, data, record) = (&hud.words, hud.save.data(), &hud.table().record);
    match hud.ending() {
        Some(Ending::Replaced) => (words.get("replaced"), words.get("game-gone")),
        Some(Ending::GivenUp) if record.opponent == Seat::Distant => {
            (words.get("removed"), words.get("removed-detail"))
        }
        Some(Ending::GivenUp) => (words.get("given-up"), words.get("given-up-detail")),
        Some(_) => {
            let (result, cause) = hud.usual_status(None);
            if introduces_look_ahead(hud, state) {
                return (result, words.get("ahead-intro"));
            }
            (result, sentences(&cause, &result::remark(words, state, record, data).unwrap_or_default()))
        }
        None if record.is_friends_turn() => friend::status(words, record, data, host),
        None if record.is_dealt() && hud.is_untouched() => {
            let (headline, detail) = dealt::promise(words, record);
            (headline, tip.unwrap_or(detail))
        }
        None if record.game.position().played() > 0 && hud.is_untouched() => {
            hud.usual_status(Some(words.about("has-head-start", record, Side::First)))
        }
        None => hud.usual_status(tip),
    }
}

/// A tip for the player's first game: the goal at the start, then the spin, then how to look ahead.
fn first_game_tip(words: &Words, record: &Record, data: &SaveData) -> Option<String> {
    let rules = record.game.rules();
    let moves_second = record.opponent != Seat::Local && record.player == Side::Second;
    let id = match (record.game.moves().len(), rules.grid().spins()) {
        _ if !data.is_new_to(rules) => return None,
        // The opponent may slide on its very next move.
        (0, _) if rules.abilities().slides => "first-goal-nudge",
        (1, _) if rules.abilities().slides && record.seat_to_move() == Seat::Local => "first-goal-nudge",
        // The opponent moved before the player could read the goal.
        (1, true) if moves_second => "first-goal-and-spin",
        (0, true) => "first-goal",
        (1..=2, true) => "first-spin",
        (3, true) if moves_second && rules.abilities().slides => "first-spin",
        (3..=4, true) if data.settings.preview && !rules.abilities().slides => "first-hold",
        (0..=1, false) => "first-goal-classic",
        _ => return None,
    };
    Some(words.get(id))
}
