import * as v from 'valibot';
import type { Stage } from '../../stage/stage.ts';
import { quote } from '../../text/plain.ts';
import { InputError } from '../../text/problem.ts';
import { givenOrigin } from '../../timeline/origin.ts';
import { parse, UNCHECKED } from '../documents/schema.ts';
import { type Documents, documentsOfTab } from '../documents/tab-states.ts';
import type { Page } from '../frame/page.ts';
import type { Tab } from '../frame/tab.ts';

const NUMBER = v.pipe(v.number(), v.finite());
/** Where a camera that the user has moved is looking. Null stands for one that shows everything. */
const FRAMING = v.nullable(
  v.object({
    x: NUMBER,
    y: NUMBER,
    scale: v.pipe(NUMBER, v.toMinValue(0.001), v.toMaxValue(1000)),
    follows: v.boolean(),
  }),
);
const SNAPSHOT = v.object({
  tab: v.string(),
  projector: v.boolean(),
  hideCode: v.boolean(),
  /** Versions 1 and 2 have the tab's `state` and `speed` instead. */
  documents: UNCHECKED,
  bookmark: v.optional(v.string()),
  cameras: v.array(FRAMING),
});

type Framing = v.InferOutput<typeof FRAMING>;
/** All that a link or a saved page holds. */
export type Snapshot = v.InferOutput<typeof SNAPSHOT>;

/** What belongs to the page as a whole. */
export function displayOf({ active, preferences }: Page): Pick<Snapshot, 'tab' | 'projector' | 'hideCode'> {
  const { projector, hideCode } = preferences.values;
  return { tab: active?.entry.id ?? '', projector, hideCode };
}

export function sharedDocuments({ documents }: Tab, withCode: boolean): Documents {
  const entries = documents.map((adapter) => {
    const data = adapter.share ? adapter.share(withCode) : adapter.read();
    return [adapter.kind.id, data && { name: data.name, content: data.content, view: data.view }];
  });
  return Object.fromEntries(entries);
}

export function takeSnapshot(page: Page, tab: Tab, withCode: boolean): Snapshot {
  const cameras = (tab.stages ?? []).map(framingOf);
  return { ...displayOf(page), documents: sharedDocuments(tab, withCode), bookmark: tab.bookmark?.get(), cameras };
}

/** What a link that anyone can type stands for, such as `#lesson=stack`. Undefined for any other link. */
export function lessonSnapshot(page: Page, fragment: string): Snapshot | undefined {
  const [, bookmark] = /^#(?:embed\.)?lesson=([\w-]*)/.exec(fragment) ?? [];
  return bookmark === undefined
    ? undefined
    : { ...displayOf(page), tab: 'lessons', documents: {}, bookmark, cameras: [] };
}

/** @throws InputError, having changed nothing. */
export async function showSnapshot(page: Page, saved: unknown): Promise<void> {
  const { tab: id, documents, bookmark, cameras, ...preferences } = parse(SNAPSHOT, saved);
  if (!page.entries.some((entry) => entry.id === id))
    throw new InputError(`This version of Stacked Nemo has no tab called ${quote(id)}.`);
  const tab = await page.tab(id);
  const schemas = tab.documents.map(({ kind }, i) => [kind.id, i === 0 ? kind.schema : v.optional(kind.schema)]);
  const parsed = parse(v.object(Object.fromEntries(schemas)), documents ?? documentsOfTab(id, saved));
  for (const adapter of tab.documents)
    if (parsed[adapter.kind.id]) await adapter.open(parsed[adapter.kind.id], givenOrigin(), 'shared');
  if (bookmark !== undefined) tab.bookmark?.set(bookmark);
  page.preferences.set(preferences);
  await page.show(id);
  // A link opens paused, although some tabs start to play when they are first shown.
  if (tab.timeline?.isPlaying) tab.timeline.seek(tab.timeline.destination);
  for (const [i, stage] of (tab.stages ?? []).entries()) frame(stage, cameras[i] ?? null);
}

function framingOf({ camera }: Stage): Framing {
  const { left, top, right, bottom } = camera.area;
  const { isFitted, scale, isFollowing } = camera;
  return isFitted ? null : { x: (left + right) / 2, y: (top + bottom) / 2, scale, follows: isFollowing };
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
