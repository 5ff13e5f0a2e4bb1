/** A stage's set pieces, as far as they are only picture: darkness, fog, and the scenery's roll. */
import { approach, clamp, distance, lerp, type Point } from '../../game/core/maths.ts';
import { randomAt } from '../../game/core/random.ts';
import { FULL_TURN } from '../../game/core/trig.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../game/shooter/rules/field.ts';
import type { ReadonlyWorld } from '../../game/shooter/rules/world.ts';
import type { Settings } from '../../shared/settings.ts';
import { mix, WHITE } from '../graphics/colours.ts';
import { GLOW_RADIUS, paint } from '../graphics/layer.ts';
import type { FieldLayers } from './draw-context.ts';

/** Per second: how fast darkness and fog come and go, how fast the spin changes, and how fast the view rights itself. */
const FADE_RATE = 0.7;
const SPIN_RATE = 1.5;
const RIGHTING_RATE = 1.2;
/** The colour of an unlit enemy, which still shows its shape. */
const UNLIT = 0x3c4270;
/** In pixels: a ship's lamp is centred so far ahead of it, and fades out between the two radii. */
const LAMP = { ahead: 260, full: 230, none: 460, colour: 0xffe2a8 };
/** At this scale effects/shroud covers any window, wherever the ship is. */
const SHROUD_SCALE = 15;
const FOG = { colour: 0xfff6ee, banks: 22, radius: 330, stretch: 2.2, speed: 700, clearWithin: 380 };

export class Atmosphere {
  dark: number;
  fog: number;
  /** The scenery's angle, and its rate of turn. */
  roll = 0;
  private spin = 0;

  constructor(private readonly world: ReadonlyWorld) {
    this.dark = world.weather.dark;
    this.fog = world.weather.fog;
  }

  /** A player who has turned shake off gets no roll either. */
  advance(seconds: number, { shake }: Settings): void {
    const { dark, fog, roll } = this.world.weather;
    this.dark = approach(this.dark, dark, FADE_RATE * seconds);
    this.fog = approach(this.fog, fog, FADE_RATE * seconds);
    this.spin = lerp(shake ? roll : 0, this.spin, Math.exp(-SPIN_RATE * seconds));
    this.roll += this.spin * seconds;
    if (roll !== 0 && shake) return;
    this.roll -= FULL_TURN * Math.round(this.roll / FULL_TURN);
    this.roll = Math.abs(this.roll) < 0.002 ? 0 : this.roll * Math.exp(-RIGHTING_RATE * seconds);
  }

  tintAt(at: Point): number {
    if (this.dark === 0) return WHITE;
    const gap = Math.min(...this.world.ships.map(({ x, y }) => distance(at, { x, y: y - LAMP.ahead })));
    return mix(WHITE, UNLIT, this.dark * clamp((gap - LAMP.full) / (LAMP.none - LAMP.full), 0, 1));
  }

  draw(layers: FieldLayers, time: number, width: number): void {
    const ships = this.world.ships.filter(({ hull }) => hull > 0);
    for (const { x, y } of this.dark > 0 ? ships : []) {
      // Two shrouds together are as dark as one.
      layers.fog.draw('effects/shroud', x, y, 0, SHROUD_SCALE).alpha =
        1 - (1 - this.dark) ** (1 / ships.length);
      layers.light.glow(x, y - LAMP.ahead, LAMP.none, LAMP.colour, this.dark / 2);
    }
    const span = FIELD_HEIGHT + 2 * FOG.radius;
    for (let bank = 0; this.fog > 0 && bank < FOG.banks; bank++) {
      const travelled = (bank / FOG.banks) * span + time * FOG.speed * (0.7 + randomAt(1, bank, 0) / 2);
      const x = FIELD_WIDTH / 2 + (randomAt(2, bank, Math.floor(travelled / span)) - 0.5) * width;
      const at = { x, y: (travelled % span) - FOG.radius };
      const thickness = Math.min(1, ...ships.map((ship) => distance(ship, at) / FOG.clearWithin));
      const scale = FOG.radius / GLOW_RADIUS;
      paint(layers.fog.draw('effects/glow', at.x, at.y), FOG.colour, this.fog * thickness).scale.set(
        scale * FOG.stretch,
        scale,
      );
    }
  }
}
