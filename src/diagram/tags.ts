import { NONE, type SlotId } from '../languages/recording.ts';
import { shorten } from '../text/plain.ts';
import type { Scene } from './scene.ts';
import { type Cell, PADDING, TAG_HEIGHT, widthOf } from './shapes.ts';

const SPACE = 3;
const MOST_TAGS = 6;

/** The names of the pointers to a slot, side by side from `x`. */
export function tagsBeside(scene: Scene, slot: SlotId, x: number, y: number): Cell[] {
  const { memory } = scene;
  const innermost = scene.frames.at(-1);
  const current = typeof innermost === 'number' ? scene.partsOf(innermost) : [];
  // Of several with one name, as in a recursion, the innermost call's is shown.
  const byText = new Map((scene.tags.get(slot) ?? []).map((pointer) => [textOf(scene, pointer), pointer]));
  return [...byText].slice(-MOST_TAGS).map(([text, pointer]) => {
    const isLocal = memory.parentOf(pointer) === NONE && memory.labelOf(pointer).region === 'stack';
    const style = isLocal ? (current.includes(pointer) ? 'local' : 'outer') : undefined;
    const width = widthOf(text) + 2 * PADDING;
    const tag = { x, y, width, height: TAG_HEIGHT - 2, text, slot: pointer, mark: scene.markOf(pointer), style };
    x += width + SPACE;
    return { kind: 'tag', ...tag };
  });
}

/** The same over a box, in as many lines as its width calls for. */
export function tagsOver(scene: Scene, slot: SlotId, boxWidth: number): Cell[] {
  const lines: Cell[][] = [];
  for (const tag of tagsBeside(scene, slot, 0, 0)) {
    const line = lines.at(-1);
    if (line && tag.x + tag.width - (line[0] as Cell).x <= boxWidth + 3 * PADDING) line.push(tag);
    else lines.push([tag]);
  }
  return lines.flatMap((line, i) => {
    const [first, last] = [line[0], line.at(-1)] as [Cell, Cell];
    const shift = (boxWidth - first.x - last.x - last.width) / 2;
    const y = -(i + 1) * TAG_HEIGHT - 6;
    return line.map((tag) => ({ ...tag, x: tag.x + shift, y, style: `${tag.style ?? ''} ${i === 0 ? 'tip' : ''}` }));
  });
}

/** As in `head`, or in `copy.head` if another tag would be `head` too. */
function textOf(scene: Scene, pointer: SlotId): string {
  const { memory } = scene;
  const { name } = memory.labelOf(pointer);
  const parent = memory.parentOf(pointer);
  const isTwin = (other: SlotId): boolean => other !== pointer && memory.labelOf(other).name === name;
  const isUnclear =
    parent !== NONE && (scene.isArray(parent) || [...scene.tags.values()].some((all) => all.some(isTwin)));
  return shorten(isUnclear ? pathOf(scene, pointer, 3) : name, 20);
}

function pathOf(scene: Scene, slot: SlotId, depth: number): string {
  const [parent, pointer] = [scene.memory.parentOf(slot), scene.foundBy[slot] as SlotId];
  if (parent !== NONE) return (depth > 0 ? pathOf(scene, parent, depth - 1) : '…') + scene.words.selector(slot);
  return pointer === NONE ? scene.memory.labelOf(slot).name : pathOf(scene, pointer, depth);
}
