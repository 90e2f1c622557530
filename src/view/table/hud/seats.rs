//! Face to face: the players' cards and the status become a card at each player's own end.

use super::Hud;
use crate::{
    model::{Colour, save::Score},
    play::HintState,
    view::page::{Block, Button, Page, Seat, sentences},
};

impl Hud<'_, '_> {
    /// The same page, for two players who sit at its ends. Blue has the far one.
    pub(super) fn face_to_face(&self, mut page: Page, score: Option<Score>) -> Page {
        let (
            [Block::Players(players, _)],
            Some(Block::Status { headline, detail } | Block::Victory { headline, detail }),
        ) = (&page.top[..], page.body.first())
        else {
            return page;
        };
        let (words, table) = (&self.words, self.board_table());
        let side_of = |colour| table.record.starter.side_of(colour);
        let as_you = |id| words.with(id, [("who", "you".into()), ("name", "".into())]);
        let turn = words.about("turn", &table.record, table.position().mover());
        let is_advice = *headline == turn
            || table.entry.warning.is_some()
            || matches!(self.hint(), HintState::Idea(_) | HintState::Move(_)) && !self.is_in_demo();
        let [near, far] = players.each_ref().map(|player| {
            let is_far = player.colour == Colour::Blue;
            let has_won = *headline == words.about("wins", &table.record, side_of(player.colour));
            let (headline, detail) = match player.to_move {
                false if is_advice => (turn.clone(), String::new()),
                true if *headline == turn => (as_you("turn"), detail.clone()),
                _ if has_won => (as_you("wins"), detail.clone()),
                _ => (headline.clone(), detail.clone()),
            };
            let score = score.map(|score| {
                words.with(
                    "seat-score",
                    [("wins", score.wins(player.colour).into()), ("draws", score.draws.into())],
                )
            });
            Block::Seat(Seat {
                colour: player.colour,
                pieces_left: player.left,
                score: score.unwrap_or_default(),
                headline,
                detail,
                buttons: if is_far { self.far_buttons(&page.footer, player.to_move) } else { Vec::new() },
                to_move: player.to_move,
                is_far,
            })
        });
        let said = [sentences(&players[0].spoken, &players[1].spoken), sentences(headline, detail)];
        page.top = vec![far];
        page.body.splice(..1, [near].into_iter().chain(said.map(Block::Announcement)));
        page
    }

    /// The buttons of the footer that the far player needs at their own end.
    fn far_buttons(&self, footer: &[Button], is_to_move: bool) -> Vec<Button> {
        let is_needed = |button: &&Button| match button.control.id.as_str() {
            "play-again" => true,
            "play-anyway" | "look-again" => is_to_move,
            _ => false,
        };
        let mut buttons = Vec::from_iter(footer.iter().filter(is_needed).cloned());
        buttons.iter_mut().for_each(|button| button.control.id += "-far");
        buttons
    }
}
