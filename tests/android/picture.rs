//! A frame that the game presented.

use std::{fs, path::Path};

use crate::phone::Screen;

pub struct Picture {
    pub size: [usize; 2],
    /// Physical pixels to one logical.
    scale: f32,
    rgb: Vec<u8>,
}

impl Picture {
    /// Reads a PPM file as the host writes it.
    pub fn read(path: &Path, scale: f32) -> Self {
        let mut header = fs::read(path).unwrap();
        let rgb = header.split_off(header.iter().position(|&byte| byte == b'\n').unwrap() + 1);
        let header = String::from_utf8(header).unwrap();
        let size = [1, 2].map(|word| header.split(' ').nth(word).unwrap().parse().unwrap());
        Self { size, scale, rgb }
    }

    /// The colour at a point in logical pixels.
    pub fn at(&self, point: [f32; 2]) -> [u8; 3] {
        let [x, y] = point.map(|length| (length * self.scale) as usize);
        self.rgb.as_chunks().0[y * self.size[0] + x]
    }

    /// `Some(true)` for the light theme's ground, and `Some(false)` for the dark one's, which is not black.
    pub fn is_light_at(&self, point: [f32; 2]) -> Option<bool> {
        match self.at(point) {
            [0, 0, 0] => None,
            [220..=255, 220..=255, 220..=255] => Some(true),
            [..50, ..50, ..100] => Some(false),
            _ => None,
        }
    }

    /// Checks that each cell shows the piece that its English label names, and that there are some.
    pub fn assert_shows_board(&self, screen: &Screen) {
        let mut pieces = 0;
        for (cell, label) in screen.cells() {
            let [x, y] = cell.centre();
            // Outside the newest piece's dot and Blue's ring.
            let colour = self.at([x + cell.rect[2] / 4.0, y]);
            let seen = match colour {
                [180..=255, _, ..130] => Some("orange"),
                [..130, _, 180..=255] => Some("blue"),
                _ => None,
            };
            let named = ["orange", "blue"].into_iter().find(|name| label.contains(name));
            assert_eq!(seen, named, "{label} is drawn as {colour:?}");
            pieces += usize::from(seen.is_some());
        }
        assert!(pieces > 0, "the board is empty");
    }
}
