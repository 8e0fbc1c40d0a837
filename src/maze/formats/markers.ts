/** The letters that files use for the ends, the likeliest first. Either case will do. */
export const START_LETTERS = [...'SAPRsapr'];
export const EXIT_LETTERS = [...'EBGFCebgfc'];

export function isMarker(symbol: string): boolean {
  return START_LETTERS.includes(symbol) || EXIT_LETTERS.includes(symbol);
}
