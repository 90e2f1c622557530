// Sends the solver's jobs to worker.js. Each is answered once: with nothing if it was stopped or
// the worker failed, and the game then searches by itself.

// A worker that the system ends says nothing, so one at work has to give signs of life.
const PATIENCE_MS = 4000;
const MOST_STARTS = 3;

export function createSearches() {
  const waiting = new Map();
  let [worker, watchdog, starts, lastId] = [null, 0, 0, 0];

  function settle(id, answers) {
    const done = waiting.get(id);
    waiting.delete(id);
    if (waiting.size === 0) clearTimeout(watchdog);
    // With the next frame, so that many quick answers do not add up on the page's thread in one.
    if (done) requestAnimationFrame(() => done(answers));
  }

  function watch() {
    clearTimeout(watchdog);
    if (waiting.size > 0) watchdog = setTimeout(fail, PATIENCE_MS);
  }

  function fail(event) {
    // Or the page would take the worker's error for its own.
    event?.preventDefault();
    worker?.terminate();
    worker = null;
    for (const id of [...waiting.keys()]) settle(id);
  }

  function start() {
    if (worker || starts >= MOST_STARTS) return;
    starts++;
    try {
      worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    } catch {
      return;
    }
    worker.onerror = fail;
    worker.onmessage = ({ data: { id, answers } }) => {
      // Only failures in a row count: a phone that sleeps can look like one.
      starts = 1;
      if (answers) settle(id, answers);
      watch();
    };
  }

  start();
  return {
    search(words, done) {
      const id = ++lastId;
      waiting.set(id, done);
      start();
      // The words are a view of the game's memory, all of which would be sent along.
      const message = { id, words: words.slice() };
      // After the frame, since the worker that this wakes may take the page's core for a while.
      if (worker) setTimeout(() => waiting.has(id) && worker.postMessage(message));
      else settle(id);
      if (waiting.size === 1) watch();
      return id;
    },
    stopSearch(id) {
      if (waiting.has(id)) worker.postMessage({ id });
      settle(id);
    },
  };
}
