import { partNameSchema, routeSchema, SHELL } from "poshak/internal/federation/release";
import { LOCALES } from "poshak/shared/contracts/locale";
import * as z from "zod/mini";

export const PLACEMENT_FILE = "poshak.json";

const exposeSchema = z.string('must name an exposed module, such as "./Points"');
const textSchema = z.string().check(z.trim(), z.minLength(1), z.maxLength(100));
const titleSchema = z.union(
  [textSchema, z.record(z.enum(LOCALES), textSchema)],
  `must be a text of up to 100 characters, or one for each of ${LOCALES.join(" and ")}`,
);
const only = (keys: string): string => `must be an object with no keys but ${keys}`;

/** `poshak.json`: where the components of a build that was made without the kit go. */
export const placementSchema = z
  .strictObject(
    {
      name: z.string("must be the part's name, such as loyalty").check(
        z.refine(
          (name) => partNameSchema.safeParse(name).success,
          "must be up to 40 small letters, digits and hyphens, and start with a letter",
        ),
        z.refine((name) => name !== SHELL, "is the shell's own"),
      ),
      pages: z._default(
        z.record(
          routeSchema.shape.path,
          z.strictObject({ expose: exposeSchema, title: titleSchema }, only("expose and title")),
          "must be a path such as /points or /points/:card",
        ),
        {},
      ),
      slots: z._default(
        z.record(
          partNameSchema,
          z.strictObject(
            { expose: exposeSchema, order: z.optional(z.number("must be a number")) },
            only("expose and order"),
          ),
          "must be a slot's name, such as product-below",
        ),
        {},
      ),
    },
    only("name, pages and slots"),
  )
  .check(
    z.refine(
      ({ pages, slots }) => Object.keys({ ...pages, ...slots }).length > 0,
      "It must name a page or a slot.",
    ),
  );
export type Placement = z.infer<typeof placementSchema>;
