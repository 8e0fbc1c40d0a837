import { codeOf } from '../../projects/programs.ts';
import { openedProject } from '../code/project/served-project.ts';
import type { Settings } from './class-schema.ts';

const NAME = 'From this page';

/** The starter and the rules that this page was saved with. Hidden tests are not among them. */
export function pageAssignment(): Omit<Settings, 'column'> {
  const { handout, rules = handout?.course && handout.rules } = openedProject() ?? {};
  return {
    starter: handout?.starter && { name: NAME, files: codeOf(handout.starter) },
    course: rules && { name: NAME, rules, ...handout?.course, lacking: handout?.hidden.length },
  };
}
