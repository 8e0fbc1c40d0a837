import type { AquariumSession } from '../../aquarium/session.ts';
import type { Messages } from '../frame/messages.ts';
import type { MazeOpener } from './maze-opener.ts';

/** What the tabs that show a maze have in common. */
export interface Shared {
  readonly session: AquariumSession;
  readonly opener: MazeOpener;
  readonly messages: Messages;
}
