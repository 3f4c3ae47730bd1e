import type { Dye, Piece, Weave } from "../garment";
import { box, line, shape } from "../shapes";

/** A garment's flat colours, before any light falls on it, as SVG markup. */
export function paintGarment(pieces: Piece[], dye: Dye, weave: Weave | undefined): string {
  return pieces
    .map((piece, index) => {
      const woven = weave && !piece.fill ? pattern(`weave${index}`, weave, dye, piece) : "";
      return `<clipPath id="piece${index}"><path d="${piece.outline}"/></clipPath>${woven}
        ${shape(piece.outline, groundOf(piece, dye))}
        ${woven && shape(piece.outline, `url(#weave${index})`)}
        <g clip-path="url(#piece${index})">
          ${piece.print?.(dye) ?? ""}
          ${line(piece.stitches?.join(" ") ?? "", dye.thread, 1.1, "4.2 1.8")}
        </g>
        ${piece.trim?.(dye) ?? ""}`;
    })
    .join("");
}

function groundOf({ fill = "plain" }: Piece, dye: Dye): string {
  if (fill === "plain") return dye.cloth;
  return fill === "accent" ? dye.accent : fill;
}

function pattern(id: string, { width, height, tile }: Weave, dye: Dye, piece: Piece): string {
  return `<pattern id="${id}" width="${width}" height="${height}" patternUnits="userSpaceOnUse"
    patternTransform="rotate(${piece.grain ?? 0})">
    ${shape(box(-1, -1, width + 1, height + 1), dye.cloth)}${tile(dye)}</pattern>`;
}
