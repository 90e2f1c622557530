//! Runs the engine on the async compute pool.

use std::{
    future::poll_fn,
    pin::pin,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    task::{Poll, Waker},
    time::Duration,
};

use bevy::{
    platform::time::Instant,
    prelude::*,
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
};

use crate::engine::{Delegate, Solver};

pub fn plugin(app: &mut App) {
    app.add_systems(Last, renew_budget);
}

/// Starts engine work in the background. All of it shares one solver and its tables.
#[derive(Resource, Default)]
pub struct EngineTasks {
    solver: Arc<Solver>,
    budget: Option<Arc<Mutex<FrameBudget>>>,
    /// Every pending [`EngineTask`] holds a clone.
    pending: Arc<()>,
}

/// The time that all tasks together may use in one frame. In a browser they run on the main thread, so
/// nothing is painted until they stop.
#[derive(Default)]
struct FrameBudget {
    per_frame: Duration,
    spent: Duration,
    most_spent: Duration,
    waiting: Vec<Waker>,
}

/// An answer on its way. Dropping it stops the work at the end of the current slice.
pub struct EngineTask<T> {
    task: Option<(Task<T>, Arc<()>)>,
    answer: Option<T>,
}

impl EngineTasks {
    /// With `per_frame`, tasks share that much time in each frame, for a platform without threads. The
    /// delegate takes over the solver's long jobs.
    #[allow(dead_code, reason = "only the browser has no threads")]
    pub fn new(per_frame: Option<Duration>, delegate: Option<Delegate>) -> Self {
        let budget = |per_frame| FrameBudget { per_frame, ..default() };
        Self {
            solver: Arc::new(Solver::new().with_delegate(delegate)),
            budget: per_frame.map(|per_frame| Arc::new(Mutex::new(budget(per_frame)))),
            pending: Arc::default(),
        }
    }

    pub fn spawn<T, F>(&self, work: impl FnOnce(Arc<Solver>) -> F) -> EngineTask<T>
    where
        T: Send + 'static,
        F: Future<Output = T> + Send + 'static,
    {
        let (work, budget) = (work(self.solver.clone()), self.budget.clone());
        let task = AsyncComputeTaskPool::get().spawn(async move {
            match budget {
                Some(budget) => within(&budget, work).await,
                None => work.await,
            }
        });
        EngineTask { task: Some((task, self.pending.clone())), answer: None }
    }

    /// Whether an answer is still to be collected. Tasks wake nothing, so frames must keep coming.
    pub fn is_busy(&self) -> bool {
        Arc::strong_count(&self.pending) > 1
    }

    /// The most time that thinking has taken of any one frame.
    #[allow(dead_code, reason = "only the browser's page reports it")]
    pub fn longest_stretch(&self) -> Duration {
        self.budget.as_ref().map_or(Duration::ZERO, |budget| lock(budget).most_spent)
    }
}

impl<T> EngineTask<T> {
    /// The answer, once it is there.
    pub fn poll(&mut self) -> Option<&T> {
        if let Some(answer) = self.task.as_mut().and_then(|(task, _)| check_ready(task)) {
            self.task = None;
            self.answer = Some(answer);
        }
        self.answer.as_ref()
    }

    /// Like [`Self::poll`], but moves the answer out, so it is returned only once.
    pub fn take(&mut self) -> Option<T> {
        self.poll();
        self.answer.take()
    }
}

fn lock(budget: &Mutex<FrameBudget>) -> MutexGuard<'_, FrameBudget> {
    budget.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `work` within the frame's budget, one slice for each poll. Work that merely pauses wakes its task
/// again at once; work that waits for the delegate uses no time until the answer comes.
async fn within<T>(budget: &Mutex<FrameBudget>, work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    poll_fn(|context| {
        let mut budget = lock(budget);
        if budget.spent >= budget.per_frame {
            budget.waiting.push(context.waker().clone());
            return Poll::Pending;
        }
        let start = Instant::now();
        let slice = work.as_mut().poll(context);
        budget.spent += start.elapsed();
        budget.most_spent = budget.most_spent.max(budget.spent);
        slice
    })
    .await
}

fn renew_budget(tasks: Res<EngineTasks>) {
    let Some(budget) = &tasks.budget else { return };
    let waiting = {
        let mut budget = lock(budget);
        budget.spent = Duration::ZERO;
        std::mem::take(&mut budget.waiting)
    };
    waiting.into_iter().for_each(Waker::wake);
}
