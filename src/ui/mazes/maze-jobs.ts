import { isPng } from '../../maze/formats/png.ts';
import { Jobs } from '../frame/jobs.ts';
import type { Tasks } from '../frame/tasks.ts';
import { doMazeJob, type MazeJob, type MazeResult } from './maze-job.ts';

/** Up to this many bytes or cells, the work takes less time than starting a worker. */
const SMALL = 20_000;

/** Reads and generates mazes. */
export class MazeJobs extends Jobs<MazeJob, MazeResult> {
  constructor(tasks: Tasks) {
    super(tasks, { worker: 'maze', perform: doMazeJob, isSmall });
  }
}

function isSmall(job: MazeJob): boolean {
  if ('generate' in job) return job.generate.width * job.generate.height <= SMALL;
  // A small PNG can hold millions of pixels.
  return job.read.length <= SMALL && (typeof job.read === 'string' || !isPng(job.read));
}
