// A diagram is plain data. Its sizes are in pixels, at the usual zoom.
import type { SlotId } from '../languages/recording.ts';

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A remark's slots are `blamed` if it is an error, and else `noted`. A `target` is an element that is pointed to. */
export type Mark = 'changed' | 'dangling' | 'blamed' | 'noted' | 'target';

/** A part of a box, placed from the box's top left corner. */
export interface Cell extends Rectangle {
  /** An `item` is what a node holds, and a `tag` is the name of a pointer, beside what it points to. */
  readonly kind: 'title' | 'row' | 'item' | 'link' | 'element' | 'note' | 'tag' | 'fold';
  readonly text: string;
  /** Is written before the text. */
  readonly name?: string;
  readonly slot?: SlotId;
  readonly mark?: Mark;
  /** More words for the style sheet. */
  readonly style?: string;
  /** What a screen reader says. */
  readonly description?: string;
  /** The variable or object that its pointer leads to. */
  readonly target?: SlotId;
  /** How the arrow to that leaves, if there is one. */
  readonly arrow?: 'forward' | 'back' | 'down';
  /** The folded slots that a click shows. */
  readonly hides?: readonly SlotId[];
}

/** A frame, the globals, an object on the heap, or several of them that are folded. */
export interface Box extends Rectangle {
  readonly slot: SlotId;
  readonly description: string;
  readonly style: string;
  readonly cells: Cell[];
  readonly mark?: Mark;
  readonly hides?: readonly SlotId[];
}

/** Boxes that are placed together. */
export interface Group {
  readonly boxes: Box[];
  readonly width: number;
  readonly height: number;
}

export interface Arrow {
  readonly slot: SlotId;
  /** Always six, so that one arrow can turn smoothly into another. */
  readonly points: readonly (readonly [x: number, y: number])[];
  readonly style: string;
}

export interface Diagram extends Group {
  readonly arrows: readonly Arrow[];
}

export const ROW_HEIGHT = 24;
export const TAG_HEIGHT = 22;
export const PADDING = 8;
/** Between two boxes. */
export const GAP = 28;

/** In the picture's monospace font, where Chinese, Japanese and Korean characters take two columns. */
export function widthOf(text: string, fontSize = 13): number {
  return Math.ceil(text.replace(/[\u2e80-\ud7af\uff00-\uff60]/g, '..').length * fontSize * 0.61);
}

export const maxOf = (numbers: readonly number[]): number => numbers.reduce((a, b) => Math.max(a, b), 0);

/** The room that a box needs above it for its tags. One line is always kept free, so that a new tag moves nothing. */
export function headroomOf({ cells }: Box): number {
  return Math.max(TAG_HEIGHT + PADDING, maxOf(cells.map(({ y }) => -y)));
}

export function groupOf(boxes: Box[]): Group {
  const width = maxOf(
    boxes.flatMap((box) => [box, ...box.cells].map((part) => (part === box ? 0 : box.x) + part.x + part.width)),
  );
  return { boxes, width, height: maxOf(boxes.map(({ y, height }) => y + height)) };
}
