import { describe, expect, it } from 'vitest';
import { Jobs } from '../../../src/ui/frame/jobs.ts';

/** Its jobs are all small, so it needs neither a worker nor progress bars. */
const doubling = () =>
  new Jobs<number, number>(undefined, { worker: 'maze', perform: (job) => 2 * job, isSmall: () => true });

describe('a job that waits for its file', () => {
  it('runs once the file is there', async () => {
    expect(await doubling().run('Slow', Promise.resolve(1))).toBe(2);
  });

  it('gives way to a later job', async () => {
    const jobs = doubling();
    expect(await Promise.all([jobs.run('Slow', Promise.resolve(1)), jobs.run('Quick', 2)])).toEqual([undefined, 4]);
  });

  it('can be cancelled', async () => {
    const jobs = doubling();
    const slow = jobs.run('Slow', Promise.resolve(1));
    jobs.cancel();
    expect(await slow).toBeUndefined();
  });
});
