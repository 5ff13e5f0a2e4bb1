import { Container, Graphics, Text } from 'pixi.js';
import { isInside, type Area } from '../../game/core/area.ts';
import { isRayClear, sightPoints } from '../../game/exile/rules/minds/sight.ts';
import { GRID_CELL } from '../../game/exile/rules/physics/broad-phase.ts';
import { Hull } from '../../game/exile/rules/physics/hull.ts';
import { isDynamic, type ReadonlyThing } from '../../game/exile/rules/things/thing.ts';
import { thingBy, type ReadonlyWorld } from '../../game/exile/rules/world.ts';
import { CYAN, GOLD, GREEN, RED, VIOLET, WHITE } from '../graphics/colours.ts';
import { areaOf, SUPER_TILE, type Ring } from './landscape/ring.ts';
import { TILE } from './units.ts';

/** Debug drawing: super tiles and their slots, broad-phase cells, bodies, and each AI's sight rays and step. */
export class DebugOverlay {
  readonly container = new Container({ visible: false });
  private readonly lines = this.container.addChild(new Graphics());
  private readonly labels: Text[] = [];
  private readonly hull = new Hull();
  private used = 0;

  draw(world: ReadonlyWorld, ring: Ring, view: Area): void {
    if (!this.container.visible) return;
    this.lines.clear();
    this.used = 0;
    const things = world.things.filter((thing) => isInside(view, thing));
    for (const thing of things) this.drawCells(thing);
    ring.slots.forEach((slot, index) => {
      const { left, top } = areaOf(slot);
      if (Number.isNaN(left)) return;
      this.lines
        .rect(left * TILE, top * TILE, SUPER_TILE * TILE, SUPER_TILE * TILE)
        .stroke({ color: VIOLET, width: 1.5 });
      this.label(`slot ${index}`, left + 0.1, top + 0.05, VIOLET);
    });
    for (const thing of things) this.drawBody(thing);
    for (const thing of world.things) this.drawMind(world, thing);
    this.label(
      `${world.things.length} awake, ${world.sleepers.size} groups asleep`,
      view.left + view.width / 2,
      view.top + 1.4,
      WHITE,
    );
    for (const label of this.labels.slice(this.used)) label.visible = false;
  }

  private drawCells({ x, y, halfWidth, halfHeight }: ReadonlyThing): void {
    for (let row = Math.floor((y - halfHeight) / GRID_CELL); row * GRID_CELL <= y + halfHeight; row++) {
      for (
        let column = Math.floor((x - halfWidth) / GRID_CELL);
        column * GRID_CELL <= x + halfWidth;
        column++
      ) {
        const size = GRID_CELL * TILE;
        this.lines
          .rect(column * size, row * size, size, size)
          .fill({ color: CYAN, alpha: 0.05 })
          .stroke({ color: CYAN, alpha: 0.35 });
      }
    }
  }

  private drawBody(thing: ReadonlyThing): void {
    const { xs, ys, count, radius } = this.hull.setShape(thing);
    if (radius > 0) this.lines.circle(thing.x * TILE, thing.y * TILE, radius * TILE);
    else
      this.lines.poly(
        Array.from({ length: count }, (_, vertex) => ({ x: xs[vertex] * TILE, y: ys[vertex] * TILE })),
      );
    this.lines.stroke({ color: isDynamic(thing) ? GREEN : GOLD, alpha: thing.isSolid ? 1 : 0.5 });
  }

  private drawMind(world: ReadonlyWorld, thing: ReadonlyThing): void {
    if (!thing.mind) return;
    this.label(thing.mind.step, thing.x - 0.4, thing.y - 1.1, GOLD);
    const target = thingBy(world, thing.mind.target);
    if (!target) return;
    for (const part of sightPoints(thing, target)) {
      this.lines
        .moveTo(thing.x * TILE, thing.y * TILE)
        .lineTo((target.x + part.x) * TILE, (target.y + part.y) * TILE)
        .stroke({ color: isRayClear(world, thing, target, part) ? GREEN : RED });
    }
  }

  private label(text: string, x: number, y: number, colour: number): void {
    const style = { fontFamily: 'Oxanium', fontSize: 13, fill: WHITE };
    const label = (this.labels[this.used++] ??= this.container.addChild(new Text({ style, resolution: 2 })));
    label.text = text;
    label.tint = colour;
    label.visible = true;
    label.position.set(x * TILE, y * TILE);
  }
}
