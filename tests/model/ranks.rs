//! How results move the player through the ranks.

use orbita::{
    engine::{Game, Level, Outcome, Rules, Side},
    model::{
        GameId, Matchup, Record, Seat, Strength,
        save::{SaveData, Tally},
    },
};

const WIN: Outcome = Outcome::Won(Side::First);
const LOSS: Outcome = Outcome::Won(Side::Second);

fn start(data: &mut SaveData, matchup: &str) -> Record {
    let matchup: Matchup = matchup.parse().unwrap();
    let id = GameId { number: data.next_number(), seed: 0 };
    let record =
        Record { id, opponent: data.seat_for(matchup), ..Record::from_moves(Game::new(matchup.rules)) };
    data.start(record.clone());
    record
}

#[test]
fn a_win_is_two_up_until_the_first_loss_and_the_best_is_kept() {
    let mut data = SaveData::default();
    let results = [(WIN, 3, 3), (Outcome::Draw, 3, 3), (WIN, 5, 5), (LOSS, 4, 5), (LOSS, 3, 5), (WIN, 4, 5)];
    for (outcome, rank, best) in results {
        let record = start(&mut data, "nudge/rank");
        data.finish(record, outcome);
        assert_eq!((data.ranking(Rules::Nudge).rank, data.ranking(Rules::Nudge).best), (rank, best));
    }
    assert!(data.ranking(Rules::Orbit).rank == 1 && data.stats == Default::default());
}

#[test]
fn the_ranks_end_at_1_and_at_12() {
    for (outcome, last) in [(WIN, 12), (LOSS, 1)] {
        let mut data = SaveData::default();
        for _ in 0..8 {
            let record = start(&mut data, "orbit/rank");
            data.finish(record, outcome);
        }
        assert_eq!(data.seat_for("orbit/rank".parse().unwrap()), Seat::Bot(Strength::Rank(last)));
    }
}

#[test]
fn practice_a_game_given_up_and_another_rank_move_nothing() {
    let mut data = SaveData::default();
    let practice = Record { practice: true, ..start(&mut data, "orbit/rank") };
    data.finish(practice, WIN);
    let given_up = start(&mut data, "orbit/rank");
    data.give_up(given_up.id);
    data.finish(given_up, WIN);
    let other = start(&mut data, "orbit/rank5");
    assert_eq!(data.unfinished_of("orbit/rank".parse().unwrap()), Some(&other));
    data.finish(other, WIN);
    assert_eq!(data.ranking(Rules::Orbit).best, 1);
}

#[test]
fn results_against_the_levels_give_a_first_rank_that_fits() {
    let rank_after = |results: &[(Level, u32, u32)]| {
        let mut data = SaveData::default();
        for &(level, wins, losses) in results {
            *data.stats.get_mut(Rules::Orbit).get_mut(level) = Tally { wins, draws: 0, losses };
        }
        data.ranking(Rules::Orbit).rank
    };
    assert_eq!(rank_after(&[(Level::Easy, 0, 9), (Level::Perfect, 0, 30)]), 1);
    assert_eq!(rank_after(&[(Level::Easy, 2, 8)]), 2);
    assert_eq!(rank_after(&[(Level::Easy, 10, 10)]), 4);
    assert_eq!(rank_after(&[(Level::Easy, 30, 0), (Level::Medium, 9, 10), (Level::Hard, 0, 4)]), 7);
    assert_eq!(rank_after(&[(Level::Perfect, 9_999_999, 0)]), 12);
}
