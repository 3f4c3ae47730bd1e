import type { Granted } from "poshak/shared/page/granted";
import type { Remote } from "../screen/directory";

/** The code that makes a call is fetched by the first call. */
export function grantedTo({ name, grant }: Remote): Granted {
  return {
    settings: { ...grant?.settings },
    fetch: async (input, init) =>
      (await import("poshak/internal/federation/declared-fetch")).declaredFetch(
        { name, ...grant },
        input,
        init,
      ),
  };
}
