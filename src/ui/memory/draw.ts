import { LINK_END } from '../../diagram/boxes.ts';
import { type Arrow, type Box, type Cell, type Diagram, PADDING, type Rectangle } from '../../diagram/shapes.ts';
import { countOf } from '../../text/plain.ts';
import { svg } from '../dom.ts';

const CORNER = 8;
const MOVE_SECONDS = 0.3;

/** The cell that each element of a picture shows. */
export const cells = new WeakMap<Element, Cell>();

/** Things glide from where they were in `before`, if that is given. */
export function draw(diagram: Diagram, before: Diagram | undefined): SVGElement[] {
  const oldTags = before ? tagsOf(before) : [];
  const boxes = diagram.boxes.map((box) => {
    const old = before?.boxes.find(({ slot }) => slot === box.slot);
    const { width, height, description, style, mark = '', slot } = box;
    const motion = before && (old ? 'glides' : 'appears');
    return svg(
      'g',
      {
        role: 'listitem',
        'aria-label': description,
        'data-slot': slot,
        ...placed(box, old, `box ${style} ${mark}`, motion),
      },

      svg(
        'g',
        { class: 'inside' },
        svg('rect', { class: 'fill', width, height }),
        ...box.cells.filter((cell) => isInside(cell, box)).map(drawCell),
      ),
      svg('rect', { class: 'edge', width, height, rx: CORNER }),
      ...box.cells.filter((cell) => cell.kind !== 'tag' && !isInside(cell, box)).map(drawCell),
    );
  });
  const arrows = diagram.arrows.map((arrow) => drawArrow(arrow, before));
  const tags = tagsOf(diagram).map((tag) => {
    const old = oldTags.find(({ slot }) => slot === tag.slot);
    return svg('g', placed(tag, old, '', before && (old ? 'glides' : 'appears')), drawCell({ ...tag, x: 0, y: 0 }));
  });
  return [
    svg('g', { role: boxes.length > 0 && 'list' }, ...boxes),
    svg('g', { 'aria-hidden': 'true' }, ...arrows, ...tags),
  ];
}

export function arrowheads(): SVGElement {
  const shape = { viewBox: '0 0 8 8', markerWidth: 10, markerHeight: 10, refX: 7.5, refY: 4, orient: 'auto' };
  const markers = ['forward', 'back', 'changed', 'blamed'].map((name) =>
    svg(
      'marker',
      { id: `head-${name}`, class: name, markerUnits: 'userSpaceOnUse', ...shape },
      svg('path', { d: 'M0 0.5L8 4L0 7.5z' }),
    ),
  );
  return svg('svg', { class: 'offscreen', 'aria-hidden': 'true' }, ...markers);
}

const isInside = (cell: Cell, box: Box): boolean => cell.kind !== 'tag' && cell.y < box.height;

function tagsOf({ boxes }: Diagram): Cell[] {
  return boxes.flatMap(({ cells, x, y }) =>
    cells.filter(({ kind }) => kind === 'tag').map((tag) => ({ ...tag, x: x + tag.x, y: y + tag.y })),
  );
}

function placed(place: Rectangle, from: Rectangle | undefined, style: string, motion = ''): Record<string, string> {
  const { x, y } = from ?? place;
  return { class: `${style} ${motion}`, style: `translate: ${place.x}px ${place.y}px; --from: ${x}px ${y}px` };
}

function drawCell(cell: Cell): SVGElement {
  const { kind, x, y, width, height, name, text, hides, style = '', mark = '' } = cell;
  const description = hides ? `Show ${countOf(hides.length, 'more', 'more')}` : cell.description;
  const isButton = description !== undefined && (hides !== undefined || cell.slot !== undefined);
  const [isBack, isChild] = [style.includes('back'), style.includes('child')];
  // A null link is struck through inside its own node, so that two of them cannot seem to point at each other.
  const [end, endWidth] = isChild ? [x, width] : [isBack ? x : x + width - LINK_END, LINK_END];
  const slash = `M${end + endWidth / 2 - 5} ${y + height - 5}l10 ${10 - height}`;
  const middle = y + height / 2;
  const nameX = x + (isBack && text.length < 2 ? LINK_END + 1 : PADDING);
  const isAtEnd = kind === 'link' && text.length < 2;
  const textX = isAtEnd ? end + endWidth / 2 : name === undefined ? x + width / 2 : x + width - PADDING;
  const element = svg(
    'g',
    {
      class: `cell cell-${kind} ${style} ${mark}`,
      role: isButton && 'button',
      tabindex: isButton && -1,
      'aria-label': isButton && description,
      'aria-hidden': description === undefined && 'true',
    },
    description !== undefined && svg('title', {}, description),
    style.includes('tip') && svg('path', { d: `M${width / 2 - 5} ${height - 1}h10l-5 7z` }),
    svg('rect', { x, y, width, height, rx: kind === 'tag' && height / 2 }),
    (kind === 'link' || kind === 'row') &&
      svg('path', { class: 'rule', d: `M${x + width} ${y}H${x}${isChild && x > 0 ? `v${height}` : ''}` }),
    kind === 'link' && style.includes('null') && svg('path', { class: 'slash', d: slash }),
    name !== undefined && svg('text', { class: 'name', x: nameX, y: middle }, name),
    text !== '' &&
      svg('text', { class: name === undefined || isAtEnd ? 'value' : 'value last', x: textX, y: middle }, text),
  );
  cells.set(element, cell);
  return element;
}

function drawArrow(arrow: Arrow, before: Diagram | undefined): SVGElement {
  const old = before?.arrows.find(({ slot }) => slot === arrow.slot);
  const [d, from] = [pathOf(arrow), old && pathOf(old)];
  const timing = {
    dur: MOVE_SECONDS,
    begin: 'indefinite',
    calcMode: 'spline',
    keyTimes: '0;1',
    keySplines: '0 0 0.58 1',
  };
  return svg(
    'path',
    { class: `arrow ${arrow.style} ${before && !old ? 'appears' : ''}`, d },
    from !== undefined && from !== d && svg('animate', { attributeName: 'd', values: `${from};${d}`, ...timing }),
  );
}

/** A dot, and from it a line through the points with round corners. */
function pathOf({ points }: Arrow): string {
  const parts = points.map(([x, y], i) => {
    const toward = ([toX, toY]: readonly [number, number]): string => {
      const part = Math.min(0.5, CORNER / (Math.hypot(toX - x, toY - y) || 1));
      return `${x + (toX - x) * part} ${y + (toY - y) * part}`;
    };
    const [previous, next] = [points[i - 1], points[i + 1]];
    if (!previous) return `M${x - 1.5} ${y}a1.5 1.5 0 1 0 3 0a1.5 1.5 0 1 0 -3 0M${x} ${y}`;
    return next ? `L${toward(previous)}Q${x} ${y} ${toward(next)}` : `L${x} ${y}`;
  });
  return parts.join('');
}
