//! What the window shows, as JSON: for the web page, and for the tests on Android. It reads the
//! accessibility nodes that desktop screen readers get, so a new screen needs nothing here.

use accesskit::{Role, Toggled};
use bevy::{a11y::AccessibilityNode, prelude::*};
use serde::Serialize;

use crate::{
    model::{Route, Seat, save::Theme},
    play::{EngineTasks, Save, Table, activities::matches::Match},
    view::{
        board::Playback,
        input::{InputState, UiSnapshot},
        page::{Notice, Page},
        shell::{LaunchOptions, Navigation, WayBack},
        style::{Palette, Words},
    },
};

#[derive(Serialize)]
struct Mirror<'a> {
    language: &'a str,
    title: String,
    theme: Theme,
    phase: String,
    moves: String,
    /// The addresses of the screens that Back leads to, then of this screen. `None` while a screen is
    /// opening.
    trail: Option<Vec<String>>,
    /// What the address bar shows in place of the route: a friend's game as a full link, which another
    /// browser can open.
    address: Option<String>,
    /// Whether the save holds any progress that could be lost.
    has_progress: bool,
    sound: bool,
    /// Whether the address's `lang` still overrides the language setting.
    overridden: bool,
    focus: Option<&'a str>,
    /// The longest time that engine tasks have taken in one frame, in milliseconds.
    thinking: f32,
    items: Vec<Item<'a>>,
}

#[derive(Serialize)]
struct Item<'a> {
    role: &'a str,
    id: Option<&'a str>,
    label: Option<&'a str>,
    disabled: bool,
    pressed: Option<bool>,
    /// Whether the item is scrolled out of view, so that its `rect` overlaps something else.
    clipped: bool,
    /// Left, top, width and height, in logical pixels.
    rect: [f32; 4],
}

/// Whether anything that the mirror reads has changed.
pub fn has_changed(
    screen: Query<
        (),
        Or<(Changed<UiSnapshot>, Changed<Page>, Changed<Notice>, Changed<Playback>, Changed<InputState>)>,
    >,
    style: Query<(), Or<(Changed<Words>, Changed<Palette>, Changed<LaunchOptions>)>>,
    game: Query<(), Or<(Changed<Navigation>, Changed<WayBack>, Changed<Table>, Changed<Save>)>>,
) -> bool {
    !screen.is_empty() || !style.is_empty() || !game.is_empty()
}

/// The mirror, if it differs from the last one.
pub fn describe(
    snapshot: Res<UiSnapshot>,
    nodes: Query<&AccessibilityNode>,
    (page, notice, playback, navigation): (Res<Page>, Res<Notice>, Res<Playback>, Res<Navigation>),
    (words, input_state, tasks): (Res<Words>, Res<InputState>, Res<EngineTasks>),
    (way_back, options, palette): (Res<WayBack>, Res<LaunchOptions>, Res<Palette>),
    (table, save): (Option<Single<&Table, With<Match>>>, Res<Save>),
    mut published: Local<String>,
) -> Option<String> {
    let items = snapshot.0.iter().filter_map(|placed| {
        let node = nodes.get(placed.entity).ok()?;
        let rect = if placed.visible().is_empty() { placed.rect } else { placed.visible() };
        Some(Item {
            role: match node.role() {
                Role::Button => "button",
                Role::Heading => "heading",
                Role::Status => "status",
                _ => "text",
            },
            id: node.author_id(),
            label: node.label(),
            disabled: node.is_disabled(),
            pressed: node.toggled().map(|toggled| toggled == Toggled::True),
            clipped: placed.visible().is_empty(),
            rect: [rect.min.x, rect.min.y, rect.width(), rect.height()],
        })
    });
    let mirror = Mirror {
        language: words.language,
        title: words.get("title"),
        theme: palette.theme,
        phase: page.phase.to_string(),
        // The board on home is only a picture.
        moves: match playback.shown() {
            Some(shown) if !navigation.is_empty() => shown.game.to_string(),
            _ => String::new(),
        },
        trail: way_back.0.is_none().then(|| navigation.iter().map(Route::to_string).collect()),
        address: table
            .filter(|table| {
                matches!(navigation.current(), Route::Game(_)) && table.record.opponent == Seat::Distant
            })
            .map(|table| Route::shareable(&table.record, save.data()).to_string()),
        has_progress: save.data().has_progress(),
        sound: save.data().settings.sound,
        overridden: options.language.is_some(),
        focus: input_state.visible_focus(),
        thinking: tasks.longest_stretch().as_secs_f32() * 1000.0,
        items: items.collect(),
    };
    let json = serde_json::to_string(&mirror).unwrap_or_default();
    // The first mirror ends the loading page, so hold it back until the first screen is open or a notice
    // shows.
    let has_begun = !published.is_empty() || mirror.trail.is_some() || notice.0.is_some();
    (has_begun && !mirror.items.is_empty() && json != *published).then(|| {
        published.clone_from(&json);
        json
    })
}
