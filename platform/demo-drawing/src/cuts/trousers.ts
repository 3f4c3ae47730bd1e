import type { Fold, Garment, Ornament, Piece, Side } from "../garment";
import { button } from "../parts/buttons";
import { patchPocket, weltPocket } from "../parts/pockets";
import { both, box, dot, line, pair, place, repeat, steps } from "../shapes";

type Style = "chinos" | "jeans" | "tailored" | "pajama" | "palazzo";

/** The inner and outer edge of each style's hem. */
const HEMS: Record<Style, [number, number]> = {
  chinos: [62, 200],
  jeans: [50, 208],
  tailored: [54, 204],
  pajama: [62, 196],
  palazzo: [18, 306],
};

const LEG_FOLDS: Fold[] = [
  [6, 300, 180, 220, 13, 4, -8],
  [0, 320, 170, 400, 15, 4, -14],
  [150, 200, 90, 700, 17, 11, 10],
  [20, 500, 200, 680, 17, 5, -10],
  [220, 640, 50, 800, 16, 4, 8],
  [150, 620, 120, 1200, 17, 12, 6],
  [40, 870, 215, 980, 13, 5, -10],
];

const GATHERS: Fold[] = steps(20, 160, 28).map((x) => [x, -40, x * 1.2, 250, 6, 6, 0]);
const FLARES: Fold[] = [40, 95, 150].map((x) => [x, 120, x * 1.9, 1600, 19, 22, 0]);

const drawstring: Ornament = ({ cloth }) => {
  const cords = `M0,36 C-50,8 -66,66 0,36 C50,10 62,70 0,36
    M0,36 C-16,80 -26,130 -20,190 M0,36 C18,84 18,120 30,168`;
  return place(line(cords, "#0004", 7), 1.5, 2.5) + line(cords, cloth, 5.5) + dot(0, 36, 6, cloth);
};

export function trousers(style: Style): Garment {
  const isTied = style === "pajama" || style === "palazzo";
  const inside: Piece = {
    outline: both("M0,-20 C70,-20 130,-14 166,-4 L160,40 L0,40 Z"),
    dimmed: 0.32,
  };
  return {
    whole: { x: 0, y: 505, height: 1220 },
    detail: { x: 50, y: 190, height: 520 },
    pieces: (side) => [
      inside,
      ...pair(leg(style, side, isTied)),
      waistband(side, isTied),
      ...(isTied ? [] : fittings(style, side)),
    ],
  };
}

function leg(style: Style, side: Side, isTied: boolean): Piece {
  const [inner, outer] = HEMS[style];
  const hem = `M${inner},998 Q${(inner + outer) / 2},1010 ${outer},994`;
  const pocket = style === "jeans" ? "M84,50 C88,110 130,132 196,130" : "M132,46 L200,196";
  const lines = side === "front" && !isTied ? [hem, pocket] : [hem];
  const yoke = side === "back" && style === "jeans" ? ["M0,122 L186,82"] : [];
  const pressed = style === "tailored" ? [`M104,130 L${(inner + outer) / 2},1030`] : [];
  const folds = style === "palazzo" ? FLARES : LEG_FOLDS;
  return {
    outline: `M-1,40 L171,34 C194,110 208,200 212,300 C214,480 ${outer + 6},760 ${outer},1018
      Q${(inner + outer) / 2},1036 ${inner},1022 C${inner - 8},780 26,500 5,330 L-1,318 Z`,
    continues: "M-150,0 L166,0 L171,40 L0,318 L-150,200 Z",
    roundness: 28,
    lift: 4,
    folds: isTied ? [...folds, ...GATHERS] : folds,
    seams: [...lines, ...yoke, ...pressed],
    stitches: [...lines, ...yoke, `M205,260 C207,480 ${outer - 1},760 ${outer - 7},1018`],
  };
}

function waistband(side: Side, isTied: boolean): Piece {
  const edges = [both("M0,20 C70,20 130,12 167,2"), both("M0,51 C70,51 130,44 172,32")];
  const ruching = repeat(steps(-160, 160, 11), (x) => `M${x},0 L${x * 1.02},56 `);
  const fastening = isTied ? drawstring : button(4, 36, 9);
  return {
    outline: both("M0,14 C70,14 130,6 166,-4 L173,38 C130,50 70,57 0,57 Z"),
    roundness: 3,
    lift: 3,
    seams: isTied ? [ruching] : edges,
    stitches: edges,
    trim: side === "front" ? fastening : undefined,
  };
}

function fittings(style: Style, side: Side): Piece[] {
  const loop = (x: number, y: number): Piece[] =>
    pair({ outline: box(x, y, x + 12, y + 56), lift: 3 });
  const loops = [...loop(68, 8), ...loop(146, -1)];
  if (side === "back") {
    const pocket = style === "jeans" ? patchPocket(44, 140, 122, 138) : weltPocket(52, 134, 108);
    return [...loops, ...pair(pocket)];
  }
  const flySeam = ["M36,56 L36,200 Q34,232 0,240"];
  const fly: Piece = {
    outline: "M-2,57 L41,57 L41,202 Q38,238 -2,246 Z",
    lift: 1,
    seams: flySeam,
    stitches: flySeam,
  };
  return [fly, ...loops];
}
