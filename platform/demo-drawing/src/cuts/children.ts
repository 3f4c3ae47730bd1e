import type { Fold, Garment, Ornament, Piece } from "../garment";
import { assembleTop } from "../parts/assemble-top";
import { button, buttonRow } from "../parts/buttons";
import { type Collar, crewNeck } from "../parts/collars";
import { shortSleeves } from "../parts/sleeves";
import { both, box, line, pair, repeat, steps } from "../shapes";

const WHITE = "#fffaf0";

/** Children's clothes are as wide as any top here, and much shorter. */
function seenWhole(length: number, pieces: Garment["pieces"]): Garment {
  const whole = { x: 0, y: length / 2 - 55, height: 1260 };
  return { whole, detail: whole, pieces };
}

function roundCollar(): Collar {
  const petal: Piece = {
    outline: "M76,24 C118,34 150,70 146,118 C140,190 30,222 1,122 C46,114 74,78 76,24 Z",
    fill: WHITE,
    roundness: 7,
    lift: 6,
  };
  return { ...crewNeck(), pieces: () => pair(petal) };
}

const puffedSleeves = (): Piece[] => [
  ...pair({ outline: "M236,300 L340,262 L350,296 L246,336 Z", fill: WHITE, roundness: 5 }),
  ...pair({
    outline: "M226,104 C310,76 392,180 346,272 Q296,308 236,312 L200,280 L200,120 Z",
    roundness: 30,
    folds: steps(0, 2, 1).map((at): Fold => [236, 110, 262 + at * 44, 340 - at * 24, 9, 9, 8]),
  }),
];

export function frock(): Garment {
  const skirt: Piece = {
    outline: both("M0,390 L216,390 C300,500 380,700 424,850 Q230,936 0,930 Z"),
    roundness: 22,
    folds: steps(-4, 4, 1).map((at): Fold => [at * 46, 380, at * 128, 1300, 19, 20, 0]),
    print: () => line(both("M0,898 Q226,902 420,818"), WHITE, 12),
  };
  const ribbon = { fill: WHITE, roundness: 7, lift: 6 } as const;
  const sash: Piece[] = [
    { ...ribbon, outline: both("M0,384 L222,372 L224,416 L0,430 Z") },
    ...pair({ ...ribbon, outline: "M0,410 L22,404 L84,540 L52,532 L38,562 Z" }),
    ...pair({ ...ribbon, outline: "M0,404 C60,330 116,340 112,404 C116,468 60,478 0,410 Z" }),
    { ...ribbon, outline: box(-18, 384, 18, 430) },
  ];
  return seenWhole(930, (side) => [
    skirt,
    ...assembleTop(side, {
      collar: roundCollar(),
      sleeves: puffedSleeves(),
      sideAndHem: "L218,400 L0,410",
      hemStitch: "",
      length: 410,
      body: { folds: [], trim: buttonRow([226, 290], 11) },
      details: sash,
    }),
  ]);
}

export function romper(): Garment {
  const leg = "M258,640 C170,650 100,720 84,820";
  return seenWhole(830, (side) =>
    assembleTop(side, {
      collar: roundCollar(),
      sleeves: shortSleeves(),
      sideAndHem: "C240,450 266,560 258,640 C170,650 100,720 84,820 Q40,832 0,832",
      hemStitch: "M0,780 L92,776",
      length: 700,
      body: {
        print: () => line(both(leg), WHITE, 36),
        trim: (dye) => repeat([-44, 0, 44], (x) => button(x, 804, 9)(dye)),
      },
      details: [],
    }),
  );
}

const littleTop = (side: "front" | "back", print?: Ornament): Piece[] =>
  assembleTop(side, {
    collar: crewNeck(),
    sleeves: shortSleeves({ fill: "accent" }),
    sideAndHem: "C234,440 240,540 250,640 Q120,662 0,660",
    hemStitch: "M248,618 Q120,640 0,638",
    length: 660,
    body: { print },
    details: [],
  });

export function littleTee(print: Ornament): Garment {
  return seenWhole(660, (side) => littleTop(side, print));
}

/** Short dungarees of one colour, over a tee of the garment's weave. */
export function dungarees(fill: `#${string}`): Garment {
  const cloth = { fill, roundness: 6, lift: 5 };
  const pocket = both("M0,340 L76,340 L76,410 Q70,462 0,466 Z");
  const over: Piece[] = [
    ...pair({ ...cloth, outline: "M122,56 L172,76 L134,300 L86,300 Z" }),
    {
      ...cloth,
      outline: both(`M0,268 L140,268 C146,400 180,480 250,500 C276,620 290,760 296,880
        L44,904 L0,770 Z`),
      roundness: 24,
      seams: ["M0,530 L0,770", both("M0,530 L254,530 M160,530 Q170,630 270,640")],
      folds: [-1, 1].map((way): Fold => [120 * way, 520, 180 * way, 1100, 24, 14, 0]),
      trim: (dye) => repeat([-108, 108], (x) => button(x, 298, 17)(dye)),
    },
    { ...cloth, outline: pocket, stitches: [both("M0,356 L76,356")] },
    ...pair({ ...cloth, fill: WHITE, outline: "M34,866 L298,840 L303,892 L44,918 Z" }),
  ];
  return seenWhole(918, (side) => [...littleTop(side), ...over]);
}
