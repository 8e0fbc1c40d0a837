import type { Reading } from '../report.ts';
import type { Role } from './contract.ts';
import type { TestedClass } from './program-run.ts';
import { ROLES } from './roles.ts';

export function readingOf({ structure, className, methods }: TestedClass): Reading {
  return {
    part: structure,
    name: className,
    firstIndex: structure === 'list' ? 0 : undefined,
    methods: Object.entries(methods).map(([role, { name, takes }]) => {
      const does = ROLES[structure][role as Role]?.does ?? '';
      const call = `${name}(${takes.map((kind) => (kind === 'item' ? kind : 'position')).join(', ')})`;
      return { name, call, role, meaning: does, isTested: true, choices: [{ role, does, isSuggested: true }] };
    }),
  };
}
