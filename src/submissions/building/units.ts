import type { StructureName } from '../contract/roles.ts';
import type { SourceFile } from '../contract/submission.ts';
import type { Cast, RoleMethod } from '../roles/cast.ts';
import type { MethodDeclaration } from '../roles/declarations.ts';
import { withoutComments } from '../roles/declarations.ts';
import { declares, type Edition, type SearchRoles, type StructureRoles, stemOf } from '../roles/edition.ts';
import { withIncluded } from '../roles/includes.ts';
import SEARCH from './cpp/search.cpp?raw';

export const MAZE_FILE = 'maze.txt';

/** What builds or fails as one. */
export type Target = StructureName | 'search';

/** A file that could be compiled on its own. */
export interface Unit {
  readonly name: string;
  /** What is lost if it does not compile. Nothing depends for certain on a unit without one. */
  readonly target?: Target;
  /** The header of the structure that it lets the tests call. */
  readonly header?: string;
  /** Only ours have their text here. */
  readonly text?: string;
}

const isImplementation = (name: string): boolean => /\.(cpp|cc|cxx|c\+\+)$/i.test(name);
const hasMain = (text: string): boolean => /\b(int|void)\s+(_t|w)?main\s*\(/.test(withoutComments(text));

export function definesMethodOf(className: string, { text }: SourceFile): boolean {
  return new RegExp(`\\b${className}\\s*(<[^>]*>)?\\s*::`).test(withoutComments(text));
}

export function playerFileOf(files: readonly SourceFile[]): SourceFile | undefined {
  return files.find(({ name }) => stemOf(name) === 'player' && isImplementation(name));
}

/** What to compile. The player comes first, so that it cannot lean on what another file includes. */
export function unitsOf(files: readonly SourceFile[], { structures, search }: Edition): Unit[] {
  const bindings = structures.map((roles) => structureUnit(roles, files));
  const player = playerFileOf(files);
  // A player that cannot be recognised is still compiled, for the error that is the likeliest reason.
  if (search === undefined) return player ? [{ name: player.name, target: 'search' }, ...bindings] : bindings;

  const homes = [search.player, search.world.declaration, search.actor.declaration].map(({ place }) =>
    stemOf(place.file),
  );
  const implementations = files.filter(({ name }) => isImplementation(name));
  const core = [...new Set(['player', ...homes])].flatMap((home) =>
    implementations.filter(({ name }) => stemOf(name) === home),
  );
  const skipped = ['main', 'game', ...structures.map(({ file }) => stemOf(file))];
  const others = implementations.filter((file) => !core.includes(file) && !skipped.includes(stemOf(file.name)));
  const headers = new Set(withIncluded(core, files).map(({ name }) => stemOf(name)));
  const withHeader = others.filter(({ name }) => headers.has(stemOf(name)));
  // A file that goes with no header may hold a student's helpers, or be a stray copy of another file.
  const defined = new Set([...core, ...withHeader].flatMap(methodsDefinedIn));
  const loose = others.filter(
    (file) =>
      !withHeader.includes(file) && !hasMain(file.text) && !methodsDefinedIn(file).some((name) => defined.has(name)),
  );
  return [
    ...core.map(({ name }): Unit => ({ name, target: 'search' })),
    ...[...withHeader, ...loose].map(({ name }) => ({ name })),
    searchUnit(search),
    ...bindings,
  ];
}

/** As in `Shark::update`. A definition, unlike a call, begins at the margin. */
function methodsDefinedIn({ text }: SourceFile): string[] {
  return [...withoutComments(text).matchAll(/^(?:\w[^\n(;=]*?[\s*&])?(\w+::~?\w+)\s*\(/gm)].map(
    ([, name = '']) => name,
  );
}

const include = (file: string): string => `#include "${file}"`;

/** With a role missing it only includes the header, since an error there is the likeliest reason. */
function structureUnit(roles: StructureRoles, files: readonly SourceFile[]): Unit {
  const { structure, file, cast } = roles;
  const bodies = files.filter(({ name }) => isImplementation(name) && stemOf(name) === stemOf(file));
  const lines = [file, ...bodies.filter(({ text }) => !hasMain(text)).map(({ name }) => name)].map(include);
  if (cast && cast.missing.length === 0) {
    const className = cast.declaration.fullName;
    lines.push(`NEMO_LIFE(${structure}, ${className})`);
    if (roles.declaresCopy) lines.push(`NEMO_COPY(${structure}, ${className})`);
    if (roles.declaresAssignment) lines.push(`NEMO_ASSIGN(${structure}, ${className})`);
    for (const [role, method] of Object.entries(cast.methods)) {
      lines.push(`NEMO_CALL(${structure}, ${role}, ${className}, ${callOf(method)})`);
    }
  }
  return { name: `nemo-${structure}.cpp`, target: structure, header: file, text: lines.join('\n') };
}

function callOf({ name, takes }: RoleMethod): string {
  return `${name}(${takes.map((kind) => (kind === 'item' ? 'item' : 'index')).join(', ')})`;
}

function isFoundExit({ name, isPublic, parameters, result }: MethodDeclaration): boolean {
  return name === 'foundExit' && isPublic && parameters.length === 0 && result === 'bool';
}

function searchUnit({ player, actor, world, worldParameters }: SearchRoles): Unit {
  const argumentFor = (type: string): string => {
    if (/string|char/.test(type)) return `"${MAZE_FILE}"`;
    return type === 'bool' ? 'smooth' : '0';
  };
  const macros = {
    NEMO_WORLD: world.declaration.fullName,
    NEMO_WORLD_ARGUMENTS: worldParameters.map(argumentFor).join(', '),
    NEMO_SET_SMOOTH: world.methods.setSmooth?.name,
    NEMO_INTERACT: declares(world.declaration, 'interact') ? '' : undefined,
    NEMO_STUCK: declares(player, 'stuck') ? '' : undefined,
    NEMO_FOUND_EXIT: player.methods.some(isFoundExit) ? '' : undefined,
    NEMO_POSITION: actor.methods.position?.name,
    NEMO_STATE: actor.methods.state?.name,
  };
  const isWhole = [actor, world].every(({ missing }: Cast) => missing.length === 0);
  const lines = [world.declaration.place.file, player.place.file].map(include);
  return {
    name: 'nemo-search.cpp',
    target: 'search',
    text: [...lines, isWhole ? withMacros(macros, SEARCH) : ''].join('\n'),
  };
}

/** The code, with these macros defined for it alone. */
export function withMacros(macros: Readonly<Record<string, string | number | undefined>>, code: string): string {
  const defined = Object.entries(macros).filter(([, value]) => value !== undefined);
  const [before, after] = [
    defined.map((macro) => `#define ${macro.join(' ')}`),
    defined.map(([name]) => `#undef ${name}`),
  ];
  return [...before, code, ...after].join('\n');
}
