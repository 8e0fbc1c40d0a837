import { setTimeout as sleep } from 'node:timers/promises';
import { isCodeName, isZipName } from '../../files/paths.ts';
import { listPaths } from './list-files.ts';
import { withNeededFiles } from './needed-files.ts';

const POLL_MS = 60;
/** In a large folder, looking takes at most about this share of the time. */
const SHARE_OF_TIME = 0.05;

/**
 * Runs now and after each save, until the process is ended. A result that a save has overtaken is not shown.
 * It looks at the files and not at the system's events, which miss saves by rename, and network and WSL drives.
 * @throws FileError if a path is not there at the start.
 */
export async function watch<T>(
  paths: readonly string[],
  run: () => Promise<T>,
  show: (result: T) => Promise<void>,
): Promise<never> {
  listPaths(paths);
  let shown: string | undefined;
  let previous = stampOf(paths);
  for (let pause = 0; ; ) {
    await sleep(pause);
    const began = performance.now();
    const stamp = stampOf(paths);
    pause = Math.max(POLL_MS, (performance.now() - began) / SHARE_OF_TIME);
    // A save is over once two looks agree.
    if (stamp === previous && stamp !== shown) {
      const result = await run();
      if (stampOf(paths) === stamp) {
        shown = stamp;
        await show(result);
      }
    }
    previous = stamp;
  }
}

function stampOf(paths: readonly string[]): string {
  try {
    const files = listPaths(withNeededFiles(paths)).filter(({ path }) => isCodeName(path) || isZipName(path));
    return files.map(({ path, stamp }) => `${path} ${stamp}`).join('\n');
  } catch {
    return 'missing';
  }
}
