import { runnerImport } from 'vite';

// The source imports files as text, which takes Vite.
await runnerImport('./test/verdicts/main.ts');
