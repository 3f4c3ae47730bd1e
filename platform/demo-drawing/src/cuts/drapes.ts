import type { Border } from "../cloth/borders";
import { embroidered } from "../cloth/motifs";
import type { Fold, Garment, Ornament, Piece } from "../garment";
import { rod } from "../parts/hangers";
import { box, dot, line, place, repeat, shape, steps } from "../shapes";

const CAMERAS = {
  whole: { x: 0, y: 520, height: 1260 },
  detail: { x: 150, y: 700, height: 560 },
};

interface Fall {
  left: number;
  right: number;
  bottom: number;
  border: Border;
  /** How many bands cross its end. */
  bands: number;
  edging: (x: number, colour: string) => string;
}

const tassel = (x: number, colour: string): string =>
  line(`M${x},-4 L${x},16`, colour, 1.6) +
  dot(x, 17, 4, colour) +
  repeat(steps(-6, 6, 2), (spread) => line(`M${x},18 L${x + spread},50`, colour, 1.5));

const fringe = (x: number, colour: string): string =>
  repeat(steps(0, 24, 6), (offset) => {
    const sway = Math.sin((x + offset) * 1.7) * 4;
    return line(
      `M${x + offset},-6 Q${x + offset},24 ${x + offset + sway},${48 + sway}`,
      colour,
      2.4,
    );
  });

/** A length of cloth that hangs over the rod, with borders down its sides and across its end. */
function fall({ left, right, bottom, border, bands, edging }: Fall): Piece {
  const length = right - left + 40;
  const print: Ornament = (dye) =>
    shape(box(left - 20, bottom - bands * 88, right + 20, bottom + 20), dye.cloth) +
    repeat(steps(0, bands - 1, 1), (band) =>
      place(border(length, dye), left - 20, bottom - band * 88),
    ) +
    repeat([0, 1], (isRight) => {
      const band = shape(box(0, -66, bottom + 40, 9), dye.cloth) + border(bottom + 40, dye);
      return isRight ? place(band, right, bottom + 20, -90) : place(band, left, -20, 90);
    });
  return {
    outline: `M${left + 6},8 Q${left + 6},-3 ${left + 18},-3 L${right - 18},-3
      Q${right - 6},-3 ${right - 6},8 L${right},${bottom} L${left},${bottom} Z`,
    roundness: 9,
    lift: 14,
    folds: [
      [left - 400, 14, right + 400, 14, 5, 5, 0],
      ...steps(left + 60, right - 30, 92).map((x): Fold => [x, 10, x + 8, bottom * 1.7, 23, 15, 6]),
    ],
    print,
    trim: ({ cloth }) =>
      place(
        repeat(steps(left + 8, right - 20, 30), (x) =>
          embroidered((colour) => edging(x, colour), cloth),
        ),
        0,
        bottom,
      ),
  };
}

function pleat(index: number, border: Border): Piece {
  const top = -310 + index * 38;
  const hem = -372 + index * 54;
  const bottom = 1050 + Math.sin(index * 0.7) * 14;
  return {
    outline: `M${top},8 Q${top},-3 ${top + 12},-3 L${top + 90},-3 L${hem + 120},${bottom - 10}
      Q${hem + 50},${bottom + 8} ${hem},${bottom} Z`,
    grain: 3 - index,
    roundness: 13,
    lift: 12,
    folds: [[top + 20, 0, hem + 20, 1700, 13, 9, 0]],
    print: (dye) =>
      place(shape(box(0, -96, 160, 20), dye.cloth) + border(160, dye), hem - 20, bottom, -3, 1.25),
  };
}

/** From the front, its pleats and anchal. From the back, the anchal opened out. */
export function saree(border: Border): Garment {
  const anchal = { border, bands: 3, edging: tassel };
  const pleats = steps(0, 6, 1).map((index) => pleat(index, border));
  return {
    ...CAMERAS,
    pieces: (side) =>
      side === "front"
        ? [rod, ...pleats, fall({ ...anchal, left: -70, right: 350, bottom: 902 })]
        : [rod, fall({ ...anchal, left: -370, right: 370, bottom: 1000, bands: 4 })],
  };
}

export function shawl(border: Border): Garment {
  const end = { border, bands: 2, edging: fringe };
  return {
    ...CAMERAS,
    pieces: (side) =>
      side === "front"
        ? [
            rod,
            { ...fall({ ...end, left: -320, right: 220, bottom: 1010 }), dimmed: 0.12 },
            fall({ ...end, left: -200, right: 330, bottom: 840 }),
          ]
        : [rod, fall({ ...end, left: -370, right: 370, bottom: 1000 })],
  };
}
