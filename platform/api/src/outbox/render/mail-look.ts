/** The shop's design tokens, spelled out: mail programs have neither variables nor web fonts. */
export interface MailLook {
  ground: string;
  surface: string;
  sunken: string;
  ink: string;
  muted: string;
  accent: string;
  action: string;
  onAction: string;
  hairline: string;
  /** Whole declarations, or nothing where corners are square. */
  corners: string;
  buttonCorners: string;
  bodyFonts: string;
  headingFonts: string;
  headingWeight: number;
}
