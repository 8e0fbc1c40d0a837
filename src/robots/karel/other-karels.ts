// Many courses teach Karel in Python or Java, and their students bring those programs.

/** No line of ProBot or RobotSim starts with one of these. */
const MARKS: readonly (readonly [RegExp, language: string])[] = [
  [/^import\s[\w.]*karel.*;|^(public\s+)?class\s+\w+\s+extends\s/, 'Java'],
  [/^(from|import)\s+[\w.]*karel/, 'Python'],
  [/^(move|turn_?left|(pick|put)_?beeper)\(\)\s*;|^function\s+\w+\(\)/i, 'Java, JavaScript or C++'],
  [/^def\s+\w+\(\)\s*:|^(turn_left|(pick|put)_beeper)\(\)|^(while|if)\s+(not\s+)?\w+\(\)\s*:/, 'Python'],
];

/** With these, it is a program of ours with a mistake in it. */
const OUR_MARKS = /^begin\b|beginning.of.(program|execution)/i;

/** The language of a Karel program that is not in Pattis's, and the first line that shows it. */
export function findOtherKarel(lines: readonly string[]): { language: string; line: number } | undefined {
  const code = lines.map((line) => line.trim());
  if (code.some((line) => OUR_MARKS.test(line))) return undefined;
  for (const [mark, language] of MARKS) {
    const index = code.findIndex((line) => mark.test(line));
    if (index >= 0) return { language, line: index + 1 };
  }
  return undefined;
}
