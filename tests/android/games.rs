//! Whole games by touch, on each kind of GPU.

use orbita::model::{Seat, Strength};

use crate::{phone::Phone, storage::Storage};

/// Plays a ranked game to its end, and returns the size of a picture that was taken on the way.
fn play_a_ranked_game(phone: &mut Phone, storage: &Storage) -> [usize; 2] {
    phone.press("play-rank");
    (0..2).for_each(|_| phone.play_any());
    let picture = phone.look("game");
    picture.assert_shows_board(&phone.screen());
    while phone.screen().phase == "turn" {
        assert_eq!(storage.moves(), phone.screen().moves);
        phone.play_any();
    }
    let (screen, save) = (phone.screen(), storage.save());
    assert!(screen.phase.starts_with("over"), "{}", screen.phase);
    assert_eq!(save.history[0].game.to_string(), screen.moves);
    assert_eq!(save.history[0].opponent, Seat::Bot(Strength::Rank(1)));
    assert_eq!((save.unfinished.len(), save.history.len()), (0, 1));
    picture.size
}

#[test]
fn a_ranked_game_with_vulkan_at_full_size() {
    let storage = Storage::empty();
    let mut phone = Phone::switch_on(&storage);
    phone.set_density(420);
    phone.run("set bars 0 63 0 126; launch 1080 2400");
    assert_eq!(play_a_ranked_game(&mut phone, &storage), [1080, 2400]);
    assert_eq!(phone.state().api, "vulkan");
}

#[test]
fn a_ranked_game_with_vulkan_1_1_and_with_gles_3_0() {
    for (gpu, api, version) in [("vulkan-1.1", "vulkan", "1.1"), ("gles", "gles", "3.0")] {
        let storage = Storage::empty();
        let mut phone = Phone::launch(&storage, &format!("set gpu {gpu}"));
        play_a_ranked_game(&mut phone, &storage);
        let state = phone.state();
        assert_eq!([state.api, state.api_version], [api, version]);
    }
}

/// The API with which that GPU draws a board.
fn api_that_draws(gpu: &str) -> String {
    let storage = Storage::empty();
    let mut phone = Phone::launch(&storage, &format!("set gpu {gpu}"));
    phone.press("play-two cell-b2");
    phone.look("board").assert_shows_board(&phone.screen());
    phone.state().api
}

#[test]
fn vulkan_with_the_least_limits_is_enough() {
    assert_eq!(api_that_draws("vulkan-least"), "vulkan");
}

#[test]
fn vulkan_without_a_gpu_gives_way_to_gles() {
    assert_eq!(api_that_draws("vulkan-empty"), "gles");
}
