//! The sounds of glass marbles on a heavy tray. Platforms only have to play samples.
//!
//! Every pitch is above 400 Hz, below which a phone's speaker gives little.

use super::synth::{Modes, Track};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    /// A marble that is set down, from the instant at which it touches.
    Place,
    /// A piece that hits the bottom of its frame, and bounces once.
    Fall,
    /// A marble that is pushed one cell.
    Slide,
    /// The rings' wind-up, glide and detent.
    Spin,
    Win,
    /// The sound of a match that a person has won.
    Fanfare,
    Draw,
    Loss,
}

/// The tray is thick, so its modes are close together and soon gone.
const TRAY: &Modes = &[(1.0, 0.022, 1.0), (1.47, 0.016, 0.7), (2.09, 0.012, 0.6), (2.93, 0.008, 0.45)];
const MARBLE: &Modes = &[(1.0, 0.011, 1.0), (1.52, 0.006, 0.55), (2.21, 0.003, 0.3)];
/// The overtones are those of any bar that is free at both ends.
const BAR: &Modes = &[(1.0, 0.2, 1.0), (2.756, 0.07, 0.3), (5.404, 0.02, 0.12)];

impl Sound {
    /// One channel, at [`SAMPLE_RATE`](super::SAMPLE_RATE). The times are those of the board's motions.
    pub fn samples(self) -> Vec<f32> {
        let mut track = Track::new(match self {
            Self::Place => 0.16,
            Self::Fall => 0.32,
            Self::Slide => 0.5,
            Self::Spin => 0.68,
            Self::Win | Self::Fanfare | Self::Draw | Self::Loss => 1.0,
        });
        match self {
            Self::Place => knock(&mut track, 0.0, 520.0, 0.19),
            Self::Fall => {
                knock(&mut track, 0.0, 470.0, 0.19);
                knock(&mut track, 0.17, 485.0, 0.075);
            }
            Self::Slide => {
                track.rub(0.0, 0.42, (750.0, 1050.0), 0.5);
                track.rub(0.0, 0.42, (2200.0, 2600.0), 0.07);
                knock(&mut track, 0.41, 560.0, 0.045);
            }
            Self::Spin => {
                track.rub(0.0, 0.15, (480.0, 560.0), 0.26);
                track.rub(0.11, 0.47, (450.0, 680.0), 0.65);
                track.rub(0.11, 0.44, (1000.0, 1500.0), 0.13);
                track.strike(0.55, TRAY, 470.0, 0.07);
            }
            Self::Win => chime(&mut track, 0.0, 0.09, &[523.25, 659.25, 783.99, 1046.5], 0.08),
            Self::Fanfare => {
                chime(&mut track, 0.0, 0.075, &[523.25, 659.25, 783.99, 987.77], 0.066);
                chime(&mut track, 0.36, 0.014, &[659.25, 1046.5, 1318.5, 1568.0], 0.053);
            }
            Self::Draw => chime(&mut track, 0.0, 0.18, &[783.99, 587.33], 0.095),
            Self::Loss => chime(&mut track, 0.0, 0.16, &[659.25, 523.25, 440.0], 0.088),
        }
        track.finish()
    }
}

/// A marble meets the tray, and both ring.
fn knock(track: &mut Track, start: f32, pitch: f32, force: f32) {
    track.strike(start, TRAY, pitch, force);
    track.strike(start, MARBLE, 2650.0, 0.55 * force);
    track.rub(start, 0.006, (1500.0, 3000.0), force);
}

fn chime(track: &mut Track, start: f32, spacing: f32, pitches: &[f32], force: f32) {
    for (index, &pitch) in pitches.iter().enumerate() {
        let start = start + spacing * index as f32;
        track.strike(start, BAR, pitch, force);
        track.strike(start, MARBLE, 2650.0, 0.15 * force);
    }
}
