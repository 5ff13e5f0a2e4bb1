/** The ships on the hangar's deck, wearing what is fitted and the fitting that is on show. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Fitting } from '../../../game/shooter/rules/tow/rig.ts';
import type { ReadonlyWorld } from '../../../game/shooter/rules/world.ts';
import type { Art } from '../../graphics/art.ts';
import { stamp } from '../../ui/icon.tsx';
import { readShooterArt, type Look } from '../shooter-art.ts';
import type { Pictures } from './icons.tsx';
import { fittedOf } from './stock.ts';

/** The canvas's side in game pixels, which has room for a drone; and its own pixels to each of those. */
const SIDE = 184;
const SCALE = 4;
const SIZE = SIDE * SCALE;

interface LayerProps {
  readonly art: Art;
  readonly looks: readonly Look[];
  /** Names the looks, so that they are drawn only when they change. */
  readonly of: string;
  readonly role: 'worn' | 'shown';
}

function Layer({ art, looks, of, role }: LayerProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas2d = canvas.current?.getContext('2d');
    if (!canvas2d) return;
    canvas2d.clearRect(0, 0, SIZE, SIZE);
    canvas2d.imageSmoothingQuality = 'high';
    for (const { sprite, at, flip } of looks.flatMap(({ parts }) => parts)) {
      const placing = { x: SIZE / 2 + at.x * SCALE, y: SIZE / 2 + at.y * SCALE, scale: SCALE, flip };
      stamp(canvas2d, art.get(sprite), placing);
    }
  }, [of]);
  return <canvas class={role} ref={canvas} width={SIZE} height={SIZE} />;
}

interface Props {
  readonly deps: Pictures;
  readonly world: ReadonlyWorld;
  readonly shown: Fitting | null;
}

export function Cradles({ deps: { art, content }, world, shown }: Props): JSX.Element {
  const { looks, fittings } = readShooterArt(content);
  const worn = fittedOf(world).map(({ name }) => name);
  const looksOf = (names: readonly string[]): Look[] =>
    Object.entries(fittings).flatMap(([name, look]) => (names.includes(name) ? [look] : []));
  return (
    <div class="cradles">
      {world.ships.map(({ kind }) => (
        <div class="cradle">
          <Layer art={art} role="worn" looks={[looks[kind], ...looksOf(worn)]} of={[kind, ...worn].join()} />
          {shown && <Layer art={art} role="shown" looks={looksOf([shown.name])} of={shown.name} />}
        </div>
      ))}
    </div>
  );
}
