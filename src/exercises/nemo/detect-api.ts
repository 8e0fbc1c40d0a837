import { stemOf } from '../../files/student-files.ts';
import type { Process, Program } from '../../languages/program.ts';
import { RunError } from '../../languages/run-error.ts';
import type { SourceFile } from '../../languages/source.ts';
import { type ClassType, type FunctionInfo, methodsOf, type Type } from '../../languages/types.ts';
import { type Slot, targetOf } from '../../languages/values.ts';
import type { State } from '../../replay/state.ts';
import { anyOf, bindMethods, diagnoseMissing, type Names, type RoleDescription } from '../bindings.ts';
import type { Diagnosis, Reading } from '../report.ts';
import type { StateNames } from '../search/program/events.ts';
import { type Game, MAZE_FILE, type SearchApi } from '../search/program/search-api.ts';
import { withOtherMethods } from '../structure/any/find-structures.ts';
import { STRUCTURES, type StructureName } from '../structure/contract.ts';
import { isText } from '../structure/items.ts';
import { NEMO_ROLES, ROLES } from '../structure/roles.ts';
import type { TestedClass } from '../structure/tested-class.ts';
import { bindStructure } from './bind-structure.ts';

const PLACE = anyOf('position pos room curr current location loc point cell where move');
const STATE = anyOf('state status');
const ACTOR = {
  position: { does: 'returns the position', takes: [], returns: ['point'], likes: PLACE, goesByTypes: true },
  state: {
    does: 'returns the state',
    takes: [],
    returns: ['enum'],
    likes: STATE,
    never: [/interact/],
    goesByTypes: true,
  },
  move: {
    does: 'sets the position',
    takes: ['point'],
    returns: ['void'],
    likes: PLACE,
    isOptional: true,
    goesByTypes: true,
  },
  setState: {
    does: 'sets the state',
    takes: ['enum'],
    returns: ['void'],
    likes: STATE,
    never: [/interact/],
    isOptional: true,
    goesByTypes: true,
  },
} satisfies Record<string, RoleDescription>;
const WORLD = {
  setSmooth: {
    does: 'turns backtracking on or off',
    takes: ['bool'],
    returns: ['void'],
    likes: /back|track|smooth/,
    never: [/debug|verbose|draw|shark/],
    isOptional: true,
    goesByTypes: true,
  },
} satisfies Record<string, RoleDescription>;

/** What a course file may give a name for: three classes, the player's frontier, and methods such as `list.addFront`. */
export const NAMEABLE: readonly string[] = [
  ...STRUCTURES,
  'player.frontier',
  ...Object.entries({ ...ROLES, actor: ACTOR, world: WORLD }).flatMap(([owner, roles]) =>
    Object.keys(roles).map((role) => `${owner}.${role}`),
  ),
];

const CLASS_WORDS: Readonly<Record<StructureName, RegExp>> = {
  list: /list|chain|sequence/i,
  stack: /stack|lifo|pile/i,
  queue: /queue|fifo/i,
};
/** In the order in which the course declares them, which settles a state whose name says nothing. */
const STATE_WORDS: readonly (readonly [State, RegExp])[] = [
  ['LOOKING', /look|seek|search|explor/i],
  ['STUCK', /stuck|no_?exit|trap/i],
  ['BACKTRACK', /back|retreat/i],
  ['FREEDOM', /free|^(found_?)?exit|escape/i],
];

/** The list, the stack or the queue. Its class is undefined if its file has none that compiles and fits. */
export interface DetectedStructure {
  readonly structure: StructureName;
  readonly file: string;
  readonly subject?: TestedClass;
  readonly reading?: Reading;
}

/** @param files those that a structure can be written in */
export function detectStructures(program: Program, files: readonly SourceFile[], names: Names): DetectedStructure[] {
  const structureOf = (name: string): StructureName | undefined =>
    STRUCTURES.findLast((one) => CLASS_WORDS[one].test(name));
  const held =
    program.classes.find(({ name }) => name === 'Player')?.fields.map(({ type }) => type.name.replace(/<.*/, '')) ?? [];
  const templates = program.classes.filter(
    ({ className, typeArguments }) =>
      /item|unknown/.test(typeArguments[0]?.kind ?? '') && !/node|iterator/i.test(className),
  );
  return STRUCTURES.flatMap((structure) => {
    const given = names[structure];
    const lacks = (type: ClassType): number => bindMethods(type, NEMO_ROLES[structure], structure, {}).missing.size;
    // A class that the player has wins over one from another project, and a list over its ListElement.
    const rank = (type: ClassType): number => lacks(type) - 100 * Number(held.includes(type.className));
    const ranked = templates.toSorted((a, b) => rank(a) - rank(b));
    const type = given
      ? templates.find(({ className }) => className === given)
      : (ranked.find(({ className }) => structureOf(className) === structure) ??
        ranked.find((one) => structure === 'list' && !structureOf(one.className) && lacks(one) <= 3));
    const file = type?.place.file ?? files.find(({ name }) => stemOf(name).endsWith(structure))?.name;
    return file
      ? { structure, file, ...(type && withOtherMethods(bindStructure(program, structure, type, names))) }
      : [];
  });
}

const methodNamed = (type: ClassType, name: string): FunctionInfo | undefined =>
  methodsOf(type).find((method) => method.name === name && method.isPublic && method.parameters.length === 0);

/** The world is the class that the player lives in. */
export function findWorld({ classes }: Program): ClassType | undefined {
  const player = classes.find(({ name }) => name === 'Player');
  const isHome = (type: ClassType): boolean =>
    player?.methods.some(
      ({ kind, parameters }) =>
        kind === 'constructor' && parameters.some(({ name }) => name.replace('*', '') === type.name),
    ) ?? false;
  const worlds = classes.filter((type) => methodNamed(type, 'player') && methodNamed(type, 'update'));
  return worlds.find(isHome) ?? worlds[0];
}

/** How to play the course's game, or what stands in the way. */
export function detectSearch(program: Program, names: Names): SearchApi | Diagnosis[] {
  const [player, world] = [
    program.classes.find(({ name, methods }) => name === 'Player' && methods.length > 0),
    findWorld(program),
  ];
  const makers =
    world?.methods.filter(({ kind, parameters }) => kind === 'constructor' && parameters.some(isText)) ?? [];
  const maker = makers.find(({ parameters }) => parameters.some(({ kind }) => kind === 'bool')) ?? makers[0];
  if (!player || !world || !maker) {
    const message =
      'The tests need a class Player, and an aquarium class that reads a maze file and has player() and update(). One of them was not found.';
    return [{ fault: 'compile', message, exhibits: [] }];
  }
  // The position is the base class's, and the player's own methods return targets.
  const actor = bindMethods(player.bases[0] ?? player, ACTOR, 'actor', names);
  const { methods, missing } = bindMethods(world, WORLD, 'world', names);
  const { position, state, move, setState } = actor.methods;
  if (!position || !state || actor.missing.size + missing.size > 0) {
    return [
      ...Array.from(actor.missing, ([role, candidates]) =>
        diagnoseMissing(`actor.${role}`, `public method of ${actor.type.name} that ${ACTOR[role].does}`, candidates),
      ),
      ...Array.from(missing, ([role, candidates]) =>
        diagnoseMissing(`world.${role}`, `public method of ${world.name} that ${WORLD[role].does}`, candidates),
      ),
    ];
  }
  const questions = [
    ['stuck', 'STUCK'],
    ['foundExit', 'FREEDOM'],
  ] as const;

  const open = (process: Process, smooth: boolean): Game => {
    const object = process.create(
      'world',
      world,
      maker,
      maker.parameters.map((type) => (isText(type) ? MAZE_FILE : type.kind === 'bool' && smooth)),
    );
    const call = (type: ClassType, name: string, self: Slot) => {
      const method = methodNamed(type, name);
      return method && process.call(method, self);
    };
    if (methods.setSmooth) process.call(methods.setSmooth.info, object, [smooth]);
    const self = targetOf(call(world, 'player', object));
    if (!self) throw new RunError('null', `${world.name}::player() does not return a player.`, []);
    return {
      tick: () => ['update', 'interact'].map((name) => call(world, name, object)),
      position: () => process.call(position.info, self),
      state: () => process.call(state.info, self),
      answers: () =>
        questions.flatMap(([method, asked]) =>
          methodNamed(player, method)?.result.kind === 'bool'
            ? { method, state: asked, answer: call(player, method, self) === true }
            : [],
        ),
      close: () => process.destroy(object),
    };
  };
  const hasModes = maker.parameters.some(({ kind }) => kind === 'bool') || methods.setSmooth !== undefined;
  return {
    player,
    hasModes,
    stateNames: stateNamesOf(state.info.result),
    move: move?.info,
    setState: setState?.info,
    open,
  };
}

function stateNamesOf(type: Type): StateNames {
  const members = type.kind === 'enum' ? type.members : [];
  const named = STATE_WORDS.map(([, words]) => members.find((member) => words.test(member)));
  const others = members.filter((member) => !named.includes(member));
  return Object.fromEntries(
    STATE_WORDS.map(([state], i) => [state, named[i] ?? others.shift() ?? state]),
  ) as StateNames;
}
