const COMMON = ["gmail.com", "yahoo.com", "hotmail.com", "outlook.com", "icloud.com"];
/** Real providers that are one slip from a common one. */
const LOOKALIKES = ["mail.com", "email.com", "ymail.com"];
/** Slips for `.com` that are no domain's ending. */
const MISTYPED_COM = /\.(con|cmo|ocm|comm|coom|vom|xom|cim|cpm)$/;

/** The domain that the writer of an e-mail address probably meant, if it is not the one written. */
export function likelyDomain(email: string): string | undefined {
  const typed = /^[^@]+@(.+)$/.exec(email.trim().toLowerCase())?.[1];
  if (!typed) return undefined;
  const mended = typed.replace(MISTYPED_COM, ".com");
  const common = COMMON.find((domain) => isWithinOneSlip(mended, domain));
  const meant = common && !LOOKALIKES.includes(mended) ? common : mended;
  return meant === typed ? undefined : meant;
}

/** A slip is a letter added, dropped or changed, or two letters swapped. */
function isWithinOneSlip(typed: string, meant: string): boolean {
  let at = 0;
  while (at < meant.length && typed[at] === meant[at]) at++;
  const [a, b] = [typed.slice(at), meant.slice(at)];
  const swapped = a.charAt(1) + a.charAt(0) + a.slice(2);
  return a.slice(1) === b || a === b.slice(1) || a.slice(1) === b.slice(1) || swapped === b;
}
