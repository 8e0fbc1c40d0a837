import { doMazeJob, type MazeJob } from './maze-job.ts';

self.addEventListener('message', ({ data }: MessageEvent<MazeJob>) => {
  const result = doMazeJob(data);
  self.postMessage(result, { transfer: 'draft' in result ? [result.draft.tiles.buffer] : [] });
});
