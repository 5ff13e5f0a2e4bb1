import type { Point } from '../../game/core/maths.ts';
import type { EnemyKind } from '../../game/shooter/rules/content.ts';
import { FIELD_HEIGHT } from '../../game/shooter/rules/field.ts';
import type { Particles } from '../graphics/particles.ts';
import { drawCraft, STILL, type CraftLayers } from './craft.ts';
import { BOSS_BURNING, BOSS_FINALE, type Reaction } from './reactions.ts';
import type { ShooterArt } from './shooter-art.ts';

/** In seconds, px/s and radians. */
const BURNS_FOR = 2;
const SINKING = 25;
const LISTING = 0.14;
const BLASTS_A_SECOND = 14;
/** Each small blast is as large as that of an enemy with a half-width in this range. */
const BLAST_SIZES = [25, 50] as const;

interface Hulk extends Point {
  readonly kind: EnemyKind;
  seconds: number;
}

/** Bosses that the rules have removed, and that the view is still blowing up. */
export class Hulks {
  private hulks: Hulk[] = [];

  constructor(
    private readonly particles: Particles,
    private readonly show: (reaction: Reaction, at: Point, size: number) => void,
  ) {}

  add(kind: EnemyKind, { x, y }: Point): void {
    this.hulks.push({ kind, x, y, seconds: 0 });
  }

  advance(seconds: number): void {
    const { particles } = this;
    for (const hulk of this.hulks) {
      const { halfWidth, halfHeight } = hulk.kind;
      hulk.seconds += seconds;
      hulk.y += SINKING * seconds;
      if (hulk.seconds >= BURNS_FOR) {
        this.show(BOSS_FINALE, hulk, halfWidth);
      } else if (particles.isDue(BLASTS_A_SECOND, seconds)) {
        const x = hulk.x + particles.between(-halfWidth, halfWidth);
        const y = hulk.y + particles.between(-halfHeight, halfHeight);
        this.show(BOSS_BURNING, { x, y }, particles.between(...BLAST_SIZES));
      }
    }
    this.hulks = this.hulks.filter((hulk) => hulk.seconds < BURNS_FOR);
  }

  draw(layers: CraftLayers, art: ShooterArt): void {
    for (const { kind, x, y, seconds } of this.hulks) {
      const spent = seconds / BURNS_FOR;
      drawCraft(layers, art.looks[kind.look], {
        ...STILL,
        aimAt: { x, y: FIELD_HEIGHT },
        x,
        y,
        rotation: spent * LISTING,
        flash: spent * spent,
      });
    }
  }
}
