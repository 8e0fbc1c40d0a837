import type { Stage } from '../../stage/stage.ts';
import { quote } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import type { Page } from '../frame/page.ts';
import type { Tab } from '../frame/tab.ts';
import { restoreSpeed, saveSpeed } from '../saved/desk.ts';
import { flagOf, listOf, numberOf, recordOf, textOf } from '../saved/fields.ts';

/** What belongs to the page as a whole. */
interface Display {
  readonly tab: string;
  readonly projector: boolean;
  readonly hideCode: boolean;
}

/** What belongs to one tab. */
interface TabState {
  readonly state: unknown;
  readonly speed: string | undefined;
}

/** Where a camera that the user has moved is looking. Null stands for one that shows everything. */
type Framing = { readonly x: number; readonly y: number; readonly scale: number; readonly follows: boolean } | null;

/** All that a link or a saved page holds. */
export interface Snapshot extends Display, TabState {
  readonly cameras: readonly Framing[];
}

export function displayOf({ active, preferences }: Page): Display {
  const { projector, hideCode } = preferences.values;
  // A tab within another that saves nothing of its own stands for that other.
  const tab = (active?.tab.save ? undefined : active?.entry.within) ?? active?.entry.id ?? '';
  return { tab, projector, hideCode };
}

/** @throws InputError if it is damaged. */
function readDisplay(page: Page, saved: unknown): Display {
  const fields = recordOf(saved, 'content');
  const tab = textOf(fields.tab, 'tab');
  if (!page.entries.some(({ id }) => id === tab)) {
    throw new InputError(`This version of Stacked Nemo has no tab called ${quote(tab)}.`);
  }
  return {
    tab,
    projector: flagOf(fields.projector, 'projector setting'),
    hideCode: flagOf(fields.hideCode, 'pseudocode setting'),
  };
}

export function stateOf(tab: Tab, withCode: boolean): TabState {
  return {
    state: (withCode ? tab.saveWithCode?.() : undefined) ?? tab.save?.(),
    speed: tab.timeline && saveSpeed(tab.timeline),
  };
}

export async function takeSnapshot(page: Page, withCode = false): Promise<Snapshot> {
  const display = displayOf(page);
  const tab = await page.tab(display.tab);
  return { ...display, ...stateOf(tab, withCode), cameras: (tab.stages ?? []).map(framingOf) };
}

/** @throws InputError, having changed nothing. */
export async function showSnapshot(page: Page, saved: unknown): Promise<void> {
  const { tab: id, ...preferences } = readDisplay(page, saved);
  const { state, speed, cameras: views } = recordOf(saved, 'content');
  const cameras = listOf(views, 'view').map(readFraming);
  const tab = await page.tab(id);
  await tab.restore?.(state);
  if (tab.timeline) restoreSpeed(tab.timeline, speed);
  if (tab.timeline?.isPlaying) tab.timeline.seek(tab.timeline.destination);
  page.preferences.set(preferences);
  await page.show(id);
  for (const [i, stage] of (tab.stages ?? []).entries()) frame(stage, cameras[i] ?? null);
}

function framingOf({ camera }: Stage): Framing {
  const { left, top, right, bottom } = camera.area;
  const { isFitted, scale, isFollowing } = camera;
  return isFitted ? null : { x: (left + right) / 2, y: (top + bottom) / 2, scale, follows: isFollowing };
}

function readFraming(saved: unknown): Framing {
  if (saved === null) return null;
  const { x, y, scale, follows } = recordOf(saved, 'view');
  return {
    x: numberOf(x, 'view'),
    y: numberOf(y, 'view'),
    scale: Math.max(0.001, Math.min(1000, numberOf(scale, 'view'))),
    follows: flagOf(follows, 'view'),
  };
}

function frame(stage: Stage, framing: Framing): void {
  const { camera } = stage;
  camera.fit();
  if (framing === null) return;
  // The camera learns the size of the screen and of the world when the stage draws.
  stage.draw(performance.now(), true);
  camera.zoomBy(framing.scale / camera.scale);
  camera.lookAt(framing);
  camera.isFollowing = framing.follows;
}
