import { EXPECT_LINE } from '../../robots/worlds/expectations.ts';
import { givenOrigin, type Origin } from '../../timeline/origin.ts';
import { type Desk, restoreSpeed, saveSpeed, type Work, type WorkKind } from '../saved/desk.ts';
import { recordOf, wholeNumberOf } from '../saved/fields.ts';
import { downloadDraft } from './downloads.ts';
import { type Draft, EXAMPLE_DRAFTS, type Setup, setupOf } from './drafts/draft.ts';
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

/** For a link: the world on show and the rest of its example's task, but none of the user's other worlds. */
export function saveRobot({ draft, timeline, maxSteps }: RobotSession): unknown {
  const shown = setupOf(draft);
  const ours = EXAMPLE_DRAFTS.flatMap(({ setups }) => setups.filter(({ example }) => example === shown.example));
  const setups = draft.setups.filter((setup) => setup === shown || ours.some((each) => isCopyOf(setup, each)));
  return { ...writeDraft({ ...draft, setups, chosen: setups.indexOf(shown) }), tick: timeline.destination, maxSteps };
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
