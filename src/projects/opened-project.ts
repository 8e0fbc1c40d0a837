import type { CourseRules } from '../exercises/nemo/rules.ts';
import type { Handout } from './handout.ts';
import type { Reading } from './project.ts';

/** Where `nemo open` serves the project as it is now, from the page's own address. */
export const PROJECT_PATH = 'project.json';

/** What `nemo open` hands to the page. Saved pages hold it, so a key keeps its meaning. */
export interface OpenedProject {
  readonly version: number;
  readonly reading?: Reading;
  /** Set if the folder can be read again. */
  readonly folderId?: string;
  /** Set if there is a course file. */
  readonly rules?: CourseRules;
  /** Set if the code is graded by a starter or a course file. Its rules are then the ones that count. */
  readonly handout?: Handout;
  /** Set if the page opens with the pseudocode hidden. */
  readonly hideCode?: boolean;
}

export const OPENED_PROJECT_VERSION = 1;
