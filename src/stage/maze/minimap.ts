import type { Point } from '../../grid/point.ts';
import type { Camera } from '../camera.ts';
import { createContext } from '../canvas-sprite.ts';
import { overlap, type View } from '../scene.ts';
import type { Marks } from './marks.ts';
import { PixelMap } from './pixel-map.ts';
import type { PathColor } from './trail.ts';

/** The longer side, in CSS pixels. */
const SIZE = 140;
/** It appears once less than this share of the maze is in view. */
const SHOWN_BELOW = 0.7;

/** The whole maze in a corner, with the part in view outlined. Pressing on it moves the camera there. */
export class Minimap {
  readonly element = document.createElement('div');
  private readonly context = createContext(1, 1);
  private readonly outline = document.createElement('i');
  private readonly pin = document.createElement('b');
  private pixelMap: PixelMap | undefined;
  private camera: Camera | undefined;

  constructor(private readonly marks: Marks) {
    const { element } = this;
    const longer = Math.max(marks.width, marks.height);
    element.className = 'minimap';
    element.hidden = true;
    element.style.width = `${Math.max(16, (SIZE * marks.width) / longer)}px`;
    element.style.height = `${Math.max(16, (SIZE * marks.height) / longer)}px`;
    element.append(this.context.canvas, this.outline, this.pin);
    element.addEventListener('pointerdown', (event) => {
      element.setPointerCapture(event.pointerId);
      this.steer(event);
    });
    element.addEventListener('pointermove', (event) => element.hasPointerCapture(event.pointerId) && this.steer(event));
  }

  invalidate(): void {
    this.pixelMap = undefined;
  }

  draw(view: View, path: PathColor, pin: Point | undefined): void {
    const { width, height } = this.marks;
    const world = { left: 0, top: 0, right: width, bottom: height };
    const { left, top, right, bottom } = overlap(view.area, world);
    this.camera = view.camera;
    this.element.hidden = (right - left) * (bottom - top) > SHOWN_BELOW * width * height;
    if (this.element.hidden) {
      this.invalidate();
      return;
    }

    if (this.pixelMap?.palette === view.palette) this.pixelMap.paintChanges(this.context);
    else {
      this.pixelMap = new PixelMap(this.marks, world, Math.ceil(Math.max(width, height) / SIZE), view.palette, path);
      const { image } = this.pixelMap;
      Object.assign(this.context.canvas, { width: image.width, height: image.height });
      this.pixelMap.paintAll(this.context);
    }
    const across = (x: number): string => `${(100 * x) / width}%`;
    const down = (y: number): string => `${(100 * y) / height}%`;
    Object.assign(this.outline.style, {
      left: across(left),
      top: down(top),
      width: across(right - left),
      height: down(bottom - top),
    });
    this.pin.hidden = pin === undefined;
    if (pin) Object.assign(this.pin.style, { left: across(pin.x), top: down(pin.y) });
  }

  private steer({ clientX, clientY }: PointerEvent): void {
    const box = this.element.getBoundingClientRect();
    this.camera?.setFollowing(false);
    this.camera?.lookAt({
      x: ((clientX - box.left) / box.width) * this.marks.width,
      y: ((clientY - box.top) / box.height) * this.marks.height,
    });
  }
}
