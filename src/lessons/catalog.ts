import type { Lesson } from './lesson.ts';
import { BACKTRACKING, DEPTH_FIRST, QUEUE } from './search-lessons.ts';
import { LINKED_LIST, STACK } from './structure-lessons.ts';

export const LESSONS: readonly Lesson[] = [LINKED_LIST, STACK, DEPTH_FIRST, BACKTRACKING, QUEUE];
