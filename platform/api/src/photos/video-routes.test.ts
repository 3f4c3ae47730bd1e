import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { MAX_VIDEO_BYTES, VIDEOS_PATH } from "@poshak/admin-contracts/banners";
import { expect, test, vi } from "vitest";
import { signIn } from "../../test/sign-in";
import { startApi } from "../../test/start-api";

async function startUploading() {
  const api = await startApi();
  const { headers } = await signIn(api);
  function upload(file: Buffer) {
    const payload = new FormData();
    payload.append("file", new Blob([new Uint8Array(file)]), "clip.mp4");
    return api.app.inject({ method: "POST", url: VIDEOS_PATH, headers, payload });
  }
  return { api, upload, clip: await readFile(join(api.demoDir, "clip.mp4")) };
}

test("a video is served whole or in ranges, without what its maker noted in it", async () => {
  const { api, upload, clip } = await startUploading();
  const noted = Buffer.from(clip);
  noted.write("+23.8+090.4", noted.indexOf("udta") + 12);
  const { url } = (await upload(noted)).json();
  const whole = (await api.app.inject(url)).rawPayload;
  expect([whole.length, whole.includes("+23.8+090.4")]).toEqual([clip.length, false]);

  const size = clip.length;
  const ranges = {
    "0-1": [0, 1],
    "100-": [100, size - 1],
    "-10": [size - 10, size - 1],
    "5-99999999": [5, size - 1],
  };
  for (const [range, [first, last]] of Object.entries(ranges)) {
    const reply = await api.app.inject({ url, headers: { range: `bytes=${range}` } });
    expect(reply.statusCode).toBe(206);
    expect(reply.headers["content-range"]).toBe(`bytes ${first}-${last}/${size}`);
    expect(reply.rawPayload.equals(whole.subarray(first, last! + 1))).toBe(true);
  }
  const beyond = await api.app.inject({ url, headers: { range: `bytes=${size}-` } });
  expect(beyond.statusCode).toBe(416);
  expect((await api.app.inject("/photos/none/video.mp4")).statusCode).toBe(404);
});

test("a file that shoppers could not play is refused with the reason", async () => {
  const { api, upload, clip } = await startUploading();
  const files = {
    "not an MP4": Buffer.from("<html>a page</html>"),
    incomplete: clip.subarray(0, 50_000),
    "H.264": Buffer.from(clip.toString("latin1").replace("avcC", "hvcC"), "latin1"),
    "at most 20 MB": Buffer.alloc(MAX_VIDEO_BYTES + 1),
  };
  for (const [reason, file] of Object.entries(files)) {
    expect((await upload(file)).json().detail).toContain(reason);
  }
  expect(await api.files.list()).toEqual([]);
});

test("asking for videos that do not exist does not have a real one read again", async () => {
  const { api, upload, clip } = await startUploading();
  const { url } = (await upload(clip)).json();
  await api.app.inject(url);
  await Promise.all([..."abcdef"].map((id) => api.app.inject(`/photos/${id}/video.mp4`)));
  const reads = vi.spyOn(api.files, "get");
  expect((await api.app.inject(url)).statusCode).toBe(200);
  expect(reads).not.toHaveBeenCalled();
});
