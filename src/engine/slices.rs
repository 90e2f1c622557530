//! Long thinking as futures that pause after each bounded slice of work.
//!
//! Slices are counted in positions, never in time, and no answer depends on them. Whoever polls
//! decides how many fit in a frame, and stops the work by dropping the future.

use std::{
    future::poll_fn,
    pin::pin,
    task::{Context, Poll, Waker},
};

/// Ends a slice. The future is ready to go on at once.
pub(crate) async fn pause() {
    let mut paused = false;
    poll_fn(|context| {
        if std::mem::replace(&mut paused, true) {
            return Poll::Ready(());
        }
        context.waker().wake_by_ref();
        Poll::Pending
    })
    .await;
}

/// Runs one of the engine's futures to its end, on this thread.
pub fn finish<T>(thinking: impl Future<Output = T>) -> T {
    let mut thinking = pin!(thinking);
    loop {
        if let Poll::Ready(answer) = thinking.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return answer;
        }
    }
}
