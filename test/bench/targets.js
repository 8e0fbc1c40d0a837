// The rule: a figure meets its target or, if it is a known loss, its bound.

const reaches = ({ value, better }, bound) =>
  Number.isFinite(value) && (better === 'higher' ? value >= bound : value <= bound);

/** The table as text, in which a missed target says so, whether or not it is a known loss. */
export function marked({ heading, rows }) {
  const textOf = (figure) => (reaches(figure, figure.target) ? figure.text : `${figure.text} (missed)`);
  return { heading, rows: rows.map((cells) => cells.map((cell) => (typeof cell === 'string' ? cell : textOf(cell)))) };
}

/** A sentence for each figure that breaks the rule. */
export function failuresOf({ heading, rows }) {
  return rows.flatMap((cells) =>
    cells.flatMap((cell, i) => {
      if (typeof cell === 'string' || reaches(cell, cell.bound ?? cell.target)) return [];
      const limit = cell.bound === undefined ? 'its target' : `its bound of ${cell.bound}`;
      return `"${cells[0]}" under "${heading[i]}" is ${cell.text}, which misses ${limit}.`;
    }),
  );
}
