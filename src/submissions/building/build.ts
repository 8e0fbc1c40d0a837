import type { SourceFile } from '../contract/submission.ts';
import { compilableText, WINDOWS_HEADER } from '../roles/includes.ts';
import type { Compiler } from './compiler.ts';
import EPILOGUE from './cpp/epilogue.h?raw';
import RUNTIME from './cpp/runtime.cpp?raw';
import WINDOWS from './cpp/windows.h?raw';
import { type CompileError, firstError, placesIn } from './diagnostics.ts';
import { instrument } from './instrument.ts';
import { type Layouts, type Member, readLayouts } from './layouts.ts';
import type { Site } from './sites.ts';
import { SOUND_FILE } from './sound.ts';
import type { Target, Unit } from './units.ts';

/** A submission that is ready to run. */
export interface Executable {
  readonly module: WebAssembly.Module;
  readonly sites: readonly Site[];
  readonly layouts: Layouts;
  /** The student's files, for showing their lines. */
  readonly files: readonly SourceFile[];
}

export interface Build {
  /** Has every target that is not in `errors`. Undefined if that leaves none. */
  readonly executable: Executable | undefined;
  readonly errors: ReadonlyMap<Target, CompileError>;
  /** The error in each file that was left out because no target is known to need it. */
  readonly leftOut: ReadonlyMap<string, CompileError>;
}

const RUNTIME_UNIT: Unit = { name: 'nemo-runtime.cpp', text: RUNTIME };
const ALL = 'nemo-all.cpp';

/**
 * Compiles all the units as one, which is several times faster than one by one. A unit that spoils that is compiled
 * alone, as its own compiler would: either it only clashed with another, or its error is real and costs its target.
 */
export async function build(compiler: Compiler, files: readonly SourceFile[], units: readonly Unit[]): Promise<Build> {
  const sources: Record<string, string> = { [WINDOWS_HEADER]: WINDOWS };
  for (const file of files) sources[file.name] = compilableText(file, files);
  for (const { name, text } of [...units, RUNTIME_UNIT]) if (text !== undefined) sources[name] = text;
  const isStudents = (file: string): boolean => files.some(({ name }) => name === file);

  const sites: Site[] = [];
  const layouts = new Map<string, Member[]>();
  /** Gives an object file, or what the compiler said. */
  const compile = async (group: readonly Unit[]): Promise<Uint8Array | string> => {
    const includes = group.map(({ name }) => `#include "${name}"\n`).join('');
    const translated = await compiler.translate(ALL, { ...sources, [ALL]: includes + EPILOGUE });
    if (!translated.ok) return translated.stderr;
    const text = new TextDecoder().decode(translated.stdout);
    if (!text.includes('@nemo_reached_the_end')) {
      return (await compiler.translate(ALL, { ...sources, [ALL]: EPILOGUE + includes }, true)).stderr;
    }
    const irStart = text.indexOf('; ModuleID');
    for (const [name, members] of readLayouts(text.slice(0, irStart))) layouts.set(name, members);
    const ir = instrument(text.slice(irStart), (file) => file === SOUND_FILE || isStudents(file), sites);
    const { ok, stdout, stderr } = await compiler.assemble(ir);
    return ok ? stdout : stderr;
  };

  const errors = new Map<Target, CompileError>();
  const leftOut = new Map<string, CompileError>();
  const isAlive = ({ target }: Unit): boolean => target === undefined || !errors.has(target);
  const apart = new Map<Unit, Uint8Array>();
  let together = units;
  while ([...together, ...apart.keys()].some((unit) => unit.target && isAlive(unit))) {
    const object = await compile([...together, RUNTIME_UNIT]);
    if (typeof object === 'string') {
      const suspect = suspectOf(object, together);
      const alone = await compile([suspect]);
      if (typeof alone !== 'string') apart.set(suspect, alone);
      else if (suspect.target) errors.set(suspect.target, firstError(alone, files));
      else leftOut.set(suspect.name, firstError(alone, files));
      // Files without a target are there for the search.
      together = together.filter((unit) => unit !== suspect && !errors.has(unit.target ?? 'search'));
      continue;
    }
    const linked = await compiler.link(
      inOrderOfTrust(
        object,
        [...apart].filter(([unit]) => isAlive(unit)),
      ),
    );
    if (linked.ok) {
      const module = await WebAssembly.compile(linked.stdout as Uint8Array<ArrayBuffer>);
      return { executable: { module, sites, layouts, files }, errors, leftOut };
    }
    // Only a variable or a virtual method can be missing at this point, and the search is the likeliest to have them.
    const target = units.find((unit) => unit.target && isAlive(unit))?.target as Target;
    errors.set(target, firstError(linked.stderr, files));
    together = together.filter((unit) => !errors.has(unit.target ?? 'search'));
  }
  return { executable: undefined, errors, leftOut };
}

/** Of two definitions the linker takes the first, which must not be that of a stray file. */
function inOrderOfTrust(together: Uint8Array, apart: readonly (readonly [Unit, Uint8Array])[]): Uint8Array[] {
  const objectsOf = (isNeeded: boolean): Uint8Array[] =>
    apart.filter(([{ target }]) => Boolean(target) === isNeeded).map(([, object]) => object);
  return [...objectsOf(true), together, ...objectsOf(false)];
}

/** The unit that an error came from, or any if the error does not say. */
function suspectOf(stderr: string, units: readonly Unit[]): Unit {
  const unitsIn = (text: string): Unit[] =>
    placesIn(text).flatMap(({ file }) => units.find(({ name }) => name === file) ?? []);
  const lines = stderr.split('\n');
  const [place] = placesIn(lines.find((line) => line.includes('error: ')) ?? '');
  // A template's error is first seen through whoever included its header, which need not use that method at all.
  const tester = units.find(({ header }) => header !== undefined && header === place?.file);
  const user = unitsIn(lines.filter((line) => line.endsWith('requested here')).join('\n')).at(-1);
  const suspect = user ?? tester ?? unitsIn(stderr)[0] ?? units[0];
  if (suspect === undefined) throw new Error(`The tests' own C++ does not compile: ${stderr}`);
  return suspect;
}
