// Files are text, with or without an encoding.
const { system } = require('./host');
const { stdin } = require('./process');

function readFileSync(path) {
  const text = path === 0 || path === '/dev/stdin' ? stdin.readAll() : system('readFile', String(path));
  if (text !== undefined) return text;
  throw Object.assign(new Error(`ENOENT: no such file or directory, open '${path}'`), { code: 'ENOENT' });
}

const writeFileSync = (path, text) => system('writeFile', String(path), String(text));
const appendFileSync = (path, text) => system('appendFile', String(path), String(text));

module.exports = {
  readFileSync,
  writeFileSync,
  appendFileSync,
  existsSync: (path) => system('readFile', String(path)) !== undefined,
  promises: {
    readFile: async (path) => readFileSync(path),
    writeFile: async (path, text) => writeFileSync(path, text),
    appendFile: async (path, text) => appendFileSync(path, text),
  },
};
