import type { Point } from '../grid/point.ts';
import { Signal } from '../timeline/signal.ts';

/** Takes over dragging from the camera. With the keyboard, Enter is a click and Shift with an arrow is a drag. */
export interface DragTool {
  begin(cell: Point): void;
  /** The pointer may have crossed several cells since the last call. */
  move(cell: Point): void;
  end(): void;
  /** A second finger came down, so this was a pinch. */
  cancel(): void;
}

/** What the input needs from the stage. */
export interface Surface {
  /** The nearest cell to a place on the page, and whether the place is on it. */
  locate(event: MouseEvent): { cell: Point; isInside: boolean };
  /** The nearest cell that exists. */
  clamp(cell: Point): Point;
  /** Where the keyboard's cursor first appears. */
  home(): Point;
  reveal(cell: Point): void;
}

/** A pointer that moves less than this many pixels has clicked. */
const CLICK_SLOP = 6;
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Turns the pointer, touch and the keyboard into cells. */
export class CellInput {
  /** The cell under the pointer or the keyboard's cursor has changed. */
  readonly pointed = new Signal<Point | undefined>();
  /** A click, a tap or Enter, while there is no tool. */
  readonly picked = new Signal<Point>();
  tool: DragTool | undefined;
  cell: Point | undefined;
  /** The arrows move the cursor only after the stage was reached by keyboard. After a click they still step. */
  hasCursor = false;
  private press: PointerEvent | undefined;
  private isDragging = false;
  private wasTapped = false;
  private readonly surface: Surface;

  constructor(element: HTMLElement, surface: Surface) {
    this.surface = surface;
    element.addEventListener('pointerdown', (event) => this.onPointerDown(event, element));
    element.addEventListener('pointermove', (event) => this.onPointerMove(event));
    element.addEventListener('pointerup', (event) => this.onPointerUp(event));
    element.addEventListener('pointercancel', () => this.abandon());
    element.addEventListener('pointerleave', () => this.onPointerLeave());
    element.ownerDocument.addEventListener('pointerdown', () => this.forgetTap(), { capture: true });
    element.addEventListener('contextmenu', (event) => this.tool && event.preventDefault());
    element.addEventListener('focus', () => element.matches(':focus-visible') && !this.press && this.showCursor());
    element.addEventListener('blur', () => this.hideCursor());
    element.addEventListener('keydown', (event) => this.onKeyDown(event));
    element.addEventListener('keyup', (event) => event.key === 'Shift' && !this.press && this.endDrag());
  }

  private onPointerDown(event: PointerEvent, element: HTMLElement): void {
    this.hasCursor = false;
    // A finger and a pen are both primary pointers, but the camera still treats the two as a pinch.
    const isSecond = !event.isPrimary || (this.press !== undefined && this.press.pointerType !== event.pointerType);
    if (isSecond) this.abandon();
    if (isSecond || event.button !== 0) return;
    this.press = event;
    const { cell, isInside } = this.surface.locate(event);
    if (this.tool === undefined || !isInside) return;
    (event.target instanceof Element ? event.target : element).setPointerCapture(event.pointerId);
    this.beginDrag(cell);
  }

  private onPointerMove(event: PointerEvent): void {
    const { cell, isInside } = this.surface.locate(event);
    if (this.isDragging && this.press) this.tool?.move(cell);
    if (!this.hasCursor) this.point(isInside ? cell : undefined);
  }

  private onPointerUp(event: PointerEvent): void {
    const { press } = this;
    this.press = undefined;
    if (this.isDragging) this.endDrag();
    else if (press && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < CLICK_SLOP) {
      const { cell, isInside } = this.surface.locate(event);
      this.wasTapped = press.pointerType === 'touch';
      this.point(isInside ? cell : undefined);
      if (isInside) this.picked.emit(cell);
    }
  }

  private onPointerLeave(): void {
    // Only a tool's drag captures the pointer. Any other press may end outside the stage without an event.
    if (!this.isDragging) this.press = undefined;
    // A finger cannot hover, so the cell that it tapped stays pointed at until it touches something else.
    if (!this.hasCursor && !this.wasTapped) this.point(undefined);
  }

  private forgetTap(): void {
    if (this.wasTapped) this.point(undefined);
    this.wasTapped = false;
  }

  private onKeyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!this.hasCursor || event.ctrlKey || event.metaKey || event.altKey) return;
    const from = this.surface.clamp(this.cell ?? this.surface.home());
    if (arrow !== undefined) {
      if (event.shiftKey && this.tool && !this.isDragging) this.beginDrag(from);
      const to = this.surface.clamp({ x: from.x + arrow.x, y: from.y + arrow.y });
      if (this.isDragging) this.tool?.move(to);
      this.surface.reveal(to);
      this.point(to);
    } else if (event.key === 'Enter' && this.tool) {
      this.beginDrag(from);
      this.endDrag();
    } else if (event.key === 'Enter') this.picked.emit(from);
    else if (event.key === 'Escape') this.hideCursor();
    else return;
    event.preventDefault();
  }

  private beginDrag(cell: Point): void {
    this.isDragging = true;
    this.tool?.begin(cell);
  }

  private endDrag(): void {
    if (this.isDragging) this.tool?.end();
    this.isDragging = false;
  }

  private abandon(): void {
    if (this.isDragging) this.tool?.cancel();
    this.isDragging = false;
    this.press = undefined;
  }

  private showCursor(): void {
    this.hasCursor = true;
    const cell = this.surface.home();
    this.surface.reveal(cell);
    this.point(cell);
  }

  private hideCursor(): void {
    if (!this.hasCursor) return;
    this.endDrag();
    this.hasCursor = false;
    this.point(undefined);
  }

  private point(cell: Point | undefined): void {
    if (cell?.x === this.cell?.x && cell?.y === this.cell?.y) return;
    this.cell = cell;
    this.pointed.emit(cell);
  }
}
