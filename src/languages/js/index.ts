export { jsLanguage } from './build.ts';
