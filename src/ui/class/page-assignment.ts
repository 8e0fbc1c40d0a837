import { codeOf } from '../../projects/programs.ts';
import { openedProject } from '../code/project/served-project.ts';
import type { Settings } from './class-schema.ts';

const NAME = 'From this page';

/** The starter and the rules that this page was saved with. A folder that `nemo open` serves is somebody's work. */
export function pageAssignment(): Omit<Settings, 'column'> {
  const { reading, handout, rules = handout?.rules, folderId } = openedProject() ?? {};
  const name = handout?.hidden.length ? `${NAME}, which lacks the hidden tests. Choose your own zip` : NAME;
  return {
    starter: reading && folderId === undefined ? { name: NAME, files: codeOf(reading.files) } : undefined,
    course: rules && { name, rules, ...handout?.course },
  };
}
