import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { apiSettings } from "@poshak/api/app/settings";
import { EMAIL_PATTERN } from "poshak/shared/contracts/email";
import * as z from "zod/mini";
import english from "zod/v4/locales/en.js";
import { publicEnvironment } from "./public-environment";

export const httpAddress = z.pipe(
  z.url({ protocol: /^https?$/, error: "must be an http or https address" }),
  z.transform((address: string) => address.replace(/\/+$/, "")),
);

/** Every link and file address starts at the root. */
const origin = httpAddress.check(
  z.refine(
    (address) => /^[^/]+\/\/[^/?#]+$/.test(address),
    "must have no path: a shop needs a domain or a subdomain of its own",
  ),
);

const port = z.pipe(
  z
    .string()
    .check(
      z.refine(
        (text) => /^\d+$/.test(text) && Number(text) <= 65_535,
        "must be a number from 0 to 65535",
      ),
    ),
  z.transform(Number),
);

const proxyAddress = z.union([z.literal("loopback"), z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);

const proxies = z.pipe(
  z.transform((list: string) => list.split(",").map((address) => address.trim())),
  z.array(z.string()).check(
    z.refine(
      // A range of everything would let any visitor choose their address.
      (list) => list.every((one) => proxyAddress.safeParse(one).success && !one.endsWith("/0")),
      "must list the proxies' addresses or ranges, such as 127.0.0.1,10.0.0.0/24",
    ),
  ),
);

/** Each is `ADDRESS`, which hears of every part, or `PART=ADDRESS`. */
const releaseReaders = z.pipe(
  z.transform((list: string) =>
    list.split(",").map((entry) => {
      const [, part, address = ""] = /^(?:([a-z][a-z\d-]*)=)?(.*)$/s.exec(entry.trim()) ?? [];
      return { part, address };
    }),
  ),
  z
    .array(z.custom<{ part: string | undefined; address: string }>())
    .check(
      z.refine(
        (list) => list.every(({ address }) => EMAIL_PATTERN.test(address)),
        "must list e-mail addresses, such as ops@shop.example,mf-catalog=catalog@shop.example",
      ),
    ),
);

const shopSettings = z.object({
  PORT: z._default(port, 3000),
  HOST: z._default(z.string(), "127.0.0.1"),
  DATA_DIR: z.pipe(
    z._default(z.string(), "./data"),
    z.transform((path: string) => resolve(path)),
  ),
  PUBLIC_URL: z.optional(origin),
  DATABASE_URL: z.optional(
    z.string().check(z.regex(/^postgres(ql)?:\/\//, "must start with postgres://")),
  ),
  API_URL: z.optional(httpAddress),
  SHOP_NAME: z.optional(z.string()),
  SHOP_PHONE: z.optional(z.string()),
  SHOP_EMAIL: z.optional(z.string()),
  DEPLOY_TOKEN: z.optional(z.string()),
  RELEASE_MAIL: z.optional(releaseReaders),
  TRUST_PROXY: z.optional(proxies),
  LOG_LEVEL: z.optional(z.enum(["debug", "info", "warn", "error"])),
  METRICS_TOKEN: z.optional(z.string().check(z.minLength(16, "must have 16 characters or more"))),
  S3_BUCKET: z.optional(z.string()),
  S3_ENDPOINT: z.optional(httpAddress),
  S3_REGION: z._default(z.string(), "us-east-1"),
  S3_ACCESS_KEY_ID: z.optional(z.string()),
  S3_SECRET_ACCESS_KEY: z.optional(z.string()),
});

export type Settings = z.infer<typeof shopSettings> &
  z.infer<typeof apiSettings> & { publicEnvironment: Record<string, string> };

/** Fills in what the environment lacks from `.env` in the working folder. */
export function loadEnvFile(): void {
  if (existsSync(".env")) process.loadEnvFile(".env");
}

export function readSettings(environment: NodeJS.ProcessEnv = process.env): Settings {
  const checked = {
    ...checkSettings(shopSettings, environment),
    ...checkSettings(apiSettings, environment),
  };
  return { ...checked, publicEnvironment: publicEnvironment(checked, environment) };
}

/** An empty value counts as unset. The error names the setting, and never repeats its value. */
export function checkSettings<Schema extends z.ZodMiniType>(
  schema: Schema,
  environment: NodeJS.ProcessEnv = process.env,
): z.infer<Schema> {
  const given = Object.fromEntries(Object.entries(environment).filter(([, value]) => value));
  const result = schema.safeParse(given, { error: english().localeError });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new Error(`Bad setting ${issue?.path.join(".")}: ${issue?.message}`);
}
