import * as v from 'valibot';
import { LANGUAGES } from '../../robots/languages.ts';
import type { LanguageId } from '../../robots/machine/program.ts';
import { EXPECT_LINE } from '../../robots/worlds/expectations.ts';
import {
  type DocumentAdapter,
  type DocumentData,
  type DocumentKind,
  restoreSpeed,
  saveSpeed,
} from '../documents/document.ts';
import { POSITIVE_INTEGER, UNCHECKED, versionUpTo, WHOLE_NUMBER } from '../documents/schema.ts';
import { downloadDraft } from './downloads.ts';
import { type Draft, EXAMPLE_DRAFTS, originalTask, type Setup, setupOf, shortName } from './drafts/draft.ts';
import type { RobotSession } from './session.ts';

const VERSION = 1;

const SHORT_NAME = v.pipe(v.string(), v.transform(shortName));
/** Its text is read only when the world is needed. */
const WORLD_FILE = v.optional(
  v.pipe(
    v.string(),
    v.transform((text) => ({ text })),
  ),
);
const SETUP = v.object({ name: SHORT_NAME, world: WORLD_FILE, goal: WORLD_FILE, example: v.optional(v.string()) });
const ROBOT = v.pipe(
  v.object({
    name: SHORT_NAME,
    content: v.object({
      version: versionUpTo(VERSION),
      language: v.picklist(Object.keys(LANGUAGES) as LanguageId[]),
      program: v.string(),
      worlds: v.array(SETUP),
      breakpoints: v.array(POSITIVE_INTEGER),
    }),
    view: v.object({ chosen: WHOLE_NUMBER, tick: WHOLE_NUMBER, maxSteps: WHOLE_NUMBER, speed: UNCHECKED }),
  }),
  v.forward(
    v.check(({ content, view }) => view.chosen < content.worlds.length),
    ['view', 'chosen'],
  ),
  v.transform(({ name, content: { language, program, worlds, breakpoints }, view }) => {
    const source = program.replace(/\r\n?/g, '\n');
    return { draft: { name, language, source, setups: worlds, chosen: view.chosen, breakpoints }, view };
  }),
);
type RobotDocument = v.InferOutput<typeof ROBOT>;

export const ROBOT_KIND: DocumentKind<RobotDocument> = {
  id: 'robot',
  label: 'Robot program',
  tabs: ['robots'],
  schema: ROBOT,
  thumbnail: ({ draft }) => ({ lines: draft.source.split('\n', 50).filter((line) => line.trim() !== '') }),
  download: ({ draft }) => downloadDraft(draft),
};

export function robotAdapter(session: RobotSession): DocumentAdapter<RobotDocument> {
  const { timeline } = session;
  const write = ({ name, language, source, setups, chosen, breakpoints }: Draft): DocumentData => {
    const worlds = setups.map(({ name, world, goal, example }) => ({
      name,
      world: world?.text,
      goal: goal?.text,
      example,
    }));
    const view = { chosen, tick: timeline.destination, maxSteps: session.maxSteps, speed: saveSpeed(timeline) };
    return { name, content: { version: VERSION, language, program: source, worlds, breakpoints }, view };
  };
  return {
    kind: ROBOT_KIND,
    read: () => ({ origin: session.origin, ...write(session.draft) }),
    /** The world on screen and the rest of its example's task, but none of the user's other worlds. */
    share() {
      const { draft } = session;
      const shown = setupOf(draft);
      const ours = originalTask(draft);
      const setups = draft.setups.filter((setup) => setup === shown || ours.some((each) => isCopyOf(setup, each)));
      return write({ ...draft, setups, chosen: setups.indexOf(shown) });
    },
    async open({ draft, view }, origin) {
      if (!(await session.open(asExample(draft) ?? draft, origin))) return;
      session.setMaxSteps(view.maxSteps);
      timeline.seek(view.tick);
      restoreSpeed(timeline, view.speed);
    },
    rename: (name) => session.rename(name),
  };
}

/** The example that this is, whole, if it is one or a link's part of one. */
function asExample(saved: Draft): Draft | undefined {
  const example = EXAMPLE_DRAFTS.find(({ name, source }) => name === saved.name && source === saved.source);
  const places = saved.setups.map((setup) => (example?.setups ?? []).findIndex((ours) => isCopyOf(setup, ours)));
  if (example === undefined || places.includes(-1)) return undefined;
  return { ...example, chosen: places[saved.chosen] ?? 0, breakpoints: saved.breakpoints };
}

/** An example's setup may have been stored before its goal could ask for a heading or for printed lines. */
function isCopyOf({ example, world, goal }: Setup, ours: Setup): boolean {
  const goalText = ours.goal?.text ?? '';
  const forms = [goalText, goalText.replace(EXPECT_LINE, '')].map((text) => text.trim());
  return example === ours.example && world?.text === ours.world?.text && forms.includes(goal?.text.trim() ?? '');
}
