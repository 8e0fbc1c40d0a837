import { browserStore } from '../documents/web-storage.ts';
import { h } from '../dom.ts';

/** In percent. */
const KEY_STEP = 2;

export interface SplitterOptions {
  readonly name: string;
  /** The style sheet's variable that has the pane's size. The size is stored under this name too. */
  readonly variable: string;
  /** The side of its container that the pane is on. */
  readonly side: 'left' | 'right' | 'bottom';
  /** In percent of the container. */
  readonly range: readonly [least: number, most: number];
  container(): Element | null;
  pane(): Element | null;
}

/** A bar that resizes a pane, by a drag or by the arrow keys. A double click or Enter gives it its usual size. */
export function splitter({
  name,
  variable,
  side,
  range: [least, most],
  container,
  pane,
}: SplitterOptions): HTMLElement {
  const isLevel = side === 'bottom';
  const element = h('div', {
    class: `splitter ${side}`,
    role: 'separator',
    tabindex: 0,
    title: 'Drag to resize',
    'aria-label': name,
    'aria-orientation': isLevel ? 'horizontal' : 'vertical',
    'aria-valuemin': least,
    'aria-valuemax': most,
    'aria-valuenow': least,
  });
  const measure = (): number => {
    const [part, whole] = [pane(), container()].map((box) => (isLevel ? box?.clientHeight : box?.clientWidth) || 1);
    const percent = (100 * (part as number)) / (whole as number);
    element.setAttribute('aria-valuenow', percent.toFixed());
    return percent;
  };
  const apply = (percent: unknown): void => {
    const size = typeof percent === 'number' ? `${Math.max(least, Math.min(most, percent))}%` : null;
    document.documentElement.style.setProperty(variable, size);
  };
  const resize = (percent: number | undefined): void => {
    apply(percent);
    browserStore.write(variable, percent ?? null);
    measure();
  };
  apply(browserStore.read(variable));

  element.addEventListener('focus', measure);
  element.addEventListener('dblclick', () => resize(undefined));
  element.addEventListener('pointerdown', (event) => {
    event.preventDefault();
    element.setPointerCapture(event.pointerId);
  });
  element.addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
    const box = container()?.getBoundingClientRect();
    if (!box || !element.hasPointerCapture(pointerId)) return;
    const size = { left: clientX - box.left, right: box.right - clientX, bottom: box.bottom - clientY }[side];
    resize((100 * size) / (isLevel ? box.height : box.width));
  });
  element.addEventListener('keydown', (event) => {
    const keys = {
      left: ['ArrowLeft', 'ArrowRight'],
      right: ['ArrowRight', 'ArrowLeft'],
      bottom: ['ArrowDown', 'ArrowUp'],
    };
    const change = [-KEY_STEP, KEY_STEP][keys[side].indexOf(event.key)];
    if (change === undefined && event.key !== 'Enter') return;
    event.preventDefault();
    resize(change && measure() + change);
  });
  return element;
}
