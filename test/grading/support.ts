import { PARTS } from '../../src/exercises/nemo/rules.ts';

/**
 * A tested submission. `tests` is as in `list.a list.b! stack.a`, where `!` marks a test that fails with `failure`,
 * and `+` one that is extra. `report` has any other fields of the report.
 */
export function tested(tests, { failure = {}, report: fields, ...intake } = {}) {
  const results = tests.split(' ').map((word) => {
    const [part, id] = word.replace(/[!+]/g, '').split('.');
    const failures = word.endsWith('!')
      ? [{ part, fault: 'crash', message: 'It crashed.', exhibits: [], ...failure }]
      : [];
    return { part, id, title: `A ${id}`, isExtra: word.includes('+'), failures };
  });
  const failures = results.flatMap((result) => result.failures);
  const holds = (part) =>
    results.some((result) => result.part === part) ? !failures.some((f) => f.part === part) : null;
  const parts = Object.fromEntries(PARTS.map((part) => [part, holds(part)]));
  const report = {
    ok: failures.length === 0,
    search: 'dfs',
    parts,
    tests: results,
    failures,
    readings: [],
    notes: [],
    ...fields,
  };
  return { submission: { files: [] }, borrowed: [], notes: [], ...intake, report };
}
