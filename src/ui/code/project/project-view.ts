import * as v from 'valibot';
import { PARTS } from '../../../exercises/nemo/rules.ts';
import { POSITIVE_INTEGER, WHOLE_NUMBER } from '../../documents/schema.ts';

/** The part that is chosen when the project's `main` is, and not a test. */
export const PROGRAM = 'program';

export const INPUT = v.object({ text: v.string(), isClosed: v.boolean(), args: v.optional(v.string()) });

/** Where the user is in a project. A change to it is no edit. */
export const PROJECT_VIEW = v.object({
  choice: v.optional(v.object({ part: v.picklist([...PARTS, PROGRAM]), test: v.optional(v.string()) })),
  /** The name of the file in the editor. */
  file: v.optional(v.string()),
  breakpoints: v.optional(v.array(v.object({ file: v.string(), line: POSITIVE_INTEGER }))),
  /** A run of the program, for the next Run to go back to. */
  resume: v.optional(v.object({ main: v.optional(v.string()), input: INPUT, tick: WHOLE_NUMBER })),
});

export type ProjectView = v.InferOutput<typeof PROJECT_VIEW>;
