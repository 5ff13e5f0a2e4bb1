/** The landing field: the ground, the survey's camp, and the footprints that leave it. */
import { lerp } from '../../../game/core/maths.ts';
import { noise } from '../../../game/core/random.ts';
import { JADE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import { eased, progress } from './keys.ts';
import { AT, FOOTHOLDS, SHAFT } from './script.ts';
import { CLOSE, DAWN_TINT, type Shot } from './shot.ts';

/** The ground's sprite, less a little for overlap. */
const GROUND = { width: 596, depth: 200 };
/** The y of the far edge of the sand, where things stand behind the action. */
const BACK = -42;
const PLANTS = ['wind-tree', 'whip-grass', 'wind-scrub', 'sail-plant', 'whip-grass', 'hoodoo', 'wind-scrub'];
const PLANT_SPACING = 150;
const CAMP = [
  { sprite: 'cave-props/vane', x: 455, y: BACK - 6 },
  { sprite: 'cave-props/tent', x: 545, y: BACK - 4 },
  { sprite: 'cave-props/table', x: 668, y: BACK },
  { sprite: 'cave-props/tent', x: 990, y: BACK },
  { sprite: 'exile/crate', x: 1090, y: BACK - 12 },
  { sprite: 'exile/crate', x: 1124, y: BACK - 12 },
  { sprite: 'exile/crate', x: 1107, y: BACK - 44 },
];
/** Nothing grows between these: somebody weeds. */
const SWEPT = { from: 300, to: 1150 };
/** The y at which each surveyor's trail begins. They all end on the doormat. */
const TRAILS = [-26, -3, 20, 43, 66];
const STEPS = 18;
const DOORMAT_X = SHAFT.x - 128;
const GLIMMERS = 36;

function drawGround({ layers, time, eye, halfWidth, headroom }: Shot): void {
  const [left, right] = [eye.x - halfWidth - PLANT_SPACING, eye.x + halfWidth + PLANT_SPACING];
  layers.land.draw('landing/deep', eye.x, GROUND.depth).setSize(3 * halfWidth, headroom);
  for (let tile = Math.floor(left / GROUND.width); tile * GROUND.width < right; tile++)
    layers.land.draw('landing/ground', tile * GROUND.width, 0, 0, CLOSE);
  for (let index = Math.floor(left / PLANT_SPACING); index * PLANT_SPACING < right; index++) {
    const x = (index + noise(1, index, 0) / 2) * PLANT_SPACING;
    if (x > SWEPT.from && x < SWEPT.to) continue;
    const sprite = `cave-plants/${PLANTS.at(index % PLANTS.length)}`;
    const sway = 0.04 * Math.sin(time * 2 + index);
    paint(layers.land.draw(sprite, x, BACK - 6, sway, 1.3 + 0.3 * noise(2, index, 0)), 0xe0b8b8);
  }
}

function drawFootprints({ layers, time }: Shot): void {
  for (const start of TRAILS) {
    for (let step = 0; step < STEPS; step++) {
      const along = (step + noise(3, start, 0) / 2) / STEPS;
      const x = lerp(FOOTHOLDS[0].x + 70, DOORMAT_X, along);
      const y = lerp(start, SHAFT.y, 0.6 * along ** 3) + (step % 2 ? 1.8 : -1.8);
      const found = progress(time, AT.lamp + 1.6 * along, 0.3);
      // They lie over the lamp's pool, which would wash them out.
      layers.smoke.draw('landing/footprint', x, y, 0, 0.75 * CLOSE).alpha = lerp(0.15, 0.9, found);
    }
  }
}

/** The crash breaks open a roost, as it does in the campaign. */
function drawGlimmers({ layers, time }: Shot): void {
  // They settle lower, out of the way of the credits.
  const ceiling = lerp(620, 230, eased(time, AT.voice + 1, 5));
  for (let index = 0; index < GLIMMERS; index++) {
    const age = time - AT.rest - index * 0.22;
    if (age < 0) continue;
    const risen = (age / 8) % 1;
    const x =
      320 + risen * 130 * Math.sin(risen * 6 + (index % 2) * Math.PI) + 50 * risen * noise(4, index, age);
    const y = BACK - ceiling * risen;
    const alpha = Math.min(1, 8 * risen, 3 * (1 - risen));
    const glimmer = layers.land.draw('exile/glimmer', x, y, 0.4 * noise(5, index, age), 0.7);
    paint(glimmer, 0xf0ffc0, alpha).scale.x *= 0.75 + 0.25 * Math.sin(age * 14);
    layers.landGlow.glow(x, y, 26, 0xc0ff90, 0.5 * alpha);
  }
}

export function drawField(shot: Shot): void {
  const { layers, time } = shot;
  drawGround(shot);
  for (const { sprite, x, y } of CAMP) paint(layers.land.draw(sprite, x, y), DAWN_TINT);
  layers.land.draw('landing/shaft', SHAFT.x, SHAFT.y, 0, CLOSE);
  drawFootprints(shot);
  drawGlimmers(shot);
  // Somebody puts a light on downstairs.
  const welcome = eased(time, AT.voice - 0.3, 0.6) * (0.8 + 0.2 * Math.sin(time * 2));
  layers.glow.glow(SHAFT.x, SHAFT.y, 110, JADE, 0.35 * welcome);
  const beam = layers.glow.draw('landing/beam', SHAFT.x, SHAFT.y + 4, -Math.PI / 2);
  paint(beam, JADE, 0.42 * welcome).scale.set(0.7, 2.2);
}
