export const OVERVIEW = 'overview.html';

const LONGEST_STEM = 60;
/** What some file system refuses in a name, or hides a file for. */
const UNFIT = /[\p{C}\\/:*?"<>|]|^[.\s]|(?<=^(con|prn|aux|nul|com\d|lpt\d))(?=\.|$)/giu;

/** A file name for each student's page, which works on every system and differs from the rest in more than letter case. */
export function pageNames(students: readonly string[]): string[] {
  const taken = new Set([OVERVIEW]);
  return students.map((student) => {
    const stem = [...student.normalize().replace(UNFIT, '_')].slice(0, LONGEST_STEM).join('') || '_';
    let name = `${stem}.html`;
    for (let n = 2; taken.has(name.toLowerCase()); n++) name = `${stem} (${n}).html`;
    taken.add(name.toLowerCase());
    return name;
  });
}
