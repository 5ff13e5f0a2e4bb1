import { z } from 'zod';
import type { Migration } from '../../game/files/envelope.ts';

/** Actions whose default buttons changed: the old defaults, the new key, and the schemes that share those keys. */
const CHANGED = [
  {
    id: 'shooter.focus',
    was: ['ShiftLeft', 'ShiftRight', 'Pad6'],
    gains: 'KeyV',
    among: /^(shooter|second)\./,
  },
  { id: 'exile.boost', was: ['ShiftLeft', 'ShiftRight', 'Pad6'], gains: 'KeyV', among: /^exile\./ },
  { id: 'second.rewind', was: ['KeyM'], gains: 'KeyN', among: /^(shooter|second)\./ },
  { id: 'second.focus', was: ['ShiftRight'], gains: 'KeyM', among: /^(shooter|second)\./ },
];

/** The default buttons of the scanner, which version 1 lacks. It gets only those that are free. */
const SCAN = ['KeyZ', 'Pad10', 'Pad13'];

const SETTINGS_1 = z.looseObject({});
const BINDINGS_1 = z.record(z.string(), z.array(z.string()));

export const KEEP_BOUND_KEYS_FREE: Migration = {
  name: 'Keep an action’s old default buttons, where its new default key is one that the player has bound',
  up(body) {
    const settings = SETTINGS_1.parse(body);
    const bindings = BINDINGS_1.safeParse(settings.bindings).data;
    if (!bindings) return settings;
    for (const { id, was, gains, among } of CHANGED) {
      const isTaken = Object.entries(bindings).some(
        ([other, buttons]) => among.test(other) && buttons.includes(gains),
      );
      if (isTaken) bindings[id] ??= was;
    }
    const taken = Object.entries(bindings).flatMap(([id, buttons]) =>
      id.startsWith('exile.') ? buttons : [],
    );
    if (SCAN.some((button) => taken.includes(button)))
      bindings['exile.scan'] = SCAN.filter((button) => !taken.includes(button));
    return { ...settings, bindings };
  },
};
