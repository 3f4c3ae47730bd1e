import type { Piece, Side } from "../garment";
import { both, pair } from "../shapes";

export interface Collar {
  /** The right half of the front panel's neck edge, ending at the shoulder. */
  neckline: string;
  /** The back of the collar, seen from inside. */
  inside: Piece;
  pieces(side: Side): Piece[];
}

const STAND: Piece = {
  outline: both("M0,2 C30,2 52,0 68,-4 L78,44 Q40,50 0,50 Z"),
  grain: 90,
  roundness: 5,
  lift: 4,
  stitches: [both("M0,8 C30,8 52,6 68,2")],
};

export const COLLAR_EDGE = "M97,62 C99,100 91,136 78,166 C54,150 30,128 11,106";

export function pointCollar(finish: Partial<Piece> = {}): Collar {
  const band: Piece = {
    outline: both("M0,98 C30,92 56,56 66,20 L80,50 C70,100 40,130 0,132 Z"),
    fill: finish.fill,
    grain: 90,
  };
  const leaf: Piece = {
    outline: `M67,-5 C80,2 94,34 103,60 C106,102 97,144 81,176 C52,158 24,132 2,104
      C36,86 66,50 67,-5 Z`,
    grain: 48,
    roundness: 4,
    lift: 7,
    stitches: [COLLAR_EDGE],
    ...finish,
  };
  const back: Piece = {
    outline: both("M0,-6 C30,-6 52,-5 68,-2 C80,12 90,36 97,58 Q50,70 0,70 Z"),
    fill: finish.fill,
    grain: 90,
    roundness: 7,
    lift: 6,
    stitches: [both("M94,52 Q50,64 0,64")],
  };
  return {
    neckline: "M0,116 C40,110 70,74 76,38",
    inside: { ...STAND, fill: finish.fill },
    pieces: (side) => (side === "front" ? [band, ...pair(leaf)] : [back]),
  };
}

export function bandCollar(finish: Partial<Piece> = {}): Collar {
  const band: Piece = {
    outline: "M68,-4 C68,40 44,72 14,78 Q3,81 2,94 L1,116 C46,112 82,80 84,40 C80,20 75,4 68,-4 Z",
    grain: 55,
    roundness: 4,
    lift: 3,
    stitches: ["M2,110 C44,106 77,76 79,36"],
    ...finish,
  };
  const back: Piece = {
    ...STAND,
    outline: both("M0,0 C30,0 52,-1 68,-4 L82,42 Q40,50 0,50 Z"),
    stitches: [both("M80,37 Q40,44 0,44")],
  };
  return {
    neckline: "M0,108 C44,104 74,74 76,38",
    inside: STAND,
    pieces: (side) => (side === "front" ? pair(band) : [back]),
  };
}

export function crewNeck(): Collar {
  const rib = (half: string): Piece => ({ outline: both(half), fill: "plain", roundness: 3 });
  const back = rib("M0,40 C34,40 60,34 78,26 L98,46 C66,60 34,62 0,62 Z");
  const front = rib("M0,116 C46,116 76,78 78,26 L100,46 C94,102 56,139 0,139 Z");
  return {
    neckline: "M0,130 C50,130 84,90 86,42",
    inside: back,
    pieces: (side) => [side === "front" ? front : back],
  };
}
