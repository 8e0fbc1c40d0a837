import * as v from 'valibot';
import type { CourseRules } from '../../exercises/nemo/rules.ts';
import { NAME, versionUpTo } from '../documents/schema.ts';

export const CLASS_VERSION = 1;

const VERSION = versionUpTo(CLASS_VERSION);
/** Every other key is kept too, so that the rules stay exactly those that the command would use. */
const RULES = v.custom<CourseRules>((rules) =>
  v.is(v.object({ order: v.string(), names: v.record(v.string(), v.string()) }), rules),
);

/** How a class is graded. Each `name` tells the teacher where that came from. */
const SETTINGS = v.object({
  starter: v.optional(v.object({ name: NAME, files: v.array(v.object({ name: v.string(), text: v.string() })) })),
  course: v.optional(
    v.object({
      name: NAME,
      rules: RULES,
      points: v.optional(v.record(v.string(), v.number())),
      required: v.optional(v.pipe(v.array(v.string()), v.readonly())),
      /** How many hidden tests the course has that are not among these rules. */
      lacking: v.optional(v.number()),
    }),
  ),
  column: v.string(),
});

export const CLASS = v.object({
  version: VERSION,
  id: v.string(),
  name: NAME,
  /** In milliseconds since 1970. */
  createdAt: v.number(),
  /** Each student's identity, with a checksum of what they handed in. */
  roster: v.array(v.tuple([v.string(), v.string()])),
  ...SETTINGS.entries,
});

/** A folder has no bytes, nor has a file of a kind that is never read. WebKit's private windows would refuse a Blob. */
export const FILES = v.array(
  v.object({
    path: v.string(),
    obstacle: v.optional(v.string()),
    bytes: v.custom<Uint8Array>((bytes) => bytes instanceof Uint8Array),
  }),
);

/** `checksum` and `outOf` tell what the teacher was looking at. */
export const CHANGE = v.object({
  version: VERSION,
  identity: v.string(),
  score: v.optional(v.pipe(v.number(), v.finite())),
  comment: v.string(),
  checksum: v.string(),
  outOf: v.number(),
});

export type Settings = v.InferOutput<typeof SETTINGS>;
export type StoredClass = v.InferOutput<typeof CLASS>;
export type StoredFiles = v.InferOutput<typeof FILES>;
export type Change = v.InferOutput<typeof CHANGE>;
