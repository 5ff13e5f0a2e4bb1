/** 1,000 boxes and 200 fast shots in a tiled cave: Farfall, and Rapier's SIMD build. */
import * as RAPIER from '@dimforge/rapier2d-simd-compat';
import type { Point } from '../../src/game/core/maths.ts';
import { TICK } from '../../src/game/core/time.ts';
import { KINDS } from '../../src/game/exile/rules/kinds/kinds.ts';
import { step } from '../../src/game/exile/rules/step.ts';
import { AMMO } from '../../src/game/exile/rules/weapons/ammo.ts';
import type { ExileWorld } from '../../src/game/exile/rules/world.ts';
import type { ContentReader } from '../../src/game/files/source.ts';
import { checkAlike, medianRatio, mediansOf, race } from '../rounds.ts';
import { BOXES, ourBodies, ROWS, shots, SHOTS, stepPhysics, type BodyScene } from './box-cave.ts';
import { BURST_TICKS, burstDam } from './burst-dam.ts';

const GRAVITY = 10;

function wholeTick(world: ExileWorld): void {
  step(world, []);
}

/** Each run of rock in a row is one collider. A shot is no body, but a ray for each tick, which is far cheaper than CCD. */
function rapier(turns: boolean): BodyScene {
  const world = new RAPIER.World({ x: 0, y: GRAVITY });
  world.timestep = TICK;
  ROWS.forEach((row, y) => {
    for (const { 0: run, index } of row.matchAll(/#+/g))
      world.createCollider(
        RAPIER.ColliderDesc.cuboid(run.length / 2, 1 / 2).setTranslation(index + run.length / 2, y + 1 / 2),
      );
  });
  const { width, mass, friction } = KINDS.crate;
  const boxes = BOXES.map(({ x, y }) => {
    const body = world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic().setTranslation(x, y).setCanSleep(false),
    );
    body.lockRotations(!turns, true);
    world.createCollider(
      RAPIER.ColliderDesc.cuboid(width / 2, width / 2)
        .setMass(mass)
        .setFriction(friction),
      body,
    );
    return body;
  });
  const next = shots();
  const fire = (): RAPIER.Ray => {
    const { x, y, vx, vy } = next();
    return new RAPIER.Ray({ x, y }, { x: vx, y: vy });
  };
  const rays = Array.from({ length: SHOTS }, fire);
  return {
    hits: 0,
    step() {
      world.step();
      rays.forEach((ray, index) => {
        const { origin, dir } = ray;
        const hit = world.castRay(ray, TICK, true);
        origin.x += dir.x * (hit?.timeOfImpact ?? TICK);
        origin.y += dir.y * (hit?.timeOfImpact ?? TICK);
        if (!hit) return;
        const fraction = AMMO.blaster.impulse / Math.hypot(dir.x, dir.y);
        hit.collider
          .parent()
          ?.applyImpulseAtPoint({ x: dir.x * fraction, y: dir.y * fraction }, origin, true);
        this.hits++;
        rays[index] = fire();
      });
    },
    places: () => boxes.map((box) => box.translation()),
  };
}

function meanDepth(places: readonly Point[]): number {
  if (
    places.length !== BOXES.length ||
    places.some(({ x, y }) => ROWS[Math.floor(y)]?.[Math.floor(x)] !== '.')
  )
    throw new Error('A box has been lost, or has tunnelled into rock');
  return places.reduce((sum, { y }) => sum + y, 0) / places.length;
}

function raceRapier(content: ContentReader, turns: boolean): { ratio: number; milliseconds: object } {
  const contenders = {
    ours: ourBodies(content, stepPhysics, turns),
    ourWholeTick: ourBodies(content, wholeTick, turns),
    rapier: rapier(turns),
  };
  const times = race(contenders, 15, 60);
  checkAlike('shots that hit', contenders.ours.hits, contenders.rapier.hits, 0.1);
  checkAlike(
    'where the boxes lie',
    meanDepth(contenders.ours.places()),
    meanDepth(contenders.rapier.places()),
    0.02,
  );
  return { ratio: medianRatio(times.rapier, times.ours), milliseconds: mediansOf(times) };
}

export async function duelOfBodies(content: ContentReader): Promise<object> {
  await RAPIER.init();
  const [upright, turning] = [false, true].map((turns) => raceRapier(content, turns));
  const flood = race(
    { dam: burstDam(content), boxes: ourBodies(content, wholeTick, true, BOXES.slice(400, 600), 0) },
    15,
    BURST_TICKS,
  );
  return {
    uprightVsRapier: upright.ratio,
    turningVsRapier: turning.ratio,
    damOverTurningBoxes: medianRatio(flood.dam, flood.boxes),
    bodyMilliseconds: { upright: upright.milliseconds, turning: turning.milliseconds, ...mediansOf(flood) },
  };
}
