/** The difficulty and the ship that the player last flew, which every menu of the shooter offers first. */
import { DEFAULT_SETUP, type Setup } from '../../../game/core/mode.ts';
import type { Flow } from '../flow.ts';
import { catalogueOf } from './catalogue.ts';

export type Choices = Pick<Setup, 'difficulty' | 'ships'>;

/** The settings may name a ship that the game no longer has. */
export function usualChoices({ preferences, content }: Flow): Choices {
  const { difficulty, ship } = preferences.settings;
  const isKnown = Object.hasOwn(catalogueOf(content).ships, ship);
  return { difficulty, ships: isKnown ? [ship] : DEFAULT_SETUP.ships };
}

export function noteChoices({ preferences }: Flow, { difficulty, ships: [ship] }: Choices): void {
  preferences.change({ difficulty, ship });
}
