//! The five slots that every screen fills, arranged upright or wide.

use bevy::prelude::*;

use super::{Block, Notice, Page};
use crate::view::{
    board,
    input::{Scroller, Thumb, UiRoot},
    shell::ViewSystems,
    style::{Layout, Role},
};

#[derive(Component, Clone, Copy, PartialEq)]
enum Part {
    Frame,
    Header,
    Top,
    Board,
    Body,
    Footer,
}

/// Holds one child for each block that it last drew.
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
}

fn spawn(mut commands: Commands) {
    commands.insert_resource(ClearColor(Role::Ground.colour()));
    commands.spawn(Camera2d);
    let slot = |part| (Node::default(), Slot { part, drawn: Vec::new() });
    let glow =
        vec![ColorStop::percent(Role::Glow.colour(), 0), ColorStop::percent(Role::Ground.colour(), 100)];
    commands.spawn((
        UiRoot,
        Node::default(),
        BackgroundGradient::from(RadialGradient::new(
            UiPosition::TOP.at_percent(0.0, 32.0),
            RadialGradientShape::FarthestSide,
            glow,
        )),
        children![(
            Part::Frame,
            Node::default(),
            children![
                (Part::Header, slot(Part::Header)),
                (Part::Top, slot(Part::Top)),
                (Part::Board, board::widget()),
                (Part::Body, Node::default(), children![(Scroller, slot(Part::Body)), Thumb::bundle()]),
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

fn top<'a>(page: &'a Page, layout: &Layout) -> &'a [Block] {
    if page.board.is_some() && layout.is_cramped() { &[] } else { &page.top }
}

fn stack(layout: &Layout) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(layout.gap()), min_width: px(0), ..default() }
}

/// Rows, from the top: header, top, board, body, footer. A wide window moves the board, or else
/// the body of a page with a top, into a column of its own.
fn place(part: Part, layout: &Layout, page: &Page) -> Node {
    let has_board = page.board.is_some();
    let split = layout.wide && (has_board || !page.top.is_empty());
    let (gap, board) = (layout.gap(), layout.board());
    let in_row = |row| Node {
        grid_row: GridPlacement::start(row),
        grid_column: GridPlacement::start(if split && has_board { 2 } else { 1 }),
        margin: UiRect::top(px(if row == 1 { 0.0 } else { gap })),
        ..stack(layout)
    };
    let in_column = |column| Node {
        grid_row: GridPlacement::start_span(1, 5),
        grid_column: GridPlacement::start(column),
        ..stack(layout)
    };
    let hidden = Node { display: Display::None, ..default() };
    match part {
        Part::Frame => {
            // Room for a label and five rows, and for whatever else there is.
            let more = 72.0 * page.body.len().saturating_sub(6) as f32;
            let half = ((layout.room.x - layout.gutter()) / 2.0).min(400.0);
            let (columns, height) = match (split, has_board) {
                (true, true) => (vec![board, layout.panel()], board.max(layout.room.y.min(400.0))),
                (true, false) => (vec![half, half], layout.room.y.min(layout.pick(287.0, 362.0) + more)),
                (false, _) => (vec![layout.column()], layout.room.y.min(900.0)),
            };
            let (fit, rest) = (GridTrack::auto::<RepeatedGridTrack>, GridTrack::flex(1.0));
            Node {
                display: Display::Grid,
                height: px(height),
                grid_template_columns: columns.into_iter().map(GridTrack::px).collect(),
                grid_template_rows: vec![fit(), fit(), fit(), rest, fit()],
                column_gap: px(layout.gutter()),
                ..default()
            }
        }
        Part::Header => in_row(1),
        Part::Top if top(page, layout).is_empty() => hidden,
        Part::Top => in_row(2),
        Part::Board if !has_board => hidden,
        Part::Board => {
            // The board's place depends on the window alone, so it never jumps as words change.
            let spare = (layout.room.y.min(900.0) - layout.around_board() - board).max(0.0);
            let slot = if split {
                in_column(1)
            } else {
                Node { margin: UiRect::top(px(gap + 0.4 * spare)), ..in_row(3) }
            };
            Node {
                width: px(board),
                height: px(board),
                align_self: AlignSelf::Center,
                justify_self: JustifySelf::Center,
                ..slot
            }
        }
        Part::Body => Node {
            min_height: px(0),
            flex_direction: FlexDirection::Row,
            ..if split && !has_board { in_column(2) } else { in_row(4) }
        },
        Part::Footer if page.footer.is_empty() => hidden,
        Part::Footer => in_row(5),
    }
}

/// Redraws the blocks that changed, and keeps the rest, so a screen reader keeps its place.
pub fn fill_slots(
    layout: Res<Layout>,
    (page, notice): (Res<Page>, Res<Notice>),
    mut slots: Query<(Entity, &mut Slot, Option<&Children>)>,
    mut commands: Commands,
) {
    for (entity, mut slot, children) in &mut slots {
        let blocks = match slot.part {
            Part::Header => vec![Block::Header(page.header.clone())],
            Part::Top => top(&page, &layout).to_vec(),
            Part::Footer => vec![Block::Buttons(page.footer.clone())],
            _ => notice.0.iter().cloned().map(Block::Notice).chain(page.body.clone()).collect(),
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
