import type { Topic } from './stamps.ts';

/** The least that is sent again when a long pack changes: a job with all that hangs under it, say, or one file. */
export interface Unit {
  /** The name of its record kind. */
  kind: string;
  id: number;
}

/** Past this, as in an import, stamping each unit would cost more than sending its packs again. */
const MOST_UNITS = 5000;

/** What a command has changed, to be stamped when it ends. */
export class Touched {
  /** Each topic, and whether anything in it may have changed. */
  readonly #topics = new Map<Topic, boolean>();
  readonly #units = new Map<string, Unit>();

  /** Anything in the topic may have changed, so a device fetches all of its pack again. */
  add(topic: Topic): this {
    this.#topics.set(topic, true);
    return this;
  }

  /** Only this unit has changed or, with none, only what travels outside the pack's pieces. */
  addUnit(topic: Topic, unit?: Unit): void {
    if (!this.#topics.has(topic)) this.#topics.set(topic, false);
    if (unit && !this.#isBroad()) this.#units.set(`${unit.kind} ${unit.id}`, unit);
  }

  #isBroad(): boolean {
    return this.#units.size > MOST_UNITS;
  }

  *topics(): Generator<{ topic: Topic; wholly: boolean }> {
    for (const [topic, wholly] of this.#topics) yield { topic, wholly: wholly || this.#isBroad() };
  }

  units(): Iterable<Unit> {
    return this.#isBroad() ? [] : this.#units.values();
  }

  clear(): void {
    this.#topics.clear();
    this.#units.clear();
  }

  get isEmpty(): boolean {
    return this.#topics.size === 0;
  }
}
