import { doTraceJob, type TraceJob } from './trace-job.ts';

self.addEventListener('message', ({ data }: MessageEvent<TraceJob>) => {
  const result = doTraceJob(data);
  self.postMessage(result, { transfer: 'path' in result ? [result.path.buffer] : [] });
});
