//! Enlarged text.

use bevy::prelude::*;

use super::{
    fitting::{check, launch},
    memory::Memory,
    progress::having_played,
    rig::Rig,
};
use crate::{
    model::save::TextScale,
    view::{
        shell::Reply,
        style::{LANGUAGES, plain},
    },
};

/// The size of each text on screen, in logical pixels.
fn font_sizes(rig: &mut Rig) -> Vec<(String, f32)> {
    let (world, mut sizes) = (rig.app.world_mut(), Vec::new());
    for (text, font) in world.query::<(&Text, &TextFont)>().iter(world) {
        let FontSize::Px(size) = font.font_size else { panic!("{text:?} has no size in pixels") };
        sizes.push((plain(&text.0), size * world.resource::<UiScale>().0));
    }
    sizes
}

#[test]
fn the_largest_size_makes_every_text_half_as_large_again() {
    let memory = Memory::holding(&having_played([[3; 20], [7; 20]].concat()));
    let mut rigs = [TextScale::Normal, TextScale::Largest].map(|text| launch(&memory, &LANGUAGES[3], text));
    for address in super::monkey::SCREENS {
        for (width, height) in [(320.0, 568.0), (390.0, 844.0), (1280.0, 720.0)] {
            let [normal, largest] = rigs.each_mut().map(|rig| {
                rig.resize(width, height);
                rig.reply(Reply::History(vec![address.to_string()]));
                font_sizes(rig)
            });
            for (text, size) in &largest {
                let before = normal.iter().filter(|(same, _)| same == text).map(|&(_, size)| size);
                let least = before.reduce(f32::min).unwrap_or_default();
                assert!(*size >= 1.5 * least, "{text} is {size}, from {least}, at {address} in {width}");
            }
        }
    }
}

#[test]
fn enlarged_text_in_a_short_window_leaves_the_cells_large_enough_to_press() {
    for text in [TextScale::Large, TextScale::Largest] {
        let mut rig = launch(&Memory::default(), &LANGUAGES[0], text);
        rig.activate("play-rank");
        rig.resize(320.0, 454.0);
        rig.settle();
        check(&mut rig, Rect::new(0.0, 0.0, 320.0, 454.0), true);
    }
}
