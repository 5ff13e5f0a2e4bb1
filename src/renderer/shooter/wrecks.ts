import type { Point } from '../../game/core/maths.ts';
import type { EnemyKind } from '../../game/shooter/rules/content.ts';
import { FIELD_HEIGHT } from '../../game/shooter/rules/field.ts';
import type { Particles } from '../graphics/particles.ts';
import { drawCraft, STILL, type CraftLayers } from './craft.ts';
import { BOSS_BURNING, BOSS_FINALE, type Reaction } from './reactions.ts';
import type { ShooterArt } from './shooter-art.ts';

/** Duration in seconds, downward speed in px/s, and final tilt in radians. */
const BURN_SECONDS = 2;
const SINK_SPEED = 25;
const MAX_TILT = 0.14;
const BLASTS_PER_SECOND = 14;
/** The size range of the small explosions, as enemy half-widths. */
const BLAST_SIZES = [25, 50] as const;

interface Wreck extends Point {
  readonly kind: EnemyKind;
  seconds: number;
}

/** Death animations for bosses that the rules have already removed. */
export class Wrecks {
  private wrecks: Wreck[] = [];

  constructor(
    private readonly particles: Particles,
    private readonly show: (reaction: Reaction, at: Point, size: number) => void,
  ) {}

  add(kind: EnemyKind, { x, y }: Point): void {
    this.wrecks.push({ kind, x, y, seconds: 0 });
  }

  advance(seconds: number): void {
    const { particles } = this;
    for (const wreck of this.wrecks) {
      const { halfWidth, halfHeight } = wreck.kind;
      wreck.seconds += seconds;
      wreck.y += SINK_SPEED * seconds;
      if (wreck.seconds >= BURN_SECONDS) {
        this.show(BOSS_FINALE, wreck, halfWidth);
      } else if (particles.isDue(BLASTS_PER_SECOND, seconds)) {
        const x = wreck.x + particles.between(-halfWidth, halfWidth);
        const y = wreck.y + particles.between(-halfHeight, halfHeight);
        this.show(BOSS_BURNING, { x, y }, particles.between(...BLAST_SIZES));
      }
    }
    this.wrecks = this.wrecks.filter((wreck) => wreck.seconds < BURN_SECONDS);
  }

  draw(layers: CraftLayers, art: ShooterArt): void {
    for (const { kind, x, y, seconds } of this.wrecks) {
      const spent = seconds / BURN_SECONDS;
      drawCraft(layers, art.looks[kind.look], {
        ...STILL,
        aimAt: { x, y: FIELD_HEIGHT },
        x,
        y,
        rotation: spent * MAX_TILT,
        flash: spent * spent,
      });
    }
  }
}
