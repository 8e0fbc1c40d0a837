// QuickJS does not tell whether anything handles a rejected promise, so each way to reject one reports it.
const { caught, rejected } = require('./host');

const { then } = Promise.prototype;
// biome-ignore lint/suspicious/noThenProperty: this is the promise's own method
Promise.prototype.then = function (onValue, onError) {
  return then.call(this, reporting(onValue), reporting(onError, caught));
};

const { reject } = Promise;
Promise.reject = function (reason) {
  rejected(reason);
  return reject.call(this, reason);
};
globalThis.Promise = new Proxy(Promise, {
  construct: (target, [start], subclass) => Reflect.construct(target, [reportingStart(start)], subclass),
  // Called on the proxy, Promise.resolve would not know a promise as its own, and would wrap it in another.
  get: (target, key, receiver) =>
    receiver === Promise && typeof target[key] === 'function' && Object.hasOwn(target, key)
      ? target[key].bind(target)
      : Reflect.get(target, key, receiver),
});

/** The function that is given to `new Promise`, which tells if it rejects that before it resolves it. */
function reportingStart(start) {
  if (typeof start !== 'function') return start;
  return (resolve, reject) => {
    let isSettled = false;
    const succeed = (value) => {
      isSettled = true;
      resolve(value);
    };
    const fail = (reason) => {
      if (!isSettled) rejected(reason);
      isSettled = true;
      reject(reason);
    };
    try {
      start(succeed, fail);
    } catch (reason) {
      fail(reason);
    }
  };
}

/** A callback of `then`, which tells of any exception that it throws. */
function reporting(callback, before) {
  if (typeof callback !== 'function') return callback;
  return (value) => {
    before?.(value);
    try {
      return callback(value);
    } catch (reason) {
      rejected(reason);
      throw reason;
    }
  };
}
