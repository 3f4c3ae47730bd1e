export const MAX_EMAIL_LENGTH = 254;

/** One address, with none of the characters that would make it a list or a named mailbox. */
export const EMAIL_PATTERN = /^[^\s@,;:<>()"]+@[^\s@,;:<>()".]+(\.[^\s@,;:<>()".]+)+$/;
