export { Flood } from '../flood.ts';
