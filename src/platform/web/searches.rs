//! Hands the solver's jobs to the Web Worker.

use wasm_bindgen::closure::Closure;

use super::page;
use crate::engine::Delegate;

/// The number of a search on the page. Dropping this stops the search.
struct Ticket(u32);

impl Drop for Ticket {
    fn drop(&mut self) {
        page::stop_search(self.0);
    }
}

pub fn delegate() -> Delegate {
    Box::new(|job| {
        let (sender, receiver) = async_channel::bounded(1);
        let done = Closure::once_into_js(move |answers: Option<Vec<i8>>| _ = sender.try_send(answers));
        let ticket = Ticket(page::search(&job.to_words(), done));
        Box::pin(async move {
            let _held_until_answered = ticket;
            receiver.recv().await.ok().flatten()
        })
    })
}
