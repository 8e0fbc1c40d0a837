export * from './contract/submission.ts';
