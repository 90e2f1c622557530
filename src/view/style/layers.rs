//! The order of drawing, from back to front. Each change between a picture and a box or a text is a change of
//! pipeline, so each kind is kept together. Boxes are at 0.

use bevy::prelude::*;

pub const SKY: GlobalZIndex = GlobalZIndex(-2);
pub const BOARD: GlobalZIndex = GlobalZIndex(-1);
pub const PICTURES: GlobalZIndex = GlobalZIndex(1);
pub const TEXTS: GlobalZIndex = GlobalZIndex(2);
