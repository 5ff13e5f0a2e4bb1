import type { ComponentChild } from 'preact';
import type { Press } from '../input/devices.ts';
import type { Course } from '../title/title-view.ts';

export interface MenuItem {
  readonly label: string;
  /** A line that says more, shown while the item has the focus. */
  readonly hint?: string;
  /** Shown beside the menu while the item has the focus, in place of the menu's `body`. */
  readonly detail?: ComponentChild;
  readonly value?: ComponentChild;
  readonly activate?: () => void;
  /** Left is -1 and right 1. */
  readonly adjust?: (step: number) => void;
}

/** A screen as it stands right now. Each is a function that makes one of these. */
export interface Menu {
  /** Goes in `document.body.dataset.screen`. */
  readonly name: string;
  readonly heading: ComponentChild;
  readonly body?: ComponentChild;
  readonly items: readonly MenuItem[];
  /**
   * A CSS class: `wide` leaves room for values and `showcase` for a large body, `notice` puts the body first, and
   * `open` leaves the scene clear.
   */
  readonly layout?: 'wide' | 'showcase' | 'notice' | 'open' | 'keyboard' | 'chart' | 'epilogue';
  /** Shows the ship on this course behind it, in place of the game. */
  readonly course?: Course;
  /** In place of what would be playing. */
  readonly music?: string;
  /** Lays the items out in rows of so many. */
  readonly columns?: number;
  /** The item that has the focus at first. */
  readonly start?: number;
  /** Whether it opens by itself in the middle of play, while buttons are still being tapped. */
  readonly interrupts?: boolean;
  /** What the back button does, if anything. */
  readonly back?: () => void;
  /** Sees each press first, and returns whether it has taken it. */
  readonly capture?: (press: Press) => boolean;
  /** Called on every frame while the screen is on top. */
  readonly advance?: (seconds: number) => void;
}

export type Screen = () => Menu;
