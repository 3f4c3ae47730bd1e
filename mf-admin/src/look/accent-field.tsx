import { accentSchema, type Look, type LookSample } from "@poshak/admin-contracts/look";
import { Button } from "poshak/shared/ui/button";
import { TextField } from "poshak/shared/ui/field";
import type { ReactElement } from "react";
import type { AdminForm } from "../kit/use-admin-form";
import styles from "./accent-field.module.css";
import { Sample } from "./sample";

interface AccentFieldProps {
  form: AdminForm<Look>;
  /** The accent that the sample was made with, which trails what is being typed. */
  accent: string;
  sample: LookSample;
}

export function AccentField({ form, accent, sample }: AccentFieldProps): ReactElement {
  const { accent: typed, logo } = form.watch();
  const choose = (colour: string): void =>
    form.setValue("accent", colour, { shouldValidate: true });
  return (
    <div className={styles.accent}>
      <div>
        <div className={styles.inputs}>
          <TextField
            label="Accent colour"
            type="color"
            value={accentSchema.safeParse(typed).data || sample.accent.text}
            onChange={({ target }) => choose(target.value)}
          />
          <TextField
            label="Colour code"
            placeholder="The preset's own"
            autoCapitalize="none"
            autoComplete="off"
            spellCheck={false}
            {...form.field("accent")}
          />
        </div>
        {typed && (
          <Button variant="quiet" size="small" onClick={() => choose("")}>
            Use the preset's colour
          </Button>
        )}
        <p role="status" className={styles.correction}>
          {accent && <Correction chosen={accent} {...sample.accent} />}
        </p>
      </div>
      <Sample sample={sample} logo={logo} />
    </div>
  );
}

function Correction(props: LookSample["accent"] & { chosen: string }): ReactElement | null {
  const { chosen, text, fill } = props;
  if (text === chosen) return null;
  return (
    <>
      <Swatch colour={chosen} /> is too light to read on this preset, so{" "}
      {fill === chosen ? "buttons keep it and text uses" : "buttons and text use"} this darker
      shade: <Swatch colour={text} />.
    </>
  );
}

function Swatch({ colour }: { colour: string }): ReactElement {
  return (
    <span className={styles.swatch}>
      <span style={{ background: colour }} />
      {colour}
    </span>
  );
}
