import { layOut, secondSideOf } from '../../diagram/diagram.ts';
import type { SceneOptions } from '../../diagram/scene.ts';
import type { Cell, Diagram } from '../../diagram/shapes.ts';
import type { MemoryReplayer } from '../../languages/memory-replayer.ts';
import type { Recording, SlotId } from '../../languages/recording.ts';
import { Signal } from '../../timeline/signal.ts';
import { button, h, setText } from '../dom.ts';
import { icon } from '../widgets/icons.ts';
import { arrowheads, cells } from './draw.ts';
import { Pane } from './pane.ts';

const ZOOM_STEP = 1.25;
const EXPORTED_WIDTHS = { stack: 260, heap: 640 };
/** How many slots one click on a fold shows. */
const OPENED_AT_ONCE = 60;

/** The picture of a recording's step: the globals and the calls on one side, and the heap on the other. */
export class MemoryView {
  readonly element: HTMLElement;
  /** Fires when a variable, a field or an element is clicked, or chosen with Enter or Space. */
  readonly chosen = new Signal<SlotId>();
  private readonly stack = new Pane('Variables', 10);
  private readonly heap = new Pane('Heap', 28);
  private readonly heapTitle = h('h3', {}, 'Heap');
  private readonly opened = new Set<SlotId>();
  /** In em. */
  private widestFrame = 0;
  private shown: { memory: MemoryReplayer; recording: Recording; tick: number } | undefined;

  /** A change to the options shows with the next step. */
  constructor(public options: Omit<SceneOptions, 'opened'> = {}) {
    const tools = (
      [
        ['plus', 'Zoom in', () => this.heap.zoomBy(ZOOM_STEP)],
        ['minus', 'Zoom out', () => this.heap.zoomBy(1 / ZOOM_STEP)],
        ['fit', 'Reset the view', () => this.reset()],
      ] as const
    ).map(([name, does, run]) => button(icon(name), run, { 'aria-label': does, title: does }));
    const sides = h(
      'div',
      { class: 'memory-sides' },
      h('div', { class: 'memory-stack' }, h('h3', {}, 'Variables'), this.stack.element),
      h(
        'div',
        { class: 'memory-heap' },
        this.heapTitle,
        this.heap.element,
        h('div', { class: 'stage-tools' }, ...tools),
      ),
    );
    this.element = h('section', { class: 'memory', 'aria-label': 'Memory' }, arrowheads(), sides);
    sides.addEventListener('click', (event) => this.choose(cellAt(event)));
    sides.addEventListener('keydown', (event) => {
      if ((event.key !== 'Enter' && event.key !== ' ') || !cellAt(event)) return;
      event.preventDefault();
      this.choose(cellAt(event));
    });
    for (const type of ['pointerover', 'focusin'])
      sides.addEventListener(type, (event) => this.pointOut(cellAt(event)));
    new ResizeObserver(() => this.redraw(false, true)).observe(this.element);
  }

  /** `mayAnimate` is false when the steps come too fast for it. */
  show(memory: MemoryReplayer, mayAnimate: boolean): void {
    const { recording, tick } = memory;
    const isSameRecording = this.shown?.recording === recording;
    if (isSameRecording && this.shown?.tick === tick) return;
    if (!isSameRecording) this.opened.clear();
    this.shown = { memory, recording, tick };
    const side = secondSideOf(recording);
    this.element.classList.toggle('without-heap', side === undefined);
    setText(this.heapTitle, side ?? '');
    this.heap.element.setAttribute('aria-label', side ?? '');
    this.redraw(mayAnimate, true);
  }

  /** The step on show, whole, as for a picture to export. */
  diagrams(): Diagram[] {
    const { shown, opened } = this;
    return shown ? Object.values(layOut(shown.memory, EXPORTED_WIDTHS, { ...this.options, opened })) : [];
  }

  private redraw(mayAnimate: boolean, followsAction: boolean): void {
    const { shown, stack, heap, opened } = this;
    if (!shown || this.element.clientWidth === 0) return;
    const fit = (): ReturnType<typeof layOut> =>
      layOut(shown.memory, { stack: stack.room, heap: heap.room }, { ...this.options, opened });
    let diagrams = fit();
    // The variables take room from the heap when they need it, and keep it, so that the nodes seldom move.
    if (diagrams.stack.width > stack.room && stack.widthFor(diagrams.stack) > this.widestFrame) {
      this.widestFrame = stack.widthFor(diagrams.stack);
      this.element.style.setProperty('--widest-frame', `${this.widestFrame}em`);
      diagrams = fit();
    }
    const isAnimated = mayAnimate && !matchMedia('(prefers-reduced-motion: reduce)').matches;
    stack.show(diagrams.stack, isAnimated, followsAction);
    heap.show(diagrams.heap, isAnimated, followsAction);
  }

  private reset(): void {
    this.opened.clear();
    for (const pane of [this.stack, this.heap]) pane.resetZoom();
    this.redraw(false, true);
  }

  private choose(cell: Cell | undefined): void {
    if (cell?.hides) {
      for (const slot of cell.hides.slice(0, OPENED_AT_ONCE)) this.opened.add(slot);
      this.redraw(true, false);
    } else if (cell?.slot !== undefined) this.chosen.emit(cell.slot);
  }

  /** Lights up the object that a pointer leads to. */
  private pointOut(cell: Cell | undefined): void {
    for (const box of this.element.querySelectorAll('.box'))
      box.classList.toggle('target', box.getAttribute('data-slot') === String(cell?.target));
  }
}

function cellAt({ target }: Event): Cell | undefined {
  const element = target instanceof Element && target.closest('.cell');
  return element ? cells.get(element) : undefined;
}
