// Runs each bundled benchmark in a process of its own, so that none warms up or litters for the next, and judges it.
// `npm run bench -- robots page` runs only those, and `--write` puts the tables into the document.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { formatTable, withTable } from './tables.js';
import { failuresOf, marked } from './targets.js';

const DOCUMENT = 'docs/performance.md';
const FOLDER = 'test-results/bench';
const SUFFIX = '.bench.js';

const { values: flags, positionals } = parseArgs({ options: { write: { type: 'boolean' } }, allowPositionals: true });
const names = readdirSync(FOLDER)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const unknown = positionals.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`There is no benchmark called ${unknown}. Choose from: ${names.join(', ')}.`);
  process.exit(2);
}

/** Prints its tables, and returns its failures. */
function run(name) {
  console.log(`## ${name}\n`);
  const began = performance.now();
  const { status, stdout } = spawnSync(process.execPath, ['--expose-gc', `${FOLDER}/${name}${SUFFIX}`], {
    stdio: ['ignore', 'pipe', 'inherit'],
    encoding: 'utf8',
    // Loading extra certificates would add 0.1 s to each start of Node, and no benchmark uses one.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
  });
  const tables = (stdout.match(/^\{.*/gm) ?? []).map((line) => JSON.parse(line));
  for (const table of tables.map(marked)) {
    console.log(`${formatTable(table)}\n`);
    if (flags.write) writeFileSync(DOCUMENT, withTable(readFileSync(DOCUMENT, 'utf8'), table));
  }
  console.log(`That took ${Math.round((performance.now() - began) / 1000)} s.\n`);
  return status === 0 ? tables.flatMap(failuresOf) : ['It did not run to its end.'];
}

const wanted = positionals.length > 0 ? positionals : names;
const failures = wanted.flatMap((name) => run(name).map((failure) => `${name}: ${failure}`));
console.log(failures.join('\n') || 'Every figure meets its target, or the bound of its known loss.');
process.exitCode = failures.length > 0 ? 1 : 0;
