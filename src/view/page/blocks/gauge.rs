//! Small pictures of progress: the ranks reached, or a row of days or tries.

use bevy::prelude::*;

use crate::{
    engine::Rank,
    model::Colour,
    view::style::{Art, Icon, Role, shapes},
};

#[derive(Clone, Debug, PartialEq)]
pub enum Gauge {
    /// How many of the ranks are reached.
    Rank(u8),
    /// The oldest first.
    Pips(Vec<Pip>),
}

/// One day in a row of days, or one try. The kinds differ in shape as well as in colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pip {
    Full,
    /// A ring with a dot in it.
    Partial,
    /// The ring without the dot.
    Hollow,
    Open,
    /// A cross.
    Miss,
    Empty,
}

const PIP: f32 = 18.0;

impl Gauge {
    pub(super) fn draw(&self, parent: &mut ChildSpawnerCommands, on_accent: bool) {
        match self {
            Self::Rank(reached) => ranks(parent, *reached, on_accent),
            Self::Pips(all) => pips(parent, all),
        }
    }
}

fn ranks(parent: &mut ChildSpawnerCommands, reached: u8, on_accent: bool) {
    let [lit, unlit] =
        if on_accent { [Role::OnAccent, Role::FaintOnAccent] } else { [Role::Accent, Role::Rule] };
    let line = Node { column_gap: px(3), margin: UiRect::vertical(px(3)), ..default() };
    parent.spawn(line).with_children(|parent| {
        for rank in 1..=Rank::TOP {
            let dash = Node { flex_grow: 1.0, height: px(5), border_radius: BorderRadius::MAX, ..default() };
            parent.spawn((dash, if rank <= reached { lit } else { unlit }.fill()));
        }
    });
}

fn pips(parent: &mut ChildSpawnerCommands, pips: &[Pip]) {
    let lit = Role::Piece(Colour::Blue);
    parent
        .spawn((Node { flex_shrink: 0.0, ..default() }, LayoutConfig { use_rounding: false }))
        .with_children(|parent| {
            for pip in pips {
                let mut place = parent.spawn(Node { width: px(PIP), height: px(PIP), ..default() });
                match pip {
                    Pip::Full => place.with_child(shapes::disc(80.0, lit)),
                    Pip::Partial => {
                        place.insert(children![shapes::ring(76.0, 10.0, lit), shapes::disc(38.0, lit)])
                    }
                    Pip::Hollow => place.with_child(shapes::ring(76.0, 20.0, lit)),
                    Pip::Open => place.with_child(shapes::ring(76.0, 10.0, lit)),
                    Pip::Miss => {
                        place.with_child((Art::Icon(Icon::Cross, Role::Bad), shapes::centred(120.0, 120.0)))
                    }
                    Pip::Empty => place.with_child(shapes::disc(62.0, Role::Rule)),
                };
            }
        });
}
