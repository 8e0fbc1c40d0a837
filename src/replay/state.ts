export const STATES = ['LOOKING', 'BACKTRACK', 'STUCK', 'FREEDOM'] as const;
export type State = (typeof STATES)[number];
