import type { Look } from "@poshak/admin-contracts/look";
import type { Database } from "../kernel/tables";
import type { Sender } from "../outbox/context";
import type { MailLook } from "../outbox/render/mail-look";
import { paletteOf } from "../shop/look/palette";
import { PRESETS } from "../shop/look/presets";
import { readLook } from "../shop/look/read-look";
import { readSettings } from "../shop/read-settings";
import { ownerAddresses } from "../staff/owner-addresses";

export function senderOf(db: Database): Sender {
  return {
    shop: () => readSettings(db),
    look: async () => mailLookOf(await readLook(db, "published")),
    ownerAddresses: () => ownerAddresses(db),
  };
}

function mailLookOf(look: Look): MailLook {
  const { body, display, corners } = PRESETS[look.preset];
  const { ground, surface, sunken, ink, muted, accent, action, ...palette } = paletteOf(look);
  return {
    ground,
    surface,
    sunken,
    ink,
    muted,
    accent,
    action,
    onAction: palette["on-action"],
    hairline: `1px solid ${palette.line}`,
    corners: rounding(corners.box),
    buttonCorners: rounding(corners.button),
    bodyFonts: body.mail.fonts,
    headingFonts: display.mail.fonts,
    headingWeight: display.mail.weight,
  };
}

/** The default look's mail is square, as it was released, though its pages round by 2 px. */
function rounding(radius: string): string {
  return Number.parseFloat(radius) > 2 ? `border-radius:${radius};` : "";
}
