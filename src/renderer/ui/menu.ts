import type { ComponentChild } from 'preact';
import type { Scene } from '../graphics/scene.ts';
import type { Press } from '../input/devices.ts';

/** Which way the ship flies behind a menu. */
export type Course = 'falling' | 'homeward';

export interface MenuItem {
  readonly label: string;
  /** A line of help, shown while the item has the focus. */
  readonly hint?: string;
  /** Shown beside the menu while the item has the focus, in place of the menu's `body`. */
  readonly detail?: ComponentChild;
  readonly value?: ComponentChild;
  readonly activate?: () => void;
  /** The action loses something, so a click carried over from the previous screen must not trigger it. */
  readonly isDestructive?: boolean;
  /** Left is -1 and right 1. */
  readonly adjust?: (step: number) => void;
}

/** One frame's description of a screen, as returned by a `Screen` function. */
export interface Menu {
  /** Goes in `document.body.dataset.screen`. */
  readonly name: string;
  readonly heading: ComponentChild;
  readonly body?: ComponentChild;
  readonly items: readonly MenuItem[];
  /**
   * A CSS class: `wide` leaves room for values and `showcase` for a large body, `notice` puts the body first, and
   * `open` leaves the scene clear. A `poster` lays its parts over its `picture`, and a `film` over its `scene`.
   */
  readonly layout?:
    'wide' | 'showcase' | 'notice' | 'open' | 'poster' | 'chart' | 'epilogue' | 'film' | 'hangar' | 'debrief';
  /** Fills the page behind the menu. */
  readonly picture?: ComponentChild;
  /** Shows the title backdrop with the ship on this course, instead of the game. */
  readonly course?: Course;
  /** Drawn on the canvas instead of the game, which stands still. The screen advances it. */
  readonly scene?: Pick<Scene, 'draw'>;
  /** Overrides the current music, and plays even while the game is paused. */
  readonly music?: string;
  /** Lays the items out in a grid with this many columns. */
  readonly columns?: number;
  /** The items may be side by side, so left and right step through them as up and down do. */
  readonly isRow?: boolean;
  /** The index of the initially focused item. */
  readonly start?: number;
  /** Whether the screen opens by itself during play, when the player may still be mashing buttons. */
  readonly interrupts?: boolean;
  /** Whether one stray press would spoil the screen, so that the second press of a double tap must be ignored. */
  readonly listens?: boolean;
  /** What the back button does, if anything. */
  readonly back?: () => void;
  /** Receives each press first, and returns whether it consumed it. */
  readonly capture?: (press: Press) => boolean;
  /** Called on every frame while the screen is on top. */
  readonly advance?: (seconds: number) => void;
}

export type Screen = () => Menu;

/** The menu stack operations that are available to screens. */
export interface Menus {
  open(screen: Screen): void;
  close(): void;
  /** Moves the focus of the screen on top. */
  focus(index: number): void;
}
