// The Markdown tables of docs/performance.md. A table is `{ heading, rows }`, and is known by its first heading.

const TABLE = /^\|.*\|(\r?\n\|.*\|)+/gm;

function parse(text) {
  const cellsOf = (line) => line.split('|').slice(1, -1);
  const [heading, , ...rows] = text.split('\n').map((line) => cellsOf(line).map((cell) => cell.trim()));
  return { heading, rows };
}

function tablesIn(markdown) {
  return (markdown.match(TABLE) ?? []).map(parse);
}

export function formatTable({ heading, rows }) {
  const widths = heading.map((_, i) => Math.max(...[heading, ...rows].map((cells) => cells[i].length)));
  return [heading, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((cells) => `| ${cells.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`)
    .join('\n');
}

/** The text with this table in place of the one of the same name. */
export function withTable(markdown, table) {
  const isSame = ({ heading }) => heading[0] === table.heading[0];
  if (!tablesIn(markdown).some(isSame)) throw new Error(`No table begins with "${table.heading[0]}".`);
  return markdown.replace(TABLE, (text) => (isSame(parse(text)) ? formatTable(table) : text));
}
