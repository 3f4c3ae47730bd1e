/**
 * Counts each time that code in this thread reads the clock, draws a random number or calls out.
 * Nobody reports when those would give something else, so a page that was being rendered meanwhile
 * must not be kept for long. Call it before any part's code is evaluated.
 */
export function countUnreported(): () => number {
  let count = 0;
  function counted<Read extends object>(read: Read): Read {
    return new Proxy(read, {
      apply(target, self, args) {
        count++;
        return Reflect.apply(target as () => unknown, self, args);
      },
      construct(target, args, newTarget) {
        if (args.length === 0) count++;
        return Reflect.construct(target as new () => object, args, newTarget);
      },
    });
  }

  Date.now = counted(Date.now);
  Math.random = counted(Math.random);
  globalThis.fetch = counted(fetch);
  globalThis.Date = counted(Date);
  Date.prototype.constructor = Date;
  return () => count;
}
