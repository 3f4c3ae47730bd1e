/** Every preset is dark on light, since released remotes and owners' logos assume it. */
export interface Preset {
  name: string;
  description: string;
  colours: Colours;
  /** Buttons are in ink until the owner chooses an accent. */
  inkButtons?: true;
  body: Typeface;
  display: Typeface;
  corners: { box: string; button: string; picture: string };
}

/** Each is the token `--color-…` of the same name, as `#rrggbb`. */
export interface Colours {
  ground: string;
  surface: string;
  sunken: string;
  picture: string;
  line: string;
  "line-on-sunken": string;
  "line-strong": string;
  ink: string;
  "ink-soft": string;
  muted: string;
  "on-ink": string;
  "on-ink-muted": string;
  accent: string;
}

/** The families are declared in `shell/src/look/fonts`. */
export interface Typeface {
  latin: string;
  bangla: string;
  /** System fonts with the same measurements, which show until the others arrive. */
  fallback: string;
  /** Mail programs load no fonts, so these are the nearest that they have. */
  mail: { fonts: string; weight: number };
}
