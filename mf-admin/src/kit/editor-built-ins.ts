// Tiptap calls these three, which Chrome lacks until versions 92, 93 and 97.

function provide(owner: object, name: string, value: unknown): void {
  if (name in owner) return;
  Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

provide(Array.prototype, "at", function (this: unknown[], index: number): unknown {
  return this[index < 0 ? this.length + index : index];
});

provide(
  Array.prototype,
  "findLast",
  function (this: unknown[], test: (item: unknown, index: number) => unknown): unknown {
    for (let index = this.length - 1; index >= 0; index--) {
      if (test(this[index], index)) return this[index];
    }
    return undefined;
  },
);

provide(
  Object,
  "hasOwn",
  (owner: object, key: PropertyKey): boolean =>
    Object.getOwnPropertyDescriptor(owner, key) !== undefined,
);
