import type { MemoryReplayer } from '../languages/memory-replayer.ts';
import { GLOBALS, NONE, type Recording } from '../languages/recording.ts';
import { arrowsBetween } from './arrows.ts';
import { foldBox, frameBox, objectBox, USUAL_FRAME_WIDTH } from './boxes.ts';
import { layOutList, UNDER_ROW } from './lists.ts';
import { type Folded, Scene, type SceneOptions } from './scene.ts';
import { type Box, type Diagram, GAP, type Group, groupOf, PADDING } from './shapes.ts';
import { layOutTrees } from './trees.ts';

/** The two sides of the picture, for the widths that they have. It depends on the step, and not on the way there. */
export function layOut(
  memory: MemoryReplayer,
  widths: { readonly stack: number; readonly heap: number },
  options?: SceneOptions,
): { stack: Diagram; heap: Diagram } {
  const scene = new Scene(memory, options);
  const globals = memory.globals().length > 0 ? [GLOBALS] : [];
  if (secondSideOf(memory.recording) === 'Globals')
    return { stack: layOutFrames(scene, scene.frames, widths.stack), heap: layOutFrames(scene, globals, widths.heap) };
  return {
    stack: layOutFrames(scene, [...globals, ...scene.frames], widths.stack),
    heap: layOutHeap(scene, widths.heap),
  };
}

/** What stands beside the calls. A program that allocates nothing has its globals there, where deep calls cannot push them out of sight. */
export function secondSideOf({ places, labels }: Recording): 'Heap' | 'Globals' | undefined {
  if (places.length === 0 || labels.some(({ region }) => region === 'heap')) return 'Heap';
  return labels.some(({ name, region }) => name !== '' && region === 'global') ? 'Globals' : undefined;
}

/** One under the other. */
function layOutFrames(scene: Scene, frames: readonly Folded[], width: number): Diagram {
  const boxes = frames.map((frame) =>
    Array.isArray(frame) ? foldBox(frame, 'call', Math.min(width, USUAL_FRAME_WIDTH)) : frameBox(scene, frame, width),
  );
  let y = 0;
  for (const box of boxes) {
    box.y = y;
    y += box.height + PADDING;
  }
  return { ...groupOf(boxes), arrows: [] };
}

/** The oldest structure comes first. They go side by side while there is room, but a list has its line to itself. */
function layOutHeap(scene: Scene, room: number): Diagram {
  const objects = [...scene.objects].map((object) => objectBox(scene, object, room));
  const groups = [
    ...layOutTrees(objects).map((group) => ({ ...group, age: Math.min(...group.boxes.map(({ slot }) => slot)) })),
    ...Array.from(scene.rows, ([age, nodes]) => {
      const group = layOutList(scene, nodes, room);
      // A single node that nothing leads to needs no line of its own.
      const isAlone = nodes.length === 1 && scene.foundBy[nodes[0] as number] === NONE;
      return { ...group, age, width: isAlone ? group.width : room };
    }),
  ].sort((a, b) => a.age - b.age);
  const rest: Group[] = scene.rest.length > 0 ? [groupOf([foldBox(scene.rest, 'object', Math.min(room, 200))])] : [];
  const boxes: Box[] = [];
  let [x, y, bottom] = [0, 0, 0];
  for (const group of [...groups, ...rest]) {
    if (x > 0 && (x + group.width > room || rest.includes(group))) [x, y] = [0, bottom + GAP];
    for (const box of group.boxes) boxes.push({ ...box, x: box.x + x, y: box.y + y });
    x += group.width + GAP;
    bottom = Math.max(bottom, y + group.height);
  }
  return { ...groupOf(boxes), height: bottom + UNDER_ROW, arrows: arrowsBetween(scene, boxes) };
}
