//! The Classic search alone, which `web/page/worker.js` runs in a Web Worker.

use std::{
    pin::Pin,
    sync::LazyLock,
    task::{Context, Poll, Waker},
};

use wasm_bindgen::prelude::*;

use crate::engine::{Batch, Searcher};

static SEARCHER: LazyLock<Searcher> = LazyLock::new(|| Searcher::new(Searcher::USUAL_TABLE_BYTES));

/// The work on one batch of positions. Freeing it stops the work.
#[wasm_bindgen]
pub struct Search(Pin<Box<dyn Future<Output = Vec<i16>>>>);

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(words: &[u64]) -> Result<Self, JsError> {
        let batch = Batch::from_words(words).ok_or_else(|| JsError::new("the batch has no question"))?;
        Ok(Self(Box::pin(async move { SEARCHER.answer(&batch).await })))
    }

    /// Works for one slice, and returns the answers if that was the last.
    pub fn advance(&mut self) -> Option<Vec<i16>> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(answers) => Some(answers),
            Poll::Pending => None,
        }
    }
}
