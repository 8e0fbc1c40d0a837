import { chmodSync, readdirSync } from 'node:fs';
import { defineConfig, esmExternalRequirePlugin, type Plugin, type UserConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { leanPixi } from './.ci/lean-pixi.ts';
import { workerAsData } from './.ci/worker-as-data.ts';
import { sendCompilerFile } from './src/cli/compiler-files.ts';

/** The development server sends the C++ compiler as `nemo open` does. */
const compiler: Plugin = {
  name: 'compiler',
  configureServer({ middlewares }) {
    middlewares.use((request, response, next) => void (sendCompilerFile(request.url, response) || next()));
  },
};

const page: UserConfig = {
  base: './',
  plugins: [compiler, leanPixi(), viteSingleFile(), workerAsData()],
  build: {
    emptyOutDir: false,
    modulePreload: false,
    reportCompressedSize: false,
    license: { fileName: 'licences.md' },
  },
};

/** The command and the library, with their dependencies inside, so that installing fetches nothing else. */
const node: UserConfig = {
  plugins: [
    // A link to a clone runs the command as it was built, so that must be executable.
    { name: 'executable', writeBundle: () => chmodSync('dist/node/nemo.js', 0o755) },
    // Otherwise commander's `require` puts node:module into a chunk that the library shares.
    esmExternalRequirePlugin({ external: [/^node:/] }),
  ],
  ssr: { noExternal: true },
  // For Node, fflate imports worker_threads and chardet imports fs, but the library must run in a browser too.
  resolve: {
    alias: [
      { find: /^fflate$/, replacement: 'fflate/browser' },
      { find: /^\.\/fs\/node$/, replacement: 'chardet/lib/fs/browser.js' },
    ],
  },
  build: {
    ssr: true,
    outDir: 'dist/node',
    license: { fileName: 'licences.md' },
    target: 'node20',
    rolldownOptions: {
      input: {
        nemo: 'src/nemo.ts',
        'tester-process': 'src/cli/assignment/tester-process.ts',
        'program-worker': 'src/cli/program/program-worker.ts',
        index: 'src/index.ts',
        testing: 'src/testing/index.ts',
      },
      treeshake: { moduleSideEffects: 'no-external' },
      // As `var`, constants could not be folded by the engine that runs them.
      output: { chunkFileNames: '[name]-[hash].js', topLevelVar: false },
    },
  },
};

/** Benchmarks are bundled like the command, since a test runner's module wrappers would be timed too. */
function bench(): UserConfig {
  const files = readdirSync('test/bench').filter((name) => name.endsWith('.bench.ts'));
  return {
    build: {
      ssr: true,
      outDir: 'test-results/bench',
      target: 'node20',
      rolldownOptions: { input: files.map((name) => `test/bench/${name}`), output: { topLevelVar: false } },
    },
  };
}

export default defineConfig(({ mode }) => {
  if (mode === 'node') return node;
  return mode === 'bench' ? bench() : page;
});
