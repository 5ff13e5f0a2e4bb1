/** The parts of a version 1 save that its migration reads. The types are frozen, so none is imported from the rules. */

export interface Point1 {
  x: number;
  y: number;
}

export interface Thing1 extends Point1 {
  serial: number;
  id: string;
  type: string;
  vx: number;
  vy: number;
  inverseMass: number;
  health: number;
  fullHealth: number;
  burning: number;
  frozen: number;
  travel: number;
  mind: { home: Point1; holds: number; sleepsUntil: number } | null;
}

export interface CaveState1 {
  tick: number;
  outcome: string;
  counts: object;
  random: { state: number };
  explorer: {
    serial: number;
    aim: Point1;
    weapons: string[];
    weapon: string | null;
    suit: string[];
    companion: string;
    post: Point1;
    journal: string[];
    charge: number;
    jets: number;
    cells: number;
    relics: number;
    carrying: number;
    pockets: (Thing1 | null)[];
    marks: (Point1 & { madeAt: number })[];
    home: Point1 & { madeAt: number };
  };
  things: Thing1[];
  sleepers: Map<number, Thing1[]>;
  destroyed: string[];
  wiring: Map<string, { isOn: boolean; isJammed: boolean }>;
  timers: Map<string, number>;
  levels: Map<string, number>;
  solved: string[];
  disturbed: string[];
  seen: Map<number, number>;
}

/** How the released campaign placed a thing. */
export interface Placed1 {
  /** The explicit id, used from version 2 on. */
  id: string;
  /** The version 1 id, if that was derived from the thing's position. */
  was?: string;
  type: string;
  at: number[];
  until?: string;
  returns?: boolean;
  burning?: boolean;
  on?: boolean;
}

export function allThings1({ things, sleepers, explorer }: CaveState1): Thing1[] {
  return [...things, ...[...sleepers.values()].flat(), ...explorer.pockets.filter((thing) => thing !== null)];
}
