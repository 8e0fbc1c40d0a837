import { expect, it } from 'vitest';
import { Jobs } from '../../../src/ui/frame/jobs.ts';

const doubling = () => new Jobs({ begin: (_, controller) => controller }, { double: (number) => 2 * number });
const double = (number) => (api) => api.double(number);

it('a job waits for the size of its file', async () => {
  expect(await doubling().run('Slow', Promise.resolve(1), double(1))).toBe(2);
});

it('a later job cancels an earlier one', async () => {
  const jobs = doubling();
  const both = [jobs.run('Slow', Promise.resolve(1), double(1)), jobs.run('Quick', 1, double(2))];
  expect(await Promise.all(both)).toEqual([undefined, 4]);
});

it('a canceled job has no result and no error', async () => {
  const jobs = doubling();
  const slow = jobs.run('Slow', Promise.reject(new Error('Unreadable')), double(1));
  jobs.cancel();
  expect(await slow).toBeUndefined();
});

it('a large job runs on the main thread where there are no workers', async () => {
  expect(await doubling().run('Large', Infinity, double(3))).toBe(6);
});
