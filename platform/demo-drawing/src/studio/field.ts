/** One number for each pixel of a rectangle. */
export class Field {
  readonly values: Float32Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.values = new Float32Array(width * height);
  }

  /** Outside the rectangle, the nearest edge's value. */
  at(x: number, y: number): number {
    const column = x < 0 ? 0 : Math.min(x, this.width - 1);
    const row = y < 0 ? 0 : Math.min(y, this.height - 1);
    return this.values[row * this.width + column] as number;
  }

  set(x: number, y: number, value: number): void {
    this.values[y * this.width + x] = value;
  }

  fill(valueAt: (x: number, y: number) => number): this {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) this.set(x, y, valueAt(x, y));
    }
    return this;
  }

  /** Close to a Gaussian blur: three box blurs each way, in time that does not grow with `sigma`. */
  blurred(sigma: number): Field {
    const radius = Math.max(1, Math.round(sigma - 0.5));
    const result = new Field(this.width, this.height);
    const scratch = new Float32Array(this.values.length);
    for (const source of [this.values, result.values, result.values]) {
      blurAndTranspose(source, scratch, this.width, radius);
      blurAndTranspose(scratch, result.values, this.height, radius);
    }
    return result;
  }
}

function blurAndTranspose(
  from: Float32Array,
  to: Float32Array,
  width: number,
  radius: number,
): void {
  const height = from.length / width;
  const share = 1 / (2 * radius + 1);
  for (let y = 0; y < height; y++) {
    const first = y * width;
    const last = first + width - 1;
    let sum = 0;
    for (let x = -radius; x <= radius; x++) {
      sum += from[Math.min(first + Math.max(x, 0), last)] as number;
    }
    for (let x = 0; x < width; x++) {
      to[x * height + y] = sum * share;
      sum += from[Math.min(first + x + radius + 1, last)] as number;
      sum -= from[Math.max(first + x - radius, first)] as number;
    }
  }
}
