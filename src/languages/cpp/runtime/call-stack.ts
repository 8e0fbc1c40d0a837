import type { Frame } from '../../program.ts';
import type { Place } from '../../source.ts';
import type { Slot } from '../../values.ts';
import type { CppFunction } from '../ir/cpp-types.ts';
import type { Site, Variable } from '../ir/sites.ts';
import { Block } from './blocks.ts';
import { type SlotMemory, slotOf } from './slots.ts';

/** A variable of a call. A plain one lives on the program's own stack, and gets a block only when it is looked at. */
interface Local {
  readonly variable: Variable;
  readonly address: number;
  block: Block | undefined;
}

/** What a frame needs to know of its program. */
export interface FrameMemory extends SlotMemory {
  /** Where the innermost call has got to. */
  readonly site: Site | undefined;
}

export class CppFrame implements Frame {
  readonly function: CppFunction;
  /** Where it is while a call that it made is under way. */
  callSite: Site | undefined;
  /** The line that the observer was last told of. */
  announced: Place | undefined;
  /** The outermost of its loops that has turned lately. */
  loop: Site | undefined;
  /** Of its locals that may be pointed to. */
  readonly blocks: Block[] = [];
  readonly locals: Local[] = [];

  constructor(
    private readonly memory: FrameMemory,
    private readonly start: Site,
    /** The number of the site that the program was at before. */
    readonly returnTo: number,
    /** How many of its parameters are still to be declared. */
    public parametersLeft: number,
  ) {
    this.function = start.function;
  }

  get site(): Site {
    return this.callSite ?? this.memory.site ?? this.start;
  }

  get place(): Place {
    return this.site.place;
  }

  /** A declaration in a loop runs more than once. */
  declare(variable: Variable, address: number, block: Block | undefined): void {
    const index = variable.isParameter ? -1 : this.locals.findIndex((local) => local.variable === variable);
    if (index < 0) this.locals.push({ variable, address, block });
    else if (this.locals[index]?.address !== address) this.locals[index] = { variable, address, block };
  }

  variables(): Slot[] {
    const { scope, place } = this.site;
    const scopes = new Set([scope]);
    for (const one of scopes) scopes.add(one?.parent);
    return this.locals
      .filter(
        ({ variable }) => variable.isParameter || (scopes.has(variable.scope) && variable.place.line <= place.line),
      )
      .flatMap((local) => (local.variable.name ? (slotOf(this.memory, blockOf(local)) ?? []) : []));
  }

  /** The plain local that an address is in. */
  plainLocalAt(address: number): Block | undefined {
    const local = this.locals.find((one) => address >= one.address && address < one.address + one.variable.type.size);
    return local && blockOf(local);
  }
}

function blockOf(local: Local): Block {
  const { variable, address } = local;
  local.block ??= Object.assign(new Block(address, variable.type.size, 'stack'), { variable });
  return local.block;
}
