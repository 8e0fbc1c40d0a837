const FENCE = /^[ \t]*(`{3,}[\w +#.-]*|~~~[a-z]*[ \t]*)$/gm;

/**
 * What stands in the first Markdown code fence, or the whole text if there is none. The lines above it are emptied, not
 * removed, so that every place is still that of the original.
 */
export function insideFence(text: string): string {
  if (!text.includes('```') && !text.includes('~~~')) return text;
  const [opening, closing] = text.matchAll(FENCE);
  if (opening === undefined) return text;
  const from = opening.index + opening[0].length;
  // A fence on the last line closes a block whose opening was not copied.
  if (text.slice(from).trim() === '') return text.slice(0, opening.index);
  return text.slice(0, from).replace(/[^\r\n]+/g, '') + text.slice(from, closing?.index);
}
