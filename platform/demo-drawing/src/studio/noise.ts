/** A repeatable value from -1 to 1 for whole numbers. */
export function random(x: number, y: number, seed: number): number {
  let hash = Math.imul(x, 374761393) + Math.imul(y, 668265263) + Math.imul(seed, 1442695041);
  hash = Math.imul(hash ^ (hash >>> 13), 1274126177);
  return (hash ^ (hash >>> 16)) / 2 ** 31;
}

/** Smooth, with features about one unit across. */
export function noise(x: number, y: number, seed: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const across = ease(x - left);
  const upper = mix(random(left, top, seed), random(left + 1, top, seed), across);
  const lower = mix(random(left, top + 1, seed), random(left + 1, top + 1, seed), across);
  return mix(upper, lower, ease(y - top));
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function seedOf(text: string): number {
  return [...text].reduce((seed, letter) => (seed * 31 + letter.charCodeAt(0)) % 99991, 7);
}

function ease(share: number): number {
  return share * share * (3 - 2 * share);
}
