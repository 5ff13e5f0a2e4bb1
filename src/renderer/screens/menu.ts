import type { ComponentChild } from 'preact';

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
  /** The item that has the focus at first. */
  readonly start?: number;
  /** What the back button does, if anything. */
  readonly back?: () => void;
}

export type Screen = () => Menu;
