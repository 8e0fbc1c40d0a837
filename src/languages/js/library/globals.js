const process = require('./process');
const { addTimer, clearTimer } = require('./tasks');
const { format, inspect } = require('./util');

const printer =
  (stream) =>
  (...args) =>
    void stream.write(`${format(...args)}\n`);
const [log, error] = [process.stdout, process.stderr].map(printer);
const start = Date.now();

function structuredClone(value, copies = new Map()) {
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof Date) return new Date(value);
  if (copies.has(value)) return copies.get(value);
  const copy = new ([Array, Map, Set].find((kind) => value instanceof kind) ?? Object)();
  copies.set(value, copy);
  const clone = (part) => structuredClone(part, copies);
  if (value instanceof Set) for (const item of value) copy.add(clone(item));
  if (value instanceof Map) for (const [key, item] of value) copy.set(clone(key), clone(item));
  for (const key of Object.keys(value)) copy[key] = clone(value[key]);
  return copy;
}

Object.assign(globalThis, {
  global: globalThis,
  process,
  console: {
    ...{ log, info: log, debug: log, table: log, group: log, error, warn: error, trace: error },
    ...Object.fromEntries(['clear', 'groupEnd', 'time', 'timeEnd'].map((name) => [name, () => {}])),
    dir: (value, options) => log(inspect(value, options)),
    assert: (holds, ...args) => holds || error(['Assertion failed', format(...args)].filter(Boolean).join(': ')),
  },
  alert: log,
  prompt(question = '') {
    process.stdout.write(String(question).replace(/\S$/, '$& '));
    return process.stdin.readLine() ?? null;
  },
  setTimeout: (action, delay, ...args) => addTimer(action, delay, args, false),
  setInterval: (action, delay, ...args) => addTimer(action, delay, args, true),
  setImmediate: (action, ...args) => addTimer(action, 0, args, false),
  clearTimeout: clearTimer,
  clearInterval: clearTimer,
  queueMicrotask: (action) => void Promise.resolve().then(action),
  performance: { now: () => Date.now() - start },
  structuredClone: (value) => structuredClone(value),
});

// It could reach the variables that count the steps.
Reflect.deleteProperty(globalThis, 'eval');
