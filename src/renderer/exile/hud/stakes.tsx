/** The parts of the HUD that only an expedition has, and the card for whatever is on offer. */
import type { JSX } from 'preact';
import { distance } from '../../../game/core/maths.ts';
import { unrestOf } from '../../../game/exile/rules/expedition/clamour.ts';
import { rescuesLeft } from '../../../game/exile/rules/expedition/expedition.ts';
import { offerInReach, rewardOf, spareWeaponOf } from '../../../game/exile/rules/explorer/offers.ts';
import { AMMO, isWeapon } from '../../../game/exile/rules/weapons/ammo.ts';
import { specOf } from '../../../game/exile/rules/world.ts';
import type { Art } from '../../graphics/art.ts';
import { Icon } from '../../ui/icon.tsx';
import { Prompted } from '../../ui/key-caps.tsx';
import { Meter } from '../../ui/widgets.tsx';
import type { ExileView } from '../exile-view.ts';
import { describeReward, iconOf } from '../rewards.ts';
import { UNREST_SEGMENTS } from './gauges.ts';

/** In tiles, from an offer up to the foot of its card. */
const CARD_LIFT = 1.9;
/** In tiles: from how near an omen is read, and how far below it its card hangs. */
const OMEN = { range: 4, drop: 1.8 };

export function Stakes({ view, art }: { view: ExileView; art: Art }): JSX.Element | null {
  const { world, explorer } = view;
  if (!world.content.expedition) return null;
  const left = rescuesLeft(world);
  const unrest = unrestOf(world);
  const away = (name: 'rescues' | 'unrest' | 'perks'): string => (view.shows(name) ? '' : 'away');
  return (
    <>
      <div class={`instrument ${away('rescues')}`}>
        <div class="label">Rescues</div>
        <Meter label="Rescues" look="green diamond" value={left} max={left + world.counts.rescues} />
      </div>
      <div class={`instrument ${away('unrest')}`}>
        <div class="label">{unrest < 1 ? 'Noise' : 'Hunted'}</div>
        <Meter
          label="Noise"
          look={unrest < 1 ? 'violet' : 'red'}
          value={Math.floor(unrest * UNREST_SEGMENTS)}
          max={UNREST_SEGMENTS}
        />
      </div>
      <div class={`instrument pockets ${away('perks')}`}>
        {explorer.suit.perks.map((perk) => (
          <Icon art={art} name={iconOf(perk)} key={perk} />
        ))}
      </div>
    </>
  );
}

export function OfferCard({ view: { world, explorer, lens } }: { view: ExileView }): JSX.Element | null {
  const offer = world.outcome === 'playing' && offerInReach(world, explorer);
  if (!offer) return null;
  const reward = rewardOf(world, offer);
  const { title, use } = describeReward(reward);
  const spare = isWeapon(reward) && spareWeaponOf(world, explorer);
  const deal = offer.type === 'offer' ? 'Take this, and lose the others' : 'Take';
  const { x, y } = lens.toWindow({ x: offer.x, y: offer.y - CARD_LIFT });
  return (
    <div class="tag offer" style={{ transform: `translate(${x}px, ${y}px)` }}>
      <b class="gold">{title}</b>
      <span>
        <Prompted text={use} scheme="exile" />
      </span>
      <span class="aside">
        <Prompted
          text={`{use} ${spare ? `Swap for your ${AMMO[spare].title.toLowerCase()}` : deal}`}
          scheme="exile"
        />
      </span>
    </div>
  );
}

/** It reads an omen out for an explorer who stops beside it. */
export function OmenCard({ view: { world, explorer, lens } }: { view: ExileView }): JSX.Element | null {
  const omen = world.things.find((thing) => thing.type === 'omen' && distance(thing, explorer) < OMEN.range);
  if (!omen) return null;
  const { x, y } = lens.toWindow({ x: omen.x, y: omen.y + OMEN.drop });
  const { danger, gives } = specOf(world, omen, 'omen');
  const titles = gives.map((reward) => describeReward(reward).title);
  return (
    <div class="tag gold" style={{ transform: `translate(${x}px, ${y}px)` }}>
      This way: {danger && <span class="red">{danger} country, and then </span>}
      {titles.join(', ')}
      {gives.length === 1 && (
        <div class="aside">
          <Prompted text={describeReward(gives[0]).use} scheme="exile" />
        </div>
      )}
    </div>
  );
}
