export { connectManual, openManual } from './manual.ts';
