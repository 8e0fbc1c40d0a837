import { expect, test } from 'vitest';
import { openingsSucceed, trackOpening } from '../../src/ui/openings.ts';

test.each([true, false])('waits for an opening that another starts, and tells how it went (%s)', async (isOpened) => {
  const read = () => new Promise((resolve, reject) => setTimeout(isOpened ? resolve : reject));
  void trackOpening(Promise.resolve().then(() => trackOpening(read()).catch(() => {})));
  expect(await openingsSucceed()).toBe(isOpened);
  expect(await openingsSucceed()).toBe(true);
});
