import { shorten } from '../../../text/plain.ts';
import { RunError } from '../../run-error.ts';
import { nameLine, samePlace } from '../../source.ts';
import { NO_RESULT, type Value } from '../../values.ts';
import { NO_SITE, type Site, UNSET_BYTE, type Variable } from '../ir/sites.ts';
import { MEMORY_BYTES } from '../toolchain/compiler.ts';
import { Block } from './blocks.ts';
import { CppFrame } from './call-stack.ts';
import {
  accessError,
  arithmeticError,
  boundsError,
  freeingError,
  indexError,
  libraryError,
  originOf,
  overflowError,
  textError,
} from './checks.ts';
import type { Machine } from './machine.ts';
import { CppSlot, slotOf } from './slots.ts';
import type { StepCounter } from './step-counter.ts';

/** What Linux gives a program for its local variables. */
const MAX_LOCAL_BYTES = 8 * 2 ** 20;
/** An allocation takes as long as many other steps, and longer the larger it is. */
const stepsToAllocate = (bytes: number): number => 20 + bytes / 1024;

/** Answers what `ir/hooks.ts` and runtime.cpp have a program call. Each is imported as `nemo_` and its name. */
export class Hooks {
  /** Whether the latest call from outside ended without its `return`, and else where it returned. */
  hasNoResult = false;
  returnedAt: Site | undefined;
  private readonly sites: readonly Site[];

  constructor(
    private readonly machine: Machine,
    private readonly counter: StepCounter,
  ) {
    this.sites = machine.executable.sites;
  }

  readonly imports = {
    onLine: (): void => {
      const frame = this.machine.frames.at(-1) as CppFrame;
      if (samePlace(frame.announced, frame.place)) return;
      frame.announced = frame.place;
      this.machine.observer?.line?.();
    },
    onTurn: (site: number): void => this.counter.turn(this.sites[site]),
    onPattern: (site: number, pattern: number): void => {
      const { expression, callee = '' } = this.sites[site] ?? {};
      if (site === NO_SITE) this.machine.realPatterns.add(pattern);
      // Passing it to one of the student's own functions only copies it.
      if (this.machine.realPatterns.has(pattern) || this.machine.executable.defined.has(callee)) return;
      if (pattern === 0) {
        const does = `calls ${callee.slice(1)} with ${expression ?? 'a file'}, which is NULL. That is what fopen returns if it cannot open the file`;
        throw this.blame(this.machine.error('null', does), expression);
      }
      throw this.blame(
        this.machine.error(
          'uninitialized',
          `uses ${expression ? `${expression}, which` : 'a variable that'} was never given a value`,
        ),
        expression,
      );
    },
    onOverflow: (site: number, a: bigint, b: bigint): never => {
      throw arithmeticError(this.machine, this.sites[site] as Site, a, b);
    },
    onWrite: (address: number): void => this.announceWrite(address, 1, true),

    enter: (site: number, parameters: number): void => {
      const { machine } = this;
      const { frames } = machine;
      if (frames.length === machine.maxDepth) throw overflowError(machine);
      const frame = new CppFrame(machine, this.sites[site] as Site, machine.siteNumber, parameters);
      const caller = frames.at(-1);
      if (caller) caller.callSite = machine.site;
      frames.push(frame);
      machine.siteNumber = site;
      this.counter.spend(1);
      if (parameters === 0) machine.observer?.enter?.(frame);
    },
    leave: (result: number): void => {
      const { machine } = this;
      const frame = machine.frames.at(-1) as CppFrame;
      machine.observer?.leave?.(frame, () => this.resultAt(frame, result));
      if (machine.frames.length === 1) this.returnedAt = frame.site;
      machine.popFrame();
    },
    noReturn: (): void => {
      const { machine } = this;
      const caller = machine.frames.at(-2)?.site;
      this.hasNoResult = caller === undefined;
      if (!caller?.usesResult) return;
      const related = { place: caller.place, label: 'where its result is used' };
      throw machine.error(
        'uninitialized',
        `ends without returning a value, but ${nameLine(caller.place, machine.site?.place)} uses its result`,
        { related },
      );
    },

    local: (site: number, size: number): number => {
      const { machine } = this;
      const { blocks } = machine.frames.at(-1) as CppFrame;
      const home = this.sites[site] as Site;
      const block = size >>> 0 <= MAX_LOCAL_BYTES ? machine.blocks.allocate(size, 'stack') : undefined;
      if (!block && size >>> 0 <= MAX_LOCAL_BYTES) throw overflowError(machine);
      if (!block)
        throw machine.error(
          'stack-overflow',
          `overflows the call stack: ${home.expression ?? 'a local variable'} is too large for it`,
        );
      // An array whose length is set at run time is made again in each turn of a loop.
      const earlier = blocks.findIndex((one) => one.site === home);
      if (earlier >= 0) machine.blocks.release(blocks.splice(earlier, 1)[0] as Block);
      block.site = home;
      blocks.push(block);
      return block.address;
    },
    declare: (number: number, given: number): void => {
      const { machine } = this;
      const [frame, variable] = [machine.frames.at(-1) as CppFrame, machine.executable.variables[number] as Variable];
      const address = variable.isIndirect ? machine.blocks.word(given) : given;
      const own = machine.blocks.at(address);
      const block = own && frame.blocks.includes(own) ? own : undefined;
      if (block) block.variable = variable;
      frame.declare(variable, address, block);
      if (variable.startsUnset) machine.blocks.fill(UNSET_BYTE, address, address + variable.type.size);
      if (variable.startsUnset) this.announceWrite(address, variable.type.size, false);
      if (variable.isParameter && --frame.parametersLeft === 0) machine.observer?.enter?.(frame);
    },
    scope: (address: number, begins: number): void => {
      const block = this.machine.blocks.at(address) as Block;
      this.machine.blocks.setLifetime(block, begins ? 'live' : 'ended');
      this.machine.announceLifetime(block);
    },

    onAccess: (number: number, base: number, address: number, size: number): void => {
      const { machine } = this;
      const site = this.sites[number] as Site;
      const error = accessError(machine, site, base >>> 0, address >>> 0, size >>> 0);
      if (error) throw this.blame(error, site.through);
      if (site.isWrite) this.announceWrite(address, size, true);
      else if (machine.observer?.read) {
        const slot = this.slotIn(machine.blocks.at(address), address, size);
        if (slot) machine.observer.read(slot);
      }
    },
    index: (site: number, index: number, length: number): void => {
      if (index >>> 0 >= length) throw indexError(this.machine, this.sites[site] as Site, index, length);
    },
    changed: (site: number, address: number): void => {
      const { machine } = this;
      const block = machine.blocks.at(address);
      if (block?.lifetime === 'live' && machine.blocks.isOverrun(block)) {
        const written = Math.max(1, machine.blocks.bytes.indexOf(0, block.end) + 1 - block.end);
        throw boundsError(machine, this.sites[site] as Site, block, block.end, written < 4 ? written : 1);
      }
      this.announceWrite(address, Number.POSITIVE_INFINITY, false);
    },
    wroteText: (site: number, address: number, format: number): void => {
      const { machine } = this;
      const readsCharacters = format !== 0 && /%\d*c/.test(machine.blocks.text(format));
      const error = !readsCharacters && textError(machine, this.sites[site] as Site, address);
      if (error) throw error;
    },

    allocate: (size: number): number => {
      const { machine } = this;
      const block = machine.blocks.allocate(size >>> 0, 'heap');
      if (!block)
        throw machine.error(
          'memory',
          `asks for more than the ${MEMORY_BYTES / 2 ** 20} MB of memory that a program can use here`,
        );
      block.site = machine.studentsSite;
      this.counter.spend(stepsToAllocate(block.size));
      return block.address;
    },
    allocated: (number: number, address: number): void => {
      const [block, site] = [this.machine.blocks.at(address), this.sites[number] as Site];
      // A student's own version of `new` may give a part of a block.
      if (block?.address !== address || /^operator new/.test(site.function.name)) return;
      [block.form, block.type] = [site.form, site.type];
      this.machine.announceLifetime(block);
    },
    freeing: (number: number, address: number): void => {
      const site = this.sites[number] as Site;
      const error =
        address !== 0 &&
        !/^operator delete/.test(site.function.name) &&
        freeingError(this.machine, site, address >>> 0);
      if (error) throw this.blame(error, site.expression);
    },
    free: (address: number): void => {
      const { machine } = this;
      if (address === 0) return;
      const [block, site] = [machine.blocks.at(address), machine.studentsSite];
      const closed = site?.callee === '@fclose' && block?.freedAt?.place;
      if (closed) {
        const related = { place: closed, label: 'where it was first closed' };
        throw machine.error('double-free', `closes a file that ${nameLine(closed, site.place)} already closed`, {
          related,
        });
      }
      const error =
        site && freeingError(machine, { place: site.place, function: site.function, scope: undefined }, address >>> 0);
      if (error) throw error;
      if (block?.address !== address || block.lifetime !== 'live')
        throw machine.error('bad-free', 'frees an address that is not the start of a block');
      block.freedAt = site;
      machine.blocks.release(block);
      machine.announceLifetime(block);
    },
    sizeOf: (address: number): number => this.machine.blocks.at(address)?.size ?? 0,

    /** A `getch()` whose result is not used only waits, as `system("pause")` does. */
    isKeyUsed: (): boolean => this.machine.site?.usesResult ?? true,
    startThread: (): never => {
      throw this.machine.error('abort', 'starts a thread. Threads cannot run here, though the program may be right');
    },

    assertFailed: (condition: number): never => {
      throw this.machine.error(
        'assert',
        `stops at a failed assert(${shorten(this.machine.blocks.text(condition), 80)})`,
      );
    },
    libraryCheckFailed: (message: number): never => {
      throw libraryError(this.machine, this.machine.blocks.text(message));
    },
    misplacedItem: (address: number, isAssigned: number): void => {
      const { blocks } = this.machine;
      const { form, site, region, lifetime } = blocks.at(address) ?? {};
      const related = site && { place: site.place, label: 'where it was allocated' };
      // An item that was copied as bytes still points to where it was constructed.
      if (region === 'heap' && lifetime === 'live' && blocks.at(blocks.word(address + 4))) {
        const does =
          'uses an item that was copied byte by byte, as by memcpy or realloc. That crashes with a string. Copy it with =';
        throw this.machine.error('uninitialized', does, { related });
      }
      if (!isAssigned) return;
      const reason =
        form === 'malloc'
          ? '. Its node came from malloc, which calls no constructor, so this crashes with a string. Use new'
          : '';
      throw this.machine.error('uninitialized', `assigns to an item that was never constructed${reason}`, { related });
    },
    notBuilt: (reason: number | string): never => {
      const { message = 'This class cannot be created without arguments.', place } =
        this.machine.executable.unbuilt.get(reason) ?? {};
      throw new RunError('compile', message, place ? [{ function: '', place }] : this.machine.calls());
    },
  };

  private blame(error: RunError, expression: string | undefined): RunError {
    return new RunError(error.kind, error.message, error.calls, {
      ...error.details,
      ...(error.kind === 'uninitialized' && { related: originOf(this.machine, expression) }),
      badSlot: this.machine.slotNamed(expression),
    });
  }

  private resultAt({ function: { returned } }: CppFrame, address: number): Value | undefined {
    if (returned.kind === 'void') return undefined;
    return address === 0
      ? NO_RESULT
      : new CppSlot(this.machine, new Block(address, returned.size, 'stack'), address, returned, '').read();
  }

  /** A function's result may be both its own local and the caller's variable. */
  private announceWrite(address: number, size: number, isCertain: boolean): void {
    const { machine } = this;
    if (!machine.observer?.write) return;
    for (const block of new Set([machine.blockAt(address), machine.frames.at(-1)?.plainLocalAt(address)])) {
      const slot = this.slotIn(block, address, size);
      if (slot) machine.observer.write(slot, isCertain);
    }
  }

  /** The smallest slot that holds all the bytes or, if their number is not known, the largest that begins with them. */
  private slotIn(block: Block | undefined, address: number, size: number): CppSlot | undefined {
    const isKnown = Number.isFinite(size);
    let slot = block && slotOf(this.machine, block)?.find(address, () => !isKnown);
    while (isKnown && slot?.parent && slot.address + slot.type.size < address + size) slot = slot.parent;
    return slot;
  }
}
