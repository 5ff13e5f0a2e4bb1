import { CAVES_FOR_TWO } from '../../../game/runner/levels.ts';
import type { Needs } from '../../play/services.ts';
import { withBack } from '../../ui/items.tsx';
import type { Menu, MenuItem } from '../../ui/menu.ts';

const ITEMS: Record<(typeof CAVES_FOR_TWO)[number], Pick<MenuItem, 'label' | 'hint'>> = {
  'after-you': { label: 'After You', hint: 'Doors that someone has to hold. Start here.' },
  'heavy-going': { label: 'Heavy Going', hint: 'Two boulders, and four hands.' },
  'hot-potato': { label: 'Hot Potato', hint: 'One throws, and the other had better catch.' },
  piggyback: { label: 'Piggyback', hint: 'Your partner is also luggage.' },
  'lighting-cue': { label: 'Lighting Cue', hint: 'One of you has the switches. The other has the dark.' },
  livestock: { label: 'Livestock', hint: 'One minds the gate, and one is the bait.' },
};

export function cavesForTwoScreen({ menus, runs }: Needs<'menus' | 'runs'>): Menu {
  return withBack(menus, {
    name: 'caves-for-two',
    heading: 'Caves for two',
    items: CAVES_FOR_TWO.map((name) => ({ ...ITEMS[name], activate: () => runs.play(name, null) })),
  });
}
