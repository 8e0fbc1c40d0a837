const { caught } = require('./host');
const { areDeepEqual, inspect } = require('./util');

class AssertionError extends Error {
  name = 'AssertionError';
  code = 'ERR_ASSERTION';
}

function check(holds, message, describe) {
  if (!holds) throw message instanceof Error ? message : new AssertionError(message ?? describe());
}

const comparison = (holds, words) => (actual, expected, message) =>
  check(holds(actual, expected), message, () => `${inspect(actual)} should ${words} ${inspect(expected)}`);

/** As in `equal` and `notEqual`. */
function pair(name, holds) {
  const opposite = `not${name[0].toUpperCase()}${name.slice(1)}`;
  return { [name]: comparison(holds, 'equal'), [opposite]: comparison((a, b) => !holds(a, b), 'not equal') };
}

function fits(error, expected) {
  if (expected instanceof RegExp) return expected.test(String(error));
  if (typeof expected === 'function')
    return expected === Error || expected.prototype instanceof Error ? error instanceof expected : expected(error);
  return Object.entries(typeof expected === 'object' ? expected : {}).every(([key, value]) =>
    value instanceof RegExp ? value.test(error[key]) : areDeepEqual(error[key], value, true),
  );
}

function throws(action, expected, message) {
  try {
    action();
  } catch (error) {
    caught(error);
    return check(fits(error, expected), message, () => `Expected a different exception, but got ${inspect(error)}`);
  }
  check(false, typeof expected === 'string' ? expected : message, () => 'An exception was expected');
}

function assertions(isStrict) {
  const ok = (value, message) => check(value, message, () => `${inspect(value)} should be true`);
  return Object.assign(ok, {
    ...pair('equal', (a, b) => Object.is(a, b) || (!isStrict && Object(a) !== a && areDeepEqual(a, b, false))),
    ...pair('strictEqual', Object.is),
    ...pair('deepEqual', (a, b) => areDeepEqual(a, b, isStrict)),
    ...pair('deepStrictEqual', (a, b) => areDeepEqual(a, b, true)),
    match: comparison((text, pattern) => pattern.test(text), 'match'),
    fail: (message) => check(false, message, () => 'Failed'),
    doesNotThrow: (action) => void action(),
    ...{ ok, throws, AssertionError },
  });
}

module.exports = Object.assign(assertions(false), { strict: assertions(true) });
