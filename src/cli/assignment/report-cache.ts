import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Report } from '../../exercises/report.ts';
import type { ReportStore } from '../../grading/grade-class.ts';
import { writing } from './writing.ts';

const FOLDER = '.nemo-reports';
const ENTRY = /^[\da-f]{64}\.json$/;

/** Keeps each report beside the results, as soon as it is there. */
export class ReportCache implements ReportStore {
  private readonly folder: string;
  private readonly used = new Set<string>();
  /** The names of the built command's files have a digest of their code, so any change of ours shows in them. */
  private readonly version = readdir(new URL('.', import.meta.url)).then((names) => names.sort().join());

  constructor(results: string) {
    this.folder = join(results, FOLDER);
  }

  async get(key: string): Promise<Report | undefined> {
    const name = await this.nameOf(key);
    this.used.add(name);
    // One that was cut short by Ctrl-C is no JSON.
    return readFile(join(this.folder, name), 'utf8')
      .then(JSON.parse)
      .catch(() => undefined);
  }

  async set(key: string, report: Report): Promise<void> {
    const path = join(this.folder, await this.nameOf(key));
    await writing(path, async () => {
      await mkdir(this.folder, { recursive: true });
      await writeFile(path, JSON.stringify(report));
    });
  }

  /** Removes the reports that this run had no use for. */
  async prune(): Promise<void> {
    for (const name of await readdir(this.folder).catch(() => []))
      if (ENTRY.test(name) && !this.used.has(name)) await rm(join(this.folder, name));
  }

  private async nameOf(key: string): Promise<string> {
    return `${createHash('sha256')
      .update(await this.version)
      .update(key)
      .digest('hex')}.json`;
  }
}
