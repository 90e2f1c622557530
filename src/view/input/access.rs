//! What is on screen, in reading order: for pointers, the keyboard and screen readers alike.

use accesskit::{Live, Role};
use bevy::{
    a11y::{AccessibilityNode, AccessibilitySystems},
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    ui::{CalculatedClip, UiSystems},
};

use super::{Control, InputState};
use crate::view::style::plain;

/// The root of all that is drawn.
#[derive(Component)]
pub struct UiRoot;

/// Text that a screen reader should read.
#[derive(Component, Clone, Debug, PartialEq)]
pub struct AccessibleText {
    /// A status is read aloud whenever it changes.
    pub role: Role,
    pub text: String,
}

/// Something on screen, with its place in logical pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Placed<T> {
    pub item: T,
    pub entity: Entity,
    pub rect: Rect,
    /// The visible area of the scrolling node that holds the item, or the item's own `rect` if nothing clips
    /// it.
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
    Text(AccessibleText),
}

/// The screen as it was last laid out.
#[derive(Resource, Debug, Default, PartialEq)]
pub struct UiSnapshot(pub Vec<Placed<Item>>);

impl UiSnapshot {
    pub fn controls(&self) -> impl DoubleEndedIterator<Item = Placed<&Control>> + Clone {
        self.0.iter().filter_map(|&Placed { ref item, entity, rect, window }| match item {
            Item::Control(item) => Some(Placed { item, entity, rect, window }),
            Item::Text(_) => None,
        })
    }

    pub fn find(&self, id: &str) -> Option<Placed<&Control>> {
        self.controls().find(|placed| placed.item.id == id)
    }

    pub fn at(&self, point: Vec2) -> Option<Placed<&Control>> {
        self.controls().rfind(|placed| !placed.visible().is_empty() && placed.visible().contains(point))
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<UiSnapshot>().init_resource::<InputFocus>();
    app.add_systems(
        PostUpdate,
        (
            (label, nest).chain().before(UiSystems::Prepare),
            (take_snapshot.run_if(has_moved), share_focus)
                .chain()
                .after(UiSystems::PostLayout)
                .before(AccessibilitySystems::Update),
        ),
    );
}

fn label(
    changed: Query<
        (Entity, AnyOf<(&Control, &AccessibleText)>, Option<&AccessibilityNode>),
        Or<(Changed<Control>, Changed<AccessibleText>)>,
    >,
    mut commands: Commands,
) {
    for (entity, (control, text), old) in &changed {
        // Reuse the old node to keep its bounds, which Bevy writes again only when the layout changes.
        let mut node = old.cloned().unwrap_or_else(|| accesskit::Node::default().into());
        if let Some(AccessibleText { role, text }) = text {
            node.set_role(*role);
            node.set_label(plain(text));
            node.set_live(if *role == Role::Status { Live::Polite } else { Live::Off });
        }
        if let Some(control) = control {
            control.describe(&mut node);
            commands.entity(entity).insert(Name::new(control.id.clone()));
        }
        commands.entity(entity).insert(node);
    }
}

/// Gives each ancestor of an accessibility node a node too, because Bevy keeps nodes in order only under a
/// parent that has one. Screen readers skip these containers.
fn nest(
    new: Query<Entity, Added<AccessibilityNode>>,
    parents: Query<&ChildOf>,
    mut bare: Query<&mut UiGlobalTransform, Without<AccessibilityNode>>,
    mut commands: Commands,
) {
    for ancestor in new.iter().flat_map(|entity| parents.iter_ancestors(entity)) {
        if let Ok(mut place) = bare.get_mut(ancestor) {
            // Marked as changed so that Bevy writes the bounds into the new node.
            place.set_changed();
            commands
                .entity(ancestor)
                .insert(AccessibilityNode::from(accesskit::Node::new(Role::GenericContainer)));
        }
    }
}

/// Whether a control or a text has come, gone, changed or moved.
fn has_moved(
    changed: Query<
        (),
        (
            Or<(With<Control>, With<AccessibleText>)>,
            Or<(
                Changed<Control>,
                Changed<AccessibleText>,
                Changed<ComputedNode>,
                Changed<UiGlobalTransform>,
                Changed<CalculatedClip>,
            )>,
        ),
    >,
    (mut controls, mut texts): (RemovedComponents<Control>, RemovedComponents<AccessibleText>),
    mut clips: RemovedComponents<CalculatedClip>,
) -> bool {
    controls.read().count() + texts.read().count() + clips.read().count() > 0 || !changed.is_empty()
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
        let item = control.cloned().map(Item::Control).or(spoken.cloned().map(Item::Text))?;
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
