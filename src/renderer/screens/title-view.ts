import { Container } from 'pixi.js';
import { noise } from '../../game/core/random.ts';
import { CYAN, FIRE } from '../graphics/colours.ts';
import { Layer, paint } from '../graphics/layer.ts';
import { Particles } from '../graphics/particles.ts';
import type { FrameTime, RenderContext, Scene } from '../graphics/scene.ts';
import { drawCraft, STILL, type CraftLayers } from '../shooter/craft.ts';
import { readShooterArt, type Look } from '../shooter/shooter-art.ts';
import { Sky } from '../shooter/sky.ts';
import type { Course } from '../ui/menu.ts';

/** The scene's reference height. The origin is at the centre of the window. */
const HEIGHT = 960;
/** In radians. `falling` is down and right, towards the planet. `homeward` is up and right. */
const HEADINGS: Record<Course, number> = { falling: 0.8, homeward: -1.05 };
/** From the middle of the page, clear of the menu. */
const SHIP_AT = { wide: { x: 330, y: -40 }, upright: { x: 60, y: 170 } };
/** Seconds until the planet has shrunk to half its size, on the homeward course. */
const RECEDE_SECONDS = 70;
/** Drifting background props: offset from the centre, spin in radians per second, and scale. */
const DRIFTERS = [
  { sprite: 'scenery/relay-ring', x: 640, y: -250, spin: 0.03, scale: 0.55 },
  { sprite: 'scenery/wreck', x: 40, y: 360, spin: -0.012, scale: 0.5 },
  { sprite: 'scenery/asteroid', x: -60, y: -380, spin: 0.08, scale: 0.4 },
  { sprite: 'scenery/boulder', x: 820, y: 60, spin: -0.1, scale: 0.5 },
  { sprite: 'scenery/dish', x: -1150, y: 250, spin: 0.02, scale: 0.6 },
  { sprite: 'scenery/barge', x: 1350, y: -120, spin: 0.015, scale: 0.6 },
];

/** The menu backdrop: the ship falling towards the planet on the title screen, or leaving it in the ending. */
export class TitleView implements Scene {
  /** Null hides the ship, which would otherwise be behind the menu's text. */
  course: Course | null = null;
  private readonly root = new Container();
  private readonly sky: Sky;
  private readonly layers: CraftLayers & Record<'scenery' | 'glow', Layer>;
  private readonly particles: Particles;
  private readonly look: Look;
  private readonly ship = new Container();
  private time = 0;
  private secondsHomeward = 0;

  constructor(private readonly context: RenderContext) {
    const { art, content } = context;
    this.sky = new Sky(art);
    const { looks, places } = readShooterArt(content);
    this.look = looks.kestrel;
    this.sky.show(places.picket.sky);
    this.particles = new Particles(context);
    this.layers = {
      scenery: new Layer(art),
      glow: new Layer(art, 'add'),
      shadows: new Layer(art),
      exhausts: new Layer(art, 'add'),
      hulls: new Layer(art),
      flashes: new Layer(art, 'add'),
    };
    const { scenery, glow, exhausts, hulls, flashes } = this.layers;
    this.ship.addChild(exhausts.container, hulls.container, flashes.container);
    this.ship.scale.set(1.9);
    this.root.addChild(this.sky.container, scenery.container, glow.container, this.ship);
  }

  advance({ seconds }: FrameTime): void {
    this.time += seconds;
    const { width, height } = this.context.display;
    const { x, y } = width < height ? SHIP_AT.upright : SHIP_AT.wide;
    this.ship.position.set(x + 26 * noise(1, this.time * 0.4, 0), y + 26 * noise(2, this.time * 0.4, 0));
    this.particles.advance(seconds);
    this.secondsHomeward = this.course === 'homeward' ? this.secondsHomeward + seconds : 0;
    if (this.course === 'falling' && this.particles.isDue(55, seconds))
      this.particles.emit('re-entry', this.ship, 1, HEADINGS.falling + Math.PI);
  }

  draw(): void {
    const { display } = this.context;
    const { layers, root, time } = this;
    const scale = display.height / HEIGHT;
    const width = display.width / scale;
    root.scale.set(scale);
    root.position.set(display.width / 2, display.height / 2);
    this.sky.cover(
      { left: -width / 2, top: -HEIGHT / 2, width, height: HEIGHT },
      time * (this.course === 'homeward' ? 90 : -90),
      display.quality.backdropLayers,
    );
    const nearness = RECEDE_SECONDS / (RECEDE_SECONDS + this.secondsHomeward);
    layers.scenery.draw(
      'scenery/planet',
      640 * nearness,
      720 * nearness,
      -0.35 + time * 0.004,
      1.75 * nearness,
    );
    for (const { sprite, x, y, spin, scale: size } of DRIFTERS) {
      paint(
        layers.scenery.draw(
          sprite,
          (x + 14 * Math.sin(time * 0.2 + x)) * nearness,
          y * nearness,
          x + time * spin,
          size * nearness,
        ),
        0xaab6d8,
      );
    }
    this.ship.visible = this.course !== null;
    if (this.course) this.drawShip(this.course);
    for (const layer of Object.values(layers)) layer.finish();
    display.present(root);
  }

  private drawShip(course: Course): void {
    const { layers, time } = this;
    const heading = HEADINGS[course];
    const bank = noise(3, time * 0.5, 0);
    const rotation = heading + Math.PI / 2 + bank * 0.08;
    drawCraft(layers, this.look, {
      ...STILL,
      rotation,
      bank,
      time,
      thrust: 2.2,
    });
    const nose = { x: 34 * Math.cos(heading), y: 34 * Math.sin(heading) };
    if (course === 'falling')
      layers.flashes.glow(nose.x, nose.y, 40, FIRE, 0.55 + 0.2 * noise(4, time * 9, 0));
    layers.glow.glow(this.ship.x, this.ship.y, 330, CYAN, 0.14);
    this.particles.draw({ matter: layers.glow, glow: layers.glow, light: layers.glow });
  }

  destroy(): void {
    this.layers.shadows.container.destroy({ children: true });
    this.sky.destroy();
    this.root.destroy({ children: true });
  }
}
