import { expect, test } from 'vitest';
import { recordProgram } from '../../../src/exercises/program/record-program.ts';
import { MemoryReplayer } from '../../../src/languages/memory-replayer.ts';
import { build } from './support.ts';

test('an object is shown even if it is made after module.exports was replaced', async () => {
  const { program } = await build({
    'main.js':
      "const Chain = require('./chain.js');\nconst chain = new Chain();\nchain.prepend(1);\nchain.prepend(2);\n",
    'chain.js':
      'class Chain {\n  first = null;\n  prepend(value) { this.first = { value, next: this.first }; }\n}\nmodule.exports = Chain;',
  });
  const memory = new MemoryReplayer(recordProgram(program, { text: '' }).recording);
  memory.seek(memory.length - 1);
  expect(memory.globals().map((slot) => memory.labelOf(slot).name)).toContain('chain');
});
