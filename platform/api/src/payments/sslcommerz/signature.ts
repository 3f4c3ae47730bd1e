import { createHash, timingSafeEqual } from "node:crypto";

type Message = Record<string, string | undefined>;

const md5 = (text: string): string => createHash("md5").update(text).digest("hex");

/** Checks `verify_sign`, and that it covers every field that the caller is about to rely on. */
export function isSigned(message: Message, storePassword: string, relied: string[]): boolean {
  const listed = (message.verify_key ?? "").split(",");
  const names = listed.filter((name) => Object.hasOwn(message, name));
  if (!relied.every((name) => names.includes(name))) return false;

  const fields: Message = { ...message, store_passwd: md5(storePassword) };
  const pairs = [...names, "store_passwd"].sort().map((name) => `${name}=${fields[name]}`);
  const expected = Buffer.from(md5(pairs.join("&")));
  const given = Buffer.from(message.verify_sign ?? "");
  return given.length === expected.length && timingSafeEqual(given, expected);
}
