/** The last difficulty and ship played, which are the defaults in the shooter's menus. */
import { DEFAULT_SETUP, type Setup } from '../../../game/core/mode.ts';
import type { Needs } from '../../play/services.ts';
import { catalogueOf } from '../catalogue.ts';

type Deps = Needs<'content' | 'preferences'>;

export type Choices = Pick<Setup, 'difficulty' | 'ships'>;

/** The settings may name a ship that the game no longer has. */
export function lastChoices({ preferences, content }: Deps): Choices {
  const { difficulty, ship } = preferences.settings;
  const isKnown = Object.hasOwn(catalogueOf(content).ships, ship);
  return { difficulty, ships: isKnown ? [ship] : DEFAULT_SETUP.ships };
}

export function rememberChoices({ preferences }: Deps, { difficulty, ships: [ship] }: Choices): void {
  preferences.change({ difficulty, ship });
}
