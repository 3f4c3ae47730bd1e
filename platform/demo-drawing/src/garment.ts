/**
 * Garments are drawn in units of about a millimetre, with x = 0 on the centre line and y = 0 at
 * the top. Paths are SVG paths of absolute `x,y` pairs, so that they can be mirrored as text.
 */
export interface Garment {
  /** In painting order, from the furthest back. */
  pieces(side: Side): Piece[];
  whole: Camera;
  detail: Camera;
}

export type Side = "front" | "back";

/** The centre and height of a 4:5 view. */
export interface Camera {
  x: number;
  y: number;
  height: number;
}

/** One panel of cloth, or one solid thing such as a hanger. */
export interface Piece {
  outline: string;
  /** The garment's weave unless given. `plain` is its ground colour with no pattern. */
  fill?: "plain" | "accent" | `#${string}`;
  /** The pattern's angle, in degrees. */
  grain?: number;
  /** How far in from its edges the piece curves. */
  roundness?: number;
  /** Where the same surface goes on past the outline, as a shoulder goes on into its sleeve. */
  continues?: string;
  /** How far it stands off what is behind it, which sets its shadow. */
  lift?: number;
  /** From 0 to 1, for what is inside the garment. */
  dimmed?: number;
  folds?: Fold[];
  /** Grooves, with the cloth puckered along them. */
  seams?: string[];
  stitches?: string[];
  /** Kept within the outline: borders and embroidery. */
  print?: Ornament;
  /** Laid on top: buttons, cords and tassels. */
  trim?: Ornament;
}

/** A ridge that rises and dies away between two points. A negative depth is a hollow. */
export type Fold = [
  fromX: number,
  fromY: number,
  toX: number,
  toY: number,
  width: number,
  depth: number,
  bend: number,
];

export interface Dye {
  cloth: string;
  accent: string;
  thread: string;
  button: string;
}

/** SVG markup in a colourway's colours. */
export type Ornament = (dye: Dye) => string;

/** A repeating tile, drawn over the cloth's colour. */
export interface Weave {
  width: number;
  height: number;
  tile: Ornament;
}

export interface Fabric {
  weave?: Weave;
  /** How deep its folds and creases are; 1 is shirting. */
  crease: number;
  /** How much its yarn shows. */
  slub: number;
  /** How strongly it catches the light; 1 is cotton. */
  sheen: number;
}
