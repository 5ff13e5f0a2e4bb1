import type { Point } from '../../game/core/maths.ts';
import type { Settings } from '../../shared/settings.ts';
import type { ActionOf, Binding, Scheme } from './bindings.ts';
import { isStickDirection, type Way } from './buttons.ts';
import type { Source } from './devices.ts';
import type { Seating } from './seating.ts';

type Steering<Action> = Action extends `${infer Name}-up` ? Name : never;

/** One player's action state for each tick, read from their devices through their bindings. */
export class Seat<Name extends Scheme> {
  private held = new Set<string>();
  private readonly pressed = new Set<string>();
  private readonly strengths = new Map<string, number>();

  constructor(
    private readonly seating: Seating,
    private readonly preferences: { readonly settings: Settings },
    private readonly scheme: Name,
    private readonly player = 0,
  ) {}

  /** Call once per tick, after `Devices.nextTick`. */
  read(): void {
    const { seating, player } = this;
    const before = this.held;
    const sources = seating.sourcesOf(player);
    this.held = new Set();
    this.pressed.clear();
    for (const binding of seating.bindingsOf(this.preferences.settings, this.scheme, player).values())
      this.readAction(binding, sources, before.has(binding.name));
  }

  /** Turns a toggle action off. */
  release(action: ActionOf<Name>): void {
    this.held.delete(action);
  }

  private readAction({ name, isToggle, buttons }: Binding, sources: Source[], wasHeld: boolean): void {
    const isPressed = sources.some((source) => source.buttons.isPressed(buttons));
    const isDown = sources.some((source) => source.buttons.isHeld(buttons));
    if (isToggle ? wasHeld !== isPressed : isDown) this.held.add(name);
    if (isPressed && this.held.has(name)) this.pressed.add(name);
    const strengthOf = (source: Source, button: string): number =>
      isStickDirection(button)
        ? (source.reading.tilts.get(button) ?? 0)
        : Number(source.buttons.isHeld([button]));
    const strengths = sources.flatMap((source) => buttons.map((button) => strengthOf(source, button)));
    this.strengths.set(name, Math.max(0, ...strengths));
  }

  get isBusy(): boolean {
    return this.held.size > 0;
  }

  isHeld(action: ActionOf<Name>): boolean {
    return this.held.has(action);
  }

  isPressed(action: ActionOf<Name>): boolean {
    return this.pressed.has(action);
  }

  /** The `Input.held` bit mask for a mode's actions. */
  bitsOf(actions: readonly ActionOf<Name>[]): number {
    return actions.reduce((bits, action, bit) => (this.isHeld(action) ? bits | (1 << bit) : bits), 0);
  }

  /** Combines four directional actions into a vector. Each component is from -1 to 1. */
  direction(name: Steering<ActionOf<Name>>): Point {
    const strength = (way: Way): number => this.strengths.get(`${name}-${way}`) ?? 0;
    return { x: strength('right') - strength('left'), y: strength('down') - strength('up') };
  }
}
