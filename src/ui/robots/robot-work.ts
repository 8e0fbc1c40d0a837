import { givenOrigin, type Origin } from '../../timeline/origin.ts';
import { type Desk, restoreSpeed, saveSpeed, type Work, type WorkKind } from '../saved/desk.ts';
import { recordOf, wholeNumberOf } from '../saved/fields.ts';
import { downloadDraft } from './downloads.ts';
import { type Draft, EXAMPLE_DRAFTS, setupOf } from './drafts/draft.ts';
import { readDraft, writeDraft } from './drafts/saved-draft.ts';
import type { RobotSession } from './session.ts';

export const ROBOT_WORK: WorkKind = {
  id: 'robot',
  label: 'Robot program',
  tabs: ['robots'],
  thumbnail(content) {
    const lines = draftIn({ name: '', content }).source.split('\n', 50);
    return { lines: lines.filter((line) => line.trim() !== '') };
  },
  download: (work) => downloadDraft(draftIn(work)),
};

export function robotDesk(session: RobotSession): Desk {
  return {
    kind: ROBOT_WORK.id,
    read() {
      const { origin, draft, timeline, maxSteps } = session;
      const { name, chosen, ...content } = writeDraft(draft);
      return {
        origin,
        name,
        content,
        view: { chosen, tick: timeline.destination, maxSteps, speed: saveSpeed(timeline) },
      };
    },
    async open({ name, content, view }, origin) {
      const place = recordOf(view, 'view');
      await restoreRobot(session, { ...recordOf(content, 'program'), ...place, name }, origin);
      restoreSpeed(session.timeline, place.speed);
    },
    rename: (name) => session.rename(name),
  };
}

/** For a link: only what is on show, so that it gives away none of the draft's other worlds. */
export function saveRobot({ draft, timeline, maxSteps }: RobotSession): unknown {
  return { ...writeDraft({ ...draft, setups: [setupOf(draft)], chosen: 0 }), tick: timeline.destination, maxSteps };
}

/** @throws InputError, having changed nothing. */
export async function restoreRobot(
  session: RobotSession,
  saved: unknown,
  origin: Origin = givenOrigin(),
): Promise<void> {
  const draft = readDraft(saved);
  const fields = recordOf(saved, 'program');
  const [tick, maxSteps] = [wholeNumberOf(fields.tick, 'tick'), wholeNumberOf(fields.maxSteps, 'step limit')];
  if (!(await session.open(asExample(draft) ?? draft, origin))) return;
  session.setMaxSteps(maxSteps);
  session.timeline.seek(tick);
}

function draftIn({ name, content }: Omit<Work, 'view'>): Draft {
  return readDraft({ ...recordOf(content, 'program'), name, chosen: 0 });
}

/** The example that this is, whole, if it is one or a link's part of one. */
function asExample(saved: Draft): Draft | undefined {
  const example = EXAMPLE_DRAFTS.find(({ name, source }) => name === saved.name && source === saved.source);
  const places = saved.setups.map(({ name, world, goal }) =>
    (example?.setups ?? []).findIndex(
      (setup) => setup.name === name && setup.world?.text === world?.text && setup.goal?.text === goal?.text,
    ),
  );
  if (example === undefined || places.includes(-1)) return undefined;
  return { ...example, chosen: places[saved.chosen] ?? 0, breakpoints: saved.breakpoints };
}
