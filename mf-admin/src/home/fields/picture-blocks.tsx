import { MAX_VIDEO_MB } from "@poshak/admin-contracts/banners";
import { photoIdIn } from "@poshak/admin-contracts/photo-crop";
import { Button } from "poshak/shared/ui/button";
import { SelectField } from "poshak/shared/ui/field";
import { type ReactElement, useState } from "react";
import { FieldRow } from "../../kit/form";
import { LinkField } from "../../kit/link-field";
import { OwnerTextField } from "../../kit/owner-text-field";
import type { BlockProps } from "./block-props";
import { PictureField, VideoField } from "./media-field";
import { PhoneCropDialog } from "./phone-crop-dialog";
import { WordsField } from "./small-fields";

export function HeroFields(props: BlockProps<"hero">): ReactElement {
  const { blocks, block } = props;
  const [cropping, setCropping] = useState(false);
  const setPhonePicture = (phonePicture: string): void =>
    blocks.change(block, () => ({ phonePicture }));
  const photoId = photoIdIn(block.picture);
  return (
    <>
      <FieldRow>
        <PictureField
          label="Picture"
          hint="A wide one, 2000 pixels across. With none, your newest products show."
          value={block.picture}
          // The phones' crop would go on showing the old picture.
          onChange={(picture) => blocks.change(block, () => ({ picture, phonePicture: "" }))}
        />
        {(block.picture || block.phonePicture) && (
          <PictureField
            label="Picture for phones"
            hint="A tall one. With none, phones show the middle of the picture."
            value={block.phonePicture}
            onChange={setPhonePicture}
          >
            {photoId && (
              <Button variant="secondary" size="small" onClick={() => setCropping(true)}>
                Crop for phones
              </Button>
            )}
          </PictureField>
        )}
      </FieldRow>
      {cropping && photoId && (
        <PhoneCropDialog
          photoId={photoId}
          onCropped={setPhonePicture}
          onClose={() => setCropping(false)}
        />
      )}
      <VideoField
        label="Video"
        hint={`An MP4 of at most ${MAX_VIDEO_MB} MB. It plays with no sound, and the picture shows until it does.`}
        value={block.video}
        onChange={(video) => blocks.change(block, () => ({ video }))}
      />
      <WordsAndLink {...props} rows={2} />
    </>
  );
}

export function StoryFields(props: BlockProps<"story">): ReactElement {
  const { blocks, block } = props;
  return (
    <>
      <FieldRow>
        <PictureField
          label="Picture"
          value={block.picture}
          onChange={(picture) => blocks.change(block, () => ({ picture }))}
        />
        <SelectField
          label="On a wide screen"
          value={block.side}
          onChange={({ target }) =>
            blocks.change(block, () => ({ side: target.value as typeof block.side }))
          }
        >
          <option value="left">Picture on the left</option>
          <option value="right">Picture on the right</option>
        </SelectField>
      </FieldRow>
      <WordsAndLink {...props} rows={5} />
    </>
  );
}

function WordsAndLink(props: BlockProps<"hero" | "story"> & { rows: number }): ReactElement {
  const { form, block, index } = props;
  const at = `blocks.${index}` as const;
  return (
    <>
      <OwnerTextField form={form} name={`${at}.title`} label="Heading" />
      <OwnerTextField form={form} name={`${at}.eyebrow`} label="Small line above" />
      <WordsField {...props} />
      <LinkField form={form} name={`${at}.link`} />
      <OwnerTextField
        form={form}
        name={`${at}.action`}
        label="Button"
        hint="Empty means a standard one."
      />
      <OwnerTextField
        form={form}
        name={`${at}.alt`}
        label="What the picture shows"
        hint={block.picture ? "Read out to shoppers who cannot see it." : "For when it has one."}
      />
    </>
  );
}
