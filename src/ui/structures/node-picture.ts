import type { Playground } from '../../playground/playground.ts';
import { showValue } from '../../playground/value.ts';
import { fill, h, svg } from '../dom.ts';
import { type Diagram, type DiagramLink, type DiagramNode, type DiagramPointer, diagramOf } from './diagram.ts';
import { linkStart, NODE, Slots } from './geometry.ts';
import { arrowhead, drawTag, placed } from './picture-parts.ts';

/** What a stack and a queue call the head and the tail of the list inside. */
const OUTER_NAMES = { List: [], Stack: ['top'], Queue: ['front', 'rear'] } as const;
/** However long the walk, it is over in time for the next tick. */
const WALK_MS = { node: 160, most: 480 };
/** Up to this many characters fit in a node at full size, and up to this many in small print. */
const LABEL = { large: 7, small: 10 };

/** The nodes, their links and the list's own fields. The style sheet plays the walk first, and then the change. */
export class NodePicture {
  readonly element = h('div', { class: 'picture', role: 'group', 'aria-label': 'Picture', tabindex: 0 });
  private shown: { playground: Playground; tick: number; diagram: Diagram; room: string } | undefined;

  /** `mayAnimate` is false when the ticks come too fast for it. */
  show(playground: Playground, mayAnimate: boolean): void {
    const { shown, element } = this;
    const { tick, kind, latest } = playground;
    const { clientWidth: width, clientHeight: height } = element;
    const room = `${width} ${height}`;
    if (width === 0 || (shown?.playground === playground && shown.tick === tick && shown.room === room)) return;

    const slots = new Slots(playground.nodes.length + (latest?.removed.length ?? 0), width, height);
    const diagram = diagramOf(playground, slots);
    this.shown = { playground, tick, diagram, room };
    const isAnimated = mayAnimate && shown?.playground.kind === kind && shown.tick < tick;
    const earlier = isAnimated ? shown.diagram : diagram;
    const visited = latest?.visited ?? 0;
    const walkMs = Math.min(WALK_MS.most, visited * WALK_MS.node);
    const [outerHead, outerTail] = OUTER_NAMES[kind];
    const nodes = diagram.nodes.map((node) => drawNode(node, earlier));

    fill(
      element,
      svg(
        'svg',
        {
          role: 'img',
          'aria-label': describe(playground),
          class: isAnimated ? 'animated' : undefined,
          viewBox: `0 0 ${slots.width} ${slots.height}`,
          height: Math.floor(slots.height * slots.scale),
          style: `--walk: ${walkMs}ms; --stride: ${walkMs / Math.max(1, visited)}ms`,
        },
        svg('defs', {}, ...['next', 'previous', 'made'].map(arrowhead)),
        outerHead && svg('rect', { class: 'inside', rx: 16, ...slots.frame }),
        ...nodes,
        ...diagram.links.map((link) => drawLink(link, earlier)),
        ...diagram.nulls.map((place) => svg('text', { class: 'null', ...place }, 'null')),
        drawPointer('head', outerHead, diagram.head, -1),
        drawPointer('tail', outerTail, diagram.tail, 1),
      ),
    );
    const action = diagram.nodes.findLast(({ change, turn }) => change !== undefined || turn !== undefined);
    element.scrollTop = (action ?? diagram.head).place.y * slots.scale - height / 2;
  }
}

function describe({ kind, nodes }: Playground): string {
  const items = nodes.map(({ item }) => showValue(item)).join(', ');
  return nodes.length === 0 ? `An empty ${kind}` : `A ${kind}, from head to tail: ${items}`;
}

function drawNode({ id, item, place, index, change, turn }: DiagramNode, earlier: Diagram): SVGElement {
  const [x, y] = [-NODE.width / 2, -NODE.height / 2];
  const box = { x, y, width: NODE.width, height: NODE.height, rx: 9 };
  const halo = { x: x - 3, y: y - 3, width: NODE.width + 6, height: NODE.height + 6, rx: 12 };
  const characters = [...showValue(item)];
  const label = characters.length > LABEL.small ? [...characters.slice(0, LABEL.small - 1), '…'] : characters;
  const sockets = [1, -1].map((side) => linkStart({ x: 0, y: 0 }, side));
  return svg(
    'g',
    { class: 'slot', style: placed(place, earlier.nodes.find((node) => node.id === id)?.place) },
    turn !== undefined && svg('rect', { class: 'walked', style: `--turn: ${turn}`, ...halo }),
    svg(
      'g',
      { class: `list-node ${change ?? ''}` },
      svg('title', {}, showValue(item)),
      svg('rect', box),
      svg('path', { d: `M${x + NODE.field} ${y}v${NODE.height}M${-x - NODE.field} ${y}v${NODE.height}` }),
      ...sockets.map((socket) => svg('circle', { cx: socket.x, cy: socket.y, r: 3 })),
      svg('text', { class: 'index', y: -13 }, [index, change].filter((part) => part !== undefined).join(' · ')),
      svg('text', { class: label.length > LABEL.large ? 'item small' : 'item', y: 7 }, label.join('')),
    ),
  );
}

function drawLink({ name, path, change }: DiagramLink, earlier: Diagram): SVGElement {
  const hasMoved = change !== 'made' && !earlier.links.some((link) => link.path === path);
  return svg('path', { class: `node-link ${name} ${change ?? ''} ${hasMoved ? 'moved' : ''}`, d: path });
}

/** `side` is -1 above the node and 1 below it. */
function drawPointer(
  name: string,
  outerName: string | undefined,
  { place, from }: DiagramPointer,
  side: number,
): SVGElement {
  return svg(
    'g',
    { class: 'pointer', style: placed(place, from) },
    drawTag(name, from ? 'made' : '', side, 26),
    outerName && drawTag(outerName, 'outer', side, 80),
  );
}
