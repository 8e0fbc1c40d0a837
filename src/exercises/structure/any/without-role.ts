// A method without a role is still called where it can be, to see that it does not crash or break the links.
import { RunError } from '../../../languages/run-error.ts';
import { samePlace } from '../../../languages/source.ts';
import type { FunctionInfo } from '../../../languages/types.ts';
import type { Role } from '../contract.ts';
import { callWithoutRole } from '../test-structure.ts';
import { type Method, withMethod } from '../tested-class.ts';
import type { Candidate } from './candidate.ts';
import { kindNamed, says } from './names.ts';
import { attemptCalls, type Prober } from './probe.ts';
import { isSame, isUntyped, waysToCall } from './signatures.ts';

/** Why a method cannot be called by a test at all. */
export function obstacleTo(role: Role, method: Method, prober: Prober): string | undefined {
  const { program, isNemo } = prober.subject;
  if (!method.info.hasBody) return 'it has no body';
  const { problem } = prober.try(role, method, [{ action: role, index: 1, item: 10 }]);
  if (!(problem instanceof RunError)) return undefined;
  if (problem.kind === 'input') return 'it reads input';
  const error = program.errors.find(({ place }) => problem.kind === 'compile' && samePlace(place, problem.place));
  // The student's own compiler looks at a method of a template only if their program uses it.
  const isExcused = error?.onlyIfUsed && (error.isAboutItem || role === 'other' || isNemo);
  return isExcused ? 'it does not compile for the items that the tests use' : undefined;
}

/** How to call it, or why that is not done. */
export function withoutRole(info: FunctionInfo, { types, offered }: Candidate, prober: Prober): Method | string {
  const { subject, fill } = prober;
  const words = offered.get(info) ?? [];
  const [takes] = waysToCall(info, types);
  const isGuess = (name: string, i: number): boolean =>
    isUntyped(info.parameters[i] ?? info.result) && !kindNamed(name) && !/^[knx]$/.test(name);
  if (!takes || info.parameterNames.some(isGuess)) return 'the tests do not know what arguments to pass to it';
  const isSetUp = (['free', 'make', 'set'] as const).some((meaning) => says(words, meaning));
  // Such a method may be meant to leave the links in a state that no other does.
  if (isSetUp || words.some((word) => /^(inc|dec)(re|$)|cycle|loop|circular/.test(word)) || !info.isPublic)
    return 'we cannot tell what it should do';

  const plain: Method = { name: info.name, info, takes, returns: 'other', conventions: { firstIndex: 0 } };
  // A function that is given a copy of the head may return the new one, or any other node, or free them all.
  const hasCopy = takes.includes('structure') && subject.functions?.variable?.isNode && !subject.shape?.sentinels;
  const readings: Method[] = isSame(info.result, types.held) ? [plain, { ...plain, returns: 'structure' }] : [plain];
  const fits = (reading: Method): boolean => {
    const { problem, run } = attemptCalls(withMethod(subject, 'other', reading), callWithoutRole(fill));
    return problem !== undefined || (run.damages.length === 0 && Boolean(run.items[0]?.length));
  };
  const method = hasCopy ? readings.find(fits) : plain;
  if (!method) return 'we cannot tell what should happen to the head';
  return obstacleTo('other', method, prober) ?? method;
}
