/** The duels with other engines. They run in a page, as they would in a game. */
import { loadContent } from '../../src/renderer/platform/assets.ts';
import { duelOfBodies } from '../duels/bodies.ts';
import { duelOfBullets } from '../duels/bullets.ts';
import { duelOfDrawing } from '../duels/drawing.ts';

const DUELS = { bullets: duelOfBullets, bodies: duelOfBodies, drawing: duelOfDrawing };
export type Duel = keyof typeof DUELS;

declare global {
  interface Window {
    duel?(name: Duel): Promise<object>;
  }
}

window.duel = async (name) => DUELS[name](await loadContent());
