//! The page of a match.

mod friend;
pub mod result;

use bevy::prelude::*;

use super::score;
use crate::{
    engine::Side,
    model::{Record, Seat, save::SaveData},
    play::{Ending, Front, SaveEdit, activities::matches::Match},
    view::{
        page::{Block, Button, Face, Notice, Page, sentences},
        shell::{Host, Navigate, ViewSystems},
        style::{Icon, Layout, Words},
        table::{self, Hud, HudContent, Status},
    },
};

/// The height that a fact needs under the result. With less, it takes the place of the players' cards.
const ROOM_FOR_FACT: f32 = 90.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(ViewSystems::Describe));
    app.add_systems(
        Update,
        report_look_ahead_met.before(table::report_result_seen).in_set(ViewSystems::Draw),
    );
}

/// Looking ahead is introduced once, and only on a screen that has room for its dial.
fn report_look_ahead_met(state: Single<&Match, With<Front>>, hud: Hud, mut edits: MessageWriter<SaveEdit>) {
    if introduces_look_ahead(&hud, &state) && !hud.save.data().progress.has_met_look_ahead {
        edits.write(SaveEdit::NoteLookAheadMet);
    }
}

fn introduces_look_ahead(hud: &Hud, state: &Match) -> bool {
    let is_due = state.findings.is_some_and(|findings| findings.introduces_look_ahead);
    is_due && hud.layout.looks_ahead && hud.ending().is_some()
}

/// `without_learning` is a match whose result has been shown without a button to learn from it.
fn describe(
    front: Single<(Entity, &Match), With<Front>>,
    hud: Hud,
    (layout, notice, host): (Res<Layout>, Res<Notice>, Res<Host>),
    mut page: ResMut<Page>,
    mut without_learning: Local<Option<Entity>>,
) {
    let (entity, state) = *front;
    let (words, data, record) = (&*hud.words, hud.save.data(), &hud.table().record);
    let (ending, is_with_friend) = (hud.ending(), record.opponent == Seat::Distant);
    let score = score::of(record, ending.is_some(), data);
    let mut learn = ending.and_then(|_| result::learn_button(words, state, record, &layout));
    if ending.is_some() && learn.is_none() {
        *without_learning = Some(entity);
    }
    // A win that the solver finds after that is offered in the header, so that no button moves under a finger.
    let late = if *without_learning == Some(entity) { learn.take() } else { None };
    let mut footer = match ending {
        Some(Ending::GivenUp | Ending::Replaced) => {
            vec![Button::named(words, "done", Navigate::Back).primary()]
        }
        Some(_) => result::buttons(words, learn, record, score, data, &host),
        None if is_with_friend => friend::buttons(words, record, hud.moving().is_none(), data, &host),
        None => {
            let new_match = score.map(|_| score::new_match_button(words, record));
            let take_back = record.practice.then(|| hud.take_back_button("take-back"));
            new_match.into_iter().chain(take_back).chain([hud.hint_button()]).collect()
        }
    };
    let remove = (is_with_friend && ending.is_none() && !record.is_blank())
        .then(|| friend::remove_button(words, record));
    let tools = remove
        .into_iter()
        .chain(late.map(|button| button.with_icon(Icon::Target)))
        .chain(footer.extract_if(.., |button| button.face == Face::Icon(Icon::Lens) && !layout.wide))
        .collect();
    let tip = first_game_tip(words, record, data);
    let (headline, detail) = status(&hud, state, tip.clone());
    let stale_link =
        state.stale_link.filter(|_| notice.0.is_none()).map(|stale| friend::stale_link(words, stale));
    let mut next = hud.page(HudContent {
        title: words.game_name(record),
        tools,
        status: Some((headline, stale_link.unwrap_or(detail))),
        tip,
        footer,
        score: score.or(friend::score(record, ending.is_some(), data)),
        notice: match hud.table().ending {
            Some(Ending::Over(_)) if state.moved_elsewhere => Some(words.get("finished-elsewhere")),
            _ => hud.if_unsaved("not-saved"),
        },
        ..default()
    });
    let is_victory = result::is_victory(record);
    next.board.iter_mut().for_each(|board| board.celebrate = is_victory);
    if ending.is_some() {
        if is_victory && let Block::Status { headline, detail } = next.body[0].clone() {
            next.body[0] = Block::Victory { headline, detail };
        }
        let has_room =
            layout.spare_height() + if layout.wide { 0.0 } else { layout.under_board() } >= ROOM_FOR_FACT;
        let standing = score.filter(|_| has_room).map(|score| score::fact(words, score));
        match result::earned(words, state, record).or(standing) {
            Some(fact) if has_room => next.body.insert(1, Block::Fact(fact)),
            Some(fact) => next.top = vec![Block::SlimFact(fact)],
            None => {}
        }
    }
    page.set_if_neq(if hud.table().behind > 0 { friend::look_back(words, hud.table(), next) } else { next });
}

fn status(hud: &Hud, state: &Match, tip: Option<String>) -> Status {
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
        None if record.is_friends_turn() => friend::status(words, record, data),
        None => hud.usual_status(tip),
    }
}

/// The goal before the first move, the spin from the moment that it first happens, and then how to look ahead.
fn first_game_tip(words: &Words, record: &Record, data: &SaveData) -> Option<String> {
    let rules = record.game.rules();
    let moves_second = record.opponent != Seat::Local && record.player == Side::Second;
    let id = match (record.game.moves().len(), rules.grid().spins()) {
        _ if !data.is_new_to(rules) => return None,
        // The other side's move came before they could read the goal.
        (1, true) if moves_second => "first-goal-and-spin",
        (0, true) => "first-goal",
        (1..=2, true) => "first-spin",
        (3..=4, true) if data.settings.preview && !rules.abilities().slides => "first-hold",
        (0..=1, false) => "first-goal-classic",
        _ => return None,
    };
    Some(words.get(id))
}
