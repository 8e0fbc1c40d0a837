// What the hooks in a program refer to by number.
import type { Place } from '../../source.ts';
import { type ClassType, type FunctionInfo, UNKNOWN } from '../../types.ts';

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** A function, or the top level of a file. Running the code tells which class a function outside any `class` serves. */
export interface JsFunction extends Writable<FunctionInfo> {
  /** Its heading. */
  readonly site: Site;
  /** The function or class that it is written in. */
  readonly parent: JsFunction | JsClass | undefined;
  /** The variables of the functions around it, which it may keep alive. */
  readonly outerNames: ReadonlySet<string>;
  readonly isArrow: boolean;
  readonly isAsync: boolean;
}

/** A class, a constructor function, or a function that returns an object with methods. */
export interface JsClass extends Writable<ClassType> {
  methods: JsFunction[];
  /** The function that makes one, unless it is written as a `class`. */
  readonly maker?: JsFunction;
}

/** A statement, or a loop's test. */
export interface Site {
  readonly id: number;
  readonly place: Place;
  /** The function's own variables that are in scope. */
  readonly locals: readonly string[];
  /** The variables of any scope that it sets, and those of other functions that it uses. */
  readonly assigned: Set<string>;
  readonly used: Set<string>;
  readonly accesses: Access[];
}

/** A use of a member, as in `node.next`. */
export interface Access {
  /** The code in front of the dot. */
  readonly object: string;
  /** Undefined if it is computed. */
  readonly name: string | undefined;
  readonly use: 'read' | 'write' | 'call';
}

export class Tables {
  /** The text of each function and class ends with its number here, so a value in memory can be traced to its code. */
  readonly definitions: (JsFunction | JsClass)[] = [];
  readonly sites: Site[] = [];
  readonly accesses: Access[] = [];

  addSite(place: Place, locals: readonly string[]): Site {
    const site = {
      id: this.sites.length,
      place,
      locals,
      assigned: new Set<string>(),
      used: new Set<string>(),
      accesses: [],
    };
    this.sites.push(site);
    return site;
  }
}

export function newClass(name: string, place: Place, maker?: JsFunction): JsClass {
  return {
    kind: 'class',
    name,
    className: name,
    place,
    typeArguments: [UNKNOWN],
    bases: [],
    fields: [],
    methods: [],
    maker,
  };
}

/** The name of the frame of a file's own statements. */
export const TOP_LEVEL = 'top level';

/** The functions that instrumented code calls. Each is known there as `$nemo_` and its name. */
export const HOOKS = [
  'enter',
  'leave',
  'suspend',
  'resume',
  'step',
  'turn',
  'touch',
  'assigned',
  'throw',
  'unwind',
  'catch',
  'globals',
] as const;

/**
 * The variables that it shares with us, since a variable costs far less than a call: the site that is running, the steps
 * that are left, and whether calls and lines are observed.
 */
export const REGISTERS = ['site', 'fuel', 'calls', 'lines'] as const;
