/* The words by which shops say whom a garment is for. */

export const WOMEN: RegExp =
  /(?<![\p{L}\p{M}])(?:wom[ae]n(?:['’]?s)?(?:wear)?|ladies['’]?|female|girls?|মহিলা|মহিলাদের|নারী|মেয়েদের)(?![\p{L}\p{M}])/iu;
export const MEN: RegExp =
  /(?<![\p{L}\p{M}])(?:m[ae]n(?:['’]?s)?(?:wear)?|gents['’]?|male|boys?|পুরুষ|পুরুষদের|ছেলেদের)(?![\p{L}\p{M}])/iu;

/** Undefined if the text speaks of both, or of neither. */
export function wearersSex(text: string): "male" | "female" | undefined {
  if (WOMEN.test(text) === MEN.test(text)) return undefined;
  return WOMEN.test(text) ? "female" : "male";
}
