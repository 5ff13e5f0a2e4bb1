import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { BulletPool } from '../../../game/shooter/rules/bullets/bullet-pool.ts';
import type { Weapon } from '../../../game/shooter/rules/content.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../../game/shooter/rules/field.ts';
import { kindOf, shipKindOf, stageOf } from '../../../game/shooter/rules/world.ts';
import type { Needs } from '../../play/services.ts';
import { Prompted } from '../../ui/key-caps.tsx';
import { readShooterArt } from '../shooter-art.ts';
import { Brush } from '../pictures/brush.ts';
import { paintCraft } from '../pictures/crafts.ts';
import type { Showroom } from './showroom.ts';

type Deps = Needs<'art' | 'content'>;

/** A fireball's initial scale, and how much it grows. */
const FIREBALL = { scale: 0.6, growth: 0.9 };

function paintField(
  canvas2d: CanvasRenderingContext2D,
  { art, content }: Deps,
  { world, blasts }: Showroom,
): void {
  const { looks } = readShooterArt(content);
  const brush = new Brush(canvas2d, art, content);

  function paintBullets({ count, x, y, vx, vy, weapon }: BulletPool, weapons: readonly Weapon[]): void {
    for (let index = 0; index < count; index++) {
      const sprite = `shooter/bullet-${weapons[weapon[index]].look}`;
      brush.sprite(sprite, { x: x[index], y: y[index], rotation: Math.atan2(vy[index], vx[index]) });
    }
  }

  canvas2d.clearRect(0, 0, FIELD_WIDTH, FIELD_HEIGHT);
  for (const enemy of world.enemies) paintCraft(brush, looks[kindOf(world, enemy).look], enemy);
  paintBullets(world.shipBullets, world.content.shipWeapons);
  for (const ship of world.ships) paintCraft(brush, looks[ship.kind], ship);
  for (const { x, y, spent } of blasts) {
    canvas2d.globalAlpha = 1 - spent;
    brush.sprite('effects/fireball', { x, y, scale: FIREBALL.scale + FIREBALL.growth * spent });
  }
  canvas2d.globalAlpha = 1;
  paintBullets(world.enemyBullets, stageOf(world).weapons);
}

/** Draws the preview on a 2D canvas, with the button prompt for the gun being fired. */
export function ShowroomView({ deps, showroom }: { deps: Deps; showroom: Showroom }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas2d = canvas.current?.getContext('2d');
    if (canvas2d) paintField(canvas2d, deps, showroom);
  });
  const { world, gun } = showroom;
  const names = {
    fire: 'Fire, powered up',
    focus: 'Focus',
    special: shipKindOf(world, world.ships[0]).special.name,
  };
  return (
    <figure class="showroom">
      <canvas ref={canvas} width={FIELD_WIDTH} height={FIELD_HEIGHT} />
      {gun && (
        <figcaption>
          <Prompted text={`{${gun}} ${names[gun]}`} scheme="shooter" />
        </figcaption>
      )}
    </figure>
  );
}
