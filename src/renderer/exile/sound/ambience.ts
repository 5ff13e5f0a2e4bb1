/** Continuous sounds: the jetpack, wind, fire, footsteps and each theme's ambient loop. */
import { clamp, distance, lerp } from '../../../game/core/maths.ts';
import { TICKS_PER_SECOND } from '../../../game/core/time.ts';
import { regionAt, THEMES, type Region } from '../../../game/exile/rules/content.ts';
import { isOnTheProwl } from '../../../game/exile/rules/life/moods.ts';
import { boxGap } from '../../../game/exile/rules/physics/shape.ts';
import { healthOf } from '../../../game/exile/rules/things/thing.ts';
import { isOn } from '../../../game/exile/rules/wiring.ts';
import { explorersOf, nearestExplorer, type ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import type { Audio } from '../../audio/audio.ts';
import { isSwimming, isWalking } from '../figures/explorer-intent.ts';

/** In tiles. */
const AUDIBLE_RANGE = 8;
const HUNTER_HEARD_WITHIN = 32;
const STRIDE = 0.63;
/** Exponential easing rates, per second. */
const JET_EASING = 14;
const LOOP_EASING = 0.8;
export const LOW_HEALTH = 0.3;

export class Ambience {
  /** From 0 to 1: how much water is falling or rushing nearby. */
  rushing = 0;
  private jet = 0;
  private walked = 0;
  private second = 0;
  /** The weight of each ambient loop, in the order of `THEMES`. */
  private air: number[] | null = null;

  constructor(
    private readonly audio: Audio,
    private readonly world: ReadonlyWorld,
  ) {}

  advance(seconds: number): void {
    if (seconds === 0) return;
    const { audio, world } = this;
    const explorers = explorersOf(world);
    const thrusts = explorers.map(({ suit: { thrust } }) => Math.hypot(thrust.x, thrust.y));
    const power = world.outcome === 'playing' ? Math.max(...thrusts) : 0;
    this.jet = lerp(power, this.jet, Math.exp(-JET_EASING * seconds));
    let wind = Infinity;
    let fire = Infinity;
    let hunter = Infinity;
    for (const thing of world.things) {
      const explorer = nearestExplorer(world, thing);
      if (thing.type === 'wind' && isOn(world, thing.id)) wind = Math.min(wind, boxGap(thing, explorer));
      if (thing.burning > 0) fire = Math.min(fire, distance(thing, explorer));
      if (isOnTheProwl(world, thing)) hunter = Math.min(hunter, distance(thing, explorer));
    }
    audio.sustain(
      'prowl',
      clamp(1 - hunter / HUNTER_HEARD_WITHIN, 0, 1),
      1 + clamp(1 - hunter / AUDIBLE_RANGE, 0, 1) / 3,
    );
    audio.sustain('jet', this.jet * 0.7, 0.7 + 0.4 * this.jet);
    audio.sustain('wind', clamp(1 - wind / AUDIBLE_RANGE, 0, 1) ** 2);
    audio.sustain('fire', clamp(1 - fire / AUDIBLE_RANGE, 0, 1));
    audio.sustain('torrent', this.rushing);
    this.crossFadeLoops(regionAt(world.content, explorers[0]), seconds);
    audio.muffle(explorers.every(isSwimming) ? 1 : 0);

    for (const explorer of explorers)
      this.walked += isWalking(explorer) ? Math.abs(explorer.vx) * seconds : 0;
    if (this.walked > STRIDE) audio.play('step');
    this.walked %= STRIDE;
    const second = Math.floor(world.tick / TICKS_PER_SECOND);
    if (second !== this.second && world.timers.size > 0) audio.play('tick');
    if (second !== this.second && explorers.some((explorer) => healthOf(explorer) < LOW_HEALTH))
      audio.play('low-health');
    this.second = second;
  }

  private crossFadeLoops(region: Region, seconds: number): void {
    const kept = Math.exp(-LOOP_EASING * seconds);
    this.air = THEMES.map((theme, index) => {
      const wanted = Number(theme === region.theme);
      const fraction = lerp(wanted, this.air?.[index] ?? wanted, kept);
      // Equal-power cross-fade: two loops together are as loud as one.
      this.audio.sustain(`air-${theme}`, Math.sqrt(fraction));
      return fraction;
    });
  }
}
