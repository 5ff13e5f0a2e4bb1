import type { Bridge } from '../../shared/bridge.ts';

type DesktopOnly = 'quit' | 'openSavesFolder' | 'openLevelsFolder';

/** The platform services that the game needs. Desktop-only ones are null on the web. */
export type Platform = Omit<Bridge, DesktopOnly> & { readonly [Name in DesktopOnly]: Bridge[Name] | null } & {
  /** Fires when another tab has stored something. Web only: the desktop build has a single window. */
  readonly onStoredElsewhere?: (listener: () => void) => void;
};
