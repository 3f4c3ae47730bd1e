/** The shop acts once on a request, however often it is sent with the same key. */
export function keyHeader(key: string | undefined): Record<string, string> {
  return key === undefined ? {} : { "Idempotency-Key": key };
}
