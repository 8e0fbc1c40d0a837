import type { SourceFile } from '../languages/source.ts';
import { feedbackPage } from './feedback-page.ts';
import type { GradeRow } from './grade-class.ts';
import { gradesCsv } from './grades-csv.ts';
import { overviewOf } from './overview.ts';
import { overviewPage } from './overview-page.ts';
import { OVERVIEW, pageNames } from './page-names.ts';
import { uploadsFor } from './uploads.ts';

export const GRADES_CSV = 'grades.csv';

/** All that grading a class gives, by file name. @throws InputError if the column's name is of no use in Canvas. */
export function classFiles(
  rows: readonly GradeRow[],
  { starter, column }: { readonly starter?: readonly SourceFile[]; readonly column?: string } = {},
): { files: Map<string, string | Uint8Array>; notes: string[] } {
  const pages = pageNames(rows.map(({ student }) => student.name));
  const uploads = uploadsFor(rows, column);
  const files = new Map<string, string | Uint8Array>([
    [GRADES_CSV, gradesCsv(rows, pages)],
    [OVERVIEW, overviewPage(overviewOf(rows, starter), rows, pages)],
    ...uploads.files,
    ...rows.map((row, i) => [pages[i] as string, feedbackPage(row)] as const),
  ]);
  return { files, notes: uploads.notes };
}
