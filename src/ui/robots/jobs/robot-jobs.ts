import type { LanguageId } from '../../../robots/machine/program.ts';
import { MAX_WORLD_BYTES } from '../../../robots/world/limits.ts';
import type { World } from '../../../robots/world/world.ts';
import { readFile } from '../../files.ts';
import { Jobs } from '../../frame/jobs.ts';
import type { Tasks } from '../../frame/tasks.ts';
import {
  type Compiled,
  type ProgramFound,
  ROBOT_JOBS,
  revive,
  type WorldEdit,
  type WorldFile,
  type WorldFound,
} from './robot-job.ts';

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

  open(file: File, isMeantAsWorld: boolean): Promise<WorldFound | ProgramFound | undefined> {
    return this.worlds
      .run(`Reading ${file.name}…`, file.size, async (api) =>
        api.openRobotFile(await readFile(file, MAX_WORLD_BYTES), isMeantAsWorld),
      )
      .then(withMethods);
  }

  /** Gives each file that lacks them its contents. False if that is canceled. */
  async read(files: readonly (WorldFile | undefined)[], isOnScreen: boolean): Promise<boolean> {
    // Reading a world that is not on screen must cancel nothing that the user is waiting for.
    const [jobs, what] = isOnScreen ? [this.worlds, 'world'] : [this.otherWorlds, 'other worlds'];
    // A slow world must not replace one that the user chose after it.
    if (isOnScreen) jobs.cancel();
    for (const file of files) {
      if (file === undefined || file.contents !== undefined) continue;
      const found = await jobs.run(`Reading the ${what}…`, file.text.length, (api) => api.readWorld(file.text));
      if (found === undefined) return false;
      file.contents ??= withMethods(found).contents;
    }
    return true;
  }

  edit(world: World, edit: WorldEdit, extension: string): Promise<WorldFound | undefined> {
    const cells = world.width * world.height;
    return this.worlds
      .run('Changing the world…', cells, (api) => api.editWorld(world, edit, extension))
      .then(withMethods);
  }
}

function withMethods<T extends WorldFound | ProgramFound | undefined>(found: T): T {
  if (found && 'contents' in found && found.contents.world) revive(found.contents.world);
  return found;
}
