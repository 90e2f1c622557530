// The Web Worker: the solvers, from src/worker.rs. The page's side is searches.js.

import init, { Search } from "./search.js";

// Without shared memory, which takes special headers, a search is only stopped between two turns.
const TURN_MS = 8;
const SIGN_OF_LIFE_MS = 500;

const searches = new Map();
const turns = new MessageChannel();
let [ready, scheduled, lastSign] = [false, false, 0];

// Through a message, since timers are slowed down.
function schedule() {
  if (!ready || scheduled || searches.size === 0) return;
  scheduled = true;
  turns.port2.postMessage(null);
}

function drop(id) {
  searches.get(id)?.search?.free();
  searches.delete(id);
}

turns.port1.onmessage = () => {
  scheduled = false;
  if (searches.size === 0) return;
  const [[id, entry]] = searches;
  entry.search ??= new Search(entry.words);
  const start = performance.now();
  let answers;
  do answers = entry.search.advance();
  while (!answers && performance.now() - start < TURN_MS);

  if (answers) drop(id);
  // To the back of the queue, so that no search waits for another to end.
  else if (searches.delete(id)) searches.set(id, entry);
  if (answers || start - lastSign > SIGN_OF_LIFE_MS) {
    lastSign = start;
    postMessage({ id, answers }, answers ? [answers.buffer] : []);
  }
  schedule();
};

onmessage = ({ data: { id, words } }) => {
  if (words) searches.set(id, { words });
  else drop(id);
  schedule();
};

init().then(() => {
  ready = true;
  schedule();
}, reportError);
