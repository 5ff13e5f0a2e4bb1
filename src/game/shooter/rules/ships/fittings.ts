import { leastOf } from '../amount.ts';
import { fireShipWeapon } from '../bullets/weapons.ts';
import { announce } from '../events.ts';
import type { ReadonlyWorld, Ship, ShooterWorld } from '../world.ts';

export function canBuy({ content: { fittings }, fitted, salvage }: ReadonlyWorld, index: number): boolean {
  return index in fittings && !fitted.includes(index) && fittings[index].price <= salvage;
}

export function buy(world: ShooterWorld, index: number): void {
  if (!canBuy(world, index)) return;
  world.salvage -= world.content.fittings[index].price;
  world.fitted.push(index);
  announce(world, world.ships[0], { type: 'fitted' });
}

export function fireFittings(world: ShooterWorld, ship: Ship): void {
  for (const index of world.fitted) {
    for (const gun of world.content.fittings[index].guns)
      if (world.tick % leastOf(gun.every) === 0) fireShipWeapon(world, ship, gun);
  }
}
