import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { watch } from '../../../src/cli/assignment/watch.ts';
import { scratchFolder } from '../../support/nemo.ts';

test('a result that a save has overtaken is not shown, and only saves of C++ count', async () => {
  const folder = scratchFolder({ 'list.h': '1' });
  const [ran, shown] = [[], []];
  const run = async () => {
    ran.push(readFileSync(join(folder, 'list.h'), 'utf8'));
    if (ran.length === 1) writeFileSync(join(folder, 'list.h'), '22');
    writeFileSync(join(folder, 'game.o'), ran.join());
    return ran.at(-1);
  };
  const show = async (result) => {
    if (shown.push(result) === 2) throw new Error('Enough.');
    writeFileSync(join(folder, 'list.h'), '333');
  };
  await expect(watch([folder], run, show)).rejects.toThrow('Enough.');
  expect({ ran, shown }).toEqual({ ran: ['1', '22', '333'], shown: ['22', '333'] });
});
