import { isInside } from '../../core/area.ts';
import { distance } from '../../core/maths.ts';
import type { Condition } from './content.ts';
import { latestMark } from './explorer/teleport.ts';
import { hasTrait } from './kinds/kinds.ts';
import { companionStateOf } from './life/companion.ts';
import { isFriendly } from './life/creature.ts';
import { isAsleep } from './minds/mind.ts';
import { healthOf, type ReadonlyExplorer, type ReadonlyThing } from './things/thing.ts';
import { isOn } from './wiring.ts';
import { explorersOf, isCarried, partnerOf, type ReadonlyWorld } from './world.ts';

/** Finds an awake thing by id. */
export function thingById({ things }: ReadonlyWorld, id: string): ReadonlyThing | undefined {
  for (const thing of things) if (thing.id === id) return thing;
  return undefined;
}

/** A destroyed hearth leaves its wires on, like any destroyed control, but its fire is out. */
function isSmashedHearth(world: ReadonlyWorld, id: string): boolean {
  const spec = world.content.things.get(id);
  return spec !== undefined && hasTrait(spec, 'hearth') && world.destroyed.includes(id);
}

/** In tiles. */
const TOGETHER_WITHIN = 3.5;

/** A condition on an explorer is true if any of `explorers` meets it. */
export function holds(
  world: ReadonlyWorld,
  condition: Condition,
  explorers: readonly ReadonlyExplorer[] = explorersOf(world),
): boolean {
  const thing =
    'thing' in condition && condition.thing !== null ? thingById(world, condition.thing) : undefined;
  switch (condition.is) {
    case 'armed':
      return explorers.some(({ suit }) => [...suit.weapons, ...suit.parts].includes(condition.gear));
    case 'companion':
      return explorers.some((explorer) => companionStateOf(world, explorer) === condition.state);
    case 'relics':
      return explorers.some(({ suit }) => suit.relics >= condition.count);
    case 'together':
      return explorers.some((each) => distance(each, partnerOf(world, each) ?? each) < TOGETHER_WITHIN);
    case 'marked':
      return explorers.some((explorer) => isInside(condition.area, latestMark(explorer)));
    case 'within':
      if (condition.thing === null) return explorers.some((explorer) => isInside(condition.area, explorer));
      return thing !== undefined && isInside(condition.area, thing);
    case 'present':
      return world.things.some(
        (each) => each.type === condition.type && isInside(condition.area, each) && !isCarried(world, each),
      );
    case 'friendly':
      return thing !== undefined && isFriendly(thing);
    case 'on':
      return isOn(world, condition.thing);
    case 'off':
      return !isOn(world, condition.thing) || isSmashedHearth(world, condition.thing);
    case 'gone':
      return world.destroyed.includes(condition.thing);
    case 'held':
      return thing !== undefined && explorers.some(({ suit }) => suit.carrying === thing.serial);
    case 'pocketed':
      return explorers.some(({ suit }) => suit.pockets.some((pocketed) => pocketed?.id === condition.thing));
    case 'burning':
      return thing !== undefined && thing.burning > 0;
    case 'frozen':
      return thing !== undefined && thing.frozen > 0;
    case 'asleep':
      return thing !== undefined && isAsleep(world, thing);
    case 'taken':
      return thing !== undefined && world.things.some(({ creature }) => creature?.holds === thing.serial);
    case 'mined':
      return thing !== undefined && world.things.some(({ shot }) => shot?.stuck?.host === thing.serial);
    case 'hurt':
      return thing ? healthOf(thing) < condition.below : world.destroyed.includes(condition.thing);
  }
}

export function allHold(
  world: ReadonlyWorld,
  conditions: readonly Condition[],
  explorers: readonly ReadonlyExplorer[] = explorersOf(world),
): boolean {
  for (const condition of conditions) if (!holds(world, condition, explorers)) return false;
  return true;
}
