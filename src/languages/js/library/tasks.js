// The event loop. Waiting takes no real time.
const { system } = require('./host');

const timers = new Map();
/** Each reads some input, and tells whether it wants more. */
const readers = new Set();
let lastId = 0;

function addTimer(action, delay, args, repeats) {
  const wait = Math.max(1, Number(delay) || 0);
  timers.set(++lastId, { run: () => action(...args), due: Date.now() + wait, wait: repeats && wait });
  return lastId;
}

/** Runs the timer that is due first, or else reads input. Tells whether there was anything to do. */
function runNext() {
  const [[id, timer] = []] = [...timers].sort(([, a], [, b]) => a.due - b.due);
  const [reader] = readers;
  if (reader && (!timer || timer.due > Date.now() + 1)) {
    if (!reader()) readers.delete(reader);
    return true;
  }
  if (!timer) return false;
  system('sleep', Math.max(0, timer.due - Date.now()));
  if (timer.wait) timer.due += timer.wait;
  else timers.delete(id);
  timer.run();
  return true;
}

class Emitter {
  #listeners = [];

  on(event, listener) {
    this.#listeners.push({ event, listener });
    return this;
  }

  once(event, listener) {
    this.#listeners.push({ event, listener, isOnce: true });
    return this;
  }

  emit(event, ...args) {
    const called = this.#listeners.filter((one) => one.event === event);
    this.#listeners = this.#listeners.filter((one) => !(one.isOnce && called.includes(one)));
    for (const { listener } of called) listener(...args);
  }
}

module.exports = { addTimer, clearTimer: (id) => void timers.delete(id), readers, runNext, Emitter };
