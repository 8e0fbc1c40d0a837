import { DIRECTION_NAMES, type Direction, turnLeft, turnRight } from '../../grid/direction.ts';
import { formatPoint } from '../../grid/point.ts';
import { countOf, quote } from '../../text/plain.ts';
import type { Problem } from '../../text/problem.ts';
import type { ReversibleSimulation } from '../../timeline/simulation.ts';
import { cellAt, pointOf, type World } from '../world/world.ts';
import { Machine, type MachineOptions } from './machine.ts';
import { asWritten } from './memory.ts';
import type { Instruction, Program } from './program.ts';
import { Trail } from './trail.ts';
import { UndoLog } from './undo-log.ts';

/** What one tick did. */
export interface RobotEvent {
  readonly line: number;
  /** A few words for a status line. */
  readonly text: string;
  /** The definition that was called, the variable that was set, or the result of a test. */
  readonly called?: string;
  readonly assigned?: string;
  readonly holds?: boolean;
}

const OFF_THE_TABLE = -1;
const DONE_AT = { move: 'Moved to', place: 'Placed at', pick: 'Picked up a beeper at', put: 'Put down a beeper at' };

/**
 * The same machine with a history. Most instructions can be undone by their opposite, so a tick logs only which one ran
 * and its outcome: four bytes. An assignment and a PLACE first log what they overwrite.
 */
export class RecordingMachine extends Machine implements ReversibleSimulation {
  readonly trail = new Trail();
  private readonly log = new UndoLog();
  /** For each call that has returned: its instruction, then the tick that it returned in. */
  private readonly returns = new UndoLog();
  private readonly callIndexes = new Map<Instruction, number>();

  constructor(program: Program, world: World, options: MachineOptions = {}) {
    super(program, world, options);
    if (this.scene.isPlaced) this.trail.push(this.scene, true);
    for (const [index, instruction] of program.instructions.entries()) {
      if (instruction.op === 'call') this.callIndexes.set(instruction, index);
    }
  }

  /** What the latest tick did, or null at tick 0. It is the same whether the tick was reached forward or backward. */
  get event(): RobotEvent | null {
    return this.latest === null ? null : { ...this.describe(this.latest), line: this.latest.line };
  }

  override step(): boolean {
    if (this.isOver) return false;
    const { scene, programCounter } = this;
    const { op, target } = this.instructionAt(programCounter);
    if (op === 'assign' || op === 'calculate') this.log.pushValue(this.memory.slots[target]);
    if (op === 'place') this.log.push(scene.isPlaced ? (cellAt(scene.x, scene.y) << 2) | scene.facing : OFF_THE_TABLE);
    super.step();
    this.log.push((programCounter << 1) | Number(this.outcome));
    if (this.fault === null && this.outcome && (op === 'move' || op === 'place'))
      this.trail.push(scene, op === 'place');
    return true;
  }

  stepBack(): boolean {
    if (this.latest === null) return false;
    const instruction = this.latest;
    this.programCounter = this.log.pop() >> 1;
    while (this.returns.getSize() > 0 && this.returns.peek() === this.tick) {
      this.returns.pop();
      this.calls.push(this.instructionAt(this.returns.pop()));
    }
    this.restoreOverwritten(instruction);
    if (this.fault !== null) this.fault = null;
    else if (this.outcome) this.undo(instruction);
    else if (instruction.op === 'endIteration') this.enterLoop(1);
    else if (this.phase === 'ignored') this.runNotes.pop();
    this.tick--;
    this.latest = this.tick === 0 ? null : this.instructionAt(this.log.peek() >> 1);
    this.outcome = this.tick === 0 || (this.log.peek() & 1) === 1;
    return true;
  }

  protected override leaveCall(): void {
    this.returns.push(this.callIndexes.get(this.calls.peek()) as number);
    this.returns.push(this.tick);
    super.leaveCall();
  }

  private restoreOverwritten({ op, target }: Instruction): void {
    if (op === 'assign' || op === 'calculate') this.memory.slots[target] = this.log.popValue(this.program.texts);
    if (op !== 'place') return;
    const pose = this.log.pop();
    if (pose === OFF_THE_TABLE) this.scene.isPlaced = false;
    else {
      const { x, y } = pointOf(pose >> 2);
      this.scene.place(x, y, (pose & 3) as Direction);
    }
  }

  /** Does the opposite of an instruction whose outcome was true. */
  private undo({ op }: Instruction): void {
    const { scene } = this;
    if (op === 'move' || op === 'place') this.trail.pop();
    if (op === 'move') scene.moveBack();
    else if (op === 'turnLeft') scene.facing = turnRight(scene.facing);
    else if (op === 'turnRight') scene.facing = turnLeft(scene.facing);
    else if (op === 'pick') scene.put();
    else if (op === 'put') scene.pick();
    else if (op === 'print' || op === 'report') this.printout.removeLast();
    else if (op === 'call') this.calls.pop();
    else if (op === 'startLoop') this.leaveLoop();
    else if (op === 'endIteration') this.iterations++;
  }

  private describe({ op, name, target }: Instruction): Omit<RobotEvent, 'line'> {
    const { scene, outcome } = this;
    if (this.fault !== null) return { text: this.fault.message };
    if (this.phase === 'ignored') return { text: (this.runNotes.at(-1) as Problem).message };
    switch (op) {
      case 'move':
      case 'place':
      case 'pick':
      case 'put':
        return { text: `${DONE_AT[op]} ${formatPoint(scene)}` };
      case 'turnLeft':
      case 'turnRight':
        return { text: `Turned ${op === 'turnLeft' ? 'left' : 'right'} to face ${DIRECTION_NAMES[scene.facing]}` };
      case 'print':
      case 'report':
        return { text: `Printed ${quote(this.output.at(-1) as string)}` };
      case 'assign':
      case 'calculate': {
        const [assigned, value] = [this.program.variables.get(target), asWritten(this.memory.read(target))];
        return { text: `Set ${assigned} to ${typeof value === 'string' ? quote(value) : value}`, assigned };
      }
      case 'startLoop':
      case 'endIteration':
        return { text: outcome ? `The loop runs ${countOf(this.iterations, 'more time')}` : 'The loop is finished' };
      case 'call':
        return { text: `Called ${name}`, called: name };
      case 'turnOff':
        return { text: 'Turned off' };
      default:
        return { text: `The test is ${outcome}`, holds: outcome };
    }
  }
}
