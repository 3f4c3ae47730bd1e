/** An error that gives each of its causes a line. */
export function refusal(heading: string, causes: string[]): Error {
  return new Error([heading, ...causes.map((cause) => `  - ${cause}`)].join("\n"));
}
