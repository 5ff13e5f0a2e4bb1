/** Drawing 10,000 bullets: Farfall's bullet mesh, and Phaser's images and its blitter. */
import * as Phaser from 'phaser';
import { Container, type Texture } from 'pixi.js';
import { TICK } from '../../src/game/core/time.ts';
import type { ContentReader } from '../../src/game/files/source.ts';
import type { BulletPool } from '../../src/game/shooter/rules/bullets/bullet-pool.ts';
import { FIELD_HEIGHT } from '../../src/game/shooter/rules/field.ts';
import { step } from '../../src/game/shooter/rules/step.ts';
import type { ShooterWorld } from '../../src/game/shooter/rules/world.ts';
import { Art } from '../../src/renderer/graphics/art.ts';
import { Display } from '../../src/renderer/graphics/display.ts';
import { BulletMesh } from '../../src/renderer/shooter/bullet-mesh.ts';
import { checkAlike, fastest, medianRatio, mediansOf, race, type Contender } from '../rounds.ts';
import { bulletWorld } from './bullet-field.ts';
import { phaserScene } from './phaser.ts';

const BULLETS = 10_000;
/** It is round, so that Phaser need not turn it, which its blitter cannot. */
const LOOK = 'pellet';
/** Every frame is half-way between two ticks. */
const LAG = TICK / 2;
const SCALE = window.innerHeight / FIELD_HEIGHT;
/** A pixel with more green than this is in the white core of a bullet. */
const CORE = 160;

interface Drawer {
  readonly gl: WebGLRenderingContext;
  draw(): void;
}

async function ourDrawer(art: Art, world: ShooterWorld): Promise<Drawer> {
  const display = await Display.open(document.body.appendChild(document.createElement('canvas')));
  display.choice = 'high';
  display.fit();
  const bullets = new BulletMesh(art, BULLETS);
  const root = new Container();
  root.addChild(bullets.mesh).scale.set(SCALE);
  const weapons = world.content.shipWeapons.map((weapon) => ({ ...weapon, look: LOOK }) as const);
  return {
    gl: display.renderer.gl,
    draw() {
      bullets.draw({ world, time: 0, lag: LAG }, world.shipBullets, weapons);
      display.present(root);
    },
  };
}

/** At the size at which it is shown, since a blitter cannot scale it either. */
function cutOut({ frame, source }: Texture): HTMLCanvasElement {
  const [width, height] = [frame.width, frame.height].map((length) => Math.round(length * SCALE));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const [x, y, across, down] = [frame.x, frame.y, frame.width, frame.height].map(
    (length) => length * source.resolution,
  );
  canvas.getContext('2d')?.drawImage(source.resource as ImageBitmap, x, y, across, down, 0, 0, width, height);
  return canvas;
}

/** Only positions change. There is one texture, no input, and no step but the drawing. */
async function phaserDrawer(kind: 'images' | 'blitter', sprite: Texture, pool: BulletPool): Promise<Drawer> {
  const { add, game, textures } = await phaserScene({
    type: Phaser.WEBGL,
    width: window.innerWidth,
    height: window.innerHeight,
    input: false,
    render: { antialiasGL: false, maxTextures: 1 },
  });
  const picture = cutOut(sprite);
  textures.addCanvas(LOOK, picture);
  const blitter = add.blitter(0, 0, LOOK);
  const bullets = Array.from({ length: BULLETS }, () =>
    kind === 'blitter' ? blitter.create(0, 0) : add.image(0, 0, LOOK).setOrigin(0),
  );
  const [pivotX, pivotY] = [picture.width / 2, picture.height / 2];
  const renderer = game.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
  return {
    gl: renderer.gl,
    draw() {
      const { x, y, vx, vy } = pool;
      for (let index = 0; index < BULLETS; index++) {
        bullets[index].x = (x[index] - vx[index] * LAG) * SCALE - pivotX;
        bullets[index].y = (y[index] - vy[index] * LAG) * SCALE - pivotY;
      }
      renderer.preRender();
      game.scene.render(renderer);
      renderer.postRender();
    },
  };
}

/** Reading pixels waits until they have been drawn. */
function readPixels({ gl }: Drawer, width: number, height: number): Uint8Array {
  const pixels = new Uint8Array(4 * width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return pixels;
}

function coresOf(drawer: Drawer): boolean[] {
  drawer.draw();
  const pixels = readPixels(drawer, window.innerWidth, window.innerHeight);
  return Array.from({ length: pixels.length / 4 }, (_, pixel) => pixels[4 * pixel + 1] > CORE);
}

function checkSamePicture(ours: Drawer, peer: Drawer): void {
  const [ourCores, theirCores] = [ours, peer].map(coresOf);
  const lit = ourCores.filter(Boolean).length;
  const litInBoth = ourCores.filter((isLit, pixel) => isLit && theirCores[pixel]).length;
  checkAlike('lit pixels', lit, theirCores.filter(Boolean).length, 0.15);
  checkAlike('which pixels are lit', lit, litInBoth, 0.2);
}

export async function duelOfDrawing(content: ContentReader): Promise<object> {
  const art = await Art.load();
  const sprite = art.get(`shooter/bullet-${LOOK}`);
  const { world, reload } = bulletWorld(content, BULLETS, 0);
  const ours = await ourDrawer(art, world);
  const images = await phaserDrawer('images', sprite, world.shipBullets);
  const blitter = await phaserDrawer('blitter', sprite, world.shipBullets);
  const timed = (drawer: Drawer): Contender => ({
    step: () => drawer.draw(),
    settle() {
      readPixels(drawer, 1, 1);
      step(world, []);
      world.events.length = 0;
      reload();
    },
  });
  reload();
  const times = race({ ours: timed(ours), phaserImages: timed(images), phaserBlitter: timed(blitter) }, 9, 8);
  for (const peer of [images, blitter]) checkSamePicture(ours, peer);
  return {
    drawVsPhaser: medianRatio(fastest(times.phaserImages, times.phaserBlitter), times.ours),
    drawMilliseconds: mediansOf(times),
  };
}
