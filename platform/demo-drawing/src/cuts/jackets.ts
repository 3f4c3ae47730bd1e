import type { Garment, Piece, Side } from "../garment";
import { assembleTop } from "../parts/assemble-top";
import { buttonRow } from "../parts/buttons";
import { bandCollar, pointCollar } from "../parts/collars";
import { patchPocket, placket, pocketFlap, weltPocket } from "../parts/pockets";
import { cuffedSleeves } from "../parts/sleeves";
import { BACK_NECK, backYoke, hangingFolds, insideNeck } from "../parts/torso";
import { both, box, pair, shape, steps } from "../shapes";

const CAMERAS = {
  whole: { x: 0, y: 365, height: 1160 },
  detail: { x: 60, y: 230, height: 520 },
};

function truckerBody(side: Side): Partial<Piece> {
  const panels =
    side === "front"
      ? [
          "M0,226 L226,226",
          "M88,280 L112,720",
          "M166,280 L138,720",
          "M70,280 L74,372 L127,394 L180,372 L184,280",
        ]
      : ["M160,184 L122,720"];
  const seams = [...panels, "M229,106 C221,190 215,270 227,352"].map(both);
  const secondRow = ["M0,220 L226,220", "M94,280 L118,720", "M160,280 L132,720"].map(both);
  return { seams, stitches: side === "front" ? [...seams, ...secondRow] : seams };
}

export function truckerJacket(): Garment {
  const bandEdges = [both("M0,720 Q110,720 222,710"), both("M0,762 Q110,762 220,752")];
  const waistband: Piece = {
    outline: both("M0,714 Q110,714 223,704 L220,758 Q110,768 0,768 Z"),
    roundness: 8,
    seams: bandEdges,
    stitches: bandEdges,
  };
  const front: Piece[] = [
    ...pair(pocketFlap(66, 230, 122)),
    { ...placket(112, 768, 22), trim: buttonRow(steps(190, 742, 110), 10) },
  ];
  return {
    ...CAMERAS,
    pieces: (side) =>
      assembleTop(side, {
        collar: pointCollar(),
        sleeves: cuffedSleeves(),
        sideAndHem: "C238,480 236,620 222,716 L0,724",
        hemStitch: "",
        length: 640,
        body: truckerBody(side),
        details: [waistband, ...(side === "front" ? front : [backYoke])],
      }),
  };
}

export function choreJacket(): Garment {
  const front: Piece[] = [
    patchPocket(76, 250, 112, 132),
    ...pair(patchPocket(56, 560, 148, 180)),
    { ...placket(112, 826, 24), trim: buttonRow(steps(186, 740, 134), 12) },
  ];
  return {
    ...CAMERAS,
    pieces: (side) =>
      assembleTop(side, {
        collar: pointCollar(),
        sleeves: cuffedSleeves(),
        sideAndHem: "C238,480 240,640 244,812 Q120,828 0,826",
        hemStitch: "M244,786 Q120,802 0,800",
        length: 820,
        details: side === "front" ? front : [backYoke],
      }),
  };
}

export function koti(): Garment {
  const collar = bandCollar();
  const lining: Piece = {
    outline: both("M0,80 L196,98 C204,200 210,300 228,390 L0,390 Z"),
    dimmed: 0.42,
  };
  const edges = [both("M198,96 C176,200 170,330 226,394"), both("M230,800 Q120,818 0,816")];
  const body = (neck: string): Piece => ({
    outline: both(`${neck} C120,58 166,76 206,96 C184,200 178,326 232,386 C222,500 218,640 232,808
      Q120,826 0,824 Z`),
    continues: box(-76, 40, 76, 140),
    roundness: 30,
    lift: 8,
    folds: hangingFolds(820),
    seams: [...edges, both("M128,400 L124,820")],
    stitches: edges,
  });
  const pocketSquare: Piece = {
    ...weltPocket(66, 290, 92),
    trim: ({ accent }) => shape("M78,290 L100,258 L116,278 L128,264 L148,290 Z", accent),
  };
  const front: Piece[] = [
    body(collar.neckline),
    pocketSquare,
    ...pair(weltPocket(76, 620, 116)),
    { ...placket(110, 824, 18), trim: buttonRow(steps(150, 720, 94), 9.5) },
  ];
  return {
    ...CAMERAS,
    pieces: (side) => [
      lining,
      ...insideNeck(side, collar.inside),
      ...(side === "front" ? front : [body(BACK_NECK)]),
      ...collar.pieces(side),
    ],
  };
}
