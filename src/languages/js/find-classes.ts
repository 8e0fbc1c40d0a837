// Without declared types, only running a file tells which classes it has, and what their methods are called.
import { attempt, RunError } from '../run-error.ts';
import type { Address } from './runtime/heap.ts';
import type { Machine } from './runtime/machine.ts';
import type { ObjectSlot } from './runtime/object-slot.ts';
import type { JsProcess } from './runtime/process.ts';
import { type JsClass, type JsFunction, newClass } from './source/tables.ts';

const STEPS_TO_CREATE = 20_000;

/**
 * The classes of a file, with their methods filled in. A function counts as one if it has a capital, or makes an object
 * with methods.
 * @throws RunError if the file's own statements fail
 */
export function findClasses(file: string, start: () => JsProcess): JsClass[] {
  const first = start();
  const { heap, slots, executable } = first.machine;
  const classes = first.load(file).flatMap((address) => {
    const definition = slots.definitionOf(address);
    if (definition?.place.file !== file) return [];
    const maker = definition.kind === 'class' ? undefined : definition;
    const type = definition.kind === 'class' ? definition : newClass(definition.name, definition.place, maker);
    const prototype = heap.objectAt(heap.find(address, 'prototype') ?? 0);
    const parent = prototype && heap.prototypeOf(prototype);
    const base = parent ? slots.definitionOf(heap.objectAt(heap.find(parent, 'constructor') ?? 0)) : undefined;

    const process = Object.assign(start(), { stepLimit: STEPS_TO_CREATE });
    const object = attempt(() => process.create('', type) as ObjectSlot);
    const own = object instanceof RunError ? [] : methodsOf(object.address, process.machine);
    process.close();
    const methods = [...own, ...methodsOf(prototype, first.machine)];
    if (maker && !/^[A-Z]/.test(type.name) && (methods.length === 0 || maker.parameters.length > 0)) return [];

    const inner = executable.tables.definitions.filter(
      (one): one is JsFunction => one.kind !== 'class' && one.parent === definition,
    );
    for (const one of inner) one.owner ??= type;
    if (maker) Object.assign(maker, { kind: 'constructor', owner: type });
    const offered = methods
      .filter(([name], i) => methods.findIndex(([other]) => other === name) === i)
      .map(([name, info]): JsFunction => {
        const facts = { name, kind: 'method', owner: type } as const;
        const isTaken = (info.owner ?? type) !== type || (info.kind === 'method' && info.name !== name);
        return isTaken ? { ...info, ...facts } : Object.assign(info, facts);
      });
    // Those that it does not offer are here too, so that their lines count as the class's.
    type.methods = [...new Set([...offered, ...inner, ...(maker ? [maker] : [])])];
    for (const one of inner) if (!offered.includes(one)) one.isPublic &&= one.kind === 'constructor';
    const baseType = base?.kind === 'class' ? base : base?.owner;
    type.bases = baseType ? [baseType] : [];
    return [type];
  });
  first.close();
  return classes;
}

/** An object's own methods and getters, by the names under which it has them. */
function methodsOf(object: Address, { heap, slots }: Machine): [string, JsFunction][] {
  return (object ? heap.propertiesOf(object) : []).flatMap(({ name, address, isAccessor }): [string, JsFunction][] => {
    const info = slots.definitionOf(isAccessor ? heap.word(address) : heap.objectAt(address));
    return info && info.kind !== 'class' && name !== 'constructor' ? [[name, info]] : [];
  });
}
