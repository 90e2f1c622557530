//! The slots that every screen fills.

use bevy::prelude::*;

use super::{
    Block, Notice, Page,
    arrange::{Part, place, stack},
    blocks::draw_later_rows,
    sky,
};
use crate::view::{
    board,
    input::{Scroller, Thumb, UiRoot},
    shell::ViewSystems,
    style::Layout,
};

/// A part of the page, with one child for each block that it last drew.
#[derive(Component)]
pub struct Slot {
    part: Part,
    drawn: Vec<Block>,
}

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn);
    let has_changed =
        resource_changed::<Page>.or_eager(resource_changed::<Layout>).or_eager(resource_changed::<Notice>);
    app.add_systems(Update, (arrange, fill_slots).in_set(ViewSystems::Draw).run_if(has_changed));
    app.add_systems(Update, draw_later_rows.in_set(ViewSystems::Follow));
}

fn spawn(mut commands: Commands) {
    commands.spawn((Name::new("camera"), Camera2d));
    let slot =
        |part| (Name::new(format!("{part:?} slot")), Node::default(), Slot { part, drawn: Vec::new() });
    commands.spawn((
        Name::new("window"),
        UiRoot,
        sky::SKY,
        // Behind the board's moving parts.
        GlobalZIndex(-2),
        children![(
            Name::new("frame"),
            Part::Frame,
            Node::default(),
            children![
                (Part::Header, slot(Part::Header)),
                (Part::Top, slot(Part::Top)),
                (Part::Board, board::widget()),
                (Part::Under, slot(Part::Under)),
                (
                    Name::new("body"),
                    Part::Body,
                    Node::default(),
                    children![(Scroller, slot(Part::Body)), Thumb::bundle()]
                ),
                (Part::Footer, slot(Part::Footer)),
            ],
        )],
    ));
}

fn arrange(
    layout: Res<Layout>,
    page: Res<Page>,
    mut root: Single<&mut Node, With<UiRoot>>,
    mut scroller: Single<&mut Node, (With<Scroller>, Without<UiRoot>)>,
    mut parts: Query<(&Part, &mut Node), (Without<Scroller>, Without<UiRoot>)>,
) {
    let inset = |length: f32| px(length / layout.scale);
    let insets = layout.insets;
    root.set_if_neq(Node {
        width: percent(100),
        height: percent(100),
        padding: UiRect::new(
            inset(insets.left),
            inset(insets.right),
            inset(insets.top),
            inset(insets.bottom),
        ),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    });
    scroller.set_if_neq(Node { width: percent(100), overflow: Overflow::scroll_y(), ..stack(&layout) });
    for (&part, mut node) in &mut parts {
        node.set_if_neq(place(part, &layout, &page));
    }
}

/// Redraws the blocks that changed, and keeps the rest, so a screen reader keeps its place.
fn fill_slots(
    layout: Res<Layout>,
    (page, notice): (Res<Page>, Res<Notice>),
    mut slots: Query<(Entity, &mut Slot, Option<&Children>)>,
    mut commands: Commands,
) {
    for (entity, mut slot, children) in &mut slots {
        let blocks = match slot.part {
            Part::Header => vec![Block::Header(page.header.clone())],
            Part::Top => page.top_shown(&layout).to_vec(),
            Part::Under => page.under.clone(),
            Part::Footer => vec![Block::Buttons(page.footer.clone())],
            _ => notice.0.iter().cloned().map(Block::Notice).chain(page.scrolling(&layout)).collect(),
        };
        let children = children.map_or(&[][..], |children| children);
        for &stale in children.iter().skip(blocks.len()) {
            commands.entity(stale).despawn();
        }
        for (index, block) in blocks.iter().enumerate() {
            if slot.drawn.get(index) == Some(block) && !layout.is_changed() {
                continue;
            }
            let holder = children.get(index).copied().unwrap_or_else(|| commands.spawn(ChildOf(entity)).id());
            commands.entity(holder).despawn_children();
            block.draw(&layout, &mut commands.entity(holder));
        }
        slot.drawn = blocks;
    }
}
