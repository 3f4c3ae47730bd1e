/** How long a page keeps its place without a visit, when another wants it. */
const HOLD_MS = 10 * 60_000;
/** The rest is for newcomers, so that they get the chance to be asked for again. */
const REGULARS_SHARE = 0.9;

interface Place<Value> {
  value: Value;
  bytes: number;
  usedAt: number;
}

/** In the order of use, the least recent first. */
class Row<Value> {
  readonly places = new Map<string, Place<Value>>();
  bytes = 0;

  get oldest(): [string, Place<Value>] | undefined {
    return this.places.entries().next().value;
  }

  add(key: string, place: Place<Value>): void {
    this.places.set(key, place);
    this.bytes += place.bytes;
  }

  take(key: string): Place<Value> | undefined {
    const place = this.places.get(key);
    this.places.delete(key);
    this.bytes -= place?.bytes ?? 0;
    return place;
  }
}

/**
 * A store bounded in bytes. What is asked for a second time becomes a regular, and a regular that
 * is still in use never gives way. So a flood of new keys, even repeated ones, pushes out only
 * other newcomers.
 */
export class Shelf<Value> {
  readonly #newcomers = new Row<Value>();
  readonly #regulars = new Row<Value>();

  constructor(
    private readonly maxBytes: number,
    private readonly now: () => number,
  ) {}

  get bytes(): number {
    return this.#newcomers.bytes + this.#regulars.bytes;
  }

  /** Does not count as a use. */
  peek(key: string): Value | undefined {
    return (this.#regulars.places.get(key) ?? this.#newcomers.places.get(key))?.value;
  }

  use(key: string): Value | undefined {
    const regular = this.#regulars.take(key);
    const place = regular ?? this.#newcomers.take(key);
    if (!place) return undefined;
    place.usedAt = this.now();
    const isRegular = regular !== undefined || this.#findRoom(place.bytes);
    (isRegular ? this.#regulars : this.#newcomers).add(key, place);
    return place.value;
  }

  /** A regular stays one when its value or its size changes. */
  set(key: string, value: Value, bytes: number): void {
    const row = this.#regulars.places.has(key) ? this.#regulars : this.#newcomers;
    row.take(key);
    if (bytes > this.maxBytes * (1 - REGULARS_SHARE)) return;
    row.add(key, { value, bytes, usedAt: this.now() });
    while (this.#regulars.bytes > this.maxBytes * REGULARS_SHARE) this.#demoteOldest();
    for (const oldest of this.#newcomers.places.keys()) {
      if (this.bytes <= this.maxBytes) break;
      this.#newcomers.take(oldest);
    }
  }

  delete(key: string): void {
    this.#regulars.take(key);
    this.#newcomers.take(key);
  }

  /** Each regular must be asked for once more to keep its place. */
  demoteAll(): void {
    while (this.#regulars.places.size > 0) this.#demoteOldest();
  }

  #findRoom(bytes: number): boolean {
    while (this.#regulars.bytes + bytes > this.maxBytes * REGULARS_SHARE) {
      const [, oldest] = this.#regulars.oldest ?? [];
      if (!oldest || this.now() - oldest.usedAt < HOLD_MS) return false;
      this.#demoteOldest();
    }
    return true;
  }

  #demoteOldest(): void {
    const { oldest } = this.#regulars;
    if (!oldest) return;
    this.#regulars.take(oldest[0]);
    this.#newcomers.add(...oldest);
  }
}
