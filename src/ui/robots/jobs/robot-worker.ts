import { doRobotJob, type RobotJob } from './robot-job.ts';

self.addEventListener('message', ({ data }: MessageEvent<RobotJob>) => self.postMessage(doRobotJob(data)));
