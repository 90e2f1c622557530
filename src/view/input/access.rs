//! What is on screen, in reading order: for pointers, the keyboard and screen readers alike.

use accesskit::{Live, Role, Toggled};
use bevy::{
    a11y::{AccessibilityNode, AccessibilitySystems},
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    ui::{CalculatedClip, UiSystems},
};

use super::{Control, InputState};

/// The root of all that is drawn.
#[derive(Component)]
pub struct UiRoot;

/// Text that a screen reader should read.
#[derive(Component, Clone, Debug, PartialEq)]
pub enum AccessibleText {
    Heading(String),
    Text(String),
    /// Read aloud whenever it changes.
    Status(String),
}

/// Something on screen, with its place in logical pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Placed<T> {
    pub item: T,
    pub entity: Entity,
    pub rect: Rect,
    /// The area that it scrolls through, or its own if it does not scroll.
    pub window: Rect,
}

impl<T> Placed<T> {
    /// The part that is not scrolled out of view.
    pub fn visible(&self) -> Rect {
        self.rect.intersect(self.window)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Control(Control),
    AccessibleText(AccessibleText),
}

/// The screen as it was last laid out.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct UiSnapshot(pub Vec<Placed<Item>>);

impl UiSnapshot {
    pub fn controls(&self) -> impl DoubleEndedIterator<Item = Placed<&Control>> + Clone {
        self.0.iter().filter_map(|&Placed { ref item, entity, rect, window }| match item {
            Item::Control(item) => Some(Placed { item, entity, rect, window }),
            Item::AccessibleText(_) => None,
        })
    }

    pub fn find(&self, id: &str) -> Option<Placed<&Control>> {
        self.controls().find(|placed| placed.item.id == id)
    }

    pub fn at(&self, point: Vec2) -> Option<&Control> {
        self.controls()
            .rfind(|placed| !placed.visible().is_empty() && placed.visible().contains(point))
            .map(|placed| placed.item)
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<UiSnapshot>().init_resource::<InputFocus>();
    app.add_systems(
        PostUpdate,
        (
            (label_controls, label_text).before(UiSystems::Prepare),
            (take_snapshot, share_focus)
                .chain()
                .after(UiSystems::PostLayout)
                .before(AccessibilitySystems::Update),
        ),
    );
}

fn label_controls(
    controls: Query<(Entity, &Control, Option<&AccessibilityNode>), Changed<Control>>,
    mut commands: Commands,
) {
    for (entity, control, old) in &controls {
        let mut node = successor(old, Role::Button);
        node.set_author_id(control.id.as_str());
        node.set_label(control.label.as_str());
        node.add_action(accesskit::Action::Focus);
        match control.action {
            Some(_) => node.add_action(accesskit::Action::Click),
            None => node.set_disabled(),
        }
        if let Some(chosen) = control.chosen {
            node.set_toggled(Toggled::from(chosen));
        }
        commands.entity(entity).insert(AccessibilityNode(node));
    }
}

fn label_text(
    texts: Query<(Entity, &AccessibleText, Option<&AccessibilityNode>), Changed<AccessibleText>>,
    mut commands: Commands,
) {
    for (entity, spoken, old) in &texts {
        let (role, text) = match spoken {
            AccessibleText::Heading(text) => (Role::Heading, text),
            AccessibleText::Text(text) => (Role::Paragraph, text),
            AccessibleText::Status(text) => (Role::Status, text),
        };
        let mut node = successor(old, role);
        node.set_label(text.as_str());
        if role == Role::Status {
            node.set_live(Live::Polite);
        }
        commands.entity(entity).insert(AccessibilityNode(node));
    }
}

/// A blank node in the old one's place, which Bevy only writes again when the layout changes.
fn successor(old: Option<&AccessibilityNode>, role: Role) -> accesskit::Node {
    let mut node = accesskit::Node::new(role);
    if let Some(bounds) = old.and_then(|old| old.bounds()) {
        node.set_bounds(bounds);
    }
    if let Some(&transform) = old.and_then(|old| old.transform()) {
        node.set_transform(transform);
    }
    node
}

fn take_snapshot(
    window: Single<&Window>,
    root: Single<Entity, With<UiRoot>>,
    children: Query<&Children>,
    items: Query<(
        AnyOf<(&Control, &AccessibleText)>,
        &ComputedNode,
        &UiGlobalTransform,
        Option<&CalculatedClip>,
    )>,
    mut snapshot: ResMut<UiSnapshot>,
) {
    let logical =
        |rect: Rect| Rect { min: rect.min / window.scale_factor(), max: rect.max / window.scale_factor() };
    let placed = children.iter_descendants_depth_first(*root).filter_map(|entity| {
        let ((control, spoken), node, transform, clip) = items.get(entity).ok()?;
        let item = control.cloned().map(Item::Control).or(spoken.cloned().map(Item::AccessibleText))?;
        let rect = Rect::from_center_size(transform.translation, node.size);
        let window = logical(clip.map_or(rect, |clip| clip.clip));
        (!node.is_empty()).then(|| Placed { item, entity, rect: logical(rect), window })
    });
    snapshot.set_if_neq(UiSnapshot(placed.collect()));
}

fn share_focus(input_state: Res<InputState>, snapshot: Res<UiSnapshot>, mut focus: ResMut<InputFocus>) {
    match input_state.visible_focus().and_then(|id| snapshot.find(id)) {
        Some(placed) if focus.get() != Some(placed.entity) => focus.set(placed.entity, FocusCause::Navigated),
        None if focus.get().is_some() => focus.clear(),
        _ => {}
    }
}
