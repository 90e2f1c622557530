//! What is heard.

use super::{coach::opening, memory::Memory};
use crate::view::shell::{Request, SAMPLE_RATE, Sound};

#[test]
fn every_sound_is_short_and_soft_and_free_of_clicks() {
    for sound in [Sound::Place, Sound::Spin, Sound::Win, Sound::Fanfare, Sound::Draw, Sound::Loss] {
        let samples = [&[0.0][..], &sound.samples(), &[0.0]].concat();
        let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        assert!(
            samples.len() < SAMPLE_RATE as usize && (0.03..0.4).contains(&peak),
            "{sound:?} peaks at {peak}"
        );
        assert!(samples.windows(2).all(|pair| (pair[0] - pair[1]).abs() < 0.06), "{sound:?} clicks");
    }
}

#[test]
fn the_end_of_a_reviewed_game_sounds_as_it_did() {
    for (who, sound) in
        [("&against=easy&you=second", Sound::Loss), ("&against=easy", Sound::Win), ("", Sound::Win)]
    {
        let mut rig = opening(&Memory::default(), &format!("classic/1212121?move=7{who}"));
        rig.click("next-move");
        assert_eq!(rig.requests().last(), Some(&Request::Sound(sound)), "{who}");
    }
}
