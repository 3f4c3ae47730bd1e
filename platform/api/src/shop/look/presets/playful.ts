import type { Preset } from "../preset";

export const playful: Preset = {
  name: "Playful",
  description: "Butter, sky blue and round letters. Made for children's clothes.",
  colours: {
    ground: "#fffbea",
    surface: "#ffffff",
    sunken: "#dff1fc",
    picture: "#fdf0c4",
    line: "#f0e2b0",
    "line-on-sunken": "#b5d8ef",
    "line-strong": "#7a7fa8",
    ink: "#232a6b",
    "ink-soft": "#3a4285",
    muted: "#555b8a",
    "on-ink": "#fffbea",
    "on-ink-muted": "#c3c8f2",
    accent: "#c81e63",
  },
  body: {
    latin: "Poshak Nunito",
    bangla: "Poshak Baloo Da",
    fallback: '"Poshak Nunito Fallback", system-ui, sans-serif',
    mail: {
      fonts: "ui-rounded, Trebuchet MS, Segoe UI, Roboto, Arial, Noto Sans Bengali, sans-serif",
      weight: 400,
    },
  },
  display: {
    latin: "Poshak Fredoka",
    bangla: "Poshak Baloo Da Bold",
    fallback: '"Poshak Fredoka Fallback", system-ui, sans-serif',
    mail: {
      fonts:
        "ui-rounded, Arial Rounded MT Bold, Trebuchet MS, Segoe UI, Roboto, Arial, Noto Sans Bengali, sans-serif",
      weight: 700,
    },
  },
  corners: { box: "12px", button: "999px", picture: "min(20px, 14%)" },
};
