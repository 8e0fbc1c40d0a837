// The page's one worker script. A script for each kind of work would hold all the code that they share again.
import { expose } from 'comlink';
import { TRACE_JOBS } from './ui/check/trace-job.ts';
import { GRADE_JOBS } from './ui/class/grade-job.ts';
import { CODE_JOBS } from './ui/code/worker/code-jobs.ts';
import './ui/frame/workers.ts';
import { MAZE_JOBS } from './ui/mazes/maze-job.ts';
import { SEARCH_JOBS } from './ui/my-search/search-job.ts';
import { ROBOT_JOBS } from './ui/robots/jobs/robot-job.ts';

expose({ ...MAZE_JOBS, ...TRACE_JOBS, ...ROBOT_JOBS, ...CODE_JOBS, ...GRADE_JOBS, ...SEARCH_JOBS });
// `startWorker` says what this empty message is for.
self.postMessage(null);
