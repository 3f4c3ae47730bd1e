import { replyLosses } from "./reply-losses";
import { requestLosses } from "./request-losses";
import type { Schema } from "./schema";

export interface OpenApi {
  paths: Record<string, Record<string, Call>>;
}

interface Call {
  parameters?: Parameter[];
  requestBody?: Body & { required?: boolean };
  responses?: Record<string, Body>;
}

interface Parameter {
  name: string;
  in: string;
  required?: boolean;
  schema?: Schema;
}

interface Body {
  content?: Record<string, { schema?: Schema }>;
}

const PLACEHOLDER = /\{[^}]*\}/g;

/** Whatever would break a program written against `released`, as one sentence each. */
export function apiLosses(released: OpenApi, today: OpenApi): string[] {
  const offered = new Map(callsOf(today).map((now) => [now.key, now]));
  return callsOf(released).flatMap(({ key, name, call, parameters }) => {
    const now = offered.get(key);
    if (!now) return [`${name} is gone`];
    return [
      ...parameterLosses(parameters, now.parameters),
      ...bodyLosses(call, now.call),
      ...responseLosses(call, now.call),
    ].map((loss) => `${name}: ${loss}`);
  });
}

type Parameters = Map<string, Parameter>;

/** A caller never sends the name of a placeholder, so only its place counts. */
function callsOf({
  paths,
}: OpenApi): { key: string; name: string; call: Call; parameters: Parameters }[] {
  return Object.entries(paths).flatMap(([path, calls]) => {
    const placeholders: string[] = path.match(PLACEHOLDER) ?? [];
    const keyOf = ({ name, in: place }: Parameter): string => {
      if (place === "path") return `path ${placeholders.indexOf(`{${name}}`)}`;
      return `${place} ${place === "header" ? name.toLowerCase() : name}`;
    };
    return Object.entries(calls).map(([method, call]) => ({
      key: `${method} ${path.replace(PLACEHOLDER, "{}")}`,
      name: `${method.toUpperCase()} ${path}`,
      call,
      parameters: new Map(call.parameters?.map((parameter) => [keyOf(parameter), parameter])),
    }));
  });
}

function parameterLosses(released: Parameters, today: Parameters): string[] {
  const label = (parameter: Parameter): string => `${parameter.in} parameter ${parameter.name}`;
  const losses = [...released].flatMap(([key, was]) => {
    const now = today.get(key);
    if (!now) return [`${label(was)} is gone`];
    return requestLosses(was.schema ?? {}, now.schema ?? {}, label(was));
  });
  for (const [key, now] of today) {
    if (now.required && !released.get(key)?.required) losses.push(`${label(now)} is now required`);
  }
  return losses;
}

function bodyLosses({ requestBody: was }: Call, { requestBody: now }: Call): string[] {
  const losses = contentLosses(was, now, "body", requestLosses);
  return now?.required && !was?.required ? [...losses, "body is now required"] : losses;
}

function responseLosses(was: Call, now: Call): string[] {
  return Object.entries(was.responses ?? {}).flatMap(([status, reply]) =>
    contentLosses(reply, now.responses?.[status], `reply ${status}`, replyLosses),
  );
}

function contentLosses(
  was: Body | undefined,
  now: Body | undefined,
  path: string,
  compare: typeof replyLosses,
): string[] {
  return Object.entries(was?.content ?? {}).flatMap(([type, { schema = {} }]) => {
    const kept = now?.content?.[type];
    return kept ? compare(schema, kept.schema ?? {}, path) : [`${path} as ${type} is gone`];
  });
}
