import { GLOBALS, type SlotId } from '../languages/recording.ts';
import { countOf, shorten } from '../text/plain.ts';
import { CellWriter, moreOf } from './cells.ts';
import type { Scene } from './scene.ts';
import { type Box, type Cell, maxOf, PADDING, ROW_HEIGHT, widthOf } from './shapes.ts';
import { tagsOver } from './tags.ts';

const ITEM_HEIGHT = 34;
const LINK_HEIGHT = 22;
/** The end of a link's cell, which is struck through if the link is null. */
export const LINK_END = 18;
const NARROWEST = 56;
/** In a wider frame, a value would be far from its name. Only an array makes it wider. */
export const USUAL_FRAME_WIDTH = 320;

/** The globals, or the variables of a call. */
export function frameBox(scene: Scene, frame: SlotId, width: number): Box {
  const writer = new CellWriter(scene, width);
  const { name, type } = frame === GLOBALS ? { name: 'globals', type: '' } : scene.memory.labelOf(frame);
  writer.line({ kind: 'title', name: shorten(name, 22), text: shorten(type.replace(/<.*>/, ''), 12) });
  for (const variable of scene.partsOf(frame)) writer.field(variable);
  const style = frame === scene.frames.at(-1) ? 'call current' : 'call';
  return {
    ...sizeOf(writer, Math.min(width, USUAL_FRAME_WIDTH)),
    slot: frame,
    style,
    description: frame === GLOBALS ? name : `Call of ${name}`,
  };
}

/** An object on the heap, at least `width` wide. A node has its item on top and its links below. */
export function objectBox(scene: Scene, object: SlotId, room: number, width = NARROWEST): Box {
  const { memory, words } = scene;
  const writer = new CellWriter(scene, room);
  const { forward, back } = scene.history.linksOf(object);
  const parts = scene.partsOf(object);
  const data = parts.filter((part) => !forward.includes(part) && !back.includes(part));
  const isTree = forward.length > 1;
  const [item = object] = data;
  if (forward.length === 0) writer.line({ kind: 'title', name: shorten(memory.labelOf(object).type, 24), text: '' });
  const isOneValue = forward.length > 0 ? data.length === 1 && words.isShort(item) : !scene.showsParts(object);
  if (isOneValue) writer.line({ kind: 'item', ...writer.contentOf(item, 'forward') }, ITEM_HEIGHT);
  else if (forward.length === 0) writer.contents(object, 0);
  else for (const field of data) writer.field(field);
  if (isTree) for (const field of back) writer.field(field, 0, 'none');

  const links = [...forward, ...(isTree ? [] : back)].map((link, i) => {
    const content = writer.contentOf(link, isTree ? 'down' : i === 0 ? 'forward' : 'back');
    const text = scene.isGone(link) || content.style === 'null' ? '' : content.text;
    const name = isTree ? undefined : shorten(memory.labelOf(link).name, 12);
    const style = `${content.style ?? ''} ${isTree ? 'child' : i > 0 ? 'back' : ''}`;
    const cell = writer.line({ ...content, kind: 'link', name, text, style }, LINK_HEIGHT);
    if (cell.text.length < 2) cell.width = widthOf(name ?? '', 12) + LINK_END + (isTree ? 0 : PADDING);
    return cell;
  });
  if (isTree) writer.y -= (links.length - 1) * LINK_HEIGHT;
  const size = sizeOf(writer, Math.max(width, isTree ? links.length * maxOf(links.map((link) => link.width)) : 0));
  if (isTree) {
    const each = size.width / links.length;
    for (const [i, link] of links.entries())
      Object.assign(link, { x: i * each, y: size.height - LINK_HEIGHT, width: each });
  }

  const status = memory.statusOf(object) ?? 'live';
  const tags = tagsOver(scene, object, size.width);
  const isNew = status === 'live' && scene.changed.statuses.has(object);
  const caption = isNew ? 'new' : status === 'live' ? '' : status;
  if (caption) size.cells.push({ ...captionOf(size, caption), style: caption });
  size.cells.push(...tags);
  const description = [words.object(object), caption, ...tags.map(({ text }) => `${text} points here`)];
  const mark = scene.markOf(object) ?? (isNew ? 'changed' : undefined);
  return { ...size, slot: object, style: status, mark, description: description.filter(Boolean).join(', ') };
}

/** A few words under a box. */
export function captionOf({ width, height }: { width: number; height: number }, text: string): Cell {
  return { kind: 'note', text, x: 0, y: height + 3, width, height: 16 };
}

/** Stands for boxes that are folded. */
export function foldBox(hides: readonly SlotId[], noun: string, width: number, height = ROW_HEIGHT + PADDING): Box {
  const description = countOf(hides.length, `more ${noun}`);
  const text = widthOf(description) + PADDING < width ? description : moreOf(hides);
  const place = { x: 0, y: 0, width: Math.max(width, widthOf(text) + PADDING), height };
  return {
    ...place,
    slot: hides[0] as SlotId,
    description,
    style: 'folded',
    hides,
    cells: [{ ...place, kind: 'fold', text, hides }],
  };
}

/** Makes the lines as wide as the widest cell. */
function sizeOf({ cells, y }: CellWriter, least: number): Pick<Box, 'x' | 'y' | 'width' | 'height' | 'cells'> {
  const isLine = ({ kind }: Cell): boolean => kind !== 'element' && kind !== 'tag' && kind !== 'note';
  const width = Math.max(least, maxOf(cells.map((cell) => cell.x + cell.width + (isLine(cell) ? 0 : PADDING))));
  for (const cell of cells) if (isLine(cell)) cell.width = width - cell.x;
  return { x: 0, y: 0, width, height: Math.max(ROW_HEIGHT, y), cells };
}
