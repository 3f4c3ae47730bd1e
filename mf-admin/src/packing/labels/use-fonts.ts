import { useEffect, useState } from "react";

type FontState = "loading" | "loaded" | "failed";

const FONTS = [500, 700].map((weight) => `${weight} 1em "Poshak Print Bangla", "Poshak Print"`);

/** A label that was measured or printed before its fonts came would have other letters, or none. */
export function useFonts(): FontState {
  const [state, setState] = useState<FontState>("loading");
  useEffect(() => {
    Promise.all(FONTS.map((font) => document.fonts.load(font, "Aক"))).then(
      () => setState("loaded"),
      () => setState("failed"),
    );
  }, []);
  return state;
}
