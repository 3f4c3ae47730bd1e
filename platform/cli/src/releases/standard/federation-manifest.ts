import * as z from "zod/mini";

const filesSchema = z.object({ sync: z.array(z.string()), async: z.array(z.string()) });

/** What a deploy reads from `mf-manifest.json`. */
export const federationManifestSchema = z.object({
  metaData: z.object({
    globalName: z.string(),
    /** Absent when the build computes it with `getPublicPath`. */
    publicPath: z.optional(z.string()),
    remoteEntry: z.object({ name: z.string(), path: z.string(), type: z.string() }),
  }),
  shared: z.array(
    z.object({
      name: z.string(),
      version: z.optional(z.string()),
      requiredVersion: z.optional(z.union([z.string(), z.literal(false)])),
      assets: z.object({ js: filesSchema }),
    }),
  ),
  exposes: z.array(z.object({ path: z.string(), assets: z.object({ js: filesSchema }) })),
});
export type FederationManifest = z.infer<typeof federationManifestSchema>;
