//! Things that can be pressed, and how they look while they are.

use bevy::prelude::*;

use super::{ViewSystems, frame, input::Attention, navigation::Screen, theme};
use crate::{
    engine::{Rules, Target},
    play::{AskCoach, Language, Matchup, PuzzleName, save::Motion},
};

/// What the player asked for. Each screen responds to its own.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Back,
    /// Escape or the system's Back, which first drop whatever is half done.
    Escape,
    Open(Screen),
    ChooseRules(Rules),
    Resume,
    /// Starts a game, asking first if that gives one up.
    Start(Matchup),
    StartOver(Matchup),
    Tap(Target),
    /// A press on one target, let go on another.
    Drag(Target, Target),
    CancelSlide,
    Coach(AskCoach),
    /// One past the last lesson is the page that follows them.
    Lesson(usize),
    Puzzle(PuzzleName),
    ReviewSession,
    /// By its place in the history.
    ReviewPast(usize),
    /// Shows the reviewed game after that many moves.
    Seek(usize),
    /// The same, by how far along its control a pointer was let go, from 0 to 1.
    Scrub(f32),
    Practise,
    CopyLink,
    Paste,
    SetLanguage(Option<Language>),
    SetSound(bool),
    SetMotion(Motion),
    SetPreview(bool),
    ResetStats,
}

/// One thing to press, by pointer, key or screen reader.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub struct Control {
    /// Unique on its page and the same in every language: the web page's `data-id`.
    pub id: String,
    /// What a screen reader says.
    pub label: String,
    /// `None` while it would do nothing.
    pub action: Option<Action>,
    /// Whether it is the chosen one, if it is one of several choices.
    pub chosen: Option<bool>,
    /// What to tell a player who tries it while it does nothing.
    pub refusal: Option<String>,
}

impl Control {
    pub fn new(id: impl Into<String>, label: impl Into<String>, action: impl Into<Option<Action>>) -> Self {
        Self { id: id.into(), label: label.into(), action: action.into(), ..default() }
    }
}

/// A control's colour at rest. It lightens under the pointer.
#[derive(Component)]
pub struct Surface(pub Color);

pub fn plugin(app: &mut App) {
    app.add_message::<Action>();
    app.add_systems(Update, highlight.in_set(ViewSystems::Draw).after(frame::fill_slots));
    app.register_required_components_with::<Control, Outline>(|| Outline::new(px(2), px(-2), Color::NONE));
}

fn highlight(
    attention: Res<Attention>,
    mut controls: Query<(&Control, Option<&Surface>, &mut BackgroundColor, &mut Outline)>,
) {
    for (control, surface, mut background, mut outline) in &mut controls {
        let is = |id: Option<&str>| id == Some(&control.id);
        let ring = if is(attention.visible_focus()) { theme::TEXT } else { Color::NONE };
        outline.reborrow().map_unchanged(|outline| &mut outline.color).set_if_neq(ring);
        if let Some(&Surface(colour)) = surface {
            let light = match control.action {
                Some(_) if is(attention.pressed.as_deref()) => 0.16,
                Some(_) if is(attention.hovered.as_deref()) => 0.07,
                _ => 0.0,
            };
            background.set_if_neq(BackgroundColor(colour.mix(&theme::TEXT, light)));
        }
    }
}
