/** Errors as a share of views. One view can have several, and a rare one must not read as none. */
export function errorRate(errors: number, views: number): string {
  if (views === 0) return "–";
  const percent = (errors / views) * 100;
  if (percent > 100) return ">100%";
  if (percent > 0 && percent < 0.1) return "<0.1%";
  return `${Number(percent.toFixed(percent < 10 ? 1 : 0))}%`;
}
