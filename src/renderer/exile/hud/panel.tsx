import type { HTMLAttributes, JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { areaAround, isInside, type Area } from '../../../game/core/area.ts';
import { explorersOf } from '../../../game/exile/rules/world.ts';
import { toPage } from '../../platform/page-turn.ts';
import type { ExileView } from '../exile-view.ts';
import { TILE } from '../units.ts';

/** In ticks. Measuring may force a layout. */
const MEASURED_EVERY = 20;
/** In tiles, from an explorer's middle. */
const CLEARANCE = 0.8;

function areaOf(element: HTMLElement): Area {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  return areaAround([toPage(left, top), toPage(right, bottom)]);
}

function covers(area: Area, { world, explorer, lens }: ExileView): boolean {
  return (lens.isWhole ? explorersOf(world) : [explorer]).some((each) =>
    isInside(area, lens.toWindow(each), CLEARANCE * TILE * lens.scale),
  );
}

/** A part of the HUD, which turns see-through while an explorer is behind it. */
export function Panel({
  view,
  ...attributes
}: { view: ExileView } & HTMLAttributes<HTMLDivElement>): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const period = Math.floor(view.world.tick / MEASURED_EVERY);
  const area = useMemo(() => element.current && areaOf(element.current), [period]);
  return <div {...attributes} ref={element} data-covering={area !== null && covers(area, view)} />;
}
