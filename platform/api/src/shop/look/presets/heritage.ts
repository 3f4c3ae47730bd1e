import type { Preset } from "../preset";

export const heritage: Preset = {
  name: "Heritage",
  description: "Blush, wine and gold, with carved letters. Made for a saree house.",
  colours: {
    ground: "#fdf3ee",
    surface: "#fffcfa",
    sunken: "#f8e5cf",
    picture: "#f3dfd2",
    line: "#e8cba4",
    "line-on-sunken": "#dab583",
    "line-strong": "#9c7654",
    ink: "#4a0f22",
    "ink-soft": "#692538",
    muted: "#77505a",
    "on-ink": "#fdf3ee",
    "on-ink-muted": "#e6c07e",
    accent: "#a3123a",
  },
  body: {
    latin: "Poshak Jost",
    bangla: "Poshak Bangla",
    fallback: '"Poshak Jost Fallback", system-ui, sans-serif',
    mail: {
      fonts: "Avenir Next, Segoe UI, Roboto, Arial, Noto Sans Bengali, sans-serif",
      weight: 400,
    },
  },
  display: {
    latin: "Poshak Marcellus",
    bangla: "Poshak Tiro Bangla",
    fallback: '"Poshak Marcellus Fallback", "Poshak Marcellus Android", serif',
    mail: {
      fonts: "Palatino, Palatino Linotype, Georgia, Times New Roman, Noto Serif Bengali, serif",
      weight: 400,
    },
  },
  corners: { box: "0px", button: "0px", picture: "0px" },
};
