import { type RefObject, useEffect, useState } from "react";

/**
 * Fetches the fonts that an element needs for a text. A label that was measured or printed before
 * they came would have other letters, or none.
 */
export function useFonts(
  element: RefObject<HTMLElement | null>,
  text: string,
): "loading" | "loaded" | "failed" {
  const [outcome, setOutcome] = useState<{ text: string; state: "loaded" | "failed" }>();
  useEffect(() => {
    if (!element.current) return;
    // The last families are the device's own, and fail to load where it lacks them.
    const families = getComputedStyle(element.current).fontFamily.split(",").slice(0, 2);
    const faces = [400, 600].map((weight) =>
      document.fonts.load(`${weight} 1em ${families}`, text),
    );
    Promise.all(faces).then(
      () => setOutcome({ text, state: "loaded" }),
      () => setOutcome({ text, state: "failed" }),
    );
  }, [element, text]);
  return outcome?.text === text ? outcome.state : "loading";
}
