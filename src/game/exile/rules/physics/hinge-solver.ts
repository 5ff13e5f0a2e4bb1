import { ReusableList } from '../../../core/lists.ts';
import type { Anchors } from './anchor.ts';
import type { Collider } from './body.ts';
import type { Contact } from './contact.ts';
import { ActiveHinge, type Hinge } from './hinge.ts';
import { PointContact } from './point-contact.ts';

const PASSES = 4;

/** One tick's hinges. A light plank often bears a great weight, so they and their bodies' contacts get extra passes. */
export class HingeSolver {
  readonly active = new ReusableList<ActiveHinge>();
  private readonly contacts = new ReusableList<PointContact>();
  /** For each body that has ever been hinged, what it is hinged to in this tick. */
  private readonly partners = new WeakMap<Collider, ReusableList<Collider>>();

  add(hinge: Hinge, from: Collider, to: Collider, anchors: Anchors): void {
    const active = (this.active.items[this.active.count++] ??= new ActiveHinge(hinge, from, to));
    active.hinge = hinge;
    active.from = from;
    active.to = to;
    active.anchors = anchors;
    this.partnersOf(from).add(to);
    this.partnersOf(to).add(from);
  }

  joins(a: Collider, b: Collider): boolean {
    return this.active.count > 0 && this.partners.get(a)?.includes(b) === true;
  }

  findContacts(contacts: readonly Contact[], count: number): void {
    for (let index = 0; index < count && this.active.count > 0; index++) {
      const contact = contacts[index];
      if (
        contact instanceof PointContact &&
        (this.partners.get(contact.a)?.count || this.partners.get(contact.b)?.count)
      )
        this.contacts.add(contact);
    }
  }

  warmStart(rows: Float64Array): void {
    for (let index = 0; index < this.active.count; index++) this.active.items[index].warmStart(rows);
  }

  /** It ends with the hinges, since all contacts are solved next. */
  solve(rows: Float64Array, useBias: boolean): void {
    const { active, contacts } = this;
    for (let pass = 0; pass < PASSES && active.count > 0; pass++) {
      for (let index = 0; index < (pass > 0 ? contacts.count : 0); index++)
        contacts.items[index].iterate(rows, useBias);
      for (let index = 0; index < active.count; index++) active.items[index].solve(rows, useBias);
    }
  }

  noteLoads(): void {
    for (let index = 0; index < this.active.count; index++) this.active.items[index].noteLoad();
  }

  clear(): void {
    const { active } = this;
    for (let index = 0; index < active.count; index++)
      this.partnersOf(active.items[index].from).count = this.partnersOf(active.items[index].to).count = 0;
    active.count = this.contacts.count = 0;
  }

  private partnersOf(body: Collider): ReusableList<Collider> {
    const partners = this.partners.get(body) ?? new ReusableList();
    this.partners.set(body, partners);
    return partners;
  }
}
