import { Container } from 'pixi.js';
import type { Audio } from '../../audio/audio.ts';
import { blink } from '../../graphics/accessibility.ts';
import { BLACK, mix, WHITE } from '../../graphics/colours.ts';
import { Layer } from '../../graphics/layer.ts';
import { Particles } from '../../graphics/particles.ts';
import type { FrameTime, RenderContext, Scene } from '../../graphics/scene.ts';
import { Shake } from '../../graphics/shake.ts';
import { drawDistance } from './draw-distance.ts';
import { drawField } from './draw-field.ts';
import { drawLander, KEEL, NOZZLE, onHull, placeOf, timeOf, type Lander } from './draw-lander.ts';
import { eased, valuesAt } from './keys.ts';
import { AT, CAMERA, CUES, SYLLABLES, WINGMAN } from './script.ts';
import { LAYERS, type Shot } from './shot.ts';

const BUNDLE = 'landing';
/** The camera takes in at least this width for each unit of height. A narrower window is given more sky. */
const MIN_ASPECT = 1.2;
/** The share of the camera's height that is below the horizon, and of any height to spare. */
const BELOW = { framed: 0.4, spare: 0.25 };
const FADE_SECONDS = 0.6;
const UP = -Math.PI / 2;

/** Plays the script of the landing: its picture and its sounds. */
export class LandingView implements Scene {
  /** In seconds. It stays at 0 until the art has loaded. */
  time = 0;
  private readonly root = new Container();
  private readonly layers: Shot['layers'];
  private readonly landers: readonly Lander[];
  /** Smoke is drawn behind the ships, and dust in front. */
  private readonly smoke: Particles;
  private readonly dust: Particles;
  private readonly shake: Shake;

  constructor(
    private readonly context: RenderContext,
    private readonly audio: Audio,
    kinds: readonly string[],
  ) {
    const layers = Object.entries(LAYERS).map(
      ([name, blend]) => [name, new Layer(context.art, blend)] as const,
    );
    this.layers = Object.fromEntries(layers) as Shot['layers'];
    this.root.addChild(...layers.map(([, layer]) => layer.container));
    // The first player is drawn last, in front.
    this.landers = kinds.map((kind, player) => ({ kind, player })).toReversed();
    this.smoke = new Particles(context);
    this.dust = new Particles(context);
    this.shake = new Shake(context);
  }

  advance({ seconds }: FrameTime): void {
    if (!this.context.art.request(BUNDLE)) return;
    const before = this.time;
    this.time += seconds;
    for (const moving of [this.smoke, this.dust, this.shake]) moving.advance(seconds);
    for (const lander of this.landers) {
      this.giveCues(lander, timeOf(lander, before), timeOf(lander, this.time));
      this.leaveTrail(lander, timeOf(lander, this.time), seconds);
    }
    if (SYLLABLES.some((at) => at > before && at <= this.time)) this.audio.play('voice-landlord');
    this.audio.sustain('air-surface', 1);
  }

  private giveCues(lander: Lander, from: number, to: number): void {
    for (const { at, sound, shake = 0, impact } of CUES) {
      if (at <= from || at > to) continue;
      this.audio.play(sound);
      this.shake.add(shake);
      if (impact) this.dust.emit('landing-impact', placeOf(lander, impact), 1, UP);
    }
  }

  private leaveTrail(lander: Lander, time: number, seconds: number): void {
    const { smoke, dust } = this;
    const nozzle = onHull(lander, time, NOZZLE);
    if (time < AT.dig && smoke.isDue(130, seconds)) smoke.emit('landing-smoke', nozzle);
    if (time >= AT.dig && smoke.isDue(7, seconds)) smoke.emit('landing-wisp', nozzle, 1, UP + 0.5);
    if (time < AT.plough || time > AT.dig) return;
    this.shake.add(5);
    if (dust.isDue(50, seconds)) dust.emit('landing-dust', onHull(lander, time, KEEL), 1, UP - 0.7);
  }

  /** Points the camera, and says what it sees. */
  private frame(): Shot {
    const { display, preferences } = this.context;
    const { layers, root, time, shake } = this;
    const [x, y, height, room] = valuesAt(CAMERA, time);
    const gap = -WINGMAN.x * room * (this.landers.length - 1);
    const distance = height + gap * 0.7;
    const eye = { x: x - gap * 0.6, y };
    const scale = Math.min(display.height, display.width / MIN_ASPECT) / distance;
    const below = distance * BELOW.framed + (display.height / scale - distance) * BELOW.spare;
    const headroom = display.height / scale - below;
    root.scale.set(scale);
    root.pivot.set(eye.x + shake.offset.x, eye.y + shake.offset.y);
    root.position.set(display.width / 2, headroom * scale);
    const flicker = blink(preferences.settings, time, 40);
    return { layers, time, eye, distance, halfWidth: display.width / scale / 2, headroom, flicker };
  }

  draw(): void {
    const { art, display } = this.context;
    const { layers, root } = this;
    if (!art.request(BUNDLE)) return display.clear();
    const shot = this.frame();
    drawDistance(shot);
    drawField(shot);
    for (const lander of this.landers) drawLander(shot, lander);
    this.smoke.draw({ matter: layers.smoke, glow: layers.glow, light: layers.glow });
    this.dust.draw({ matter: layers.dust, glow: layers.glow, light: layers.glow });
    for (const layer of Object.values(layers)) layer.finish();
    root.tint = mix(BLACK, WHITE, eased(this.time, 0, FADE_SECONDS));
    display.present(root);
  }

  destroy(): void {
    this.audio.stopEffects();
    this.root.destroy({ children: true });
  }
}
