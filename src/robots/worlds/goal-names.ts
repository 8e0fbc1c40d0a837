// Which world a goal's file belongs to shows only in their names.

/** As in `race.goal.w` and `goal.w`. No world is called that. */
const SURE_MARK = /(^|\.)goal$/;
/** As in `race_goal.w`, `goal-race.w` and Stanford's `race_end.w`. But `reach-the-goal.w` is a world. */
const LOOSE_MARK = /(^|[-_. ])(goal|end)$|^goal[-_. ]/;

export function isGoalName(name: string): boolean {
  return SURE_MARK.test(stemOf(name));
}

/** Whether the first name is the second with the mark of a goal. */
export function isNamedAfter(goal: string, world: string): boolean {
  return LOOSE_MARK.test(stemOf(goal)) && stemOf(goal).replace(LOOSE_MARK, '') === stemOf(world);
}

/** Without the extension, or the number that a second copy gets from a browser or from us. */
function stemOf(name: string): string {
  return name.toLowerCase().replace(/( \(\d+\))?(\.(?!goal$)\w+( \d+)?)?$/, '');
}
