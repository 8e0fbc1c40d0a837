// These two loops pass over every cell of a file, so they take four bytes at a time.

/** How often each byte value occurs. */
export function countBytes(bytes: Uint8Array): Int32Array {
  const words = wordsOf(bytes);
  // A tally for each place in a word, so that no addition has to wait for the one before.
  const counts = new Int32Array(4 * 256);
  for (let i = 0; i < words.length; i++) {
    const word = words[i] as number;
    (counts[word & 255] as number)++;
    (counts[256 + ((word >> 8) & 255)] as number)++;
    (counts[512 + ((word >> 16) & 255)] as number)++;
    (counts[768 + (word >>> 24)] as number)++;
  }
  for (const byte of bytes.subarray(4 * words.length)) (counts[byte] as number)++;
  for (let i = 256; i < counts.length; i++) (counts[i & 255] as number) += counts[i] as number;
  return counts.subarray(0, 256);
}

/** A copy in which each byte is replaced by its entry in the table. */
export function translateBytes(bytes: Uint8Array, table: Uint8Array): Uint8Array {
  const result = new Uint8Array(bytes.length);
  const [from, to] = [wordsOf(bytes), wordsOf(result)];
  for (let i = 0; i < from.length; i++) {
    const word = from[i] as number;
    to[i] =
      (table[word & 255] as number) |
      ((table[(word >> 8) & 255] as number) << 8) |
      ((table[(word >> 16) & 255] as number) << 16) |
      ((table[word >>> 24] as number) << 24);
  }
  for (let i = 4 * from.length; i < bytes.length; i++) result[i] = table[bytes[i] as number] as number;
  return result;
}

function wordsOf(bytes: Uint8Array): Int32Array {
  return new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
}
