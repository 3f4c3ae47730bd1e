import { memo, type ReactElement, useState } from "react";
import { toast } from "react-hot-toast";
import { useMessages } from "../messages/use-messages";
import { Gallery } from "./gallery";

const SIZES = "(min-width: 1024px) 46vw, (min-width: 768px) 50vw, 100vw";

interface ZoomableGalleryProps {
  pictures: string[];
  name: string;
}

/** Memoised, so that choosing a size does not draw it again. */
export const ZoomableGallery = memo(function ZoomableGallery({
  pictures,
  name,
}: ZoomableGalleryProps): ReactElement {
  const { failed } = useMessages();
  const [dialog, setDialog] = useState<ReactElement>();

  async function zoom(first: number): Promise<void> {
    try {
      const { Zoom } = await import("./zoom");
      const close = (): void => setDialog(undefined);
      setDialog(<Zoom pictures={pictures} first={first} name={name} onClose={close} />);
    } catch {
      toast.error(failed);
    }
  }

  return (
    <>
      <Gallery pictures={pictures} name={name} sizes={SIZES} onZoom={zoom} />
      {dialog}
    </>
  );
});
