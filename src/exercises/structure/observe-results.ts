import { attempt } from '../../languages/run-error.ts';
import type { ValueKind } from '../bindings.ts';
import { OUR_METHODS } from './our-methods.ts';
import type { TestedClass } from './tested-class.ts';

const SIZES = [1, 2, 3];
const STEPS = 20_000;

/**
 * A method that deletes may return nothing, whether it did, or the item. Where no type says which, a few calls do.
 * One that has the name of ours must return what ours does, unless it returns something else.
 */
export function withObservedResults(subject: TestedClass): TestedClass {
  const methods = { ...subject.methods };
  for (const role of ['deleteFront', 'deleteRear', 'deleteAt', 'pop'] as const) {
    const method = methods[role];
    if (method?.info.result.kind !== 'unknown') continue;
    const fill = methods.push ?? methods.addRear ?? methods.addFront;
    const process = Object.assign(subject.program.start(), { stepLimit: STEPS });
    const results = SIZES.map((size) =>
      attempt(() => {
        const object = process.create(subject.structure, subject.type);
        for (let i = 1; fill && i <= size; i++) process.call(fill.info, object, [10 * i]);
        return typeof process.call(
          method.info,
          object,
          method.takes.map(() => size >> 1),
        );
      }),
    );
    process.close?.();
    const promised = method.name === OUR_METHODS[role].name ? (OUR_METHODS[role].returns as ValueKind) : 'void';
    methods[role] = {
      ...method,
      returns: results.includes('boolean') ? 'bool' : results.includes('number') ? 'item' : promised,
    };
  }
  return { ...subject, methods };
}
