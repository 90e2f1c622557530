//! Short, soft effects, made from sine waves. Platforms only have to play samples.

use std::f32::consts::TAU;

pub const SAMPLE_RATE: u32 = 44_100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    Place,
    Spin,
    Win,
    /// The sound of a match that a person has won.
    Fanfare,
    Draw,
    Loss,
}

/// One note, with its times in seconds and its pitches in hertz.
struct Note {
    start: f32,
    length: f32,
    pitch: (f32, f32),
    /// The share of its length that it takes to swell.
    attack: f32,
    volume: f32,
}

impl Note {
    fn at(&self, time: f32) -> f32 {
        let (age, (from, to)) = (time - self.start, self.pitch);
        let progress = age / self.length;
        if !(0.0..1.0).contains(&progress) {
            return 0.0;
        }
        let phase = TAU * age * (from + (to - from) * progress / 2.0);
        let envelope = (progress / self.attack).min(1.0) * (1.0 - progress).powi(3);
        self.volume * envelope * (phase.sin() + 0.2 * (2.0 * phase).sin())
    }
}

impl Sound {
    /// One channel, at [`SAMPLE_RATE`].
    pub fn samples(self) -> Vec<f32> {
        let chime = |pitches: &[f32], spacing: f32| -> Vec<Note> {
            let note = |(index, &pitch): (usize, &f32)| Note {
                start: spacing * index as f32,
                length: 0.55,
                pitch: (pitch, pitch),
                attack: 0.02,
                volume: 0.14,
            };
            pitches.iter().enumerate().map(note).collect()
        };
        let notes: Vec<Note> = match self {
            Self::Place => {
                vec![Note { start: 0.0, length: 0.11, pitch: (560.0, 300.0), attack: 0.04, volume: 0.26 }]
            }
            Self::Spin => {
                vec![Note { start: 0.0, length: 0.42, pitch: (230.0, 370.0), attack: 0.5, volume: 0.3 }]
            }
            Self::Win => chime(&[523.25, 659.25, 783.99, 1046.5], 0.09),
            Self::Fanfare => {
                let chord = chime(&[659.25, 783.99, 1046.5], 0.0).into_iter();
                let chord = chord.map(|note| Note { start: 0.36, length: 0.62, volume: 0.09, ..note });
                chime(&[392.0, 523.25, 659.25, 783.99], 0.075).into_iter().chain(chord).collect()
            }
            Self::Draw => chime(&[440.0, 440.0], 0.16),
            Self::Loss => chime(&[392.0, 329.63, 261.63], 0.15),
        };
        let length = notes.iter().map(|note| note.start + note.length).fold(0.0, f32::max);
        let times = (0..).map(|sample| sample as f32 / SAMPLE_RATE as f32).take_while(|&time| time < length);
        times.map(|time| notes.iter().map(|note| note.at(time)).sum()).collect()
    }
}
