import { Stack } from '../../collections/stack.ts';
import { type Direction, EAST, NORTH, SOUTH, turnLeft, WEST } from '../../grid/direction.ts';
import type { Point } from '../../grid/point.ts';
import { startingRobot } from '../../robots/world/edit.ts';
import { contains, type Shape, STEP_X, STEP_Y } from '../../robots/world/world.ts';
import { worldExtension } from '../../robots/worlds/index.ts';
import type { Edge } from '../../stage/robots/robot-scene.ts';
import type { Stage } from '../../stage/stage.ts';
import { button, h, handOnFocus, setText } from '../dom.ts';
import type { Page } from '../frame/page.ts';
import { type Draft, setupOf } from './drafts/draft.ts';
import type { WorldEdit } from './jobs/robot-job.ts';
import type { RobotJobs } from './jobs/robot-jobs.ts';
import { describeCorner } from './report.ts';
import type { RobotSession } from './session.ts';
import type { WorldView } from './world-view.ts';

const TOOLS = {
  Wall: 'Click a cell’s side to add or remove a wall.',
  'Add beeper': 'Click a cell to add a beeper.',
  'Take beeper': 'Click a pile to remove a beeper.',
  Robot: 'Click to move the robot, again to turn it.',
} as const;
type Tool = keyof typeof TOOLS;

/** The tools under the stage, and every change to a draft's worlds. Each can be undone. */
export class WorldEditor {
  readonly element: HTMLElement;
  private readonly buttons = (Object.keys(TOOLS) as Tool[]).map((tool) => button(tool, () => this.select(tool)));
  private readonly undoButton = button('Undo', () => this.undo(), { 'aria-label': 'Undo world edit' });
  private readonly hint = h('span', { class: 'hint' });
  private tool: Tool | undefined;
  /** The side of its cell that the pointer is nearest to. */
  private side: Direction = NORTH;
  /** A large world is edited in a worker, and each click must start from the world that the one before it made. */
  private lastUse = Promise.resolve();
  /** The draft before each edit. */
  private history = new Stack<Draft>();

  constructor(
    private readonly page: Page,
    private readonly session: RobotSession,
    private readonly jobs: RobotJobs,
    private readonly stage: Stage,
    private readonly view: WorldView,
  ) {
    const attributes = { class: 'robot-tools', role: 'group', 'aria-label': 'Edit the world' };
    this.element = h('div', attributes, ...this.buttons, this.undoButton, this.hint);
    stage.input.picked.listen((cell) => {
      const [at, side] = [view.cornerAt(cell), this.side];
      this.lastUse = this.lastUse.then(() => this.use(at, side));
    });
    session.opened.listen(() => {
      this.history = new Stack();
    });
  }

  /** Follows the pointer within a cell, which the stage's input does not. */
  watchPointer(stageElement: HTMLElement): void {
    const track = (event: PointerEvent): void => {
      const side = nearestSide(this.stage.pointUnder(event));
      if (side !== this.side && this.tool === 'Wall') this.stage.changed.emit();
      this.side = side;
    };
    stageElement.addEventListener('pointermove', track);
    stageElement.addEventListener('pointerdown', track);
  }

  pointedEdge(): Edge | undefined {
    const { cell, hasCursor } = this.stage.input;
    return cell && this.tool === 'Wall' && !hasCursor ? { ...this.view.cornerAt(cell), side: this.side } : undefined;
  }

  refresh(): void {
    const { hasWorlds, isRobotSimWorld } = this.session;
    const isOffered = (tool: string | null): boolean => hasWorlds && !(isRobotSimWorld && tool?.endsWith('beeper'));
    if (this.tool && !isOffered(this.tool)) this.tool = undefined;
    this.element.hidden = !hasWorlds;
    for (const each of this.buttons) {
      each.hidden = !isOffered(each.textContent);
      each.setAttribute('aria-pressed', String(each.textContent === this.tool));
    }
    if (this.history.isEmpty()) handOnFocus(this.undoButton, this.buttons.at(-1) as HTMLElement);
    this.undoButton.disabled = this.history.isEmpty();
    setText(this.hint, this.tool ? TOOLS[this.tool] : 'Pick a tool to edit the world.');
  }

  /** Changes the world, or makes the goal from a changed copy of it. */
  async apply(edit: WorldEdit, part: 'world' | 'goal' = 'world'): Promise<void> {
    const { session } = this;
    const { world } = session;
    try {
      const file = await this.jobs.edit(world, edit, worldExtension(setupOf(session.draft).world?.text ?? ''));
      if (file && world === session.world) this.undoably(() => session.changeSetup({ [part]: file }));
    } catch (error) {
      this.page.messages.failure(`The ${part} was not changed`, error);
    }
  }

  /** Makes a change that Undo can take back, and clears the messages about the old worlds. */
  undoably(change: () => void): void {
    this.page.messages.clear();
    this.history.push(this.session.draft);
    change();
  }

  undo(): void {
    if (this.history.isEmpty()) return;
    const { setups, chosen } = this.history.peek();
    this.history.pop();
    this.page.messages.clear();
    this.session.setSetups(setups, chosen);
  }

  private select(tool: Tool): void {
    this.tool = tool === this.tool ? undefined : tool;
    // Edits are made to the world as it starts, so that is what should be on screen.
    if (this.tool) this.session.timeline.seek(0);
    this.page.refresh();
  }

  private async use(at: Point, side: Direction): Promise<void> {
    const edit = this.editAt(at, side);
    if (edit === undefined) return;
    await this.apply(edit);
    this.page.announce(describeCorner(this.session.run, at));
  }

  private editAt(at: Point, side: Direction): WorldEdit | undefined {
    const { world } = this.session;
    const count = world.beepersAt(at.x, at.y);
    const robot = startingRobot(world);
    switch (this.tool) {
      case 'Wall': {
        const sides = this.stage.input.hasCursor ? this.nextWalls(at) : [side];
        const walls = sides.filter((side) => !isBorder(world, at, side));
        return walls.length > 0 ? { at, walls } : undefined;
      }
      case 'Add beeper':
        return { at, count: count + 1 };
      case 'Take beeper':
        return count === 0 ? undefined : { at, count: count === Infinity ? 0 : count - 1 };
      case 'Robot':
        return { robot: robot.x === at.x && robot.y === at.y ? { facing: turnLeft(robot.facing) } : at };
      default:
        return undefined;
    }
  }

  /** The keyboard cannot point at a side of a cell, so Enter cycles through north, east, both and neither. */
  private nextWalls({ x, y }: Point): Direction[] {
    return this.session.world.hasWall(x, y, NORTH) ? [NORTH, EAST] : [NORTH];
  }
}

/** The point is on the stage, where y grows southward. */
function nearestSide({ x, y }: Point): Direction {
  const [across, down] = [x - Math.floor(x) - 0.5, y - Math.floor(y) - 0.5];
  if (Math.abs(across) > Math.abs(down)) return across > 0 ? EAST : WEST;
  return down > 0 ? SOUTH : NORTH;
}

function isBorder(world: Shape, { x, y }: Point, side: Direction): boolean {
  return !contains(world, x + STEP_X[side], y + STEP_Y[side]);
}
