import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { QUARTER_TURN } from '../../../game/core/trig.ts';
import type { BulletPool } from '../../../game/shooter/rules/bullets/bullet-pool.ts';
import type { Weapon } from '../../../game/shooter/rules/content.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../../game/shooter/rules/field.ts';
import { kindOf, shipKindOf, stageOf } from '../../../game/shooter/rules/world.ts';
import { readShooterArt, type Look } from '../../shooter/shooter-art.ts';
import { Prompted } from '../caps.tsx';
import type { Flow } from '../flow.ts';
import { stamp, type Placing } from '../icon.tsx';
import type { Showroom } from './showroom.ts';

/** How large a fireball starts, and how much it grows. */
const FIREBALL = { scale: 0.6, growth: 0.9 };

function paintField(
  brush: CanvasRenderingContext2D,
  { art, content }: Flow,
  { world, blasts }: Showroom,
): void {
  const { looks } = readShooterArt(content);

  function paintCraft({ parts, engines, faces }: Look, place: Placing): void {
    brush.save();
    brush.translate(place.x, place.y);
    brush.rotate(place.rotation ?? 0);
    const [flame, rotation] = faces === 'up' ? ['flame', QUARTER_TURN] : ['flame-hot', -QUARTER_TURN];
    for (const engine of engines) stamp(brush, art.get(`effects/${flame}`), { ...engine, rotation });
    for (const { sprite, at, flip } of parts) stamp(brush, art.get(sprite), { ...at, flip });
    brush.restore();
  }

  function paintBullets({ count, x, y, vx, vy, weapon }: BulletPool, weapons: readonly Weapon[]): void {
    for (let index = 0; index < count; index++) {
      const texture = art.get(`shooter/bullet-${weapons[weapon[index]].look}`);
      stamp(brush, texture, { x: x[index], y: y[index], rotation: Math.atan2(vy[index], vx[index]) });
    }
  }

  brush.clearRect(0, 0, FIELD_WIDTH, FIELD_HEIGHT);
  for (const enemy of world.enemies) paintCraft(looks[kindOf(world, enemy).look], enemy);
  paintBullets(world.shipBullets, world.content.shipWeapons);
  for (const ship of world.ships) paintCraft(looks[ship.kind], ship);
  for (const { x, y, spent } of blasts) {
    brush.globalAlpha = 1 - spent;
    stamp(brush, art.get('effects/fireball'), { x, y, scale: FIREBALL.scale + FIREBALL.growth * spent });
  }
  brush.globalAlpha = 1;
  paintBullets(world.enemyBullets, stageOf(world).weapons);
}

/** A plain picture of the field, with the button of the gun that is being fired. */
export function ShowroomView({ flow, showroom }: { flow: Flow; showroom: Showroom }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const brush = canvas.current?.getContext('2d');
    if (brush) paintField(brush, flow, showroom);
  });
  const { world, gun } = showroom;
  const names = { fire: 'Fire', focus: 'Focus', special: shipKindOf(world, world.ships[0]).special.name };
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
