const MAX_MESSAGE_LENGTH = 300;

/** Anyone can send a message, and it ends up in a terminal. */
export function printable(text: string): string {
  return text.slice(0, MAX_MESSAGE_LENGTH).replace(/[\p{Cc}\p{Cs}]+/gu, " ");
}
