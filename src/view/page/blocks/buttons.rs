//! Blocks made of buttons.

use bevy::prelude::*;

use crate::view::{
    input::Control,
    page::highlight::Surface,
    shell::Action,
    style::{Layout, RADIUS, Role, TARGET, TextSize, Words, bold, centred, regular, shapes},
};

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub control: Control,
    pub face: Face,
    /// Whether it is the obvious next step.
    pub primary: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Face {
    Words(String),
    Left,
    Right,
    Help,
    Settings,
    History,
    Review,
    Link,
    Edit,
    Bot,
    Bin,
}

impl Button {
    pub fn new(id: impl Into<String>, words: String, action: impl Into<Action>) -> Self {
        Self { face: Face::Words(words.clone()), control: Control::new(id, words, action), primary: false }
    }

    /// A button with the words of the message that has its id.
    pub fn named(words: &Words, id: &str, action: impl Into<Action>) -> Self {
        Self::new(id, words.get(id), action)
    }

    /// Shows an icon, and keeps its words for screen readers.
    pub fn with_face(self, face: Face) -> Self {
        Self { face, ..self }
    }

    pub fn enabled_if(mut self, is_enabled: bool) -> Self {
        self.control.action = Action::maybe(is_enabled.then_some(self.control.action));
        self
    }

    pub fn primary(self) -> Self {
        Self { primary: true, ..self }
    }

    pub(super) fn surface(&self) -> Role {
        match self.control.is_enabled() {
            false => Role::Tray,
            true if self.primary => Role::Accent,
            true => Role::Button,
        }
    }

    pub fn chosen(mut self, chosen: bool) -> Self {
        self.control.chosen = Some(chosen);
        self
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Header {
    /// The way back. Without it, the title is the app's name: large, and at the left.
    pub back: Option<Button>,
    pub title: String,
    pub trailing: Vec<Button>,
}

impl Header {
    /// The same header with more icons at its end.
    pub fn with(mut self, icons: impl IntoIterator<Item = Button>) -> Self {
        self.trailing.extend(icons);
        self
    }
}

pub fn spawn(parent: &mut ChildSpawnerCommands, button: &Button, node: Node, surface: Role, size: f32) {
    let ink = match button.control {
        _ if !button.control.is_enabled() => Role::Disabled,
        Control { chosen: Some(false), .. } => Role::SoftText,
        _ if button.primary => Role::OnAccent,
        _ => Role::Text,
    };
    let node = Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..node };
    let icon = || {
        (
            Node { width: px(TARGET), height: px(TARGET), flex_shrink: 0.0, ..default() },
            LayoutConfig { use_rounding: false },
        )
    };
    let mut entity = parent.spawn((node, button.control.clone(), Surface(surface)));
    match &button.face {
        Face::Words(words) => entity.with_child((bold(words, size, ink), centred())),
        Face::Left => entity.with_child((icon(), children![shapes::chevron(26.0, Vec2::NEG_X, ink)])),
        Face::Right => entity.with_child((icon(), children![shapes::chevron(26.0, Vec2::X, ink)])),
        Face::Settings => entity.with_child((icon(), shapes::sliders(ink))),
        Face::History => entity.with_child((icon(), shapes::clock(ink))),
        Face::Review => entity.with_child((icon(), shapes::lens(ink))),
        Face::Link => entity.with_child((icon(), shapes::chain(ink))),
        Face::Edit => entity.with_child((icon(), shapes::pencil(ink))),
        Face::Bot => entity.with_child((icon(), shapes::robot(ink))),
        Face::Bin => entity.with_child((icon(), shapes::bin(ink))),
        Face::Help => entity.with_child(regular("?", size, ink)),
    };
}

pub fn header(parent: &mut ChildSpawnerCommands, layout: &Layout, header: &Header) {
    let side = || Node {
        width: px(TARGET),
        height: px(TARGET),
        flex_shrink: 0.0,
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let line = Node { height: px(TARGET), align_items: AlignItems::Center, column_gap: px(6), ..default() };
    parent.spawn(line).with_children(|parent| {
        let stretch = Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..default() };
        match &header.back {
            Some(back) => {
                spawn(parent, back, side(), Role::Tray, TextSize::Headline.px(layout));
                parent.spawn((
                    // No larger, so that two lines fit.
                    bold(&header.title, TextSize::Title.px(layout).min(18.0), Role::Text),
                    centred(),
                    stretch,
                ));
                if header.trailing.is_empty() {
                    parent.spawn(side());
                }
            }
            None => {
                parent.spawn((bold(&header.title, TextSize::AppName.px(layout), Role::Text), stretch));
            }
        }
        for button in &header.trailing {
            spawn(parent, button, side(), Role::Tray, TextSize::Headline.px(layout));
        }
    });
}

pub fn bar(parent: &mut ChildSpawnerCommands, layout: &Layout, buttons: &[Button]) {
    let line =
        Node { height: px(layout.compact_or(TARGET, 54.0)), column_gap: px(layout.gap()), ..default() };
    parent.spawn(line).with_children(|parent| {
        for button in buttons {
            let base =
                Node { border_radius: BorderRadius::all(px(RADIUS)), min_width: px(TARGET), ..default() };
            let node = match button.face {
                Face::Words(_) => {
                    Node { flex_grow: 1.0, flex_basis: px(0), padding: UiRect::horizontal(px(4)), ..base }
                }
                _ => Node { width: px(layout.compact_or(TARGET, 60.0)), ..base },
            };
            spawn(parent, button, node, button.surface(), TextSize::Button.px(layout));
        }
    });
}

pub fn tabs(parent: &mut ChildSpawnerCommands, layout: &Layout, tabs: &[Button]) {
    let rounded = Node {
        border_radius: BorderRadius::all(px(RADIUS)),
        height: px(layout.compact_or(TARGET, 52.0)),
        ..default()
    };
    parent.spawn((rounded.clone(), Role::Tray.fill())).with_children(|parent| {
        for tab in tabs {
            let surface = if tab.control.chosen == Some(true) { Role::Centre } else { Role::Tray };
            let node = Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(TARGET), ..rounded.clone() };
            let size = if tabs.len() > 3 { TextSize::Tab } else { TextSize::Button };
            spawn(parent, tab, node, surface, size.px(layout));
        }
    });
}

pub fn row(parent: &mut ChildSpawnerCommands, layout: &Layout, control: &Control, title: &str, note: &str) {
    parent.spawn((
        Node {
            min_height: px(layout.compact_or(TARGET, 58.0)),
            padding: UiRect::axes(px(14), px(4)),
            column_gap: px(12),
            // Or the height that the note would have in no width at all counts as content to scroll.
            overflow: Overflow::clip(),
            align_items: AlignItems::Center,
            border_radius: BorderRadius::all(px(RADIUS)),
            ..default()
        },
        control.clone(),
        Surface(Role::Tray),
        children![
            (
                bold(title, TextSize::Title.px(layout), Role::Text),
                Node {
                    max_width: percent(if note.is_empty() { 94 } else { 76 }),
                    flex_shrink: 0.0,
                    ..default()
                }
            ),
            (
                regular(note, TextSize::Note.px(layout), Role::SoftText),
                TextLayout::justify(Justify::Right),
                Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..default() },
            ),
        ],
    ));
}
