import type { EventSystem } from 'pixi.js';
import { Viewport } from 'pixi-viewport';
import type { Point } from '../grid/point.ts';
import { Pan } from './pan.ts';
import type { Area } from './scene.ts';

/** In CSS pixels a cell. */
const CLOSEST = 160;
const CLOSEST_FIT = 96;
const FOLLOWING = 32;
/** Room for the rulers on the left and top. */
const PADDING = { left: 34, top: 30, right: 16 };

/** Which part of the world is on screen. The wheel and a pinch zoom it, and dragging pans it. */
export class Camera {
  readonly viewport: Viewport;
  /** Whether it keeps the whole world in view, as it does until the user moves it. */
  isFitted = true;
  isFollowing = false;
  private bottomMargin = 0;
  private readonly onMove: () => void;

  constructor(events: EventSystem, onMove: () => void) {
    this.onMove = onMove;
    this.viewport = new Viewport({ events, noTicker: true, passiveWheel: false, worldWidth: 1, worldHeight: 1 });
    this.viewport.interactiveChildren = false;
    this.viewport.pinch().wheel();
    this.setPanning(true);
    this.viewport.on('moved', ({ type }) => {
      if (type === 'drag') this.isFollowing = false;
      this.afterMove();
    });
  }

  get scale(): number {
    return this.viewport.scale.x;
  }

  get area(): Area {
    const { left, top, right, bottom } = this.viewport;
    return { left, top, right, bottom };
  }

  /** While a tool has the main button, the other buttons and two fingers still pan. */
  setPanning(withMainButton: boolean): void {
    const mouseButtons = withMainButton ? 'all' : 'middle-right';
    const pan = new Pan(this.viewport, { mouseButtons, disableOneFingerDrag: !withMainButton, wheel: false });
    this.viewport.plugins.add('drag', pan);
  }

  resize(screenWidth: number, screenHeight: number, worldWidth: number, worldHeight: number): void {
    this.viewport.resize(screenWidth, screenHeight, worldWidth, worldHeight);
    this.viewport.clampZoom({ minScale: this.fittedScale / 2, maxScale: CLOSEST });
    if (this.isFitted) this.fit();
  }

  /** Sets how many pixels `fit` leaves below the world. */
  leaveBelow(bottomMargin: number): void {
    if (bottomMargin === this.bottomMargin) return;
    this.bottomMargin = bottomMargin;
    const { screenWidth, screenHeight, worldWidth, worldHeight } = this.viewport;
    this.resize(screenWidth, screenHeight, worldWidth, worldHeight);
  }

  /** Looks where the other camera did, and destroys it. */
  takeOverFrom({ viewport, isFitted, isFollowing, bottomMargin }: Camera): void {
    this.bottomMargin = bottomMargin;
    this.viewport.position.copyFrom(viewport.position);
    this.viewport.scale.copyFrom(viewport.scale);
    this.isFitted = isFitted;
    this.isFollowing = isFollowing;
    viewport.destroy();
  }

  fit(): void {
    const { viewport, fittedScale: scale } = this;
    viewport.scale.set(scale);
    viewport.x = Math.round((viewport.screenWidth + PADDING.left - PADDING.right - viewport.worldWidth * scale) / 2);
    viewport.y = Math.round(
      (viewport.screenHeight + PADDING.top - this.bottomMargin - viewport.worldHeight * scale) / 2,
    );
    this.isFitted = true;
    this.isFollowing = false;
    this.onMove();
  }

  zoomBy(factor: number): void {
    this.viewport.setZoom(this.scale * factor, true);
    this.afterMove();
  }

  lookAt({ x, y }: Point): void {
    this.viewport.moveCenter(x, y);
    this.afterMove();
  }

  /** Shows what another camera, on a stage of the same size, shows. Does nothing if it does already. */
  match({ viewport: { x, y }, scale, isFitted }: Camera): void {
    const { viewport } = this;
    if (isFitted) {
      if (!this.isFitted) this.fit();
    } else if (this.isFitted || viewport.x !== x || viewport.y !== y || this.scale !== scale) {
      viewport.scale.set(scale);
      viewport.position.set(x, y);
      this.isFitted = false;
      this.onMove();
    }
  }

  /** Following also zooms in, if what it follows would be too small to see. */
  setFollowing(isFollowing: boolean): void {
    this.isFollowing = isFollowing;
    if (isFollowing && this.scale < FOLLOWING) this.zoomBy(FOLLOWING / this.scale);
    this.onMove();
  }

  /** Pans as little as will bring the point into the middle part of the screen. Returns whether it had to. */
  keepInView({ x, y }: Point, edgeShare: number): boolean {
    if (this.isFitted) return false;
    const { viewport } = this;
    const excess = (value: number, low: number, high: number): number => {
      const edge = (high - low) * edgeShare;
      return Math.round((value - Math.max(low + edge, Math.min(high - edge, value))) * this.scale);
    };
    const [across, down] = [excess(x, viewport.left, viewport.right), excess(y, viewport.top, viewport.bottom)];
    viewport.x -= across;
    viewport.y -= down;
    return across !== 0 || down !== 0;
  }

  private get fittedScale(): number {
    const { screenWidth, screenHeight, worldWidth, worldHeight } = this.viewport;
    const across = Math.max(20, screenWidth - PADDING.left - PADDING.right) / worldWidth;
    const down = Math.max(20, screenHeight - PADDING.top - this.bottomMargin) / worldHeight;
    const scale = Math.min(across, down, CLOSEST_FIT);
    // Whole pixels keep every cell the same size.
    return scale > 12 ? Math.floor(scale) : scale;
  }

  /** The middle of the screen stays over the world, so that it cannot be lost. */
  private afterMove(): void {
    const { center, worldWidth, worldHeight } = this.viewport;
    const within = (value: number, limit: number): number => Math.max(0, Math.min(limit, value));
    this.viewport.moveCenter(within(center.x, worldWidth), within(center.y, worldHeight));
    this.isFitted = false;
    this.onMove();
  }
}
