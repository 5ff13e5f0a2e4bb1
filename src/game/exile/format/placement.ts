import type { Area } from '../../core/area.ts';
import type { Point } from '../../core/maths.ts';
import type { Fight } from '../rules/bosses/fight.ts';
import type { Condition, Move, ThingSpec } from '../rules/content.ts';
import type { Field } from '../rules/kinds/fields.ts';
import { kindOf } from '../rules/kinds/kinds.ts';
import type { Script } from '../rules/scenes/scene.ts';
import type { ThingData } from './thing-schema.ts';

/** Transforms a room's local data into cave space: offsets it, mirrors it if needed, and prefixes its ids. */
export class Placement {
  private readonly localIds: ReadonlySet<string | undefined>;
  private readonly unnamedCounts = new Map<string, number>();

  constructor(
    private readonly bounds: Area,
    private readonly isMirrored: boolean,
    /** Prepended to every id that the room defines. */
    private readonly prefix: string,
    things: readonly ThingData[],
  ) {
    this.localIds = new Set(things.map((thing) => thing.id));
  }

  /** `turns` is whether the thing does, once the cave's default and its hinges are counted. */
  thing(whole: ThingData, turns: boolean): ThingSpec {
    const { turns: _, angle, spin, ...data } = whole;
    const written: Record<string, unknown> = data;
    const fields = Object.entries(kindOf(data).fields ?? {});
    return {
      ...data,
      ...Object.fromEntries(fields.map(([name, field]) => [name, this.value(field, written[name])])),
      ...this.point(data),
      id: data.id === undefined ? this.generateId(whole) : this.id(data.id),
      isNamed: data.id !== undefined,
      velocity: this.vector(data.velocity),
      turning: turns ? { angle: this.clockwise(angle), spin: this.clockwise(spin) } : null,
    };
  }

  private value(field: Field, value: unknown): unknown {
    if (value === null) return null;
    if (field.is === 'place') return this.point(value as Point);
    if (field.is === 'vector') return this.vector(value as Point);
    if (field.is === 'clockwise') return this.clockwise(value as number);
    if (field.is === 'arc')
      return (value as number[]).map((angle) => this.clockwise(angle)).toSorted((a, b) => a - b);
    if (field.is === 'ids') return [...new Set(value as string[])].map((id) => this.id(id));
    return field.is === 'id' ? this.id(value as string) : value;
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

  fight(fight: Fight): Fight {
    const ids = (names: readonly string[]): string[] => names.map((name) => this.id(name));
    const attacks = fight.attacks.map((each) => ({
      ...each,
      with: ids(each.with),
      things: ids(each.things),
    }));
    return { ...fight, boss: this.id(fight.boss), shuts: ids(fight.shuts), attacks };
  }

  scene(script: Script): Script {
    const beats = script.beats.map((beat) => ({
      ...beat,
      thing: beat.thing === null ? null : this.id(beat.thing),
      to: beat.to && this.point(beat.to),
      removes: beat.removes.map((name) => this.id(name)),
    }));
    return { ...script, beats };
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

  /** A name that the room does not define refers to a thing elsewhere in the cave. */
  id(name: string): string {
    return this.localIds.has(name) ? this.prefix + name : name;
  }

  private generateId({ type, x, y }: ThingData): string {
    const { x: column, y: row } = this.prefix === '' ? this.point({ x, y }) : { x, y };
    const id = `${this.prefix}${type}@${column},${row}`;
    const duplicates = this.unnamedCounts.get(id) ?? 0;
    this.unnamedCounts.set(id, duplicates + 1);
    return duplicates === 0 ? id : `${id}+${duplicates}`;
  }

  private point({ x, y }: Point): Point {
    return { x: this.bounds.left + (this.isMirrored ? this.bounds.width - x : x), y: this.bounds.top + y };
  }

  private clockwise(degrees: number): number {
    return this.isMirrored ? 0 - degrees : degrees;
  }

  private vector({ x, y }: Point): Point {
    return { x: this.isMirrored ? 0 - x : x, y };
  }
}
