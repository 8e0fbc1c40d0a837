import { Container, Sprite, Texture } from 'pixi.js';
import type { Point } from '../grid/point.ts';
import { Signal } from '../timeline/signal.ts';
import { Camera } from './camera.ts';
import { createContext } from './canvas-sprite.ts';
import { CellInput, type DragTool, type Surface } from './cell-input.ts';
import { brackets } from './markers.ts';
import { atLeast, middleOf } from './motion.ts';
import { type Palette, readPalette } from './palette.ts';
import { bestRenderer, canvasRenderer, type Renderer } from './renderer.ts';
import { Rulers } from './rulers.ts';
import type { Scene, View } from './scene.ts';
import { SpritePool } from './sprite-pool.ts';
import { drawBubbles, Water } from './water.ts';

const CURSOR = brackets('ink');
/** How long after its last change the zoom counts as settled. */
const ZOOM_SETTLES_MS = 160;

/** The stage that has each renderer's canvas now. */
const canvasOwners = new WeakMap<Renderer, Stage>();

/** Water, a camera and rulers around one scene, on one canvas that fills its host. It draws only when told to. */
export class Stage implements Surface {
  /** Something has happened that needs a new frame. */
  readonly changed = new Signal();
  readonly input: CellInput;
  camera: Camera;
  /** While it is set, the picture keeps its size whatever becomes of its host, as the frames of a GIF must. */
  isSizeHeld = false;
  private scene: Scene | undefined;
  private palette: Palette = readPalette();
  private readonly root = new Container();
  private readonly water = new Water();
  private readonly dimmer = new Sprite(Texture.WHITE);
  private readonly sprites = new SpritePool();
  private readonly rulers = new Rulers();
  /** The size that the canvas and the water were last made for. */
  private laidOutFor = '';
  private zoom = { scale: 0, changedAt: 0 };

  /**
   * The host takes the focus for the keyboard's cursor, so it should hold nothing else that does. Stages that are on
   * show together cannot take turns with a renderer, so each gets its own.
   */
  static async create(host: HTMLElement, isOneOfSeveral = false): Promise<Stage> {
    return new Stage(host, await (isOneOfSeveral ? canvasRenderer() : bestRenderer()));
  }

  private constructor(
    private readonly host: HTMLElement,
    private renderer: Renderer,
  ) {
    this.dimmer.tint = 0x020812;
    this.root.addChild(this.water, this.rulers);
    this.camera = this.connect(renderer);
    this.input = new CellInput(host, this);
    this.input.pointed.listen(() => this.changed.emit());
    new ResizeObserver(() => this.changed.emit()).observe(host);
    this.watchPixelRatio();
  }

  /** Device pixels a CSS pixel, in the latest frame. */
  get resolution(): number {
    return this.renderer.resolution;
  }

  /** Destroys the scene before it. The camera stays where it is if the world is the same size. */
  show(scene: Scene): void {
    const old = this.scene;
    this.clear();
    this.scene = scene;
    this.camera.viewport.addChildAt(scene.layers, 0);
    if (scene.inset) this.host.after(scene.inset);
    if (old?.width !== scene.width || old.height !== scene.height) this.camera.isFitted = true;
    this.changed.emit();
  }

  /** Destroys the scene, and lets go of its model. */
  clear(): void {
    this.scene?.layers.destroy({ children: true });
    this.scene?.inset?.remove();
    this.scene = undefined;
    this.rulers.invalidate();
  }

  setTool(tool: DragTool | undefined): void {
    this.input.tool = tool;
    this.camera.setPanning(tool === undefined);
  }

  /** Call after the style sheet's colors have changed. */
  restyle(): void {
    this.palette = readPalette();
    this.laidOutFor = '';
    this.changed.emit();
  }

  /** Returns true while a movement is under way. The water drifts on regardless, unless `isStill`. */
  draw(now: number, isStill: boolean): boolean {
    const { scene, camera, sprites, input } = this;
    if (scene === undefined || !this.layOut(scene)) return false;
    if (camera.scale !== this.zoom.scale) {
      this.zoom = { scale: camera.scale, changedAt: camera.isFitted ? Number.NEGATIVE_INFINITY : now };
    }
    let view = this.viewAt(now, isStill);
    let isMoving = this.compose(scene, view);
    // The scene says where its focus is only once it has drawn, so a camera that follows it may need to draw again.
    if (camera.isFollowing && scene.focus && camera.keepInView(scene.focus, 0.35)) {
      view = this.viewAt(now, isStill);
      isMoving = this.compose(scene, view);
    }
    if (input.cell)
      sprites.place(CURSOR, middleOf(input.cell), { size: atLeast(14, view), alpha: input.hasCursor ? 1 : 0.6 });
    sprites.end();
    this.rulers.draw(scene, view);
    this.renderer.render(this.root);
    return isMoving || view.isZooming;
  }

  /** A copy of the latest frame. */
  snapshot(): HTMLCanvasElement {
    // WebGL forgets a frame once it has been shown.
    this.renderer.render(this.root);
    const { canvas } = this.renderer;
    const copy = createContext(canvas.width, canvas.height);
    copy.drawImage(canvas, 0, 0);
    return copy.canvas;
  }

  /** Where in the world a place on the page is, in cells and parts of a cell. */
  pointUnder({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.host.getBoundingClientRect();
    return this.camera.viewport.toWorld(clientX - left, clientY - top);
  }

  locate(event: MouseEvent): { cell: Point; isInside: boolean } {
    const point = this.pointUnder(event);
    const [x, y] = [Math.floor(point.x), Math.floor(point.y)];
    const cell = this.clamp({ x, y });
    return { cell, isInside: cell.x === x && cell.y === y };
  }

  clamp({ x, y }: Point): Point {
    const { width = 1, height = 1 } = this.scene ?? {};
    return { x: Math.max(0, Math.min(width - 1, x)), y: Math.max(0, Math.min(height - 1, y)) };
  }

  home(): Point {
    const { x, y } = this.scene?.focus ?? this.camera.viewport.center;
    return this.clamp({ x: Math.floor(x), y: Math.floor(y) });
  }

  reveal(cell: Point): void {
    this.camera.keepInView(middleOf(cell), 0.1);
  }

  private viewAt(now: number, isStill: boolean): View {
    const { camera, palette, sprites, resolution } = this;
    const isZooming = now - this.zoom.changedAt < ZOOM_SETTLES_MS;
    const { area, scale } = camera;
    return { area, scale, resolution, time: isStill ? 0 : now, isStill, isZooming, palette, camera, sprites };
  }

  private compose(scene: Scene, view: View): boolean {
    const { left, top, right, bottom } = view.area;
    this.sprites.begin(view);
    drawBubbles(view);
    const isMoving = scene.draw(view);
    this.dimmer.alpha = 0.5 * (scene.dimming ?? 0);
    this.dimmer.visible = this.dimmer.alpha > 0;
    this.dimmer.position.set(left, top);
    this.dimmer.setSize(right - left, bottom - top);
    return isMoving;
  }

  /** False while the host is hidden. */
  private layOut(scene: Scene): boolean {
    if (this.isSizeHeld) return true;
    const { clientWidth: width, clientHeight: height } = this.host;
    if (width === 0 || height === 0) return false;
    const resolution = Math.min(2, window.devicePixelRatio);
    const size = `${width} ${height} ${resolution}`;
    const { worldWidth, worldHeight } = this.camera.viewport;
    const hasCanvas = canvasOwners.get(this.renderer) === this;
    if (!hasCanvas) this.takeCanvas();
    if (!hasCanvas || size !== this.laidOutFor) this.renderer.resize(width, height, resolution);
    if (size !== this.laidOutFor) this.water.paint(width, height, resolution, this.palette);
    if (size !== this.laidOutFor || worldWidth !== scene.width || worldHeight !== scene.height) {
      this.camera.resize(width, height, scene.width, scene.height);
    }
    this.laidOutFor = size;
    this.camera.viewport.update(0);
    return true;
  }

  /** The stage that had it is hidden by now, and its camera must not answer to the wheel. */
  private takeCanvas(): void {
    const before = canvasOwners.get(this.renderer);
    if (before) before.camera.viewport.pause = true;
    canvasOwners.set(this.renderer, this);
    this.camera.viewport.pause = false;
    this.host.prepend(this.renderer.canvas);
  }

  /** A window that is moved to another screen keeps its size, so nothing else tells of the change. */
  private watchPixelRatio(): void {
    const onChange = (): void => {
      this.watchPixelRatio();
      this.changed.emit();
    };
    matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`).addEventListener('change', onChange, { once: true });
  }

  /** Makes the camera that listens to the renderer's canvas, once the stage has taken that. */
  private connect(renderer: Renderer): Camera {
    const camera = new Camera(renderer.events, () => this.changed.emit());
    camera.viewport.pause = true;
    if (this.scene) camera.viewport.addChild(this.scene.layers);
    camera.viewport.addChild(this.dimmer, this.sprites.root);
    this.root.addChildAt(camera.viewport, 1);
    renderer.canvas.addEventListener('webglcontextlost', () => this.fallBackToCanvas(), { once: true });
    return camera;
  }

  private async fallBackToCanvas(): Promise<void> {
    const oldCamera = this.camera;
    this.renderer = await canvasRenderer();
    this.camera = this.connect(this.renderer);
    this.camera.takeOverFrom(oldCamera);
    this.setTool(this.input.tool);
    this.restyle();
  }
}
