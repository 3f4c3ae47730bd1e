type QueryValue = string | number | boolean | readonly string[] | undefined;

export interface ApiRequest {
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  path: string;
  /** Undefined values are left out, and a list repeats its key. */
  query?: Record<string, QueryValue>;
  /** Sent as JSON; from the browser, `FormData` is sent as multipart. */
  body?: unknown;
  headers?: Record<string, string>;
  timeoutMs?: number;
}

export interface ApiReply {
  status: number;
  /** Names are lower case. */
  headers: Record<string, string>;
  body: unknown;
}

/** Resolves with any reply, whatever its status, and rejects when none arrives in time. */
export type Api = (request: ApiRequest) => Promise<ApiReply>;

export function requestUrl({ path, query = {} }: ApiRequest): string {
  const pairs = Object.entries(query).flatMap(([name, value]) =>
    [value ?? []].flat().map((item) => `${encodeURIComponent(name)}=${encodeURIComponent(item)}`),
  );
  return pairs.length > 0 ? `${path}?${pairs.join("&")}` : path;
}
