import { LESSONS } from './catalog.ts';
import type { Lesson, Step } from './lesson.ts';
import { mazeQuestions } from './maze-questions.ts';
import { PointerActivity } from './pointer-activity.ts';
import { QuestionActivity } from './question.ts';
import { removalQuestions } from './removal-questions.ts';

export type Activity = PointerActivity | QuestionActivity;

/** How many steps of each lesson are finished, by its id. */
export interface Progress {
  read(id: string): number;
  write(id: string, steps: number): void;
}

/** The lesson and the step on show. */
export class LessonRunner {
  lesson = LESSONS[0] as Lesson;
  stepIndex = 0;
  activity = activityFor(this.step);

  constructor(readonly progress: Progress) {}

  get step(): Step {
    return this.lesson.steps[this.stepIndex] as Step;
  }

  get isLessonDone(): boolean {
    return this.activity.isDone && this.stepIndex === this.lesson.steps.length - 1;
  }

  get nextLesson(): Lesson | undefined {
    return LESSONS[LESSONS.indexOf(this.lesson) + 1];
  }

  /** Opens a lesson at its first unfinished step. A finished one starts over. */
  open(lesson: Lesson): void {
    const finished = this.progress.read(lesson.id);
    this.lesson = lesson;
    this.goTo(finished < lesson.steps.length ? finished : 0);
  }

  goTo(stepIndex: number): void {
    this.stepIndex = stepIndex;
    this.activity = activityFor(this.step);
  }

  /** Call after each of the student's moves. */
  noteProgress(): void {
    const { id } = this.lesson;
    if (this.activity.isDone && this.progress.read(id) <= this.stepIndex) this.progress.write(id, this.stepIndex + 1);
  }
}

function activityFor(step: Step): Activity {
  if (step.kind === 'pointers') return new PointerActivity(step);
  return new QuestionActivity(step.kind === 'removals' ? removalQuestions(step) : mazeQuestions(step));
}
