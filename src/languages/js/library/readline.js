const { stdin, stdout } = require('./process');
const { Emitter, readers } = require('./tasks');

class Interface extends Emitter {
  #answer;
  #prompt;
  #isClosed = false;

  constructor({ prompt = '> ' } = {}) {
    super();
    this.#prompt = prompt;
    readers.add(this.#deliver);
  }

  /** Without a callback, it gives a promise. */
  question(text, callback) {
    stdout.write(text);
    return new Promise((resolve) => {
      this.#answer = callback ?? resolve;
    });
  }

  setPrompt(text) {
    this.#prompt = text;
  }

  prompt() {
    stdout.write(this.#prompt);
  }

  close() {
    if (this.#isClosed) return;
    this.#isClosed = true;
    readers.delete(this.#deliver);
    this.emit('close');
  }

  async *[Symbol.asyncIterator]() {
    for (let line = stdin.readLine(); line !== undefined; line = this.#isClosed ? undefined : stdin.readLine())
      yield line;
  }

  #deliver = () => {
    const [line, answer] = [stdin.readLine(), this.#answer];
    this.#answer = undefined;
    if (line === undefined) this.close();
    else if (answer) answer(line);
    else this.emit('line', line);
    return !this.#isClosed;
  };
}

const createInterface = (options) => new Interface(options);

module.exports = { createInterface, promises: { createInterface } };
