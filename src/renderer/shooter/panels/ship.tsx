/** The panels of what the players have: each one's ship, and the stores that they share. */
import type { ComponentChild, JSX } from 'preact';
import { MAX_AMMO, MAX_BOMBS } from '../../../game/shooter/rules/ships/pickups.ts';
import { isHot, loadOf } from '../../../game/shooter/rules/tow/loads.ts';
import { ratingOf } from '../../../game/shooter/rules/tow/rig.ts';
import { shipKindOf, type ReadonlyWorld } from '../../../game/shooter/rules/world.ts';
import { Icon } from '../../ui/icon.tsx';
import { Prompted } from '../../ui/key-caps.tsx';
import { Meter } from '../../ui/widgets.tsx';
import { FittingIcon, Salvage, type Pictures } from '../hangar/icons.tsx';
import { fittedOf } from '../hangar/stock.ts';
import { isInDanger } from '../trails.ts';
import { Strip } from './strip.tsx';

const LOAD_SEGMENTS = 8;

interface Props {
  readonly deps: Pictures;
  readonly world: ReadonlyWorld;
}

/** Two players may use different devices, but prompts can show only one, so theirs are left out. */
function withButton(world: ReadonlyWorld, name: string, action: string): ComponentChild {
  return world.ships.length > 1 ? name : <Prompted text={`${name} {${action}}`} scheme="shooter" />;
}

function Power({ world }: { world: ReadonlyWorld }): JSX.Element {
  const [ship] = world.ships;
  return (
    <Strip label="Power">
      <Meter label="Power" look="cyan" value={ship.power + 1} max={shipKindOf(world, ship).shot.length} />
    </Strip>
  );
}

function Load({ world, player }: { world: ReadonlyWorld; player: number }): JSX.Element {
  const load = loadOf(world, player);
  const left = load ? Math.ceil((LOAD_SEGMENTS * load.wear) / ratingOf(world, load, 'wear')) : 0;
  const held = load && isHot(load) ? 'Hot' : 'Load';
  return (
    <Strip label={withButton(world, load ? held : 'Tow', 'tow')} look={held === 'Hot' ? 'hot' : ''}>
      <Meter label="Load" look="cyan" value={left} max={LOAD_SEGMENTS} />
    </Strip>
  );
}

export function ShipPanel({ deps, world, player }: Props & { player: number }): JSX.Element {
  const ship = world.ships[player];
  const { hull, special } = shipKindOf(world, ship);
  const isAlone = world.ships.length === 1;
  return (
    <div class={`panel at-player-${player + 1}`}>
      {!isAlone && (
        <div class="strip owner heading small">
          <Icon art={deps.art} name={`shooter/marker-${player + 1}`} />
          {ship.kind}
        </div>
      )}
      <Strip label={ship.hull > 0 ? 'Hull' : 'Lost'} look={ship.hull > 0 ? '' : 'alarm'}>
        <Meter
          label={isAlone ? 'Hull' : `Hull ${player + 1}`}
          look={isInDanger(ship) ? 'red urgent' : 'green'}
          value={ship.hull}
          max={hull}
        />
      </Strip>
      {isAlone && <Power world={world} />}
      <Strip label={withButton(world, special.name, 'special')}>
        <Meter label={special.name} look="orange" value={ship.ammo} max={MAX_AMMO} />
      </Strip>
      <Strip label={withButton(world, 'Bombs', 'bomb')}>
        <Meter
          label="Bombs"
          look={`violet round ${isInDanger(ship) ? 'urgent' : ''}`}
          value={ship.bombs}
          max={MAX_BOMBS}
        />
      </Strip>
      {!isAlone && world.content.rig && <Load world={world} player={player} />}
    </div>
  );
}

/** It also has the load of a lone player, and the power that two have in common. */
export function StoresPanel({ deps, world, isTrial }: Props & { isTrial: boolean }): JSX.Element {
  const { rig } = world.content;
  const fitted = fittedOf(world);
  return (
    <div class="panel at-stores">
      {world.ships.length > 1 ? <Power world={world} /> : rig && <Load world={world} player={0} />}
      {rig && !isTrial && (
        <Strip label="Salvage">
          <Salvage deps={deps} amount={world.salvage} />
        </Strip>
      )}
      {fitted.length > 0 && (
        <div class="strip fitted-icons" role="img" aria-label={fitted.map(({ title }) => title).join(', ')}>
          {fitted.map((fitting) => (
            <FittingIcon deps={deps} fitting={fitting} />
          ))}
        </div>
      )}
    </div>
  );
}
