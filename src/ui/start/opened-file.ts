import { detectLanguage } from '../../robots/detect.ts';
import { looksLikeWorld } from '../../robots/worlds/index.ts';
import { decodeVerbatim } from '../../text/decode.ts';
import { MAZE_JOBS } from '../mazes/maze-job.ts';

/** A file's kind shows in its first lines. */
const SAMPLE_BYTES = 16_384;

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

/** Whether the file is a robot's program or world. Whatever can be read as a maze is not. */
export async function isForRobots(file: File): Promise<boolean> {
  const sample = decodeVerbatim(new Uint8Array(await file.slice(0, SAMPLE_BYTES).arrayBuffer()));
  // A row of # is a comment to RobotSim, but here it is more likely the wall of a maze with a mistake in it.
  const looksLikeCode = detectLanguage(sample.replace(/^[ \t]*#.*/gm, '')) !== undefined;
  return (looksLikeCode || looksLikeWorld(sample)) && 'problems' in MAZE_JOBS.readMaze(sample);
}
