/** An object, with its place in a map. Measured, and rounded up. */
const OBJECT_BYTES = 256;

/** The memory that a record of these texts holds. A character takes at most two bytes. */
export function recordBytes(...texts: string[]): number {
  return texts.reduce((bytes, text) => bytes + 2 * text.length, OBJECT_BYTES);
}

/** A buffer from Node's pool or from zlib is a view that keeps a larger block alive. */
export function exactCopy(content: Buffer): Buffer {
  const copy = Buffer.allocUnsafeSlow(content.length);
  content.copy(copy);
  return copy;
}
