import type { Point } from '../../game/core/maths.ts';
import type { Settings } from '../../shared/settings.ts';
import { bindingsOf, type ActionOf, type Binding, type Bindings, type Scheme } from './bindings.ts';
import { isStickWay, type Buttons, type Way } from './buttons.ts';
import type { Source } from './devices.ts';
import type { Seating } from './seating.ts';

type Steering<Action> = Action extends `${infer Name}-up` ? Name : never;

/** One player's actions, tick by tick, through their bindings and on their devices. */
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

  private get bindings(): Bindings {
    const isSharing = this.player > 0 && this.seating.second === 'shared-keys';
    return bindingsOf(this.preferences.settings, isSharing ? 'second' : this.scheme);
  }

  /** Call it once for each tick, after the devices' own `nextTick`. */
  read(): void {
    const before = this.held;
    const lent = this.player === 0 ? this.seating.lentKeys(this.preferences.settings) : [];
    const sources = this.seating.sourcesOf(this.player);
    this.held = new Set();
    this.pressed.clear();
    for (const binding of this.bindings.values()) {
      const buttons = binding.buttons.filter((button) => !lent.includes(button));
      this.readAction(binding, buttons, sources, before.has(binding.name));
    }
  }

  private readAction(
    { name, isToggle }: Binding,
    buttons: Buttons,
    sources: Source[],
    wasHeld: boolean,
  ): void {
    const isPressed = sources.some((source) => source.buttons.isPressed(buttons));
    const isDown = sources.some((source) => source.buttons.isHeld(buttons));
    if (isToggle ? wasHeld !== isPressed : isDown) this.held.add(name);
    if (isPressed && this.held.has(name)) this.pressed.add(name);
    const strengthOf = (source: Source, button: string): number =>
      isStickWay(button) ? (source.reading.tilts.get(button) ?? 0) : Number(source.buttons.isHeld([button]));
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

  /** `Input.held` for a mode's actions. */
  bitsOf(actions: readonly ActionOf<Name>[]): number {
    return actions.reduce((bits, action, bit) => (this.isHeld(action) ? bits | (1 << bit) : bits), 0);
  }

  /** Where four actions point together. Each part is from -1 to 1. */
  direction(name: Steering<ActionOf<Name>>): Point {
    const strength = (way: Way): number => this.strengths.get(`${name}-${way}`) ?? 0;
    return { x: strength('right') - strength('left'), y: strength('down') - strength('up') };
  }
}
