//! Scrolling of a page's body, with a thumb that shows there is more.

use bevy::prelude::*;

use super::{Scroller, places::Places};
use crate::view::{shell::ViewSystems, style::Role};

#[derive(Component)]
pub struct Thumb;

impl Thumb {
    pub fn bundle() -> impl Bundle {
        let node = Node {
            position_type: PositionType::Absolute,
            right: px(-6),
            width: px(3),
            border_radius: BorderRadius::MAX,
            ..default()
        };
        (Name::new("scroll thumb"), Self, node, Role::Disabled.fill())
    }
}

/// Moves the body by that many logical pixels, towards its end.
#[derive(Message)]
pub struct ScrollBy(pub f32);

pub fn plugin(app: &mut App) {
    app.add_message::<ScrollBy>();
    app.add_systems(Update, scroll.after(ViewSystems::Draw).before(ViewSystems::Follow));
}

fn scroll(
    mut requests: MessageReader<ScrollBy>,
    places: Res<Places>,
    scale: Res<UiScale>,
    scroller: Single<(&ComputedNode, &mut ScrollPosition), With<Scroller>>,
    mut thumb: Single<&mut Node, With<Thumb>>,
) {
    let (node, mut position) = scroller.into_inner();
    let [seen, whole] = [node.size.y, node.content_size.y].map(|length| length * node.inverse_scale_factor);
    let distance: f32 = requests.read().map(|request| request.0 / scale.0).sum();
    let offset = if places.is_changed() {
        // The new screen has not been laid out yet, so its end is not known.
        (places.last().map_or(0.0, |place| place.offset) + distance.min(0.0)).max(0.0)
    } else {
        (position.y + distance).min(whole - seen).max(0.0)
    };
    position.reborrow().map_unchanged(|position| &mut position.y).set_if_neq(offset);

    let (top, height) = if whole > seen + 1.0 { (offset / whole, seen / whole) } else { (0.0, 0.0) };
    let placed = Node { top: percent(100.0 * top), height: percent(100.0 * height), ..thumb.clone() };
    thumb.set_if_neq(placed);
}
