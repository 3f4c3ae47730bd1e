import type { StartArgs } from "poshak/shared/page/start";
import type needs from "./needs.json";

export default async function start({ settings, fetch }: StartArgs<unknown, typeof needs>) {
  await fetch(`${settings.apiUrl}/started`, { method: "POST" });
}
