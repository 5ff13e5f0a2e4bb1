/** The duels with other engines, and the costs of the rules alone. They run in a page, as they would in a game. */
import { loadContent } from '../../src/renderer/platform/assets.ts';
import { duelOfBodies } from '../duels/bodies.ts';
import { duelOfBullets } from '../duels/bullets.ts';
import { duelOfDrawing } from '../duels/drawing.ts';
import { duelOfSizes } from '../duels/huge-world.ts';
import { costOfRecording } from '../duels/recording.ts';

const DUELS = {
  bullets: duelOfBullets,
  bodies: duelOfBodies,
  drawing: duelOfDrawing,
  sizes: duelOfSizes,
  recording: costOfRecording,
};
export type Duel = keyof typeof DUELS;

declare global {
  interface Window {
    duel?(name: Duel, given: string): Promise<object>;
  }
}

window.duel = async (name, given) => DUELS[name](await loadContent(), given);
