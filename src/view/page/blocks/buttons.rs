//! Blocks made of buttons.

use bevy::prelude::*;

use crate::view::{
    input::{Control, Shortcut},
    page::highlight::Surface,
    shell::Action,
    style::{
        Art, Icon, Layout, RADIUS, Role, TARGET, TextSize, Words, bold, centred, fitted, regular, shapes,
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
        Face::Place(shown, ref word) => {
            entity.insert(children![icon(shown, Role::SoftText), regular(word, size, Role::SoftText)])
        }
        Face::Help => entity.with_child(regular("?", 21.0, ink)),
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
                spawn(parent, back, side(), Role::Card, TextSize::Headline.px(layout));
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
            spawn(parent, button, side(), Role::Card, TextSize::Headline.px(layout));
        }
    });
}

pub fn bar(parent: &mut ChildSpawnerCommands, layout: &Layout, buttons: &[Button]) {
    if matches!(buttons, [Button { face: Face::Place(..), .. }, ..]) {
        return places(parent, layout, buttons);
    }
    let line =
        Node { height: px(layout.compact_or(TARGET, 52.0)), column_gap: px(layout.gap()), ..default() };
    let (icon, whole) =
        (layout.compact_or(TARGET, 60.0), if layout.wide { layout.panel() } else { layout.column() });
    let worded = Vec::from_iter(
        buttons.iter().filter_map(|it| if let Face::Words(words) = &it.face { Some(words) } else { None }),
    );
    let others = icon * (buttons.len() - worded.len()) as f32 + layout.gap() * buttons.len() as f32;
    let width = (whole + layout.gap() - others) / worded.len().max(1) as f32;
    let words = worded.iter().flat_map(|words| words.split(' '));
    let size = words.fold(TextSize::Button.px(layout), |size, word| fitted(word, size, width - 4.0));
    parent.spawn(line).with_children(|parent| {
        for button in buttons {
            let base =
                Node { border_radius: BorderRadius::all(px(RADIUS)), min_width: px(TARGET), ..default() };
            let node = match button.face {
                Face::Words(_) => {
                    Node { flex_grow: 1.0, flex_basis: px(0), padding: UiRect::horizontal(px(4)), ..base }
                }
                _ => Node { width: px(icon), ..base },
            };
            spawn(parent, button, node, button.surface(), size);
        }
    });
}

pub fn tabs(parent: &mut ChildSpawnerCommands, layout: &Layout, tabs: &[Button]) {
    let rounded = Node { border_radius: BorderRadius::MAX, height: px(TARGET), ..default() };
    // The gap keeps neighbours apart however their widths are rounded.
    parent.spawn((Node { column_gap: px(1), ..rounded.clone() }, Role::Card.fill())).with_children(
        |parent| {
            for tab in tabs {
                let surface = if tab.control.chosen == Some(true) { Role::Chosen } else { Role::Card };
                let node =
                    Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(TARGET), ..rounded.clone() };
                let size = if tabs.len() > 3 { TextSize::Tab } else { TextSize::Button };
                spawn(parent, tab, node, surface, size.px(layout));
            }
        },
    );
}

fn places(parent: &mut ChildSpawnerCommands, layout: &Layout, buttons: &[Button]) {
    let width = if layout.wide && layout.compact {
        layout.room.x - layout.gutter() - layout.menu()
    } else {
        layout.menu()
    };
    let longest = buttons.iter().map(|button| &button.control.label).max_by_key(|word| word.chars().count());
    let size =
        longest.map_or(0.0, |word| fitted(word, TextSize::Label.px(layout), width / buttons.len() as f32));
    let bar = Node {
        border: UiRect::top(px(1)),
        padding: UiRect::top(px(layout.compact_or(2.0, 6.0))),
        ..default()
    };
    parent.spawn((bar, Role::Rule.border())).with_children(|parent| {
        for button in buttons {
            let node = Node {
                flex_direction: FlexDirection::Column,
                flex_grow: 1.0,
                flex_basis: px(0),
                height: px(TARGET),
                border_radius: BorderRadius::all(px(12)),
                ..default()
            };
            spawn(parent, button, node, Role::Clear, size);
        }
    });
}
