import { targetAt } from '../languages/changes.ts';
import { NONE, type SlotId } from '../languages/recording.ts';
import { captionOf, foldBox, objectBox } from './boxes.ts';
import type { Scene } from './scene.ts';
import { type Box, GAP, type Group, groupOf, headroomOf, maxOf, PADDING, TAG_HEIGHT } from './shapes.ts';

/** Under a row, for captions and for the arrows that go around other nodes. */
export const UNDER_ROW = 42;
/** A short list is easier to pan than to read in two lines. */
const SHORT_ROW = 440;
const LARGEST_CIRCLE = 12;
/** A ring is still drawn as a circle while it is open for this many steps. */
const STEPS_AHEAD = 3;

/** The nodes of a list, in a row that wraps at the width `room`, or in a circle if they form a ring. */
export function layOutList(scene: Scene, nodes: readonly SlotId[], room: number): Group {
  const { rank, next } = scene.history;
  const byRank = nodes.toSorted((a, b) => (rank[a] as number) - (rank[b] as number));
  const ordered = untangle(byRank, (node) => scene.targetOf(next[node] as SlotId));
  const items = scene.fold(ordered);
  const plain = items.flatMap((item) => (Array.isArray(item) ? [] : objectBox(scene, item, room)));
  const [width, height] = [maxOf(plain.map((box) => box.width)), maxOf(plain.map((box) => box.height))];
  const boxes = items.map((item) =>
    Array.isArray(item) ? foldBox(item, 'node', width, height) : objectBox(scene, item, room, width),
  );
  if (scene.options.showsIndexes)
    addIndexes(
      boxes,
      ordered.filter((node) => !scene.isGone(node)),
    );
  const headroom = maxOf(boxes.map(headroomOf));
  if (nodes.length <= LARGEST_CIRCLE && isRing(scene, ordered)) return inCircle(boxes, width, height + headroom, room);
  // There is always room for a second line of tags, which may reach into the space under the row before.
  const top = Math.max(headroom, 2 * TAG_HEIGHT + PADDING);
  const pitch = maxOf(boxes.map((box) => box.width)) + GAP;
  const isShort = boxes.length * pitch - GAP <= SHORT_ROW;
  const columns = isShort ? boxes.length : Math.max(2, Math.floor((room + GAP) / pitch));
  for (const [i, box] of boxes.entries()) {
    box.x = (i % columns) * pitch;
    box.y = top + Math.floor(i / columns) * (top - TAG_HEIGHT + height + UNDER_ROW);
  }
  return groupOf(boxes);
}

/**
 * The nodes of each unbranched chain trade places until the chain runs one way. A chain that already does stays as it
 * is, so a reversal turns the arrows around and moves no node.
 */
function untangle(nodes: readonly SlotId[], nextOf: (node: SlotId) => SlotId | undefined): SlotId[] {
  const positions = new Int32Array(maxOf(nodes) + 1).fill(NONE);
  for (const [i, node] of nodes.entries()) positions[node] = i;
  const next = nodes.map((node) => positions[nextOf(node) ?? NONE] ?? NONE);
  const arrivals = new Int32Array(nodes.length);
  for (const to of next) if (to >= 0) arrivals[to] = (arrivals[to] as number) + 1;
  const ordered = [...nodes];
  const isPlaced = new Uint8Array(nodes.length);
  const place = (start: number): void => {
    const chain: number[] = [];
    let balance = 0;
    for (let i = start; i >= 0 && !isPlaced[i] && (i === start || arrivals[i] === 1); i = next[i] as number) {
      balance += Math.sign(i - (chain.at(-1) ?? i));
      isPlaced[i] = 1;
      chain.push(i);
    }
    const places = chain.toSorted((a, b) => (balance < 0 ? b - a : a - b));
    for (const [i, from] of chain.entries()) ordered[places[i] as number] = nodes[from] as SlotId;
  };
  for (let i = 0; i < nodes.length; i++) if (arrivals[i] !== 1) place(i);
  // What is left is rings.
  for (let i = 0; i < nodes.length; i++) if (!isPlaced[i]) place(i);
  return ordered;
}

/** Whether all the nodes are on one cycle, but for one that may be joining it or leaving it. */
function isRing(scene: Scene, nodes: readonly SlotId[]): boolean {
  const { recording, tick } = scene.memory;
  const { changes, steps } = recording;
  const [from, to] = [steps.changes[tick - 1] ?? 0, steps.changes[tick - 1 + STEPS_AHEAD]];
  const soon = changes.slot.slice(from, to);
  const nextOf = (node: SlotId): SlotId | undefined => {
    const link = scene.history.next[node] as SlotId;
    const change = soon.lastIndexOf(link);
    return scene.targetOf(link) ?? (change < 0 ? undefined : targetAt(changes, from + change));
  };
  return nodes.slice(0, 2).some((start) => {
    let [node, length] = [nextOf(start), 1];
    for (; node !== undefined && node !== start && length <= nodes.length; length++) node = nextOf(node);
    return node === start && length >= Math.max(3, nodes.length - 1);
  });
}

/** Clockwise from the top. Where the room is narrow, the circle grows taller. */
function inCircle(boxes: Box[], width: number, height: number, room: number): Group {
  const sine = Math.sin(Math.PI / boxes.length);
  const across = Math.max(width + 1.5 * GAP, Math.min((width + 1.5 * GAP) / 2 / sine, (room - width) / 2));
  const angles = boxes.map((_, i) => (2 * Math.PI * i) / boxes.length);
  const place = (down: number): void => {
    for (const [i, box] of boxes.entries()) {
      box.x = Math.round(across * (1 + Math.sin(angles[i] as number)));
      box.y = Math.round(down * (1 - Math.cos(angles[i] as number))) + height - box.height;
    }
  };
  const isNear = (a: Box, b: Box): boolean =>
    Math.abs(a.x - b.x) < width + GAP / 2 && Math.abs(a.y - b.y) < height + GAP / 2;
  for (let down = 0.7 * across; down < 4 * across; down += 4) {
    place(down);
    if (!boxes.some((a) => boxes.some((b) => a !== b && isNear(a, b)))) break;
  }
  return groupOf(boxes.map((box) => ({ ...box, style: `${box.style} ring` })));
}

function addIndexes(boxes: readonly Box[], live: readonly SlotId[]): void {
  for (const box of boxes) {
    if (box.hides || !live.includes(box.slot)) continue;
    const at = box.cells.findIndex(({ style }) => style === 'new');
    const index = String(live.indexOf(box.slot));
    if (at < 0) box.cells.push(captionOf(box, index));
    else box.cells[at] = { ...captionOf(box, `${index} · new`), style: 'new' };
  }
}
