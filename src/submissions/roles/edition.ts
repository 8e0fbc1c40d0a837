import { STRUCTURES, type StructureName, type ValueKind } from '../contract/roles.ts';
import type { SourceFile } from '../contract/submission.ts';
import { type Cast, castOf, type Names } from './cast.ts';
import { type ClassDeclaration, classesIn, withoutComments } from './declarations.ts';
import { withIncluded } from './includes.ts';

/** The list, the stack or the queue. */
export interface StructureRoles {
  readonly structure: StructureName;
  readonly file: string;
  /** Undefined if the file has no class that fits. */
  readonly cast: Cast | undefined;
  readonly declaresCopy: boolean;
  readonly declaresAssignment: boolean;
}

export interface SearchRoles {
  readonly player: ClassDeclaration;
  /** The player, with what it inherits. */
  readonly actor: Cast;
  readonly world: Cast;
  /** The types that the world's constructor takes. */
  readonly worldParameters: readonly string[];
  /** Whether the world can be told to teleport. */
  readonly hasModes: boolean;
  /** The four states in the course's order: looking, stuck, backtrack, freedom. */
  readonly stateNames: readonly string[];
}

/** What a submission calls each thing that the tests need. */
export interface Edition {
  readonly classes: readonly ClassDeclaration[];
  readonly structures: readonly StructureRoles[];
  /** Undefined without a player and a world. */
  readonly search: SearchRoles | undefined;
}

const CLASS_WORDS: Readonly<Record<StructureName, RegExp>> = {
  list: /list|chain|sequence/i,
  stack: /stack|lifo|pile/i,
  queue: /queue|fifo/i,
};

const isHeader = (name: string): boolean => /\.(h|hh|hpp|hxx)$/i.test(name);
export const stemOf = (name: string): string => name.replace(/\.\w+$/, '').toLowerCase();
export const declares = ({ methods }: ClassDeclaration, name: string): boolean => methods.some((m) => m.name === name);

/** A class that the player includes wins over one from another project, and one in a file of its own name over a copy. */
export function recognise(files: readonly SourceFile[], names: Names): Edition {
  const headers = files.filter(({ name }) => isHeader(name));
  const used = withIncluded(
    files.filter(({ name }) => stemOf(name) === 'player'),
    files,
  ).map(({ name }) => name);
  const merit = ({ name, place: { file } }: ClassDeclaration): number =>
    2 * Number(used.includes(file)) + Number(stemOf(file) === name.toLowerCase());
  const classes = headers.flatMap(classesIn).sort((a, b) => merit(b) - merit(a));
  return {
    classes,
    structures: STRUCTURES.flatMap((structure) => findStructure(structure, classes, headers, names) ?? []),
    search: findSearch(classes, headers, names),
  };
}

function findStructure(
  structure: StructureName,
  classes: readonly ClassDeclaration[],
  headers: readonly SourceFile[],
  names: Names,
): StructureRoles | undefined {
  const structureOf = (name: string): StructureName | undefined =>
    STRUCTURES.findLast((s) => CLASS_WORDS[s].test(name));
  const templates = classes.filter(({ name, itemType }) => itemType && !/node|iterator/i.test(name));
  const playsList = (one: ClassDeclaration): boolean => castOf('list', one, {}).missing.length <= 3;
  const given = names[structure];
  const declaration =
    given !== undefined
      ? templates.find(({ name }) => name === given)
      : (templates.find(({ name }) => structureOf(name) === structure) ??
        templates.find((one) => structure === 'list' && !structureOf(one.name) && playsList(one)));

  const file = declaration?.place.file ?? headers.find(({ name }) => stemOf(name).endsWith(structure))?.name;
  if (file === undefined) return undefined;
  const takesOwn = (name: string | undefined): boolean =>
    declaration?.methods.some(({ parameters: [first, second], ...method }) => {
      return method.isPublic && method.name === name && !second && first?.replace(/<.*>$/, '') === declaration.name;
    }) ?? false;
  return {
    structure,
    file,
    cast: declaration && castOf(structure, declaration, names),
    declaresCopy: takesOwn(declaration?.name),
    declaresAssignment: takesOwn('operator='),
  };
}

function findSearch(
  classes: readonly ClassDeclaration[],
  headers: readonly SourceFile[],
  names: Names,
): SearchRoles | undefined {
  const player = classes.find(({ name }) => name === 'Player');
  const world = classes.find((one) => declares(one, 'player') && declares(one, 'update'));
  if (!player || !world) return undefined;

  const enums = headers.flatMap(({ text }) => [
    ...withoutComments(text).matchAll(/\benum\s+(?:class\s+|struct\s+)?(\w+)[^{;]*\{([^}]*)\}/g),
  ]);
  const membersOf = (body = ''): string[] => body.split(',').flatMap((member) => /\w+/.exec(member) ?? []);
  const states =
    enums.find(([, name]) => /state|status/i.test(name ?? '')) ??
    enums.find(([, , body]) => membersOf(body).length === 4);
  // An actor gives out no other class of the submission by value.
  const kinds = new Map<string, ValueKind>(classes.map(({ name }) => [name, 'point']));
  if (states?.[1]) kinds.set(states[1], 'state');

  // The position is the base class's, and the player's own methods give targets.
  const base = classes.find(({ name }) => player.bases.includes(name)) ?? player;
  const constructors = world.methods.filter(
    ({ name, parameters }) => name === world.name && /string|char/.test(parameters.join()),
  );
  const worldParameters = (constructors.find(({ parameters }) => parameters.includes('bool')) ?? constructors[0])
    ?.parameters ?? ['string'];
  const worldCast = castOf('world', world, names);
  return {
    player,
    actor: castOf('actor', base, names, kinds),
    world: worldCast,
    worldParameters,
    hasModes: worldParameters.includes('bool') || worldCast.methods.setSmooth !== undefined,
    stateNames: membersOf(states?.[2]),
  };
}
