import type { LanguageId } from '../../../robots/machine/program.ts';
import { MAX_WORLD_BYTES } from '../../../robots/world/limits.ts';
import type { World } from '../../../robots/world/world.ts';
import { InputError } from '../../../text/problem.ts';
import { readFile } from '../../files.ts';
import { Jobs } from '../../frame/jobs.ts';
import type { Tasks } from '../../frame/tasks.ts';
import {
  type Compiled,
  doRobotJob,
  type ProgramFound,
  type RobotJob,
  type RobotResult,
  revive,
  type WorldEdit,
  type WorldFound,
} from './robot-job.ts';

/** Up to this many characters or cells, the work takes less time than starting a worker. */
const SMALL = 20_000;

/** Compiles, and reads and edits worlds. Each gives undefined if it is cancelled, as by a later one of its kind. */
export class RobotJobs {
  private readonly programs: Jobs<RobotJob, RobotResult>;
  private readonly worlds: Jobs<RobotJob, RobotResult>;
  private readonly otherWorlds: Jobs<RobotJob, RobotResult>;

  constructor(tasks: Tasks) {
    const work = { worker: 'robot', perform: doRobotJob, isSmall } as const;
    this.programs = new Jobs(tasks, work);
    this.worlds = new Jobs(tasks, work);
    this.otherWorlds = new Jobs(tasks, work);
  }

  compile(source: string, fallback: LanguageId): Promise<Compiled | undefined> {
    return this.programs.run('Compiling…', { compile: source, fallback }) as Promise<Compiled | undefined>;
  }

  cancelWorld(): void {
    this.worlds.cancel();
  }

  /** @throws InputError */
  open(file: File, isMeantAsWorld: boolean): Promise<WorldFound | ProgramFound | undefined> {
    const job = readFile(file, MAX_WORLD_BYTES).then((open) => ({ open, isMeantAsWorld }));
    return this.run(`Reading ${file.name}…`, job);
  }

  /** @throws InputError */
  read(text: string): Promise<WorldFound | undefined> {
    return this.run('Reading the world…', { read: text }) as Promise<WorldFound | undefined>;
  }

  /**
   * For a world that is not on show. It cancels nothing that the user is waiting for.
   * @throws InputError
   */
  readAside(text: string): Promise<WorldFound | undefined> {
    return this.run('Reading the other worlds…', { read: text }, this.otherWorlds) as Promise<WorldFound | undefined>;
  }

  /** @throws InputError */
  edit(world: World, edit: WorldEdit): Promise<WorldFound | undefined> {
    return this.run('Changing the world…', { world, edit }) as Promise<WorldFound | undefined>;
  }

  private async run(
    name: string,
    job: RobotJob | Promise<RobotJob>,
    jobs = this.worlds,
  ): Promise<WorldFound | ProgramFound | undefined> {
    const result = (await jobs.run(name, job)) as Exclude<RobotResult, Compiled> | undefined;
    if (result && 'problems' in result) throw new InputError(result.problems);
    if (result && 'contents' in result && result.contents.world) revive(result.contents.world);
    return result;
  }
}

function isSmall(job: RobotJob): boolean {
  if ('edit' in job) return job.world.width * job.world.height <= SMALL;
  return ('compile' in job ? job.compile : 'read' in job ? job.read : job.open).length <= SMALL;
}
