/** The sounds that last: the jetpack, wind, fire, footsteps and the air of each landscape. */
import { clamp, distance, lerp } from '../../../game/core/maths.ts';
import { TICKS_PER_SECOND } from '../../../game/core/time.ts';
import { regionAt, THEMES, type Region } from '../../../game/exile/rules/content.ts';
import { boxGap } from '../../../game/exile/rules/physics/shape.ts';
import { isOn } from '../../../game/exile/rules/wiring.ts';
import { playerOf, type ExileWorld } from '../../../game/exile/rules/world.ts';
import type { Audio } from '../../audio/audio.ts';
import { isSwimming, isWalking } from '../things/pose.ts';

/** In tiles. */
const HEARD_WITHIN = 8;
const STRIDE = 0.63;
/** Per second. */
const JET_EASING = 14;
const AIR_EASING = 0.8;
export const LOW_HEALTH = 0.3;

export class Ambience {
  private jet = 0;
  private walked = 0;
  private second = 0;
  /** For each of `THEMES`, its share of the air that is heard. */
  private air: number[] | null = null;

  constructor(
    private readonly audio: Audio,
    private readonly world: ExileWorld,
  ) {}

  advance(seconds: number): void {
    if (seconds === 0) return;
    const { audio, world } = this;
    const player = playerOf(world);
    const power =
      world.outcome === 'playing' ? Math.hypot(world.explorer.thrust.x, world.explorer.thrust.y) : 0;
    this.jet = lerp(power, this.jet, Math.exp(-JET_EASING * seconds));
    let wind = Infinity;
    let fire = Infinity;
    for (const thing of world.things) {
      if (thing.type === 'wind' && isOn(world, thing.id)) wind = Math.min(wind, boxGap(thing, player));
      if (thing.burning > 0) fire = Math.min(fire, distance(thing, player));
    }
    audio.sustain('jet', this.jet * 0.7, 0.7 + 0.4 * this.jet);
    audio.sustain('wind', clamp(1 - wind / HEARD_WITHIN, 0, 1) ** 2);
    audio.sustain('fire', clamp(1 - fire / HEARD_WITHIN, 0, 1));
    this.soundAir(regionAt(world.content, player), seconds);
    audio.muffle(isSwimming(player) ? 1 : 0);

    this.walked += isWalking(player) ? Math.abs(player.vx) * seconds : 0;
    if (this.walked > STRIDE) audio.play('step');
    this.walked %= STRIDE;
    const second = Math.floor(world.tick / TICKS_PER_SECOND);
    if (second !== this.second && world.timers.size > 0) audio.play('tick');
    if (second !== this.second && player.health < player.fullHealth * LOW_HEALTH) audio.play('low-health');
    this.second = second;
  }

  private soundAir(region: Region, seconds: number): void {
    const kept = Math.exp(-AIR_EASING * seconds);
    this.air = THEMES.map((theme, index) => {
      const wanted = Number(theme === region.theme);
      const share = lerp(wanted, this.air?.[index] ?? wanted, kept);
      // Equal power: two airs together are as loud as one.
      this.audio.sustain(`air-${theme}`, Math.sqrt(share));
      return share;
    });
  }
}
