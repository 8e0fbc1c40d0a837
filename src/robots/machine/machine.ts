import { Stack } from '../../collections/stack.ts';
import { DIRECTION_NAMES, turnLeft, turnRight } from '../../grid/direction.ts';
import { formatPoint } from '../../grid/point.ts';
import { countOf, formatNumber, quote } from '../../text/plain.ts';
import type { Problem } from '../../text/problem.ts';
import type { Simulation } from '../../timeline/simulation.ts';
import { startingRobot } from '../world/edit.ts';
import { DEFAULT_MAX_STEPS, MAX_CALL_DEPTH } from '../world/limits.ts';
import { contains, type World } from '../world/world.ts';
import { type Fault, Shutoff } from './fault.ts';
import { asWritten, Memory, type Variable } from './memory.ts';
import { type Phase, phaseOf } from './phase.ts';
import { Printout } from './printout.ts';
import { type Instruction, type Program, RETURN } from './program.ts';
import { WorldState } from './world-state.ts';

export interface MachineOptions {
  readonly maxSteps?: number;
  /** A sentence for the step limit's message, since the command and the page raise it in different ways. */
  readonly howToRaise?: string;
}

/** A call that has not returned: the definition's name, and the line that called it. */
export interface Frame {
  readonly name: string;
  readonly line: number;
}

/** Runs a program of any of the languages, a statement or a test a tick. It keeps no history. */
export class Machine implements Simulation {
  readonly program: Program;
  readonly scene: WorldState;
  tick = 0;
  /** What ended the run early. The tick that meets it changes nothing else. */
  fault: Fault | null = null;

  /** The instruction about to run, or RETURN when the program is over. */
  protected programCounter: number;
  /** The call instructions that have not returned. */
  protected readonly calls = new Stack<Instruction>();
  /** The iterations that the innermost counted loop has yet to finish, and those of the loops around it. */
  protected iterations = 0;
  protected readonly outerIterations = new Stack<number>();
  protected readonly memory: Memory;
  protected readonly printout = new Printout();
  protected readonly runNotes: Problem[];
  /** The latest tick's instruction, and whether its test held, its loop went on, or its command was obeyed. */
  protected latest: Instruction | null = null;
  protected outcome = true;
  /** A ProBot ignores a command that it cannot run. The other robots stop with an error. */
  private readonly ignoresErrors: boolean;
  private readonly maxSteps: number;
  private readonly howToRaise: string;

  constructor(program: Program, world: World, options: MachineOptions = {}) {
    this.program = program;
    this.ignoresErrors = program.language === 'probot';
    this.scene = new WorldState(world, this.ignoresErrors ? world.robot : startingRobot(world));
    this.programCounter = program.entry;
    this.memory = new Memory(program);
    this.runNotes = [...program.notes];
    this.maxSteps = options.maxSteps ?? DEFAULT_MAX_STEPS;
    this.howToRaise = options.howToRaise ?? 'If the program is not stuck in a loop, raise the step limit.';
  }

  get isOver(): boolean {
    return this.programCounter === RETURN || this.fault !== null;
  }

  get status(): 'running' | 'done' | Fault['kind'] {
    return this.fault?.kind ?? (this.isOver ? 'done' : 'running');
  }

  get phase(): Phase {
    if (this.latest === null) return 'start';
    if (this.fault !== null) return 'error';
    return this.ignoresErrors && !this.outcome ? 'ignored' : phaseOf(this.latest.op);
  }

  /** The line about to run, or null if the run is over. */
  get line(): number | null {
    return this.isOver ? null : this.instructionAt(this.programCounter).line;
  }

  /** The innermost call is on top, and comes first. */
  get callStack(): Pick<Stack<Frame>, 'isEmpty' | 'getSize' | 'peek'> & Iterable<Frame> {
    return this.calls;
  }

  get variables(): Variable[] {
    return this.memory.variables();
  }

  /** As printed: pass a line through `plain` before it reaches a terminal. */
  get output(): readonly string[] {
    return this.printout.lines;
  }

  /** The program's own notes, then those of the run so far. */
  get notes(): readonly Problem[] {
    const { endNote } = this.program;
    const ranOut = endNote !== undefined && this.status === 'done' && this.latest?.op !== 'turnOff';
    return ranOut ? [...this.runNotes, endNote] : this.runNotes;
  }

  step(): boolean {
    if (this.isOver) return false;
    const instruction = this.instructionAt(this.programCounter);
    this.latest = instruction;
    try {
      if (++this.tick > this.maxSteps) this.stopAtStepLimit();
      this.outcome = (!this.ignoresErrors || this.obeys(instruction)) && this.execute(instruction);
    } catch (error) {
      if (!(error instanceof Shutoff)) throw error;
      this.fault = { kind: error.kind, line: instruction.line, message: error.message };
      return true;
    }
    this.advance(instruction);
    return true;
  }

  /** Runs to the end, which the step limit makes sure of. */
  finish(): this {
    while (this.step());
    return this;
  }

  protected instructionAt(index: number): Instruction {
    return this.program.instructions[index] as Instruction;
  }

  /** Returns from the innermost call. */
  protected leaveCall(): void {
    this.programCounter = this.calls.peek().next;
    this.calls.pop();
  }

  protected leaveLoop(): void {
    this.iterations = this.outerIterations.peek();
    this.outerIterations.pop();
  }

  protected enterLoop(iterations: number): void {
    this.outerIterations.push(this.iterations);
    this.iterations = iterations;
  }

  private advance({ op, next, branch }: Instruction): void {
    if (op === 'turnOff') {
      this.programCounter = RETURN;
      return;
    }
    this.programCounter = this.outcome && op !== 'call' ? next : branch;
    // Returning is no statement, so it takes no tick of its own.
    while (this.programCounter === RETURN && !this.calls.isEmpty()) this.leaveCall();
  }

  /** Returns the outcome. */
  private execute(instruction: Instruction): boolean {
    const { scene, memory } = this;
    switch (instruction.op) {
      case 'move':
        scene.move();
        return true;
      case 'turnLeft':
        scene.facing = turnLeft(scene.facing);
        return true;
      case 'endIteration':
        if (--this.iterations > 0) return true;
        this.leaveLoop();
        return false;
      case 'startLoop': {
        const iterations = memory.readNumber(instruction.left, '"repeat"');
        if (iterations > 0) this.enterLoop(iterations);
        return iterations > 0;
      }
      case 'clear':
        return scene.isClear(instruction.direction) !== instruction.isNegated;
      case 'facing':
        return (scene.facing === instruction.direction) !== instruction.isNegated;
      case 'beeperHere':
        return (scene.beepersAt(scene.x, scene.y) === 0) === instruction.isNegated;
      case 'beeperInBag':
        return (scene.bag === 0) === instruction.isNegated;
      case 'compare':
        return memory.compare(instruction);
      case 'call':
        this.enterCall(instruction);
        return true;
      case 'assign':
        memory.slots[instruction.target] = memory.read(instruction.left);
        return true;
      case 'calculate':
        memory.slots[instruction.target] = memory.calculate(instruction);
        return true;
      case 'pick':
        scene.pick();
        return true;
      case 'put':
        scene.put();
        return true;
      case 'print':
        this.printout.add(String(asWritten(memory.read(instruction.left))));
        return true;
      case 'report':
        this.printout.add(`${scene.x},${scene.y},${DIRECTION_NAMES[scene.facing].toUpperCase()}`);
        return true;
      case 'turnRight':
        scene.facing = turnRight(scene.facing);
        return true;
      case 'place':
        return this.place(instruction);
      case 'turnOff':
        return true;
    }
  }

  private enterCall(call: Instruction): void {
    if (this.calls.getSize() === MAX_CALL_DEPTH) {
      const limit = `the limit of ${formatNumber(MAX_CALL_DEPTH)} nested calls`;
      throw new Shutoff('limit', `Calling ${quote(call.name)} goes over ${limit}. Does the recursion ever stop?`);
    }
    this.calls.push(call);
  }

  private place({ left, right, direction, line }: Instruction): boolean {
    const [x, y] = [this.memory.read(left), this.memory.read(right)] as [number, number];
    if (contains(this.scene.world, x, y)) {
      this.scene.place(x, y, direction);
      return true;
    }
    this.scene.isPlaced = false;
    return this.note(line, `${formatPoint({ x, y })} is off the table, so the robot is off it until the next PLACE.`);
  }

  /** Whether a ProBot carries out this command. */
  private obeys({ op, line }: Instruction): boolean {
    if (op === 'place') return true;
    if (!this.scene.isPlaced) return this.note(line, 'Ignored: the robot is not on the table.');
    return op !== 'move' || this.scene.isClear(0) || this.note(line, 'Ignored: the robot would fall off the table.');
  }

  private note(line: number, message: string): false {
    this.runNotes.push({ message, line });
    return false;
  }

  private stopAtStepLimit(): never {
    throw new Shutoff(
      'limit',
      `The program reached the limit of ${countOf(this.maxSteps, 'step')}. ${this.howToRaise}`,
    );
  }
}
