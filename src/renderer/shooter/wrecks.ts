import type { Point } from '../../game/core/maths.ts';
import { QUARTER_TURN } from '../../game/core/trig.ts';
import type { EnemyKind } from '../../game/shooter/rules/content.ts';
import { FIELD_HEIGHT } from '../../game/shooter/rules/field.ts';
import type { Particles } from '../graphics/particles.ts';
import { drawCraft, STILL } from './craft.ts';
import type { FieldLayers } from './draw-context.ts';
import { BOSS_BURNING, BOSS_FINALE, type Reaction } from './reactions.ts';
import type { ShooterArt } from './shooter-art.ts';

/** Duration in seconds, downward speed in px/s, and final tilt in radians. */
const BURN_SECONDS = 2;
const SEGMENT_SECONDS = 0.07;
const SINK_SPEED = 25;
const MAX_TILT = 0.14;
const BLASTS_PER_SECOND = 14;
/** The size range of the small explosions, as enemy half-widths. */
const BLAST_SIZES = [25, 50] as const;

interface Wreck extends Point {
  readonly kind: EnemyKind;
  readonly rotation: number;
  /** Seconds since its death, and how many it burns for. */
  seconds: number;
  readonly lasts: number;
}

/** Death animations for bosses that the rules have already removed. */
export class Wrecks {
  private wrecks: Wreck[] = [];

  constructor(
    private readonly particles: Particles,
    private readonly show: (reaction: Reaction, at: Point, size: number) => void,
  ) {}

  /** A boss comes first, and then any segments from its neck. They go up one by one, from the tail. */
  add(kind: EnemyKind, { x, y }: Point, heading = QUARTER_TURN): void {
    const lasts = Math.max(SEGMENT_SECONDS, BURN_SECONDS - SEGMENT_SECONDS * this.wrecks.length);
    this.wrecks.unshift({ kind, x, y, rotation: heading - QUARTER_TURN, seconds: 0, lasts });
  }

  advance(seconds: number): void {
    const { particles } = this;
    for (const wreck of this.wrecks) {
      const { halfWidth, halfHeight } = wreck.kind;
      wreck.seconds += seconds;
      wreck.y += SINK_SPEED * seconds;
      const isSegment = wreck.kind.title === null;
      // A deck reaches far beyond the field.
      const [top, bottom] = [Math.max(0, wreck.y - halfHeight), Math.min(FIELD_HEIGHT, wreck.y + halfHeight)];
      if (wreck.seconds >= wreck.lasts) {
        this.show(isSegment ? BOSS_BURNING : BOSS_FINALE, { x: wreck.x, y: (top + bottom) / 2 }, halfWidth);
      } else if (!isSegment && particles.isDue(BLASTS_PER_SECOND, seconds)) {
        const x = wreck.x + particles.between(-halfWidth, halfWidth);
        const y = particles.between(top, bottom);
        this.show(BOSS_BURNING, { x, y }, particles.between(...BLAST_SIZES));
      }
    }
    this.wrecks = this.wrecks.filter((wreck) => wreck.seconds < wreck.lasts);
  }

  draw(layers: FieldLayers, art: ShooterArt): void {
    for (const { kind, x, y, rotation, seconds, lasts } of this.wrecks) {
      const spent = seconds / lasts;
      const isDeck = kind.body === 'deck';
      drawCraft(isDeck ? { ...layers, hulls: layers.deep } : layers, art.looks[kind.look], {
        ...STILL,
        aimAt: { x, y: FIELD_HEIGHT },
        x,
        y,
        rotation: rotation + spent * MAX_TILT,
        // A deck sinks, where anything else burns white.
        flash: isDeck ? 0 : spent * spent,
        alpha: isDeck ? 1 - spent ** 3 : 1,
      });
    }
  }
}
