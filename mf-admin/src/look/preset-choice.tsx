import type { Look, LookSample } from "@poshak/admin-contracts/look";
import clsx from "clsx";
import { Radio, RadioGroup } from "poshak/shared/ui/choice";
import type { ReactElement } from "react";
import type { AdminForm } from "../kit/use-admin-form";
import styles from "./preset-choice.module.css";
import { Sample } from "./sample";

interface PresetChoiceProps {
  form: AdminForm<Look>;
  samples: LookSample[];
  logo: string;
}

export function PresetChoice({ form, samples, logo }: PresetChoiceProps): ReactElement {
  const chosen = form.watch("preset");
  return (
    <RadioGroup legend="Preset">
      <div className={styles.presets}>
        {samples.map((sample) => (
          <div
            key={sample.preset}
            className={clsx(styles.preset, sample.preset === chosen && styles.chosen)}
          >
            <Radio
              label={sample.name}
              hint={sample.description}
              value={sample.preset}
              {...form.register("preset")}
            />
            <Sample sample={sample} logo={logo} />
          </div>
        ))}
      </div>
    </RadioGroup>
  );
}
