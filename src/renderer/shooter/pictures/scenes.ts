/** What the pictures show. Each is painted in a square from -500 to 500. */
import type { Point } from '../../../game/core/maths.ts';
import { noise } from '../../../game/core/random.ts';
import { QUARTER_TURN } from '../../../game/core/trig.ts';
import type { EnemyKind, Stage } from '../../../game/shooter/rules/content.ts';
import type { Placing } from '../../ui/icon.tsx';
import { readShooterArt } from '../shooter-art.ts';
import type { Brush } from './brush.ts';
import { paintBoss, paintCraft, paintFittings, paintShip } from './crafts.ts';

const CYAN = '95 220 255';
/** Where the first three ships stand in backdrops/podium.svg. */
const PLINTHS: readonly Placing[] = [
  { x: 0, y: -215, scale: 3.4 },
  { x: -270, y: -30, scale: 2.6 },
  { x: 270, y: 70, scale: 2.6 },
];
/** A jagged line from a ship's nose to its tail, along which it breaks. */
const CRACK = 'M6 -90L-2 -30L9 -16L-6 -2L7 12L-5 26L2 90';
const SMOKE_PUFFS = 26;

/** A ship with long trails from its engines. */
function paintFlight(brush: Brush, ship: string, place: Placing, fitted: readonly string[] = []): void {
  const { looks } = readShooterArt(brush.content);
  brush.at(place, () => {
    for (const engine of looks[ship].engines)
      brush.at({ ...engine, rotation: QUARTER_TURN }, () => {
        brush.canvas2d.scale(1.7, 1.1);
        brush.sprite('effects/flame', { x: 0, y: 0 });
      });
  });
  paintShip(brush, ship, place, fitted);
}

/** A wreck on the tow line, and the arc that it has swept clockwise. */
function paintWhirl(brush: Brush, from: Point, radius: number, angle: number): void {
  const { canvas2d } = brush;
  brush.at({ ...from, rotation: angle }, () => {
    const sweep = canvas2d.createConicGradient(0, 0, 0);
    sweep.addColorStop(0.5, `rgb(${CYAN} / 0)`);
    sweep.addColorStop(1, `rgb(${CYAN} / 0.9)`);
    for (const [offset, lineWidth] of [
      [0, 56],
      [40, 7],
      [-42, 4],
    ]) {
      Object.assign(canvas2d, { strokeStyle: sweep, lineWidth });
      canvas2d.beginPath();
      canvas2d.arc(0, 0, radius + offset, Math.PI, 0);
      canvas2d.stroke();
    }
    canvas2d.fillStyle = `rgb(${CYAN})`;
    canvas2d.fillRect(0, -6, radius, 12);
    canvas2d.fillStyle = 'white';
    canvas2d.fillRect(0, -2, radius, 4);
    brush.sprite('effects/fireball', { x: radius + 10, y: 75, scale: 3 });
    brush.sprite('shooter/gunship', { x: radius, y: 0, rotation: 3.1, scale: 1.4 });
  });
}

export function paintArcade(brush: Brush, ship: string): void {
  const { dart } = readShooterArt(brush.content).looks;
  const at = { x: -70, y: 130 };
  brush.sprite('scenery/planet', { x: 70, y: -130, scale: 0.8, rotation: -0.35 });
  for (const [x, y] of [
    [-190, -330],
    [-90, -390],
    [170, -300],
  ])
    paintCraft(brush, dart, { x, y, scale: 1.5, rotation: x / 900 });
  paintWhirl(brush, at, 270, -0.85);
  paintFlight(brush, ship, { ...at, scale: 2.9, rotation: 0.12 });
}

export function paintEndless(brush: Brush, ship: string): void {
  const { dart } = readShooterArt(brush.content).looks;
  for (let rank = 0; rank < 9; rank++) {
    const [angle, out] = [rank * 0.62 + 1, 45 + rank * 26];
    const place = { x: out * Math.cos(angle), y: out * Math.sin(angle) - 170 };
    paintCraft(brush, dart, { ...place, rotation: angle, scale: 0.35 + rank * 0.15 });
  }
  paintFlight(brush, ship, { x: 0, y: 140, scale: 3.2 }, ['rail-pods', 'vanes']);
}

export function paintDaily(brush: Brush, ship: string): void {
  paintFlight(brush, ship, { x: 10, y: 110, scale: 3, rotation: 0.45 });
}

/** A ship that faces a boss, or that whirls a wreck if there is none. */
export function paintEncounter(
  brush: Brush,
  stage: Stage,
  boss: EnemyKind | null,
  ship: string,
  fitted: readonly string[] = [],
): void {
  if (boss) {
    brush.at({ x: 0, y: -120 }, () => paintBoss(brush, stage, boss, 640));
    paintFlight(brush, ship, { x: 150, y: 290, scale: 1.9, rotation: -0.3 }, fitted);
    return;
  }
  const at = { x: -30, y: 110 };
  paintWhirl(brush, at, 320, -0.9);
  paintFlight(brush, ship, { ...at, scale: 3 }, fitted);
}

/** The way down through backdrops/layers.svg. */
export function paintWayDown(brush: Brush, ship: string): void {
  const { canvas2d } = brush;
  const way = new Path2D('M-250 -400Q-235 0 -190 290');
  canvas2d.lineCap = 'round';
  canvas2d.setLineDash([12, 24]);
  for (const [strokeStyle, lineWidth] of [
    ['#150f45', 14],
    ['white', 7],
  ] as const) {
    Object.assign(canvas2d, { strokeStyle, lineWidth });
    canvas2d.stroke(way);
  }
  paintShip(brush, ship, { x: -250, y: -375, scale: 1.6, rotation: Math.PI - 0.05 });
}

export function paintVictors(brush: Brush, ships: readonly string[], fitted: readonly string[]): void {
  const isPair = ships.length > 1;
  ships.forEach((ship, player) => {
    const place = isPair
      ? { x: 340 * player - 170, y: 90 * player - 70, scale: 3.2 }
      : { x: 0, y: -30, scale: 4.4 };
    paintFlight(brush, ship, { ...place, rotation: 0.3 }, fitted);
  });
}

/** The ship in two pieces, at the end of a trail of smoke. */
export function paintWreck(brush: Brush, ship: string, fitted: readonly string[]): void {
  const { canvas2d } = brush;
  const { looks } = readShooterArt(brush.content);
  for (let puff = SMOKE_PUFFS; puff > 0; puff--) {
    const [along, stray] = [puff / SMOKE_PUFFS, 130 * noise(1, puff * 1.7, 0)];
    const place = { x: (280 + stray) * along, y: (stray - 280) * along - 20, rotation: puff };
    brush.at({ ...place, scale: 3 + 1.5 * along }, () => {
      canvas2d.filter = 'brightness(0.22)';
      canvas2d.globalAlpha = 1 - 0.7 * along;
      brush.sprite('effects/smoke', { x: 0, y: 0 });
    });
  }
  for (const [x, y, scale] of [
    [120, -130, 2.2],
    [70, -70, 3.4],
    [0, 0, 4.6],
  ])
    brush.sprite('effects/fireball', { x, y, scale, rotation: x });
  for (const side of [-1, 1]) {
    brush.at({ x: -20 - 40 * side, y: 40 - 34 * side, scale: 3.9, rotation: 3.85 - 0.2 * side }, () => {
      canvas2d.clip(new Path2D(`${CRACK}H${120 * side}V-90Z`));
      paintCraft(brush, { ...looks[ship], engines: [] }, { x: 0, y: 0 });
      paintFittings(brush, fitted, { x: 0, y: 0 });
    });
  }
  for (let piece = 0; piece < 8; piece++) {
    const [angle, out] = [piece * 2.4, 230 + 16 * piece];
    const place = { x: out * Math.cos(angle), y: 0.8 * out * Math.sin(angle), rotation: angle, scale: 1.7 };
    brush.sprite(`shooter/salvage-${1 + (piece % 4)}`, place);
  }
}

/** Best first. */
export function paintPodium(brush: Brush, ships: readonly string[]): void {
  ships.slice(0, PLINTHS.length).forEach((ship, place) => paintShip(brush, ship, PLINTHS[place]));
}
