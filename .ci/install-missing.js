// Lets `npm start` and `npm test` work on a fresh clone. It may use nothing but Node itself.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { packages } = readJson('package-lock.json');

function isInstalled(name) {
  const folder = `node_modules/${name}`;
  const manifest = `${folder}/package.json`;
  return existsSync(manifest) && readJson(manifest).version === packages[folder].version;
}

if (!Object.keys(packages[''].devDependencies).every(isInstalled)) {
  console.log('Installing the packages that Stacked Nemo needs…');
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts', { stdio: 'inherit', shell: true });
  process.exitCode = status ?? 1;
}
