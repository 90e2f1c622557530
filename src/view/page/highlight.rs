//! How a control looks under the pointer and with the focus.

use bevy::prelude::*;

use crate::view::{
    input::{Control, InputState, Shortcut},
    shell::ViewSystems,
    style::{Palette, Role},
};

/// A control's colour at rest. Hovering or pressing mixes in some of the text colour.
#[derive(Component)]
pub struct Surface(pub Role);

pub fn plugin(app: &mut App) {
    let has_changed = resource_changed::<InputState>
        .or_eager(resource_changed::<Palette>)
        .or_eager(any_match_filter::<Changed<Control>>);
    app.add_systems(Update, highlight.after(ViewSystems::Follow).run_if(has_changed));
    app.register_required_components_with::<Control, Outline>(|| Outline::new(px(2), px(-2), Color::NONE));
}

fn highlight(
    (input_state, palette): (Res<InputState>, Res<Palette>),
    mut controls: Query<(&Control, Option<&Surface>, &mut BackgroundColor, &mut Outline)>,
) {
    for (control, surface, mut background, mut outline) in &mut controls {
        let is = |id: Option<&str>| id == Some(&control.id);
        // The board is dark in both themes.
        let ink = if matches!(control.shortcut, Some(Shortcut::Name(_))) { Role::Chalk } else { Role::Text };
        let ring = if is(input_state.visible_focus()) { palette.colour(ink) } else { Color::NONE };
        outline.reborrow().map_unchanged(|outline| &mut outline.color).set_if_neq(ring);
        if let Some(&Surface(role)) = surface {
            let light = match control.is_enabled() {
                true if is(input_state.pressed.as_deref()) => 0.16,
                true if is(input_state.hovered.as_deref()) => 0.07,
                _ => 0.0,
            };
            background
                .set_if_neq(BackgroundColor(palette.colour(role).mix(&palette.colour(Role::Text), light)));
        }
    }
}
