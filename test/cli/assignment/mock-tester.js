// Stands in for the tester's process, and does what the submission says.
import { existsSync, writeFileSync } from 'node:fs';

process.on('message', ({ submission: { does, marker } }) => {
  if (does === 'hang') for (;;);
  if (does === 'die once' && !existsSync(marker)) writeFileSync(marker, '');
  else if (does !== 'die') {
    const isAnswer = ['refused', 'broken', 'no-compiler'].includes(does);
    return process.send(isAnswer ? { kind: does, reason: 'why' } : { kind: 'report', report: { pid: process.pid } });
  }
  process.kill(process.pid, 'SIGKILL');
});
