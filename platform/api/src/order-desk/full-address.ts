/** As a courier is given it, on a sheet or by its API. */
export function fullAddress(
  { address, thana }: { address: string; thana: string },
  city: string | null,
): string {
  return oneLine([address, thana, city].filter(Boolean).join(", "));
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ");
}
