//! Hands Classic's searches to the Web Worker.

use wasm_bindgen::closure::Closure;

use super::page;
use crate::engine::Delegate;

/// A search that the page knows by that number, and that ends when this is dropped.
struct Ticket(u32);

impl Drop for Ticket {
    fn drop(&mut self) {
        page::stop_search(self.0);
    }
}

pub fn delegate() -> Delegate {
    Box::new(|batch| {
        let (sender, receiver) = async_channel::bounded(1);
        let done = Closure::once_into_js(move |answers: Option<Vec<i16>>| _ = sender.try_send(answers));
        let ticket = Ticket(page::search(&batch.to_words(), done));
        Box::pin(async move {
            let _held_until_answered = ticket;
            receiver.recv().await.ok().flatten()
        })
    })
}
