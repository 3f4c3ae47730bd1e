import type { Preset } from "../preset";

export const street: Preset = {
  name: "Street",
  description: "Black on white, electric blue and poster headlines. Loud and young.",
  colours: {
    ground: "#ffffff",
    surface: "#ffffff",
    sunken: "#f0f0f2",
    picture: "#ebebee",
    line: "#dcdce0",
    "line-on-sunken": "#c8c8ce",
    "line-strong": "#7e7e86",
    ink: "#0a0a0b",
    "ink-soft": "#2b2b30",
    muted: "#5a5a62",
    "on-ink": "#ffffff",
    "on-ink-muted": "#b4b4bc",
    accent: "#1f35f0",
  },
  body: {
    latin: "Poshak Archivo",
    bangla: "Poshak Anek Bangla",
    fallback: '"Poshak Archivo Fallback", system-ui, sans-serif',
    mail: {
      fonts: "Helvetica Neue, Segoe UI, Roboto, Arial, Noto Sans Bengali, sans-serif",
      weight: 400,
    },
  },
  display: {
    latin: "Poshak Anton",
    bangla: "Poshak Anek Bangla Bold",
    fallback: '"Poshak Anton Fallback", system-ui, sans-serif',
    mail: {
      fonts: "Arial Black, Helvetica Neue, Segoe UI, Roboto, Arial, Noto Sans Bengali, sans-serif",
      weight: 800,
    },
  },
  corners: { box: "0px", button: "999px", picture: "0px" },
};
