//! The scroll offset and focus of each screen in the navigation stack, so that Back can restore them.

use bevy::prelude::*;

use super::{InputState, Scroller};
use crate::{
    model::Route,
    view::shell::{Navigation, ViewSystems},
};

/// A place on a screen.
pub struct Place {
    route: Route,
    /// How far the body was scrolled.
    pub offset: f32,
    /// The control that the keyboard was on.
    pub focus: Option<String>,
}

/// A [`Place`] for each screen of [`Navigation`]. The current screen's entry is as it was when the screen
/// opened.
#[derive(Resource, Default, Deref)]
pub struct Places(Vec<Place>);

pub fn plugin(app: &mut App) {
    let follow = follow.run_if(resource_changed::<Navigation>);
    app.init_resource::<Places>().add_systems(Update, follow.in_set(ViewSystems::Cue));
}

fn follow(
    navigation: Res<Navigation>,
    input_state: Res<InputState>,
    scrolled: Single<&ScrollPosition, With<Scroller>>,
    mut places: ResMut<Places>,
) {
    if let Some(left) = places.0.last_mut() {
        left.offset = scrolled.y;
        left.focus = input_state.visible_focus().map(String::from);
    }
    let kept =
        places.iter().zip(navigation.iter()).take_while(|(place, route)| place.route == **route).count();
    places.0.truncate(kept);
    places.0.extend(navigation[kept..].iter().map(|route| Place {
        route: route.clone(),
        offset: 0.0,
        focus: None,
    }));
}
