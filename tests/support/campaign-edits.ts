/** Edits the campaign as a later release might. */
import { parse } from 'yaml';
import { DEFAULT_SETUP } from '../../src/game/core/mode.ts';
import { KINDS } from '../../src/game/exile/rules/kinds/kinds.ts';
import type { Source } from '../../src/game/files/source.ts';
import { primeYamlCache } from '../../src/game/files/yaml-file.ts';
import { openTarget } from '../../src/game/runner/open.ts';
import { content } from './game.ts';

export interface ThingData {
  type: string;
  id?: string;
  at: number[];
  [field: string]: unknown;
}

export interface RoomData {
  id?: string;
  at: number[];
  map?: string;
  things?: ThingData[];
  [field: string]: unknown;
}

interface FileData {
  at: number[];
  size: number[];
  include: string[];
  rooms?: RoomData[];
  things?: ThingData[];
}

const MAIN = 'campaign.cave.yaml';
const main: FileData = parse(content(`exile/${MAIN}`).text);
const ORIGINAL = JSON.stringify({
  ...Object.fromEntries(main.include.map((name) => [name, parse(content(`exile/${name}`).text)])),
  [MAIN]: main,
});
const SUCCESSORS = parse(content('exile/successors.yaml').text);

export class Draft {
  files: Record<string, FileData> = JSON.parse(ORIGINAL);
  readonly renamed: Record<string, string> = { ...SUCCESSORS.renamed };
  private annexes = 0;

  get regions() {
    return main.include.map((name) => this.files[name]);
  }

  get rooms() {
    return this.regions.flatMap(({ rooms = [] }) => rooms).filter(({ id }) => id !== undefined);
  }

  room(id: string) {
    const room = this.rooms.find((each) => each.id === id);
    if (!room) throw new Error(`There is no room ${id}`);
    return room;
  }

  thing(id: string) {
    const [room, name] = id.split('.');
    const thing = this.room(room).things?.find((each) => each.id === name);
    if (!thing) throw new Error(`There is no thing ${id}`);
    return thing;
  }

  renameRoom(id: string, to: string) {
    const mentions = new RegExp(`"${id}(?=["."])`, 'g');
    this.files = JSON.parse(JSON.stringify(this.files).replaceAll(mentions, `"${to}`));
    this.renamed[id] = to;
  }

  /** How far to the right there is empty rock, which the cave is widened to hold. */
  annex() {
    this.files[MAIN].size[0] += 400;
    return 400 * ++this.annexes;
  }

  /** It is stamped over everything else. */
  addRoom(room: RoomData) {
    const name = 'campaign/added.yaml';
    if (!this.files[MAIN].include.includes(name)) this.files[MAIN].include.push(name);
    this.files[name] ??= JSON.parse('{"at":[0,0],"rooms":[]}');
    this.files[name].rooms.push(room);
  }

  drawRock({ x, y }: { x: number; y: number }) {
    this.addRoom({ at: [Math.floor(x), Math.floor(y)], map: '#' });
  }

  removeRoom(id: string) {
    for (const region of this.regions) region.rooms = region.rooms?.filter((room) => room.id !== id);
  }

  reader() {
    const files: Record<string, object> = {
      ...this.files,
      'successors.yaml': { ...SUCCESSORS, renamed: this.renamed },
    };
    return (path: string) => {
      const data = files[path.replace('exile/', '')];
      if (!data) return content(path);
      const text = JSON.stringify(data);
      // Reading it as YAML would take most of the test's time.
      primeYamlCache(text, text);
      return { name: path, text };
    };
  }
}

export const TUNING = { crate: { ...KINDS.crate }, player: { ...KINDS.player }, lummox: { ...KINDS.lummox } };

export function restoreTuning() {
  for (const [type, kind] of Object.entries(TUNING)) Object.assign(KINDS[type as keyof typeof TUNING], kind);
}

export function openIn(save: Source, edit: (draft: Draft) => void = () => {}) {
  const draft = new Draft();
  edit(draft);
  return openTarget(save, DEFAULT_SETUP, draft.reader());
}
