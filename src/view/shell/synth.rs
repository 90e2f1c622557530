//! Synthesises the sounds of striking and rubbing. Times are in seconds, and pitches in hertz.
//!
//! Each sample follows from the previous one by a few multiplications, because a browser has to make them
//! between two frames.

use std::f32::consts::TAU;

pub const SAMPLE_RATE: u32 = 44_100;
const RATE: f32 = SAMPLE_RATE as f32;

/// An object's modes of vibration. Each is a multiple of its pitch, the time to fade by 1/e, and a level.
pub type Modes = [(f32, f32, f32)];

/// A sound in the making.
pub struct Track(Vec<f32>);

impl Track {
    pub fn new(length: f32) -> Self {
        Self(vec![0.0; count(length)])
    }

    pub fn strike(&mut self, start: f32, modes: &Modes, pitch: f32, force: f32) {
        // The contact lasts a millisecond: an instant one would click.
        const ONSET: f32 = 1000.0 / RATE;
        for &(multiple, decay, level) in modes {
            let (sin, cos) = (TAU * pitch * multiple / RATE).sin_cos();
            let kept = 1.0 - 1.0 / (decay * RATE);
            let (mut x, mut y, mut contact) = (force * level, 0.0, 0.0);
            // A mode is 70 dB down after eight decays.
            for sample in self.span(start, 8.0 * decay) {
                *sample += contact * y;
                (x, y) = (kept * (x * cos - y * sin), kept * (x * sin + y * cos));
                contact = if contact < 1.0 { contact + ONSET } else { 1.0 };
            }
        }
    }

    /// Adds a band of noise that swells and dies away, and rises from `low` to `high` as it swells.
    pub fn rub(&mut self, start: f32, length: f32, (low, high): (f32, f32), force: f32) {
        const DAMPING: f32 = 0.45;
        let (mut seed, step) = (high.to_bits(), 1.0 / (length * RATE));
        // Two state-variable filters in a row, since one lets a hiss through.
        let mut filters = [(0.0, 0.0); 2];
        for (index, sample) in self.span(start, length).iter_mut().enumerate() {
            let progress = index as f32 * step;
            let speed = 4.0 * progress * (1.0 - progress);
            let tuning = TAU / RATE * (low + (high - low) * speed);
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let mut signal = seed as i32 as f32 / i32::MAX as f32;
            for (below, band) in &mut filters {
                *below += tuning * *band;
                *band += tuning * (signal - *below - DAMPING * *band);
                signal = DAMPING * *band;
            }
            *sample += force * speed * speed * signal;
        }
    }

    /// The samples, with whatever still rings damped over their last quarter.
    pub fn finish(mut self) -> Vec<f32> {
        let fade = self.0.len() / 4;
        for (index, sample) in self.0.iter_mut().rev().take(fade).enumerate() {
            let left = index as f32 / fade as f32;
            *sample *= left * left * (3.0 - 2.0 * left);
        }
        self.0
    }

    fn span(&mut self, start: f32, length: f32) -> &mut [f32] {
        let end = count(start + length).min(self.0.len());
        &mut self.0[count(start)..end]
    }
}

fn count(time: f32) -> usize {
    (time * RATE) as usize
}
