import type { Program } from '../../languages/program.ts';
import type { ClassType } from '../../languages/types.ts';
import { bindMethods, type Names } from '../bindings.ts';
import { ADDS, type Role, type StructureName } from '../structure/contract.ts';
import { NUMBERS } from '../structure/items.ts';
import { learnShape } from '../structure/learn-shape.ts';
import { withObservedResults } from '../structure/observe-results.ts';
import { NEMO_ROLES, requiredInNemo } from '../structure/roles.ts';
import { passesOwnTest } from '../structure/test-structure.ts';
import { type TestedClass, withMethod } from '../structure/tested-class.ts';

/** Finds the methods that the assignment asks for. One with a name that says nothing gets a role only if it passes its test. */
export function bindStructure(program: Program, structure: StructureName, type: ClassType, names: Names): TestedClass {
  let subject = withObservedResults({
    ...{ program, structure, className: type.className, items: NUMBERS, isNemo: true },
    ...{ required: requiredInNemo(structure), others: [], untested: new Map() },
    ...bindMethods(type, NEMO_ROLES[structure], structure, names),
  });
  const adds = ADDS.flatMap((role) => {
    const method = subject.methods[role];
    return method ? { role, method } : [];
  });
  subject = { ...subject, shape: learnShape(subject, adds) };
  for (const [role, candidates] of subject.missing) {
    const tries = candidates
      .filter(({ info }) => !Object.values(subject.methods).some((method) => method.info === info))
      .map((method) => withObservedResults(withMethod(subject, role, method)));
    if (!names[`${structure}.${role}`]) subject = tries.find((one) => passesOwnTest(one, role)) ?? subject;
  }
  // A print or a size is not asked for in every edition, and counts where it is there.
  return { ...subject, required: [...requiredInNemo(structure), ...(Object.keys(subject.methods) as Role[])] };
}
