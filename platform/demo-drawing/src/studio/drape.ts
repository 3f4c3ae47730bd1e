import type { Fold } from "../garment";
import { Field } from "./field";
import { noise, random } from "./noise";
import type { Viewport } from "./viewport";

/** The height of hanging cloth: its drawn folds, each a little different, over faint creases. */
export function drape(folds: Fold[], view: Viewport, crease: number, seed: number): Field {
  const heights = new Field(view.width, view.height).fill((column, row) => {
    const x = view.left + column / view.scale;
    const y = view.top + row / view.scale;
    const swell = noise((x + y * 0.12) / 75, y / 260, seed);
    const wrinkle = noise((x - y * 0.4) / 52 + swell, (y + x * 0.5) / 105, seed + 1);
    return crease * (swell * 4.5 - Math.sqrt(wrinkle * wrinkle + 0.03) * 1.5);
  });
  for (const [index, fold] of folds.entries()) {
    addFold(heights, varied(fold, crease, seed + index * 17), view, seed + index);
  }
  return heights;
}

function varied(fold: Fold, crease: number, seed: number): Fold {
  const [fromX, fromY, toX, toY, width, depth, bend] = fold;
  const by = (index: number, most: number): number => random(index, 0, seed) * most;
  return [
    fromX + by(0, width * 0.5),
    fromY + by(1, width * 1.2),
    toX + by(2, width * 1.1),
    toY + by(3, width * 1.5),
    width * (1 + by(4, 0.2)),
    depth * crease * (1 + by(5, 0.35)),
    bend + by(6, width * 0.5),
  ];
}

function addFold(heights: Field, fold: Fold, view: Viewport, seed: number): void {
  const [fromX, fromY, toX, toY, width, depth, bend] = fold;
  const length = Math.hypot(toX - fromX, toY - fromY);
  const alongX = (toX - fromX) / length;
  const alongY = (toY - fromY) / length;
  const reach = width * 6 + Math.abs(bend);
  const pixels = (from: number, to: number, origin: number, size: number): [number, number] => [
    Math.max(0, Math.floor((Math.min(from, to) - reach - origin) * view.scale)),
    Math.min(size, (Math.max(from, to) + reach - origin) * view.scale),
  ];
  const [left, right] = pixels(fromX, toX, view.left, view.width);
  const [top, bottom] = pixels(fromY, toY, view.top, view.height);
  const lean = Math.sign(random(9, 0, seed));

  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const x = view.left + column / view.scale - fromX;
      const y = view.top + row / view.scale - fromY;
      const along = (x * alongX + y * alongY) / length;
      if (along <= 0 || along >= 1) continue;
      const arch = 4 * along * (1 - along);
      const across = (x * alongY - y * alongX - bend * arch) / (width * (0.55 + along * 0.8));
      if (Math.abs(across) > 4.5) continue;
      const rise = depth * arch * Math.sqrt(arch) * profile(across * lean);
      heights.set(column, row, heights.at(column, row) + rise);
    }
  }
}

/** Cloth falls steeply into a hollow on one side of a ridge, and gently away on the other. */
function profile(across: number): number {
  const ridge = Math.exp(-(across * across) * (across > 0 ? 1.3 : 0.35));
  const hollow = across - 1.4;
  return ridge - 0.4 * Math.exp(-hollow * hollow);
}
