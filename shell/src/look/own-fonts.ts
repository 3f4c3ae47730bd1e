import { parse } from "postcss";

interface Sheet {
  rules: string;
  faces: { family: string; text: string }[];
}

const sheets = new Map<string, Sheet>();

/** The shell's style sheet, less the fonts that this look does not name. */
export function withOwnFonts(css: string, lookCss: string): string {
  const sheet = sheets.get(css) ?? readSheet(css);
  sheets.set(css, sheet);
  const tokens = lookCss.includes("--font-body:") ? lookCss : sheet.rules;
  const own = sheet.faces.filter(({ family }) => tokens.includes(`"${family}"`));
  return sheet.rules + own.map(({ text }) => text).join("");
}

function readSheet(css: string): Sheet {
  const root = parse(css, { map: false });
  const faces: Sheet["faces"] = [];
  root.walkAtRules("font-face", (face) => {
    face.walkDecls("font-family", ({ value }) => {
      faces.push({ family: value.replaceAll('"', ""), text: String(face) });
    });
    face.remove();
  });
  return { rules: String(root), faces };
}
