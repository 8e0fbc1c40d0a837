const { system } = require('./host');
const { Emitter, readers } = require('./tasks');

let unread = '';

const stdin = new (class extends Emitter {
  fd = 0;

  /** Without its line end. Undefined at the end of the input. */
  readLine() {
    while (!unread.includes('\n') && this.#readMore());
    const line = unread.slice(0, unread.indexOf('\n') + 1 || undefined);
    unread = unread.slice(line.length);
    return line === '' ? undefined : line.replace(/\r?\n$/, '');
  }

  readAll() {
    while (this.#readMore());
    const all = unread;
    unread = '';
    return all;
  }

  on(event, listener) {
    if (event === 'data') readers.add(this.#deliver);
    return super.on(event, listener);
  }

  setEncoding() {}
  resume() {}

  pause() {
    readers.delete(this.#deliver);
  }

  #deliver = () => {
    const line = this.readLine();
    this.emit(...(line === undefined ? ['end'] : ['data', `${line}\n`]));
    return line !== undefined;
  };

  #readMore() {
    const more = system('readInput');
    unread += more ?? '';
    return more !== undefined;
  }
})();

const stream = (request) => ({ write: (text) => !system(request, String(text)) });

module.exports = {
  argv: ['node'],
  env: {},
  stdin,
  stdout: stream('print'),
  stderr: stream('printError'),
  exitCode: undefined,
  exit: (status = module.exports.exitCode) => system('exit', Number(status)),
  cwd: () => '/',
  nextTick: (action, ...args) => queueMicrotask(() => action(...args)),
};
