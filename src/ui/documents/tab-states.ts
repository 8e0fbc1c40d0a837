// Links and saved pages of versions 1 and 2, and storage of version 1, hold a tab's state in place of documents.
// This only moves their fields into place. Each document's schema checks them when it is opened.
import * as v from 'valibot';
import type { DocumentData } from './document.ts';
import { damaged, parse, UNCHECKED } from './schema.ts';

/** By the id of their kind. */
export type Documents = Readonly<Record<string, DocumentData | undefined>>;

const ANY_OBJECT = v.looseObject({});
const NAMED = v.looseObject({ name: v.string() });
const RUN = v.object({ name: v.string(), maze: ANY_OBJECT, settings: ANY_OBJECT, tick: v.unknown() });
const DRAFT = v.looseObject({ name: v.string(), worlds: v.array(v.unknown()) });
const NO_LESSON = { predict: false, byLine: false, line: null, onStateChange: false, onBite: false, cells: [] };
const FIRST_LANES = ['dfs', 'bfs'].map((algorithm) => ({ algorithm, teleport: true }));

/** `saved` is `{state, speed}`. @throws InputError */
export function documentsOfTab(tab: string, saved: unknown): Documents {
  const { state, speed } = parse(v.object({ state: ANY_OBJECT, speed: UNCHECKED }), saved);
  switch (tab) {
    case 'aquarium':
      return { maze: mazeOf(state.run, saved, undefined) };
    case 'race':
      return { maze: mazeOf(state.run, undefined, saved) };
    case 'editor':
      return {
        // Storage kept the run in an entry of its own, and has only a text here.
        maze: typeof state.run === 'object' ? mazeOf(state.run, undefined, undefined) : undefined,
        drawing: state.edit === undefined ? undefined : drawingOf(state.edit, state.beside),
      };
    case 'robots':
      return { robot: robotOf(state, speed) };
    case 'explorer': {
      const { tick, seed, ...content } = parse(v.looseObject({ script: v.string() }), state);
      return { game: { name: 'Explorer game', content, view: { tick, seed, speed } } };
    }
    case 'structures': {
      const { kind, logs } = parse(v.looseObject({ logs: v.record(v.string(), ANY_OBJECT) }), state);
      const column = (key: string): object =>
        Object.fromEntries(Object.entries(logs).map(([structure, log]) => [structure, log[key]]));
      const view = { kind, ticks: column('tick'), speed };
      return { calls: { name: 'My calls', content: { version: 1, calls: column('calls') }, view } };
    }
    case 'code': {
      const { name = '', rules, choice, project = { version: 1, files: [], notes: [], rules, calls: {} } } = state;
      return { project: { name: parse(NAMED, { name }).name, content: project, view: { choice, speed } } };
    }
    default:
      throw damaged('tab');
  }
}

/** `aquarium` and `race` are those tabs' `{state, speed}`, if there are any. */
export function mazeOf(savedRun: unknown, aquarium: unknown, race: unknown): DocumentData {
  const { run } = parse(v.object({ run: RUN }), { run: savedRun });
  return mazeWith(run, aquarium, race);
}

export function mazeWith(
  run: { name: string } & Record<string, unknown>,
  aquarium: unknown,
  race: unknown,
): DocumentData {
  const { name, maze, settings, tick } = run;
  const { predict, byLine, line, ...breakpoints } = { ...NO_LESSON, ...Object(aquarium).state?.lesson };
  const { lanes = FIRST_LANES, tick: raceTick = 0 } = Object(Object(race).state);
  return {
    name,
    content: { version: 1, maze, settings, breakpoints, answers: [], lanes },
    view: { tick, predict, byLine, line, speed: Object(aquarium).speed, raceTick, raceSpeed: Object(race).speed },
  };
}

export function drawingOf(edit: unknown, beside: unknown): DocumentData {
  const { name, ...content } = parse(NAMED, edit);
  return { name, content: { version: 1, ...content }, view: { beside } };
}

export function robotOf(draft: unknown, speed?: unknown): DocumentData {
  const { name, chosen, tick = 0, maxSteps = 10_000_000, ...content } = parse(DRAFT, draft);
  return { name, content, view: { chosen, tick, maxSteps, speed } };
}
