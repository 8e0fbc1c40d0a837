// Courses rename nearly everything each term, so a method is known by its signature and by the words of its name.
import { type ClassType, type FunctionInfo, methodsOf, type Type } from '../languages/types.ts';
import type { Diagnosis } from './report.ts';

/** What a parameter or a result is, as far as roles care. `own` is the method's own class. */
export type ValueKind = 'void' | 'bool' | 'number' | 'item' | 'own' | 'point' | 'enum' | 'other' | Passing;

/**
 * A function may take its `structure`, the `address` of the variable that holds that, a `capacity`, or a variable that it
 * puts an item in (`out`). It may return the `structure` to keep, or only have `printed` its result.
 */
type Passing = 'structure' | 'address' | 'capacity' | 'out' | 'printed';

/** How to know the method that has a role. The patterns are matched against each word of its name. */
export interface RoleDescription {
  /** Completes "the method that …". */
  readonly does: string;
  /** In any order. */
  readonly takes: readonly ValueKind[];
  readonly returns: readonly ValueKind[];
  /** One of the words must be among these. */
  readonly needs?: RegExp;
  /** These decide between methods that fit otherwise. */
  readonly likes?: RegExp;
  readonly never?: readonly RegExp[];
  /** A class may do without it. */
  readonly isOptional?: boolean;
  /** Its types say so much that any name will do, if no other method has them. */
  readonly goesByTypes?: boolean;
}

export interface BoundMethod {
  readonly name: string;
  readonly info: FunctionInfo;
  /** Parameters after these, which usually have default values, get 0. */
  readonly takes: readonly ValueKind[];
  readonly returns: ValueKind;
}

/** A class, and which of its methods has each role. */
export interface MethodBindings<Role extends string> {
  readonly type: ClassType;
  readonly methods: Readonly<Partial<Record<Role, BoundMethod>>>;
  /** For each role that is needed and has no method, those whose signatures fit it. */
  readonly missing: ReadonlyMap<Role, readonly BoundMethod[]>;
}

/** The student's names for roles, from the course file, as in `{ 'list.addFront': 'bow' }`. */
export type Names = Readonly<Record<string, string>>;

export const anyOf = (words: string): RegExp => new RegExp(`^(${words.replaceAll(' ', '|')})$`);

const FILLERS = anyOf('to at from of the is get set item items index idx node element value list stack queue player');

/** `addToFront`, `add_to_front` and `addtofront` all have the words `add` and `front`. */
function wordsOf(name: string): string[] {
  const words = name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g)?.map((word) => word.toLowerCase()) ?? [];
  const joined = /^(add|push|insert|get|peek|delete|remove|pop|is|find|print)(?:to)?([a-z]{2,})$/;
  return words.flatMap((word) => joined.exec(word)?.slice(1) ?? word);
}

/** Two numbers, x and then y. */
export const isPoint = (type: Type | undefined): boolean =>
  type?.kind === 'class' && [0, 1].every((i) => type.fields[i]?.type.kind === 'number');

function kindOf(type: Type, owner: ClassType): ValueKind {
  if (type.kind === 'class') return type === owner ? 'own' : isPoint(type) ? 'point' : 'other';
  if (type.kind === 'unsigned') return 'number';
  return type.kind === 'pointer' || type.kind === 'string' || type.kind === 'unknown' ? 'other' : type.kind;
}

/** @param owner what the course file calls the class, as in `list` */
export function bindMethods<Role extends string>(
  type: ClassType,
  described: Readonly<Partial<Record<Role, RoleDescription>>>,
  owner: string,
  names: Names,
): MethodBindings<Role> {
  const roles = described as Readonly<Record<Role, RoleDescription>>;
  const offered = methodsOf(type).filter(
    ({ kind, isPublic, name }) => kind === 'method' && isPublic && /^\w+$/.test(name),
  );
  const methods: Partial<Record<Role, BoundMethod>> = {};
  const fitting = (role: Role): BoundMethod[] =>
    offered
      .filter((info) => !Object.values<BoundMethod | undefined>(methods).some((method) => method?.info === info))
      .flatMap((info) => withSignature(info, type, roles[role]) ?? []);

  // Each way of choosing takes what the surer ones before it have left.
  for (const choose of [byGivenName, byWords, byTypes]) {
    for (const role of Object.keys(roles) as Role[]) {
      const given = names[`${owner}.${role}`];
      const method =
        methods[role] ?? (given && choose !== byGivenName ? undefined : choose(fitting(role), roles[role], given));
      if (method) methods[role] = method;
    }
  }
  const open = (Object.keys(roles) as Role[]).filter(
    (role) => !methods[role] && (!roles[role].isOptional || names[`${owner}.${role}`]),
  );
  const candidatesFor = (role: Role): BoundMethod[] =>
    fitting(role).filter((method) => !hasExtras(method) && !isRuledOut(method, roles[role]));
  return { type, methods, missing: new Map(open.map((role) => [role, candidatesFor(role)])) };
}

function withSignature(info: FunctionInfo, owner: ClassType, wanted: RoleDescription): BoundMethod | undefined {
  if (isUntyped(info)) return withArity(info, wanted);
  const kinds = info.parameters.map((type) => kindOf(type, owner));
  const [takes, returns] = [kinds.slice(0, wanted.takes.length), kindOf(info.result, owner)];
  const fits = takes.toSorted().join() === wanted.takes.toSorted().join() && wanted.returns.includes(returns);
  // An index after an item is no extra: it makes another role.
  const mayBeExtra = (kind: ValueKind): boolean =>
    kind === 'bool' || (kind === 'number' && returns === 'number' && takes.length > 0);
  return fits && kinds.slice(takes.length).every(mayBeExtra) ? { name: info.name, info, takes, returns } : undefined;
}

const isUntyped = ({ result }: FunctionInfo): boolean => result.kind === 'unknown';

/** Without types, it is taken at its word. An index comes before an item, unless the parameters' names say otherwise. */
function withArity(info: FunctionInfo, { takes, returns }: RoleDescription): BoundMethod | undefined {
  if (info.parameters.length !== takes.length) return undefined;
  const isIndexLast = info.parameterNames.findIndex((name) => /^(i|at|idx)$|index|^pos/i.test(name)) > 0;
  return { name: info.name, info, takes: isIndexLast ? takes.toReversed() : takes, returns: returns[0] as ValueKind };
}

const hasExtras = ({ info, takes }: BoundMethod): boolean => info.parameters.length > takes.length;
const hasWord = ({ name }: BoundMethod, words: RegExp | undefined): boolean =>
  wordsOf(name).some((word) => words?.test(word));
const isRuledOut = (method: BoundMethod, { never = [] }: RoleDescription): boolean =>
  never.some((words) => hasWord(method, words));

function byGivenName(fitting: readonly BoundMethod[], _: RoleDescription, given?: string): BoundMethod | undefined {
  return fitting.find(({ name }) => name === given);
}

/** The fewest strange words win. Then the course's own method, which comes first, and when it deletes returns no item. */
function byWords(fitting: readonly BoundMethod[], role: RoleDescription): BoundMethod | undefined {
  const strangeWords = ({ name }: BoundMethod): number =>
    wordsOf(name).filter((word) => ![role.needs, role.likes, FILLERS].some((words) => words?.test(word))).length;
  const oddity = (method: BoundMethod): number =>
    2 * (strangeWords(method) + Number(hasExtras(method))) + Number(method.returns === 'item');
  return fitting
    .filter((method) => (!role.needs || hasWord(method, role.needs)) && !isRuledOut(method, role))
    .filter((method) => {
      // Where no types back a name up, it must leave no doubt.
      const signs = [hasWord(method, role.likes), strangeWords(method) === 0];
      return isUntyped(method.info) ? signs.every(Boolean) : signs.some(Boolean);
    })
    .sort((a, b) => oddity(a) - oddity(b))[0];
}

function byTypes(fitting: readonly BoundMethod[], role: RoleDescription): BoundMethod | undefined {
  const allowed = fitting.filter((method) => !isRuledOut(method, role));
  return role.goesByTypes && allowed.length === 1 ? allowed[0] : undefined;
}

/** The title of the exhibit that shows how to name what was not found. */
export const COURSE_FILE_LINE = 'The line for the course file';

/**
 * @param key as in a course file
 * @param what completes "No … was found"
 */
export function diagnoseMissing(key: string, what: string, candidates: readonly { name: string }[] = []): Diagnosis {
  const guess = candidates.length > 0 ? ` It may be ${candidates.map(({ name }) => name).join(' or ')}.` : '';
  return {
    fault: 'compile',
    message: `No ${what} was found.`,
    cause: `Write it, with the name that your assignment gives it. If you have it under another name, add this line to a course file, such as course.json, and test with that file.${guess}`,
    exhibits: [
      {
        title: COURSE_FILE_LINE,
        lines: [`"names": { "${key}": "${candidates[0]?.name ?? 'its name'}" }`],
      },
    ],
  };
}
