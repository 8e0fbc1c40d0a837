import { recordOf, wholeNumberOf } from '../saved/fields.ts';
import { type Draft, EXAMPLE_DRAFTS, setupOf } from './drafts/draft.ts';
import { readDraft, writeDraft } from './drafts/saved-draft.ts';
import type { Shelf } from './drafts/shelf.ts';
import type { RobotSession } from './session.ts';

/** Only what is on show, so that a link gives away none of the user's other drafts or worlds. */
export function saveWork({ draft, timeline, maxSteps }: RobotSession): unknown {
  return { ...writeDraft({ ...draft, setups: [setupOf(draft)], chosen: 0 }), tick: timeline.destination, maxSteps };
}

/**
 * Shows saved work in the draft or example that it came from, or else as a new draft. It never overwrites one.
 * @throws InputError, having changed nothing.
 */
export async function restoreWork(saved: unknown, session: RobotSession, shelf: Shelf): Promise<void> {
  const draft = readDraft(saved);
  const fields = recordOf(saved, 'program');
  const [tick, maxSteps] = [wholeNumberOf(fields.tick, 'tick'), wholeNumberOf(fields.maxSteps, 'step limit')];
  const original = findOriginal(draft, [...shelf.drafts, ...EXAMPLE_DRAFTS]);
  if (!(await session.open({ ...(original ?? draft), breakpoints: draft.breakpoints }))) return;
  session.setMaxSteps(maxSteps);
  session.timeline.seek(tick);
}

function findOriginal(saved: Draft, drafts: readonly Draft[]): Draft | undefined {
  const { world, goal, name } = setupOf(saved);
  const matches = drafts
    .filter(({ source, language }) => source === saved.source && language === saved.language)
    .map((draft) => ({
      ...draft,
      chosen: draft.setups.findIndex(
        (setup) => setup.name === name && setup.world?.text === world?.text && setup.goal?.text === goal?.text,
      ),
    }))
    .filter(({ chosen }) => chosen >= 0);
  return matches.find((draft) => draft.name === saved.name) ?? matches[0];
}
