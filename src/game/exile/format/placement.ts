import type { Area } from '../../core/area.ts';
import type { Point } from '../../core/maths.ts';
import type { Condition, Move, ThingSpec } from '../rules/content.ts';
import type { ThingData } from './thing-schema.ts';

/**
 * Carries what is written in a room into the cave: shifted, perhaps mirrored, and with its ids made unique.
 */
export class Placement {
  private readonly localIds: ReadonlySet<string | undefined>;
  private readonly unnamedCounts = new Map<string, number>();

  constructor(
    private readonly bounds: Area,
    private readonly isMirrored: boolean,
    /** Stands before every id in the room. */
    private readonly prefix: string,
    things: readonly ThingData[],
  ) {
    this.localIds = new Set(things.map((thing) => thing.id));
  }

  thing(data: ThingData): ThingSpec {
    const spec = {
      ...data,
      ...this.point(data),
      id: data.id === undefined ? this.nameless(data) : this.id(data.id),
      isNamed: data.id !== undefined,
      velocity: this.vector(data.velocity),
    };
    if ('to' in spec) spec.to = this.point(spec.to);
    if ('home' in spec && spec.home) spec.home = this.point(spec.home);
    if ('blows' in spec) spec.blows = this.vector(spec.blows);
    if ('opens' in spec) spec.opens = [...new Set(spec.opens)].map((id) => this.id(id));
    if ('holds' in spec) spec.holds = this.id(spec.holds);
    if ('from' in spec && spec.from !== null) spec.from = this.id(spec.from);
    if ('key' in spec) spec.key = this.id(spec.key);
    return spec;
  }

  move(move: Move): Move {
    const { from, target, until } = move;
    return {
      ...move,
      from: from && this.point(from),
      target: typeof target === 'string' ? this.id(target) : target && this.point(target),
      until: until.map((condition) => this.condition(condition)),
    };
  }

  condition(condition: Condition): Condition {
    const placed = { ...condition };
    if ('thing' in placed && placed.thing !== null) placed.thing = this.id(placed.thing);
    if ('area' in placed) {
      const { left, top, width } = placed.area;
      const corner = this.point({ x: this.isMirrored ? left + width : left, y: top });
      placed.area = { ...placed.area, left: corner.x, top: corner.y };
    }
    return placed;
  }

  /** A name that the room does not define means one elsewhere in the cave. */
  id(name: string): string {
    return this.localIds.has(name) ? this.prefix + name : name;
  }

  private nameless({ type, x, y }: ThingData): string {
    const { x: column, y: row } = this.prefix === '' ? this.point({ x, y }) : { x, y };
    const id = `${this.prefix}${type}@${column},${row}`;
    const twins = this.unnamedCounts.get(id) ?? 0;
    this.unnamedCounts.set(id, twins + 1);
    return twins === 0 ? id : `${id}+${twins}`;
  }

  private point({ x, y }: Point): Point {
    return { x: this.bounds.left + (this.isMirrored ? this.bounds.width - x : x), y: this.bounds.top + y };
  }

  private vector({ x, y }: Point): Point {
    return { x: this.isMirrored ? 0 - x : x, y };
  }
}
