import type { Preset } from "../preset";

/** The values of `tokens.css`. */
export const classic: Preset = {
  name: "Classic",
  description: "Warm white and black, with a slim serif. Quiet and tailored.",
  colours: {
    ground: "#faf7f2",
    surface: "#ffffff",
    sunken: "#f1ebe1",
    picture: "#ece6dc",
    line: "#e3dbce",
    "line-on-sunken": "#d5cbbb",
    "line-strong": "#8f867a",
    ink: "#1d1a17",
    "ink-soft": "#3d3731",
    muted: "#665e54",
    "on-ink": "#faf7f2",
    "on-ink-muted": "#bdb4a6",
    accent: "#96391f",
  },
  inkButtons: true,
  body: {
    latin: "Poshak Sans",
    bangla: "Poshak Bangla",
    fallback: '"Poshak Sans Fallback", system-ui, sans-serif',
    mail: {
      fonts: "-apple-system, Segoe UI, Roboto, Arial, Noto Sans Bengali, sans-serif",
      weight: 400,
    },
  },
  display: {
    latin: "Poshak Serif",
    bangla: "Poshak Bangla Serif",
    fallback: '"Poshak Serif Fallback", "Poshak Serif Android", serif',
    mail: { fonts: "Georgia, Times New Roman, Noto Serif Bengali, serif", weight: 400 },
  },
  corners: { box: "2px", button: "2px", picture: "0px" },
};
