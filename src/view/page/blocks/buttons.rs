//! Blocks made of buttons.

use bevy::prelude::*;

use crate::view::{
    input::{Control, Shortcut},
    page::highlight::Surface,
    shell::Action,
    style::{
        Art, Icon, Layout, RADIUS, Role, TARGET, TextSize, Words, bold, centred, longest, regular, shapes,
        width_of,
    },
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
    Icon(Icon),
    Picture(Art),
    /// An icon over a word, in the bar at the foot of home.
    Place(Icon, String),
    Help,
}

impl Button {
    pub fn new(id: impl Into<String>, words: String, action: impl Into<Action>) -> Self {
        Self { face: Face::Words(words.clone()), control: Control::new(id, words, action), primary: false }
    }

    /// A button whose label is the translated message with the same `id`.
    pub fn named(words: &Words, id: &str, action: impl Into<Action>) -> Self {
        Self::new(id, words.get(id), action)
    }

    /// Shows an icon, and keeps its words for screen readers.
    pub fn with_icon(self, icon: Icon) -> Self {
        Self { face: Face::Icon(icon), ..self }
    }

    /// Lets a key press it, wherever the focus is.
    pub fn with_shortcut(mut self, shortcut: Shortcut) -> Self {
        self.control.shortcut = Some(shortcut);
        self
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
            false => Role::IdleKey,
            true if self.primary => Role::Accent,
            true => Role::Key,
        }
    }

    pub fn chosen(mut self, chosen: bool) -> Self {
        self.control.chosen = Some(chosen);
        self
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Header {
    /// The Back button. Without it, the title is drawn as the app's name: large, and at the left.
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
        Control { chosen: Some(true), .. } => Role::Chalk,
        _ if !button.control.is_enabled() => Role::Disabled,
        Control { chosen: Some(false), .. } if button.primary => Role::AccentText,
        Control { chosen: Some(false), .. } => Role::SoftText,
        _ if button.primary => Role::OnAccent,
        _ => Role::Text,
    };
    let node = Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..node };
    let icon = |icon, ink| shapes::picture(Art::Icon(icon, ink), 24.0);
    let mut entity = parent.spawn((node, button.control.clone(), Surface(surface)));
    match button.face {
        Face::Words(ref words) => entity.with_child((bold(words, size, ink), centred())),
        Face::Icon(shown) => entity.with_child(icon(shown, ink)),
        Face::Picture(art) => entity.with_child(shapes::picture(art, 32.0)),
        Face::Place(shown, ref word) => {
            entity.insert(children![icon(shown, Role::SoftText), regular(word, size, Role::SoftText)])
        }
        Face::Help => entity.with_child(regular("?", size, ink)),
    };
}

/// The node of a round button, which keeps its size beside a long title.
pub fn round() -> Node {
    Node {
        width: px(TARGET),
        height: px(TARGET),
        flex_shrink: 0.0,
        border_radius: BorderRadius::MAX,
        ..default()
    }
}

pub fn header(parent: &mut ChildSpawnerCommands, layout: &Layout, header: &Header) {
    let (size, icon_size) = (TextSize::Title.px(layout), layout.enlarged(21.0));
    let room = layout.beside_board() - (TARGET + 6.0) * (1 + header.trailing.len().max(1)) as f32;
    // Between several icons, an enlarged title would be a column of syllables.
    let has_own_line = layout.is_enlarged()
        && header.back.is_some()
        && width_of(longest(header.title.split(' ')), size) > room;
    let title = || (bold(&header.title, size, Role::Text), centred());
    let line =
        Node { min_height: px(TARGET), align_items: AlignItems::Center, column_gap: px(6), ..default() };
    parent.spawn(line).with_children(|parent| {
        let stretch = Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..default() };
        if let Some(back) = &header.back {
            spawn(parent, back, round(), Role::Card, icon_size);
        }
        match header.back {
            None => parent.spawn((bold(&header.title, TextSize::AppName.px(layout), Role::Text), stretch)),
            Some(_) if has_own_line => parent.spawn(stretch),
            Some(_) => parent.spawn((title(), stretch)),
        };
        if header.trailing.is_empty() {
            parent.spawn(round());
        }
        for button in &header.trailing {
            let surface = if button.control.chosen == Some(true) { Role::Chosen } else { Role::Card };
            spawn(parent, button, round(), surface, icon_size);
        }
    });
    if has_own_line {
        parent.spawn(title());
    }
}

/// A row of buttons, and the node of one that has words. With normal text they share the row equally. With
/// enlarged text each is as wide as its words need, and the row wraps.
fn row_and_button(layout: &Layout, gap: f32, height: f32, padding: f32) -> (Node, Node) {
    let (flex_wrap, flex_basis) =
        if layout.is_enlarged() { (FlexWrap::Wrap, Val::Auto) } else { (FlexWrap::NoWrap, px(0)) };
    let button = Node {
        flex_grow: 1.0,
        flex_basis,
        min_width: px(TARGET),
        min_height: px(height),
        padding: UiRect::axes(px(padding), px(2)),
        ..default()
    };
    (Node { flex_wrap, column_gap: px(gap), row_gap: px(gap), ..default() }, button)
}

pub fn bar(parent: &mut ChildSpawnerCommands, layout: &Layout, buttons: &[Button]) {
    if matches!(buttons, [Button { face: Face::Place(..), .. }, ..]) {
        return places(parent, layout, buttons);
    }
    let (gap, padding) = (layout.gap(), if layout.small { 6.0 } else { 10.0 });
    // In a crowded row the icons give way to the words.
    let icon = if buttons.len() > 3 { TARGET } else { layout.compact_or(TARGET, 60.0) };
    let (line, worded) = row_and_button(layout, gap, layout.compact_or(TARGET, 52.0), padding);
    let labels = Vec::from_iter(
        buttons.iter().filter_map(|it| if let Face::Words(words) = &it.face { Some(words) } else { None }),
    );
    let others = icon * (buttons.len() - labels.len()) as f32 + gap * buttons.len() as f32;
    let width = (layout.beside_board() + gap - others) / labels.len().max(1) as f32;
    let word = longest(labels.iter().flat_map(|words| words.split(' ')));
    let size = TextSize::Button.fitted(layout, word, width - 2.0 * padding);
    parent.spawn(line).with_children(|parent| {
        for button in buttons {
            let node = match button.face {
                Face::Words(_) => worded.clone(),
                _ => Node {
                    width: px(icon),
                    min_width: px(TARGET),
                    min_height: worded.min_height,
                    ..default()
                },
            };
            spawn(
                parent,
                button,
                Node { border_radius: BorderRadius::all(px(RADIUS)), ..node },
                button.surface(),
                size,
            );
        }
    });
}

pub fn tabs(parent: &mut ChildSpawnerCommands, layout: &Layout, tabs: &[Button]) {
    // The gap keeps neighbours apart however their widths are rounded.
    let (line, node) = row_and_button(layout, 1.0, TARGET, 6.0);
    let border_radius = BorderRadius::all(px(TARGET / 2.0));
    parent.spawn((Node { border_radius, ..line }, Role::Card.fill())).with_children(|parent| {
        for tab in tabs {
            let surface = if tab.control.chosen == Some(true) { Role::Chosen } else { Role::Card };
            spawn(parent, tab, Node { border_radius, ..node.clone() }, surface, TextSize::Button.px(layout));
        }
    });
}

fn places(parent: &mut ChildSpawnerCommands, layout: &Layout, buttons: &[Button]) {
    let width = if layout.wide && layout.compact {
        layout.room.x - layout.gutter() - layout.menu()
    } else {
        layout.menu()
    };
    let word = longest(buttons.iter().map(|button| button.control.label.as_str()));
    let size = TextSize::Label.fitted(layout, word, width / buttons.len() as f32);
    let (line, node) = row_and_button(layout, 0.0, TARGET, 0.0);
    let bar =
        Node { border: UiRect::top(px(1)), padding: UiRect::top(px(layout.compact_or(2.0, 6.0))), ..line };
    let node =
        Node { flex_direction: FlexDirection::Column, border_radius: BorderRadius::all(px(12)), ..node };
    parent.spawn((bar, Role::Rule.border())).with_children(|parent| {
        for button in buttons {
            spawn(parent, button, node.clone(), Role::Clear, size);
        }
    });
}
