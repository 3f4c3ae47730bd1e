import type { Dye } from "../garment";

/** Each colour's cloth, and the colour that patterns and embroidery take on it. */
const COLOURS: Record<string, [cloth: string, accent: string]> = {
  Black: ["#252528", "#d9cfbb"],
  Charcoal: ["#4a4b50", "#cfc4ad"],
  Crimson: ["#a3202e", "#e9cf94"],
  Emerald: ["#17594a", "#e4d9b8"],
  Forest: ["#2f4f3e", "#e2d5b0"],
  Indigo: ["#324869", "#ebe6da"],
  Ivory: ["#f3ebdc", "#96693a"],
  Khaki: ["#b99f74", "#5b4a33"],
  Maroon: ["#6e2230", "#ecdcc0"],
  Mustard: ["#c89b45", "#7c2a22"],
  Navy: ["#222f4d", "#ece6d8"],
  Oat: ["#d3c2a4", "#2b3854"],
  Olive: ["#626449", "#e6dcc0"],
  Plum: ["#5a2748", "#e8d3b0"],
  Rose: ["#dba8a2", "#fbf3e6"],
  Rust: ["#a8502f", "#f0e3c9"],
  Sage: ["#a0ab97", "#f7f2e4"],
  "Sky Blue": ["#a9c0d9", "#f4f4f0"],
  Tan: ["#a2774c", "#f0e3c9"],
  Teal: ["#1f6269", "#ecdfc0"],
  White: ["#f4f3ef", "#a81f2b"],
};

export const GOLD = "#cfaa5c";
const PEARL = "#ece7dc";
export const WOOD = "#70492b";

export function dyeOf(colour: string): Dye {
  const found = COLOURS[colour];
  if (!found) throw new Error(`There is no dye for the colour "${colour}".`);
  const [cloth, accent] = found;
  const isDark = Number.parseInt(cloth.slice(3, 5), 16) < 0x70;
  const thread = isDark ? "rgba(255,255,255,0.17)" : "rgba(40,30,20,0.2)";
  return { cloth, accent, thread, button: PEARL };
}
