/** FNV-1a, as eight hexadecimal digits. It detects accidental damage only. */
export function checksumOf(bytes: Uint8Array): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ (bytes[i] as number), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

export const checksumOfText = (text: string): string => checksumOf(new TextEncoder().encode(text));
