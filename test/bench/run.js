// Runs each bundled benchmark in a process of its own, so that none warms up or litters for the next.
// `npm run bench -- robots page` runs only those.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';

const folder = 'test-results/bench';
const suffix = '.bench.js';
const names = readdirSync(folder)
  .filter((file) => file.endsWith(suffix))
  .map((file) => file.slice(0, -suffix.length));
const wanted = process.argv.length > 2 ? process.argv.slice(2) : names;

for (const name of wanted) {
  if (!names.includes(name)) {
    console.error(`There is no benchmark called ${name}. Choose from: ${names.join(', ')}.`);
    process.exit(2);
  }
  console.log(`\n## ${name}\n`);
  const { status } = spawnSync(process.execPath, ['--expose-gc', `${folder}/${name}${suffix}`], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
