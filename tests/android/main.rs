//! The APK's own arm64 library, run under qemu in the stand-in for Android that `host` holds.
//! `scripts/test android` builds both, and runs these tests.

mod appearance;
mod games;
mod intents;
mod lifecycle;
mod monkey;
mod phone;
mod picture;
mod saves;
mod sound;
mod storage;
mod touch;
