//! The command line.

use std::path::PathBuf;

use bevy::math::UVec2;
use clap::Parser;
use directories::ProjectDirs;

use crate::{
    model::{BadAddress, Matchup, Route, save::SaveError},
    view::style::Language,
};

/// Four in Orbit: four in a row on a board that spins after every move.
#[derive(Parser)]
#[command(name = "orbita", version)]
pub struct Flags {
    /// Keep the save in DIR
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,

    /// Fix the draws and the bot's choices
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,

    /// A language's code, such as it [default: the system's language]
    #[arg(long, value_parser = language)]
    pub lang: Option<&'static str>,

    /// Start a game at once, such as orbit/hard, orbit/rank at your own rank, orbit/two for two players, or orbit/friend by links
    #[arg(long, value_name = "RULES/LEVEL", group = "errand")]
    pub play: Option<Matchup>,

    /// Open a game for review, such as orbit/b2-c3-a1, a friend's link, or any other screen by its address
    #[arg(long, value_name = "LINK", group = "errand", value_parser = link)]
    pub open: Option<String>,

    /// The window's size
    #[arg(long, value_name = "WxH", default_value = "960x640", value_parser = size)]
    pub size: UVec2,

    /// Write the save as JSON to FILE, or print it, without a window
    #[arg(long, value_name = "FILE", group = "errand")]
    pub export: Option<Option<PathBuf>>,

    /// Replace the save with an exported one, after checking it and keeping a backup
    #[arg(long, value_name = "FILE", group = "errand")]
    pub import: Option<PathBuf>,
}

impl Flags {
    pub fn data_dir(&self) -> Result<PathBuf, SaveError> {
        let usual = || ProjectDirs::from("", "", "orbita").map(|folders| folders.data_local_dir().into());
        let none = || SaveError::Unreachable("there is no home folder; name one with --data-dir".into());
        self.data_dir.clone().or_else(usual).ok_or_else(none)
    }
}

/// Checks a link but keeps it as text: if it holds several links, the save decides which to open.
fn link(text: &str) -> Result<String, BadAddress> {
    text.parse::<Route>().map(|_| text.into())
}

fn size(text: &str) -> Result<UVec2, &'static str> {
    let length = |text: &str| text.parse().ok().filter(|length| (320..=8192).contains(length));
    let size = text
        .split_once(['x', 'X'])
        .and_then(|(width, height)| Some(UVec2::new(length(width)?, length(height)?)));
    size.ok_or("write WIDTHxHEIGHT, each from 320 to 8192")
}

fn language(tag: &str) -> Result<&'static str, String> {
    let found = Language::find(tag).map(|language| language.code);
    found.ok_or_else(|| format!("{tag:?} is not one of: {}", Language::codes()))
}
