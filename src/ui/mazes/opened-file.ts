/** The file that `nemo open` put inside the page, if it did. */
export function openedFile(): File | undefined {
  const json = document.getElementById('opened-file')?.textContent;
  if (!json) return undefined;
  const { name, base64 } = JSON.parse(json) as { name: string; base64: string };
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return new File([bytes], name);
}
