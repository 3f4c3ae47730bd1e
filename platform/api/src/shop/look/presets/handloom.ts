import type { Preset } from "../preset";

export const handloom: Preset = {
  name: "Handloom",
  description: "Sage, forest green and turmeric, with a sturdy serif. For craft and natural cloth.",
  colours: {
    ground: "#f2f4e9",
    surface: "#fcfdf7",
    sunken: "#e3e9d4",
    picture: "#e0e4d2",
    line: "#d0d8be",
    "line-on-sunken": "#bac6a4",
    "line-strong": "#72806a",
    ink: "#17301f",
    "ink-soft": "#2f4a37",
    muted: "#4e5f4f",
    "on-ink": "#f2f4e9",
    "on-ink-muted": "#b4c7a8",
    accent: "#8a4a0b",
  },
  body: {
    latin: "Poshak Karla",
    bangla: "Poshak Bangla",
    fallback: '"Poshak Karla Fallback", system-ui, sans-serif',
    mail: { fonts: "Segoe UI, Roboto, Arial, Noto Sans Bengali, sans-serif", weight: 400 },
  },
  display: {
    latin: "Poshak Young Serif",
    bangla: "Poshak Bangla Serif Bold",
    fallback: '"Poshak Young Serif Fallback", "Poshak Young Serif Android", serif',
    mail: { fonts: "Georgia, Times New Roman, Noto Serif Bengali, serif", weight: 700 },
  },
  corners: { box: "6px", button: "6px", picture: "6px" },
};
