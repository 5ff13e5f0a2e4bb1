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

/** Actions that version 1 lacks. Each gets only those of its default buttons that are free, or else its spare ones. */
const ADDED = [
  { id: 'exile.scan', wants: ['KeyZ', 'Pad10', 'Pad13'], spare: [], among: /^exile\./ },
  {
    id: 'shooter.tow',
    wants: ['KeyF', 'KeyE', 'Pad5'],
    spare: ['KeyG', 'KeyQ', 'Pad11', 'Pad10'],
    among: /^(shooter|second)\./,
  },
  { id: 'second.tow', wants: ['KeyL'], spare: ['KeyK', 'Semicolon'], among: /^(shooter|second)\./ },
];

function isPad(button: string): boolean {
  return button.startsWith('Pad');
}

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
    for (const { id, wants, spare, among } of ADDED) {
      const taken = Object.entries(bindings).flatMap(([other, buttons]) =>
        among.test(other) ? buttons : [],
      );
      const isFree = (button: string): boolean => !taken.includes(button);
      if (wants.every(isFree)) continue;
      bindings[id] = [false, true].flatMap((onPad) => {
        const [free, spares] = [wants, spare].map((buttons) =>
          buttons.filter((button) => isFree(button) && isPad(button) === onPad),
        );
        return free.length > 0 ? free : spares.slice(0, 1);
      });
    }
    return { ...settings, bindings };
  },
};
