//! The game's readers, from their own source files. The save's is private and sits behind the
//! feature that brings in Bevy, which is far too much to instrument.

#![allow(dead_code)]

#[path = "../../src/engine/mod.rs"]
pub mod engine;

#[path = "../../src/play"]
pub mod play {
    mod language;
    mod purpose;
    mod record;

    pub use {language::*, purpose::*, record::*};

    pub mod save {
        mod data;
        mod format;
        mod import;
        mod personal;
        mod store;

        pub use {data::*, personal::*, store::*};
    }
}
