import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity } from 'd3-zoom';
import type { Box, Cell, Diagram, Rectangle } from '../../diagram/shapes.ts';
import { fill, h, svg } from '../dom.ts';
import { wasClicked } from '../frame/keys.ts';
import { cells, draw } from './draw.ts';

/** The size of the picture's font at which one of its pixels is one of the screen's. */
const FONT_SIZE = 14;
const PADDING_ABOVE = 6;
const ZOOM_LIMITS: [number, number] = [0.25, 3];
/** The first of these that the picture has is scrolled into view. */
const ACTION: readonly ((part: Box | Cell) => boolean)[] = [
  ({ mark }) => mark === 'blamed',
  ({ style }) => style?.endsWith('new') === true,
  ({ mark }) => mark === 'changed',
  ({ mark, style }) => mark === 'dangling' || style === 'freed',
  ({ style }) => style === 'call current',
  ({ mark }) => mark === 'noted',
];

/** One side of the picture. It scrolls, a drag pans it, and a pinch or Ctrl and the wheel zoom it. */
export class Pane {
  readonly element: HTMLElement;
  private readonly picture = svg('svg', { role: 'none' });
  private readonly zoom = zoom<HTMLElement, unknown>().scaleExtent(ZOOM_LIMITS).clickDistance(4);
  private diagram: Diagram | undefined;
  private scale = 1;

  constructor(
    name: string,
    private readonly margin: number,
  ) {
    const element = h('div', { class: 'memory-pane', role: 'group', 'aria-label': name, tabindex: 0 }, this.picture);
    this.element = element;
    this.zoom
      .filter((event: MouseEvent) =>
        event.type === 'wheel' ? event.ctrlKey : !event.button && !this.isOnScrollbar(event),
      )
      // A pinch on a touchpad sends small turns of the wheel, and a mouse large ones.
      .wheelDelta(({ deltaY }: WheelEvent) => -Math.max(-0.3, Math.min(0.3, deltaY / 50)))
      .on('zoom', ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
        this.scale = transform.k;
        this.resize();
        element.scrollTo(-transform.x, -transform.y);
      });
    // The pane also scrolls by itself, so each gesture must first be told where it is.
    for (const type of ['pointerdown', 'wheel'])
      element.addEventListener(type, () => this.syncZoom(), { passive: true });
    select(this.element).call(this.zoom).on('dblclick.zoom', null);
    element.addEventListener('keydown', (event) => this.moveFocus(event));
  }

  /** The width that a diagram can have without scrolling, at the usual zoom. */
  get room(): number {
    return Math.floor(this.element.clientWidth / this.fontScale) - 2 * this.margin;
  }

  /** The width in em at which this diagram would need no scrolling. */
  widthFor({ width }: Diagram): number {
    return (width + 3 * this.margin) / FONT_SIZE;
  }

  show(diagram: Diagram, isAnimated: boolean, followsAction: boolean): void {
    const focused = cells.get(document.activeElement as Element);
    const hadFocus = this.picture.contains(document.activeElement);
    fill(this.picture, ...draw(diagram, isAnimated ? this.diagram : undefined));
    for (const animation of this.picture.querySelectorAll('animate')) animation.beginElement();
    this.diagram = diagram;
    this.resize();
    if (hadFocus) {
      const same = this.buttons().find((each) => focused?.slot !== undefined && cells.get(each)?.slot === focused.slot);
      (same ?? this.element).focus({ preventScroll: true });
    }
    if (followsAction) this.scrollToAction(diagram);
  }

  zoomBy(factor: number): void {
    this.syncZoom();
    this.zoom.scaleBy(select(this.element), factor);
  }

  resetZoom(): void {
    this.zoom.transform(select(this.element), zoomIdentity);
  }

  private get fontScale(): number {
    return Number.parseFloat(getComputedStyle(this.element).fontSize) / FONT_SIZE;
  }

  private isOnScrollbar({ target, offsetX, offsetY }: MouseEvent): boolean {
    const { element } = this;
    return target === element && (offsetX >= element.clientWidth || offsetY >= element.clientHeight);
  }

  private syncZoom(): void {
    const { scrollLeft, scrollTop } = this.element;
    select(this.element).property('__zoom', zoomIdentity.translate(-scrollLeft, -scrollTop).scale(this.scale));
  }

  private resize(): void {
    const { diagram, margin, picture } = this;
    const [width, height] = [(diagram?.width ?? 0) + 2 * margin, (diagram?.height ?? 0) + PADDING_ABOVE + margin];
    const scale = this.scale * this.fontScale;
    picture.setAttribute('viewBox', `${-margin} ${-PADDING_ABOVE} ${width} ${height}`);
    picture.setAttribute('width', String(width * scale));
    picture.setAttribute('height', String(height * scale));
  }

  /** Scrolls no further than it must. */
  private scrollToAction({ boxes }: Diagram): void {
    const { element, margin } = this;
    const parts = boxes.flatMap((box) => [box, ...box.cells].map((part) => ({ box, part })));
    const action = ACTION.map((suits) => parts.findLast(({ part }) => suits(part))).find(Boolean);
    // The root of a wide tree is far from the corner.
    const { box, part } = action ?? (element.scrollLeft + element.scrollTop === 0 ? parts[0] : undefined) ?? {};
    if (!box || !part) return;
    const scale = this.scale * this.fontScale;
    const scrollTo = ({ x, y, width, height }: Rectangle): void => {
      const [right, bottom] = [x + width + 2 * margin, y + height + PADDING_ABOVE + margin];
      element.scrollLeft = Math.min(x * scale, Math.max(element.scrollLeft, right * scale - element.clientWidth));
      element.scrollTop = Math.min(y * scale, Math.max(element.scrollTop, bottom * scale - element.clientHeight));
    };
    // The box with its tags, and then the cell in case the box is larger than the pane.
    scrollTo({ ...box, y: box.y - margin, height: box.height + margin });
    if (part !== box) scrollTo({ ...part, x: box.x + part.x, y: box.y + part.y });
  }

  private buttons(): SVGElement[] {
    return [...this.picture.querySelectorAll<SVGElement>('[role="button"]')];
  }

  /** The pane is one stop for the Tab key. ↑ and ↓ go through its cells, which leaves ← and → to the timeline. */
  private moveFocus(event: KeyboardEvent): void {
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    // After a click, the keys go on stepping.
    if (move === undefined || wasClicked(event.target)) return;
    event.preventDefault();
    const buttons = this.buttons();
    buttons[Math.max(0, buttons.indexOf(event.target as SVGElement) + move)]?.focus();
  }
}
