//! The solvers and the search for puzzles, which `web/page/worker.js` runs in a Web Worker.

use std::{
    pin::Pin,
    sync::LazyLock,
    task::{Context, Poll, Waker},
};

use wasm_bindgen::prelude::*;

use crate::engine::{Job, Solver};

static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::for_jobs);

/// The work on one job. Freeing it stops the work.
#[wasm_bindgen]
pub struct Search(Pin<Box<dyn Future<Output = Vec<i8>>>>);

#[wasm_bindgen]
impl Search {
    #[wasm_bindgen(constructor)]
    pub fn new(words: &[u64]) -> Result<Self, JsError> {
        let job = Job::from_words(words).ok_or_else(|| JsError::new("that is no job"))?;
        Ok(Self(Box::pin(async move { job.run(&SOLVER).await })))
    }

    /// Works for one slice, and returns the answers if that was the last.
    pub fn advance(&mut self) -> Option<Vec<i8>> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(answers) => Some(answers),
            Poll::Pending => None,
        }
    }
}
