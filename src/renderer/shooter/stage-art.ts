import type { Call, Stage } from '../../game/shooter/rules/content.ts';
import { bundleOf } from '../../shared/assets.ts';
import type { ShooterArt } from './shooter-art.ts';

/** Every enemy kind that can appear in a stage. */
function enemyKindsOf(stage: Stage): string[] {
  const kinds = new Set(stage.lightEnemies);
  const routines = new Set<string>();
  const addCall = (call: Call | null): void => {
    for (const { enemy } of call?.members ?? []) if (enemy !== null) kinds.add(enemy);
    if (call?.routine) routines.add(call.routine);
  };
  for (const { call } of stage.timeline) addCall(call);
  for (let known = 0; known < kinds.size + routines.size;) {
    known = kinds.size + routines.size;
    for (const name of kinds) {
      const kind = stage.enemies[name];
      for (const routine of [...kind.routines, ...kind.phases.map((phase) => phase.routine)])
        routines.add(routine);
      for (const { enemy } of kind.mounts) kinds.add(enemy);
      addCall(kind.spill);
    }
    for (const step of [...routines].flatMap((name) => stage.routines[name])) {
      if (step.do === 'call') addCall(step.call);
      if (step.do === 'jump') routines.add(step.routine);
    }
  }
  return [...kinds];
}

/** The art bundles that a stage uses. */
export function bundlesOf(stage: Stage, art: ShooterArt): string[] {
  const sprites = enemyKindsOf(stage).flatMap((kind) => {
    const { parts, link, hangs } = art.looks[stage.enemies[kind].look];
    return [...parts, link, hangs].flatMap((each) => each?.sprite ?? []);
  });
  return [...new Set([stage.scenery, ...sprites.map(bundleOf)])];
}
