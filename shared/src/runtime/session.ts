import { bus } from "poshak/shared/runtime/bus";
import { createStore, useStore } from "poshak/shared/runtime/stored";

/** Whatever the backend's login gave. Only `USER_ID` is known. */
export type User = Record<string, unknown>;

export interface Session {
  /** Undefined until storage has been read, and null when nobody is logged in. */
  user: User | null | undefined;
  userId: string | undefined;
  token: string | null;
}

const users = createStore<User | null>({
  key: "user",
  read: (stored) =>
    typeof stored === "object" && !Array.isArray(stored) ? (stored as User) : null,
});

/** A token that cannot go in a header would fail every call, so it counts as none. */
const tokens = createStore<string | null>({
  key: "token",
  read: (stored) => (isScalar(stored) && /^[!-~]{1,8000}$/.test(`${stored}`) ? `${stored}` : null),
});

function isScalar(value: unknown): value is string | number {
  return typeof value === "string" || typeof value === "number";
}

const unknownSession: Session = { user: undefined, userId: undefined, token: null };
let latest = unknownSession;

export const session = {
  empty: unknownSession,

  get(): Session {
    const user = users.get();
    const token = tokens.get();
    if (user !== latest.user || token !== latest.token) {
      latest = { user, token, userId: isScalar(user?.USER_ID) ? `${user.USER_ID}` : undefined };
    }
    return latest;
  },

  subscribe(listener: () => void): () => void {
    const endings = [users.subscribe(listener), tokens.subscribe(listener)];
    return () => {
      for (const end of endings) end();
    };
  },

  login(user: User, token?: string): void {
    const before = session.get();
    tokens.update(() => token ?? null);
    users.update(() => user);
    const { userId } = session.get();
    // A new token or new details for the same user are not another login.
    if (!before.user || before.userId !== userId) bus.publish({ type: "logged-in", userId });
  },

  /** Erases the user, the token and everything under `personal:`, in every tab. The cart stays. */
  logout(): void {
    tokens.update(() => null);
    users.update(() => null);
    bus.publish({ type: "logged-out" });
  },
};

export function useSession(): Session {
  return useStore(session);
}
