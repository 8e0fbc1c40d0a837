import type { ClassDeclaration, Method } from './declarations.ts';
import { DESCRIPTIONS, type Description, type Kind, type Owner, type Role } from './roles.ts';

/** A method that plays a role. */
export interface RoleMethod extends Method {
  readonly takes: readonly Kind[];
  readonly gives: Kind;
}

/** A class, and which of its methods plays each role. */
export interface Cast {
  readonly declaration: ClassDeclaration;
  readonly methods: Readonly<Partial<Record<Role, RoleMethod>>>;
  readonly missing: readonly MissingRole[];
}

export interface MissingRole {
  /** As in a course file. */
  readonly role: string;
  /** Completes "There is no …". */
  readonly wanted: string;
  /** Names that might be the one. */
  readonly candidates: readonly string[];
}

/** The submission's names for roles, from the course file. */
export type Names = Readonly<Record<string, string>>;

const NUMBER = /^((un)?signed ?)?(int|short|long|long long|long int|size_t|ssize_t|size_type|u?int\d+_t)?$/;
const FILLERS = /^(to|at|from|of|the|is|get|set|item|items|index|idx|node|element|value|list|stack|queue|player)$/;

/** `addToFront`, `add_to_front` and `addtofront` all have the words `add` and `front`. */
function wordsOf(name: string): string[] {
  const words = name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g)?.map((word) => word.toLowerCase()) ?? [];
  const joined = /^(add|push|insert|get|peek|delete|remove|pop|is|find|print)(?:to)?([a-z]{2,})$/;
  return words.flatMap((word) => joined.exec(word)?.slice(1) ?? word);
}

/** `kinds` says which of the submission's types are points and states. */
export function castOf(
  owner: Owner,
  declaration: ClassDeclaration,
  names: Names,
  kinds: ReadonlyMap<string, Kind> = new Map(),
): Cast {
  const kindOf = (type: string): Kind => {
    if (type === 'void' || type === 'bool') return type;
    if (type === declaration.itemType || type === 'value_type') return 'item';
    if (type.replace(/<.*>$/, '') === declaration.name) return 'own';
    return type !== '' && NUMBER.test(type) ? 'number' : (kinds.get(type) ?? 'other');
  };
  const offered = declaration.methods
    .filter(({ isPublic, name }) => isPublic && /^\w+$/.test(name) && name !== declaration.name)
    .map((method): RoleMethod => ({ ...method, takes: method.parameters.map(kindOf), gives: kindOf(method.result) }));

  const methods: Partial<Record<Role, RoleMethod>> = {};
  const missing: MissingRole[] = [];
  const isFree = (method: RoleMethod): boolean => !Object.values(methods).includes(method);
  for (const [role, description] of Object.entries(DESCRIPTIONS[owner]) as [Role, Description][]) {
    const given = names[`${owner}.${role}`];
    const fitting = offered.filter((method) => hasSignature(method, description));
    const method =
      given === undefined ? bestOf(fitting.filter(isFree), description) : fitting.find(({ name }) => name === given);
    if (method) methods[role] = method;
    else if (given !== undefined || !description.isOptional) {
      const called = given === undefined ? '' : ` called ${given}`;
      const wanted = `public method of ${declaration.name}${called} that ${description.does}`;
      missing.push({ role: `${owner}.${role}`, wanted, candidates: fitting.map(({ name }) => name) });
    }
  }
  const taken = new Set(Object.values(methods).map(({ name }) => name));
  const open = missing.map((role) => ({ ...role, candidates: role.candidates.filter((name) => !taken.has(name)) }));
  return { declaration, methods, missing: open };
}

function hasSignature({ takes, gives }: RoleMethod, description: Description): boolean {
  return takes.toSorted().join() === description.takes.toSorted().join() && description.gives.includes(gives);
}

/** A liked word wins, then the fewest strange words, then the first declared. Two strangers are not chosen between. */
function bestOf(fitting: readonly RoleMethod[], { needs, likes, never = [] }: Description): RoleMethod | undefined {
  const has = ({ name }: Method, pattern?: RegExp): boolean => wordsOf(name).some((word) => pattern?.test(word));
  const strangeWords = ({ name }: Method): number =>
    wordsOf(name).filter((word) => ![needs, likes, FILLERS].some((pattern) => pattern?.test(word))).length;

  const allowed = fitting.filter((method) => (!needs || has(method, needs)) && !never.some((no) => has(method, no)));
  const liked = allowed.filter((method) => has(method, likes ?? needs));
  const unusual = ({ gives }: RoleMethod): number => Number(gives === 'item');
  if (liked.length > 0)
    return liked.toSorted((a, b) => strangeWords(a) - strangeWords(b) || unusual(a) - unusual(b))[0];
  const bare = allowed.find((method) => strangeWords(method) === 0);
  return bare ?? (new Set(allowed.map(({ name }) => name)).size === 1 ? allowed[0] : undefined);
}
