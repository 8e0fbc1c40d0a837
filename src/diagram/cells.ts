import type { SlotId } from '../languages/recording.ts';
import { isComposite } from '../languages/values.ts';
import { formatNumber, shorten } from '../text/plain.ts';
import type { Folded, Scene } from './scene.ts';
import { type Cell, maxOf, PADDING, ROW_HEIGHT, TAG_HEIGHT, widthOf } from './shapes.ts';
import { tagsBeside } from './tags.ts';

const INDENT = 12;
const INDEX_HEIGHT = 16;
const LONGEST_TEXT = 22;
/** A text is cut to fit its pane, but not below this, so that an `int` stays whole. */
const SHORTEST_TEXT = 11;

export const moreOf = (hidden: readonly SlotId[]): string => `+${formatNumber(hidden.length)}`;

/** Writes the cells of one box, from the top down. */
export class CellWriter {
  readonly cells: Cell[] = [];
  y = 0;

  /** An array wraps at the width `room`. */
  constructor(
    private readonly scene: Scene,
    private readonly room: number,
  ) {}

  /** Adds a line that will be as wide as the box. */
  line(cell: Omit<Cell, 'x' | 'y' | 'width' | 'height'>, height = ROW_HEIGHT, x = 0): Cell {
    const texts = widthOf(cell.name ?? '') + widthOf(cell.text, cell.kind === 'item' ? 16 : 13);
    const line = { ...cell, x, y: this.y, width: texts + (cell.name ? 3 : 2) * PADDING, height };
    this.cells.push(line);
    this.y += height;
    return line;
  }

  /** What a cell says of a slot whose value is short. A pointer that gets an arrow needs no text. */
  contentOf(slot: SlotId, arrow: Cell['arrow']): Omit<Cell, 'kind' | 'x' | 'y' | 'width' | 'height'> {
    const { scene } = this;
    const { memory, words, history } = scene;
    const [text, pointee] = [words.value(slot), scene.targetOf(slot)];
    const description = `${words.selector(slot).replace(/^\./, '')}: ${text.replace(/^→/, 'points to')}`;
    const mark = [slot, ...scene.partsOf(slot)].map((part) => scene.markOf(part)).find(Boolean);
    const style = memory.valueOf(slot) === null ? 'null' : text === '?' ? 'unset' : undefined;
    const content = { slot, text: shorten(text, LONGEST_TEXT), description, mark, style };
    if (pointee === undefined) return content;
    const target = memory.rootOf(pointee);
    const pointer = { ...content, target, style: 'points' };
    if (scene.isGone(target))
      pointer.description += `, which ${scene.isOnHeap(target) ? 'was freed' : 'is out of scope'}`;
    if (memory.statusOf(target) === 'ended') pointer.text += ' (ended)';
    if (!scene.isOnHeap(slot) || !scene.isOnHeap(target) || scene.tags.get(pointee)?.includes(slot)) return pointer;
    if (!arrow) return pointer;
    const isDrawn = scene.objects.has(target) || scene.rows.has(history.row[target] as SlotId);
    return isDrawn
      ? { ...pointer, text: '', arrow }
      : { ...pointer, text: '+', style: 'more', hides: scene.descendantsOf(target) };
  }

  /** A variable or a field, with all that is in it. */
  field(slot: SlotId, x = 0, arrow: Cell['arrow'] | 'none' = 'forward'): void {
    const { scene } = this;
    const { name, type } = scene.memory.labelOf(slot);
    const isWhole = scene.showsParts(slot);
    const content = isWhole
      ? { slot, text: shorten(type, 16), description: `${name}: ${type}`, mark: scene.markOf(slot), style: 'whole' }
      : this.contentOf(slot, arrow === 'none' ? undefined : arrow);
    const columns = Math.floor((this.room - x - 3 * PADDING) / widthOf('x')) - name.length;
    const text =
      content.text.length > columns ? shorten(content.text, Math.max(SHORTEST_TEXT, columns - 1)) : content.text;
    const row = this.line({ kind: 'row', name: shorten(name, LONGEST_TEXT), ...content, text }, ROW_HEIGHT, x);
    const tags = tagsBeside(scene, slot, x + widthOf(row.name ?? '') + 2 * PADDING, row.y + 2);
    for (const tag of tags) row.width += tag.width + PADDING / 2;
    this.cells.push(...tags);
    if (isWhole) this.contents(slot, x + INDENT);
  }

  /** The fields of an object, or the elements of an array. */
  contents(slot: SlotId, x: number): void {
    const { scene } = this;
    const [value, parts, grid] = [scene.memory.valueOf(slot), scene.partsOf(slot), scene.gridOf(slot)];
    const items = scene.isArray(slot) ? scene.fold(grid ?? parts) : parts;
    const isShort = (item: Folded): boolean => Array.isArray(item) || scene.words.isShort(item);
    if (grid) this.grid(grid, items, x);
    else if (scene.isArray(slot) && parts.length > 0 && items.every(isShort)) this.elements(items, x || PADDING);
    else {
      for (const item of items) {
        if (Array.isArray(item)) this.line({ kind: 'fold', text: moreOf(item), hides: item }, ROW_HEIGHT, x);
        else this.field(item, x);
      }
    }
    const omitted = isComposite(value) ? value.omitted : undefined;
    const note = omitted ? `and ${formatNumber(omitted)} more` : parts.length === 0 && 'empty';
    if (note) this.line({ kind: 'note', text: note, description: note }, ROW_HEIGHT, x);
  }

  /** Cells side by side, each with its index over it and its tags under it. */
  private elements(items: readonly Folded[], left: number): void {
    const width = this.widthOfElements(items);
    const count = Math.max(2, Math.floor((this.room - left - PADDING) / width));
    for (let start = 0; start < items.length; start += count) {
      const line = items.slice(start, start + count);
      this.indexes(line, left, width);
      let end = 0;
      line.forEach((item, i) => {
        this.element(item, left + i * width, width);
        if (Array.isArray(item)) return;
        const tags = tagsBeside(this.scene, item, Math.max(end, left + i * width), this.y + ROW_HEIGHT + 3);
        for (const tag of tags) end = tag.x + tag.width + 2;
        this.cells.push(...tags);
      });
      this.y += ROW_HEIGHT + (end > 0 ? TAG_HEIGHT : 0);
    }
    this.y += PADDING;
  }

  private grid(rows: readonly SlotId[], items: readonly Folded[], x: number): void {
    const { scene } = this;
    const shown = items.filter((item) => typeof item === 'number');
    // Each row folds at the same columns: those that no row needs.
    const needed = new Set(
      shown.flatMap((row) => scene.fold(scene.partsOf(row)).map((item) => scene.partsOf(row).indexOf(item as SlotId))),
    );
    const lines = shown.map((row) => scene.fold(scene.partsOf(row), undefined, 0, needed));
    const width = this.widthOfElements(lines.flat());
    const left = x + widthOf(String(rows.length)) + 2 * PADDING;
    this.indexes(
      lines.reduce((a, b) => (b.length > a.length ? b : a)),
      left,
      width,
    );
    for (const item of items) {
      if (Array.isArray(item)) {
        this.line({ kind: 'fold', text: moreOf(item), hides: item }, ROW_HEIGHT, x);
        continue;
      }
      const line = lines[shown.indexOf(item)] ?? [];
      const index = String(rows.indexOf(item));
      this.cells.push({ kind: 'note', text: index, x, y: this.y, width: left - x, height: ROW_HEIGHT });
      for (const [i, part] of line.entries()) this.element(part, left + i * width, width);
      let end = left + line.length * width;
      for (const part of [item, ...line].filter((part) => typeof part === 'number')) {
        const tags = tagsBeside(scene, part, end + 4, this.y + 2);
        for (const tag of tags) end = tag.x + tag.width;
        this.cells.push(...tags);
      }
      this.y += ROW_HEIGHT;
    }
    this.y += PADDING;
  }

  private indexOf(item: Folded): string {
    return Array.isArray(item) ? '' : shorten(this.scene.memory.labelOf(item).name, LONGEST_TEXT);
  }

  private textOf(item: Folded): string {
    return Array.isArray(item) ? moreOf(item) : this.contentOf(item, 'down').text;
  }

  private widthOfElements(items: readonly Folded[]): number {
    const widths = items.flatMap((item) => [widthOf(this.textOf(item)), widthOf(this.indexOf(item), 12)]);
    return Math.max(ROW_HEIGHT + 2, maxOf(widths) + PADDING);
  }

  private indexes(line: readonly Folded[], left: number, width: number): void {
    for (const [i, item] of line.entries()) {
      const text = this.indexOf(item);
      this.cells.push({ kind: 'note', text, x: left + i * width, y: this.y + 2, width, height: INDEX_HEIGHT });
    }
    this.y += INDEX_HEIGHT + 2;
  }

  private element(item: Folded, x: number, width: number): void {
    const place = { kind: 'element', x, y: this.y, width, height: ROW_HEIGHT } as const;
    if (Array.isArray(item)) this.cells.push({ ...place, text: moreOf(item), style: 'more', hides: item });
    else {
      const content = this.contentOf(item, 'down');
      this.cells.push({
        ...place,
        ...content,
        mark: content.mark ?? (this.scene.tags.has(item) ? 'target' : undefined),
      });
    }
  }
}
