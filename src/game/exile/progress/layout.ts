import { isInside } from '../../core/area.ts';
import type { Point } from '../../core/maths.ts';
import type { Cave, Zone } from '../rules/content.ts';
import type { ZoneRecord } from './progress.ts';

/** How a cave's zones have changed since a save was made. A save with no zone records counts as unchanged. */
export class LayoutChange {
  private readonly currentZones: ReadonlyMap<string, Zone>;
  private readonly smallestFirst: readonly ZoneRecord[];

  constructor(
    private readonly saved: readonly ZoneRecord[],
    private readonly cave: Cave,
  ) {
    this.currentZones = new Map(cave.zones.map((zone) => [zone.id, zone]));
    this.smallestFirst = saved.toSorted((a, b) => a.width * a.height - b.width * b.height);
  }

  get isNone(): boolean {
    const { saved, cave } = this;
    return (
      saved.length === 0 ||
      (saved.length === cave.zones.length && this.unchangedZones().length === saved.length)
    );
  }

  unchangedZones(): Zone[] {
    return this.saved.flatMap(({ id, fingerprint }) => {
      const zone = this.currentZones.get(id);
      return zone?.fingerprint() === fingerprint ? zone : [];
    });
  }

  /** Maps a saved position to the current level: it moves with its smallest zone. Null if that zone was removed. */
  follow({ x, y }: Point): Point | null {
    const old = this.smallestFirst.find((zone) => isInside(zone, { x, y }));
    if (!old) return { x, y };
    const zone = this.currentZones.get(old.id);
    return zone ? { x: x + (zone.left - old.left), y: y + (zone.top - old.top) } : null;
  }
}
