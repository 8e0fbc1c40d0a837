import type { LanguageId } from '../../../robots/machine/program.ts';
import { MAX_WORLD_BYTES } from '../../../robots/world/limits.ts';
import type { World } from '../../../robots/world/world.ts';
import { readFile } from '../../files.ts';
import { Jobs } from '../../frame/jobs.ts';
import type { Tasks } from '../../frame/tasks.ts';
import { type Compiled, type ProgramFound, ROBOT_JOBS, revive, type WorldEdit, type WorldFound } from './robot-job.ts';

/**
 * Compiles, and reads and edits worlds. Each method returns undefined if it is canceled, as it is by a later one of
 * its kind. Those for worlds throw an InputError for a bad one.
 */
export class RobotJobs {
  private readonly programs: Jobs<typeof ROBOT_JOBS>;
  private readonly worlds: Jobs<typeof ROBOT_JOBS>;
  private readonly otherWorlds: Jobs<typeof ROBOT_JOBS>;

  constructor(tasks: Tasks) {
    this.programs = new Jobs(tasks, ROBOT_JOBS);
    this.worlds = new Jobs(tasks, ROBOT_JOBS);
    this.otherWorlds = new Jobs(tasks, ROBOT_JOBS);
  }

  compile(source: string, fallback: LanguageId): Promise<Compiled | undefined> {
    return this.programs.run<Compiled>('Compiling…', source.length, (api) => api.compileRobot(source, fallback));
  }

  cancelWorld(): void {
    this.worlds.cancel();
  }

  open(file: File, isMeantAsWorld: boolean): Promise<WorldFound | ProgramFound | undefined> {
    return this.worlds
      .run(`Reading ${file.name}…`, file.size, async (api) =>
        api.openRobotFile(await readFile(file, MAX_WORLD_BYTES), isMeantAsWorld),
      )
      .then(withMethods);
  }

  read(text: string): Promise<WorldFound | undefined> {
    return this.worlds.run('Reading the world…', text.length, (api) => api.readWorld(text)).then(withMethods);
  }

  /** For a world that is not on screen. It cancels nothing that the user is waiting for. */
  readAside(text: string): Promise<WorldFound | undefined> {
    return this.otherWorlds
      .run('Reading the other worlds…', text.length, (api) => api.readWorld(text))
      .then(withMethods);
  }

  edit(world: World, edit: WorldEdit): Promise<WorldFound | undefined> {
    const cells = world.width * world.height;
    return this.worlds.run('Changing the world…', cells, (api) => api.editWorld(world, edit)).then(withMethods);
  }
}

function withMethods<T extends WorldFound | ProgramFound | undefined>(found: T): T {
  if (found && 'contents' in found && found.contents.world) revive(found.contents.world);
  return found;
}
