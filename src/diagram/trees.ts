import { hierarchy, tree } from 'd3-hierarchy';
import type { SlotId } from '../languages/recording.ts';
import { type Box, GAP, type Group, groupOf, headroomOf, maxOf } from './shapes.ts';

interface Branch {
  /** A missing child has no box. It takes room, so that an only child still hangs on its own side. */
  readonly box?: Box;
  readonly children: Branch[];
}

/** Puts each object under the first one that has an arrow to it. */
export function layOutTrees(boxes: readonly Box[]): Group[] {
  const unplaced = new Map<SlotId | undefined, Box>(boxes.map((box) => [box.slot, box]));
  const targets = new Set(boxes.flatMap(({ cells }) => cells.map(({ arrow, target }) => arrow && target)));
  const roots = [...boxes.filter(({ slot }) => !targets.has(slot)), ...boxes];
  return roots.flatMap((box) => {
    if (!unplaced.delete(box.slot)) return [];
    const branches: Branch[] = [{ box, children: [] }];
    for (const { box, children } of branches) {
      for (const { arrow, target, kind } of box?.cells ?? []) {
        const child = arrow && unplaced.get(target);
        if (child) unplaced.delete(target);
        if (child || kind === 'link') children.push({ box: child, children: [] });
      }
      if (!children.some((child) => child.box)) children.length = 0;
      branches.push(...children);
    }
    return layOutTree(branches[0] as Branch);
  });
}

function layOutTree(root: Branch): Group {
  const widthOf = ({ box }: Branch): number => (box?.width ?? 2 * GAP) + GAP / 2;
  const layout = tree<Branch>()
    .nodeSize([1, 1])
    .separation((a, b) => (widthOf(a.data) + widthOf(b.data)) / 2);
  const levels: Box[][] = [];
  for (const { data, x, depth } of layout(hierarchy(root))) {
    if (!data.box) continue;
    data.box.x = x - data.box.width / 2;
    levels[depth] = [...(levels[depth] ?? []), data.box];
  }
  const left = maxOf(levels.flat().map(({ x }) => -x));
  let top = 0;
  for (const level of levels) {
    const y = top + maxOf(level.map(headroomOf));
    for (const box of level) Object.assign(box, { x: Math.round(box.x + left), y });
    top = y + maxOf(level.map(({ height }) => height)) + GAP / 4;
  }
  return groupOf(levels.flat());
}
