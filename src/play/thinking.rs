//! Runs the engine on the async compute pool.

use std::{
    future::poll_fn,
    pin::pin,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    task::{Context, Poll, Waker},
    time::Duration,
};

use bevy::{
    platform::time::Instant,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use crate::engine::Solver;

pub fn plugin(app: &mut App) {
    app.add_systems(Last, renew_allowance);
}

/// Starts engine work in the background. All of it shares one solver and its tables.
#[derive(Resource)]
pub struct Thinker {
    solver: Arc<Solver>,
    allowance: Option<Arc<Mutex<Allowance>>>,
    /// Every unanswered [`Thought`] holds a clone.
    unanswered: Arc<()>,
}

/// In a browser, tasks run on the main thread and nothing is painted until they wait. So there
/// they share some time in each frame, and then wait for the next.
struct Allowance {
    per_frame: Duration,
    spent: Duration,
    most_spent: Duration,
    waiting: Vec<Waker>,
}

/// An answer on its way. Dropping it stops the work at the end of the current slice.
pub struct Thought<T> {
    task: Option<(Task<T>, Arc<()>)>,
    answer: Option<T>,
}

impl Thinker {
    /// `per_frame` is `None` where tasks have threads of their own.
    pub fn new(per_frame: Option<Duration>) -> Self {
        let allowance = |per_frame| Allowance {
            per_frame,
            spent: Duration::ZERO,
            most_spent: Duration::ZERO,
            waiting: Vec::new(),
        };
        Self {
            solver: Arc::default(),
            allowance: per_frame.map(|per_frame| Arc::new(Mutex::new(allowance(per_frame)))),
            unanswered: Arc::default(),
        }
    }

    pub fn think<T, F>(&self, work: impl FnOnce(Arc<Solver>) -> F) -> Thought<T>
    where
        T: Send + 'static,
        F: Future<Output = T> + Send + 'static,
    {
        let (work, allowance) = (work(self.solver.clone()), self.allowance.clone());
        let task = AsyncComputeTaskPool::get().spawn(async move {
            match allowance {
                Some(allowance) => within(&allowance, work).await,
                None => work.await,
            }
        });
        Thought { task: Some((task, self.unanswered.clone())), answer: None }
    }

    /// Whether an answer is still to be collected. Tasks wake nothing, so frames must keep coming.
    pub fn is_busy(&self) -> bool {
        Arc::strong_count(&self.unanswered) > 1
    }

    /// The most time that thinking has taken of any one frame.
    #[allow(dead_code, reason = "only the browser's page reports it")]
    pub fn longest_stretch(&self) -> Duration {
        self.allowance.as_ref().map_or(Duration::ZERO, |allowance| lock(allowance).most_spent)
    }
}

impl<T> Thought<T> {
    /// The answer, once it is there.
    pub fn poll(&mut self) -> Option<&T> {
        if let Some(answer) = self.task.as_mut().and_then(|(task, _)| check_ready(task)) {
            (self.task, self.answer) = (None, Some(answer));
        }
        self.answer.as_ref()
    }
}

fn lock(allowance: &Mutex<Allowance>) -> MutexGuard<'_, Allowance> {
    allowance.lock().unwrap_or_else(PoisonError::into_inner)
}

async fn within<T>(allowance: &Mutex<Allowance>, work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    poll_fn(|context| {
        let mut allowance = lock(allowance);
        let (start, spent_before) = (Instant::now(), allowance.spent);
        while allowance.spent < allowance.per_frame {
            let slice = work.as_mut().poll(&mut Context::from_waker(Waker::noop()));
            allowance.spent = spent_before + start.elapsed();
            allowance.most_spent = allowance.most_spent.max(allowance.spent);
            if slice.is_ready() {
                return slice;
            }
        }
        allowance.waiting.push(context.waker().clone());
        Poll::Pending
    })
    .await
}

fn renew_allowance(thinker: Res<Thinker>) {
    let Some(allowance) = &thinker.allowance else { return };
    let waiting = {
        let mut allowance = lock(allowance);
        allowance.spent = Duration::ZERO;
        std::mem::take(&mut allowance.waiting)
    };
    waiting.into_iter().for_each(Waker::wake);
}
