import * as v from 'valibot';
import type { Action, Call, StructureName } from '../../../exercises/structure/contract.ts';
import { isArgument } from '../../../exercises/structure/own-calls.ts';
import { ROLES } from '../../../exercises/structure/roles.ts';
import { OPENED_PROJECT_VERSION } from '../../../projects/opened-project.ts';
import { isSafePath } from '../../../projects/originals.ts';
import { NO_PROJECT, type Project } from '../../../projects/project.ts';
import { ORDERS } from '../../../searches/search.ts';
import { NAME, UNCHECKED, versionUpTo } from '../../documents/schema.ts';
import { INPUT, PROJECT_VIEW } from './project-view.ts';

export const PROJECT_VERSION = 3;

// A name goes into a zip, where a folder in it could lead anywhere.
const FILE = v.object({ name: v.pipe(v.string(), v.regex(/^(?!\.+$)[^/\\]+$/)), text: v.string() });
export const FILES = v.array(FILE);
const ORIGINAL = v.object({
  path: v.pipe(v.string(), v.check(isSafePath)),
  base64: v.pipe(
    v.string(),
    v.regex(/^[A-Za-z\d+/]*={0,2}$/),
    v.check((text) => text.length % 4 === 0),
  ),
  isTested: v.optional(v.boolean()),
  isAdded: v.optional(v.boolean()),
});
/** Version 1 has none. */
const ORIGINALS = v.optional(v.array(ORIGINAL), []);
const TEXT_BY_NAME = v.record(v.string(), v.string());
export const CORRECTIONS = v.object({ names: TEXT_BY_NAME, firstIndex: v.optional(v.picklist([0, 1])) });
/** A page never has a hidden one. */
const TEST = v.object({
  name: v.string(),
  program: v.optional(FILE),
  input: v.optional(v.string()),
  output: v.optional(v.string()),
  points: v.optional(v.number()),
});
const RULES = v.object({
  order: v.picklist([...ORDERS, 'any']),
  ...CORRECTIONS.entries,
  mazes: v.optional(TEXT_BY_NAME),
  required: v.optional(TEXT_BY_NAME),
  tests: v.optional(v.array(TEST)),
  hasOnlyTests: v.optional(v.boolean()),
});
const HANDOUT = v.object({
  id: v.optional(v.string()),
  rules: RULES,
  course: v.optional(
    v.object({ points: v.optional(v.record(v.string(), v.number())), required: v.optional(v.array(v.string())) }),
  ),
  starter: v.optional(FILES),
  hidden: v.array(v.pick(TEST, ['name', 'points'])),
});
const ARGUMENT = v.optional(v.custom<number>(isArgument));

function callsOn(structure: StructureName): v.GenericSchema<Call[] | undefined> {
  const action = v.picklist(['create', 'destroy', ...Object.keys(ROLES[structure])] as Action[]);
  return v.optional(v.array(v.object({ action, index: ARGUMENT, item: ARGUMENT })));
}

export const PROJECT_DOCUMENT = v.object({
  name: NAME,
  content: v.pipe(
    v.object({
      version: versionUpTo(PROJECT_VERSION),
      files: FILES,
      originals: ORIGINALS,
      conflicts: v.optional(FILES, []),
      created: v.optional(v.array(v.string()), []),
      input: v.optional(INPUT, NO_PROJECT.input),
      notes: v.array(v.string()),
      rules: RULES,
      corrections: v.optional(CORRECTIONS),
      calls: v.object({ list: callsOn('list'), stack: callsOn('stack'), queue: callsOn('queue') }),
      folder: v.optional(v.object({ id: v.string(), name: v.optional(v.string()), files: FILES })),
      handout: v.optional(HANDOUT),
    }),
    v.transform(({ version: _, ...project }): Project => project),
  ),
  /** A damaged view is no reason to refuse the code. */
  view: v.fallback(v.object({ ...PROJECT_VIEW.entries, speed: UNCHECKED }), {}),
});

export type ProjectDocument = v.InferOutput<typeof PROJECT_DOCUMENT>;

/** What `nemo open` hands to the page. */
export const OPENED_PROJECT = v.object({
  version: versionUpTo(OPENED_PROJECT_VERSION),
  reading: v.optional(v.object({ name: v.string(), files: FILES, originals: ORIGINALS, notes: v.array(v.string()) })),
  folderId: v.optional(v.string()),
  rules: v.optional(RULES),
  hideCode: v.optional(v.boolean()),
  handout: v.optional(HANDOUT),
});
