import type { StructureRole } from './roles.ts';

/** `readAll` stands for every read that the structure allows at that point. */
export type StepAction = StructureRole | 'create' | 'copy' | 'assign' | 'assignSelf' | 'destroy' | 'readAll';

/** One thing that a test does to a structure. */
export interface Step {
  readonly action: StepAction;
  /** Whether it is done to the second of two structures. A copy or an assignment is from the one that it is not done to. */
  readonly onOther?: boolean;
  readonly index?: number;
  readonly item?: number;
}
