import { expect, test } from 'vitest';
import { makeCsv } from '../../../src/ui/share/csv-file.ts';

test.each([
  [1_000_000, false],
  [Number.POSITIVE_INFINITY, true],
])('the CSV of a run of %d ticks ends at the limit, and tells whether it was cut', async (ticks, isCut) => {
  function* csvLines() {
    for (let tick = 0; tick <= ticks; tick++) yield `${tick}\n`;
  }
  const made = await makeCsv({ csvLines }, { reach() {} });
  expect([await made.file.slice(-9).text(), made.isCut]).toEqual(['\n1000000\n', isCut]);
});
