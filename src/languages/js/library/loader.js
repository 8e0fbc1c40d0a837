// The files of this folder run inside QuickJS, beside the student's, and stand in for the parts of Node that a small
// program uses. This one loads them all, and is what a process calls.
module.exports = (library, files, host) => {
  const { parse } = JSON;
  const system = (request, first = '', second = '') => {
    const answer = host.system(request, first, second);
    return answer && parse(answer);
  };
  const builtIn = new Map([['host', { ...host, system }]]);
  const loaded = new Map();
  let main;

  function requireBuiltIn(name) {
    if (!builtIn.has(name)) {
      const module = {};
      library[name](module, (path) => requireBuiltIn(path.slice('./'.length)));
      builtIn.set(name, module.exports);
    }
    return builtIn.get(name);
  }

  function requireFrom(paths, path) {
    if (Object.hasOwn(paths, path)) return load(paths[path]);
    if (path.endsWith('.json')) return parse(requireBuiltIn('fs').readFileSync(path, 'utf8'));
    const [, name, part] = /^(?:node:)?(assert|fs|path|process|readline|util)(?:\/(\w+))?$/.exec(path) ?? [];
    if (!name) throw new Error(`Cannot find module '${path}'`);
    const exports = part ? requireBuiltIn(name)[part] : requireBuiltIn(name);
    system('hide', exports);
    return exports;
  }

  function load(name) {
    if (!loaded.has(name)) {
      system('hide', globalThis);
      const { paths, run } = files.get(name);
      const module = { exports: {}, meta: { url: `file:///${name}`, dirname: '/', main: name === main } };
      loaded.set(name, module);
      const require = Object.assign((path) => requireFrom(paths, path), { main: loaded.get(main) });
      system('hide', module.exports);
      run.call(module.exports, module.exports, require, module, `/${name}`, '/');
    }
    return loaded.get(name).exports;
  }

  requireBuiltIn('globals');
  return {
    load,
    make: (maker, ...args) => (maker.prototype ? new maker(...args) : maker(...args)),
    start(name, args) {
      main = name;
      process.argv.push(`/${name}`, ...parse(args));
      load(name);
    },
    runTask: requireBuiltIn('tasks').runNext,
    exitCode: () => process.exitCode,
  };
};
