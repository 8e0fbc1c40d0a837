import { DESCRIPTIONS, type Description, type Owner, type Role, type ValueKind } from '../contract/roles.ts';
import type { ClassDeclaration, MethodDeclaration } from './declarations.ts';

/** A method that plays a role. */
export interface RoleMethod extends MethodDeclaration {
  readonly takes: readonly ValueKind[];
  readonly gives: ValueKind;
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
  kinds: ReadonlyMap<string, ValueKind> = new Map(),
): Cast {
  const kindOf = (type: string): ValueKind => {
    if (type === 'void' || type === 'bool') return type;
    if (type === declaration.itemType || type === 'value_type') return 'item';
    if (type.replace(/<.*>$/, '') === declaration.name) return 'own';
    return type !== '' && NUMBER.test(type) ? 'number' : (kinds.get(type) ?? 'other');
  };
  const offered = declaration.methods
    .filter(({ isPublic, name }) => isPublic && /^\w+$/.test(name) && name !== declaration.name)
    .map((method): RoleMethod => ({ ...method, takes: method.parameters.map(kindOf), gives: kindOf(method.result) }));

  const roles = Object.entries(DESCRIPTIONS[owner]) as [Role, Description][];
  const methods: Partial<Record<Role, RoleMethod>> = {};
  const free = (description: Description): RoleMethod[] =>
    offered.filter((method) => hasSignature(method, description) && !Object.values(methods).includes(method));
  const named = (fitting: readonly RoleMethod[], _: Description, given?: string) =>
    fitting.find(({ name }) => name === given);
  // Each way of choosing takes what the surer ones before it have left.
  for (const choose of [named, byLikedWord, byElimination]) {
    for (const [role, description] of roles) {
      const given = names[`${owner}.${role}`];
      const method =
        methods[role] ?? (choose === named || !given ? choose(free(description), description, given) : undefined);
      if (method) methods[role] = method;
    }
  }

  const missing = roles.flatMap(([role, description]): MissingRole[] => {
    const given = names[`${owner}.${role}`];
    if (methods[role] || (description.isOptional && !given)) return [];
    const wanted = `public method of ${declaration.name}${given ? ` called ${given}` : ''} that ${description.does}`;
    return [{ role: `${owner}.${role}`, wanted, candidates: free(description).map(({ name }) => name) }];
  });
  return { declaration, methods, missing };
}

function hasSignature({ takes, gives }: RoleMethod, description: Description): boolean {
  return takes.toSorted().join() === description.takes.toSorted().join() && description.gives.includes(gives);
}

const hasWord = ({ name }: MethodDeclaration, words: RegExp | undefined): boolean =>
  wordsOf(name).some((word) => words?.test(word));

function isAllowed(method: MethodDeclaration, { needs, never = [] }: Description): boolean {
  return (!needs || hasWord(method, needs)) && !never.some((words) => hasWord(method, words));
}

function strangeWords({ name }: MethodDeclaration, { needs, likes }: Description): number {
  return wordsOf(name).filter((word) => ![needs, likes, FILLERS].some((words) => words?.test(word))).length;
}

/** The fewest strange words win. Then the course's own method, which comes first, and when it deletes gives no item. */
function byLikedWord(fitting: readonly RoleMethod[], description: Description): RoleMethod | undefined {
  const oddity = (method: RoleMethod): number =>
    2 * strangeWords(method, description) + Number(method.gives === 'item');
  return fitting
    .filter(
      (method) =>
        isAllowed(method, description) &&
        (hasWord(method, description.likes) || strangeWords(method, description) === 0),
    )
    .sort((a, b) => oddity(a) - oddity(b))[0];
}

/** A strange name will do if there is no other. */
function byElimination(fitting: readonly RoleMethod[], description: Description): RoleMethod | undefined {
  const allowed = fitting.filter((method) => isAllowed(method, description));
  return new Set(allowed.map(({ name }) => name)).size === 1 ? allowed[0] : undefined;
}
