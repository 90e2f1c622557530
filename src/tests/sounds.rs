//! What is heard and felt.

use super::{coach::opening, memory::Memory, rig::Rig};
use crate::{
    engine::{Game, Level, Rules, Step},
    model::Seat,
    view::{
        board::StepShown,
        shell::{Request, SAMPLE_RATE, Sound, Touch},
    },
};

const SOUNDS: [Sound; 8] = [
    Sound::Place,
    Sound::Fall,
    Sound::Slide,
    Sound::Spin,
    Sound::Win,
    Sound::Fanfare,
    Sound::Draw,
    Sound::Loss,
];
const MILLISECOND: usize = SAMPLE_RATE as usize / 1000;

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn energy(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum()
}

#[test]
fn every_sound_is_short_and_soft_and_free_of_clicks() {
    for sound in SOUNDS {
        let samples = sound.samples();
        let (length, top) = (samples.len(), peak(&samples));
        assert!(length <= SAMPLE_RATE as usize && (0.08..0.4).contains(&top), "{sound:?} peaks at {top}");
        assert!(samples[0] == 0.0 && peak(&samples[length - MILLISECOND..]) < 1e-4, "{sound:?} is cut");
        assert!((samples.iter().sum::<f32>() / length as f32).abs() < 1e-4, "{sound:?} has an offset");
        // A jump shows as a sharp bend, even where a steep wave would hide it.
        let bends = Vec::from_iter(samples.windows(3).map(|three| three[0] - 2.0 * three[1] + three[2]));
        assert!(peak(&bends) < 0.2 * top, "{sound:?} clicks");
    }
}

#[test]
fn the_sounds_are_about_as_loud_as_each_other_and_high_enough_for_a_phone() {
    for sound in SOUNDS {
        let (samples, window) = (sound.samples(), 100 * MILLISECOND);
        let loudest = samples.windows(window).step_by(MILLISECOND).map(energy).fold(0.0, f32::max);
        let decibels = 10.0 * (loudest / window as f32).log10();
        assert!((-29.0..-23.0).contains(&decibels), "{sound:?} is at {decibels} dB");
        // A running mean over a millisecond halves the energy at 440 Hz, and keeps more of what is lower.
        let means = samples.windows(MILLISECOND).map(|part| part.iter().sum::<f32>() / MILLISECOND as f32);
        assert!(energy(&Vec::from_iter(means)) < 0.5 * energy(&samples), "{sound:?} is too low");
    }
}

#[test]
fn no_two_sounds_are_alike() {
    let all = SOUNDS.map(|sound| (sound, sound.samples()));
    for (index, (one, these)) in all.iter().enumerate() {
        for (other, those) in &all[..index] {
            let shared: f32 = these.iter().zip(those).map(|(this, that)| this * that).sum();
            assert!(shared.abs() < 0.7 * (energy(these) * energy(those)).sqrt(), "{one:?} and {other:?}");
        }
    }
}

#[test]
fn a_fall_and_a_slide_have_sounds_of_their_own() {
    let mut rig = opening(&Memory::default(), "classic/44?move=1");
    rig.click("next-move");
    assert_eq!(rig.requests(), [Request::Sound(Sound::Fall)]);
    let slide = Game::parse(Rules::Nudge, "b2 c2d2c2").unwrap().moves()[1].slide.unwrap();
    rig.app.world_mut().write_message(StepShown(Step::Slid(slide)));
    rig.frame();
    assert_eq!(rig.requests(), [Request::Sound(Sound::Slide)]);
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

#[test]
fn each_placement_refusal_and_win_at_this_device_is_felt_once() {
    let mut rig = Rig::friends(Rules::Classic, "111111232323");
    rig.listen::<Touch>();
    for id in ["column-1", "column-1", "column-2"] {
        rig.click(id);
    }
    assert_eq!(rig.take::<Touch>(), [Touch::Refused, Touch::Refused, Touch::Placed, Touch::Won]);
}

#[test]
fn the_bots_move_is_not_felt() {
    let mut rig = Rig::resuming(Game::parse(Rules::Classic, "44").unwrap(), Seat::bot(Level::Easy));
    rig.listen::<Touch>();
    rig.click("column-1");
    assert_eq!((rig.game().moves().len(), rig.take::<Touch>()), (4, vec![Touch::Placed]));
}
