import { type Board, lostItems } from '../../lessons/board.ts';
import { Signal } from '../../timeline/signal.ts';
import { fill, h, svg } from '../dom.ts';
import { arrowPath, arrowTo, type Box, layOutBoard, NODE, type Position } from './board-layout.ts';

/** A press that moves less than this many pixels is a click. */
const CLICK_DISTANCE = 12;

/** What the student can do on the board: change pointers, pick a node as an answer, or nothing. */
export type BoardMode = 'assign' | 'pick' | 'view';

/**
 * A list's nodes and variables. To change a pointer, the student drags from its owner to a node, or else picks the one
 * and then the other, by click or by keyboard.
 */
export class BoardView {
  readonly assigned = new Signal<readonly [pointer: string, target: string]>();
  readonly picked = new Signal<string>();
  private readonly picture = svg('svg', { role: 'group', 'aria-label': 'Nodes' }) as SVGSVGElement;
  private readonly help = h('p', { class: 'board-help', 'aria-live': 'polite' });
  readonly element = h('div', { class: 'pool board' }, this.picture, this.help);
  private readonly looseArrow = svg('path', { class: 'arrow loose' });
  private shown: { readonly board: Board; readonly mode: BoardMode } | undefined;
  private boxes = new Map<string, Box>();
  /** The owner of the pointer that is being changed. */
  private selected: string | undefined;
  private press: { readonly name: string; readonly x: number; readonly y: number; isDrag: boolean } | undefined;

  constructor() {
    const { picture } = this;
    picture.addEventListener('pointerdown', ({ target, clientX: x, clientY: y, pointerId }) => {
      const name = nameAt(target);
      if (name === undefined) return this.select(undefined);
      this.press = { name, x, y, isDrag: false };
      picture.setPointerCapture(pointerId);
    });
    picture.addEventListener('pointermove', (event) => this.drag(event));
    picture.addEventListener('pointerup', (event) => this.release(event));
    picture.addEventListener('pointercancel', () => this.release(undefined));
    picture.addEventListener('keydown', (event) => {
      const name = nameAt(event.target);
      if (event.key === 'Escape') this.select(undefined);
      if (name === undefined || event.repeat || (event.key !== 'Enter' && event.key !== ' ')) return;
      event.preventDefault();
      this.choose(name);
    });
  }

  show(board: Board, mode: BoardMode): void {
    if (this.shown?.board === board && this.shown.mode === mode) return;
    this.shown = { board, mode };
    const { boxes, width, height } = layOutBoard(board);
    const [focused, lost] = [nameAt(document.activeElement), lostItems(board)];
    this.boxes = boxes;
    const arrows = [...boxes.values()].map((box) => {
      const target = boxes.get(board.pointers[box.name] ?? '');
      return (
        target &&
        svg('path', {
          class: `arrow ${lost.includes(box.name) ? 'lost' : ''}`,
          'data-from': box.name,
          d: arrowTo(box, target, [...boxes.values()]),
        })
      );
    });
    const owners = Array.from(boxes.values(), (box) => drawBox(box, board, mode, lost.includes(box.name)));
    this.picture.setAttribute('viewBox', `0 0 ${width} ${height}`);
    this.picture.style.setProperty('--width', String(width));
    fill(this.picture, arrowhead(), ...owners, ...arrows, this.looseArrow);
    owners.find((owner) => owner.dataset.name === focused)?.focus();
    this.select(undefined);
  }

  private choose(name: string): void {
    const { selected, shown } = this;
    if (shown?.mode === 'pick') this.picked.emit(name);
    if (shown?.mode !== 'assign') return;
    if (selected === name) this.select(undefined);
    else if (selected === undefined || !this.boxes.get(name)?.isNode) this.select(name);
    else {
      this.select(undefined);
      this.assigned.emit([selected, name]);
    }
  }

  private drag({ clientX, clientY }: PointerEvent): void {
    const { press } = this;
    const hasMoved = press && Math.hypot(clientX - press.x, clientY - press.y) > CLICK_DISTANCE;
    if (hasMoved && this.shown?.mode === 'assign') {
      press.isDrag = true;
      if (this.selected !== press.name) this.select(press.name);
    }
    const from = this.boxes.get(this.selected ?? '');
    if (from === undefined) return;
    const to: Position = new DOMPoint(clientX, clientY).matrixTransform(this.picture.getScreenCTM()?.inverse());
    this.looseArrow.setAttribute('d', arrowPath(from.dot, from.dot, from.dot, to));
  }

  private release(event: PointerEvent | undefined): void {
    const { press } = this;
    this.press = undefined;
    if (press === undefined) return;
    const target = event && nameAt(document.elementFromPoint(event.clientX, event.clientY));
    if (target === undefined) this.select(undefined);
    // A drag has selected the box where it began, so where it ends is the second choice.
    else if (press.isDrag ? target !== press.name : target === press.name) this.choose(target);
  }

  private select(name: string | undefined): void {
    const isAssigning = this.shown?.mode === 'assign';
    this.selected = name;
    this.looseArrow.removeAttribute('d');
    for (const owner of isAssigning ? this.picture.querySelectorAll<SVGElement>('[role="button"]') : [])
      owner.setAttribute('aria-pressed', String(owner.dataset.name === name));
    for (const arrow of this.picture.querySelectorAll<SVGElement>('[data-from]'))
      arrow.classList.toggle('replaced', arrow.dataset.from === name);
    const pointer = this.boxes.get(name ?? '')?.isNode ? `${name}’s next` : name;
    const start = isAssigning ? 'Drag from a box to a node, or pick each in turn.' : '';
    this.help.textContent = name === undefined ? start : `Which node should ${pointer} point to?`;
  }
}

function nameAt(target: EventTarget | null): string | undefined {
  return target instanceof Element ? target.closest<SVGElement>('.board [role="button"]')?.dataset.name : undefined;
}

function drawBox(
  { name, isNode, x, y, width, height, dot }: Box,
  board: Board,
  mode: BoardMode,
  isLost: boolean,
): SVGElement {
  const target = board.pointers[name];
  const isButton = mode === 'assign' || (mode === 'pick' && isNode);
  const description = `${isNode ? `Node ${name}, next` : name}: ${target ?? 'null'}${isLost ? ', lost' : ''}`;
  return svg(
    'g',
    {
      class: `${isNode ? 'board-node' : 'board-variable'} ${isLost ? 'lost' : ''}`,
      role: isButton ? 'button' : 'img',
      tabindex: isButton && 0,
      'aria-label': description,
      'data-name': name,
    },
    svg('rect', { x, y, width, height, rx: 10 }),
    svg('text', { class: 'title', x: x + width / 2, y: y + NODE.title / 2 }, name),
    svg('path', { class: 'rule', d: `M${x} ${y + NODE.title}h${width}` }),
    isNode && svg('text', { class: 'field', x: x + 9, y: dot.y }, 'next'),
    target
      ? svg('circle', { cx: dot.x, cy: dot.y, r: 5 })
      : svg('text', { class: 'null', x: isNode ? dot.x - 6 : dot.x, y: dot.y }, 'null'),
    isLost && svg('text', { class: 'loss', x: x + width / 2, y: y - 14 }, 'lost'),
  );
}

function arrowhead(): SVGElement {
  const shape = { viewBox: '0 0 8 8', markerWidth: 5, markerHeight: 5, refX: 7, refY: 4, orient: 'auto' };
  return svg('marker', { id: 'board-arrowhead', ...shape }, svg('path', { d: 'M0 0L8 4L0 8z' }));
}
