import * as v from 'valibot';
import { type Draft, LANGUAGES, languagesOf, STARTERS, starterFiles } from '../../projects/assignment/draft.ts';
import { teachersFiles } from '../../projects/assignment/write-draft.ts';
import { CORRECTIONS, FILES } from '../code/project/project-schema.ts';
import type { DocumentKind } from '../documents/document.ts';
import { versionUpTo } from '../documents/schema.ts';
import { download, safeStemOf, toZip } from '../files.ts';
import type { Made } from '../share/downloads.ts';

export const DRAFT_VERSION = 1;
/** Ends the name of the teacher's zip, so that it is not handed out by mistake. */
export const FOR_TEACHER = '-teacher.zip';

const TEXT = v.string();
const TEXTS = v.record(TEXT, TEXT);
const keyOf = <T extends string>(names: Record<T, string>): v.GenericSchema<T> => v.picklist(Object.keys(names) as T[]);
const TEST = v.object({
  name: TEXT,
  points: TEXT,
  isHidden: v.boolean(),
  program: TEXT,
  ending: v.optional(v.pipe(TEXT, v.regex(/^\w+$/))),
  input: TEXT,
  output: TEXT,
});
const CONTENT = v.object({
  version: versionUpTo(DRAFT_VERSION),
  name: TEXT,
  starter: keyOf(STARTERS),
  language: keyOf(LANGUAGES),
  ownFiles: FILES,
  points: TEXTS,
  tests: v.array(TEST),
  settings: v.partial(v.object({ order: TEXT, ...CORRECTIONS.entries, required: v.array(TEXT) })),
  mazes: v.record(v.pipe(TEXT, v.regex(/^[^/\\]+$/)), TEXT),
});

/** It belongs to no tab, and so is in no link and no saved page. */
export const DRAFT_KIND: DocumentKind<Draft> = {
  id: 'assignment',
  label: 'Assignment',
  tabs: ['aquarium', 'code'],
  schema: v.pipe(
    v.object({ content: CONTENT }),
    v.check(({ content }) => languagesOf(content.starter).includes(content.language)),
    v.transform(({ content: { version: _, ...draft } }) => draft),
  ),
  thumbnail: (draft) => ({ lines: starterFiles(draft).map(({ name }) => name) }),
  download(draft) {
    const { name, file } = teachersZip(draft);
    download(name, file);
  },
};

export const stemOfDraft = ({ name }: Draft): string => safeStemOf(name) || 'assignment';

export function teachersZip(draft: Draft): Made {
  return { name: stemOfDraft(draft) + FOR_TEACHER, file: toZip(Object.entries(teachersFiles(draft))) };
}
