import { randomUUID } from "node:crypto";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { CreateBucketCommand, PutObjectCommand, S3Client } from "@aws-sdk/client-s3";
import { expect } from "vitest";
import { freePorts, scratchFolder, serve } from "./programs";

/** SeaweedFS on loopback, with one empty bucket. */
export async function startBucket() {
  const folder = await scratchFolder();
  const [accessKey, secretKey] = [randomUUID(), randomUUID()];
  const identity = { name: "shop", credentials: [{ accessKey, secretKey }], actions: ["Admin"] };
  await writeFile(join(folder, "s3.json"), JSON.stringify({ identities: [identity] }));

  const services = ["s3", "master", "volume", "filer"];
  const portFlags = services.flatMap((name) => [`-${name}.port`, `-${name}.port.grpc`]);
  const ports = await freePorts(portFlags.length);
  const args = [
    ...["server", `-dir=${folder}`, "-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.peers=none"],
    ...["-master.telemetry=false", "-master.volumeSizeLimitMB=64", "-volume.max=20"],
    ...["-s3", "-s3.config=s3.json", "-s3.port.iceberg=0"],
    ...[`-s3.localSocket=${folder}/s3.sock`, `-filer.localSocket=${folder}/filer.sock`],
    ...portFlags.map((flag, index) => `${flag}=${ports[index]}`),
  ];
  await serve("weed", args, folder, "SIGKILL");

  const access = {
    endpoint: `http://127.0.0.1:${ports[0]}`,
    region: "us-east-1",
    credentials: { accessKeyId: accessKey, secretAccessKey: secretKey },
  };
  const client = new S3Client({ ...access, forcePathStyle: true, maxAttempts: 1 });
  const ready = { timeout: 120_000, interval: 500 };
  await expect
    .poll(() => client.send(new CreateBucketCommand({ Bucket: "shop" })), ready)
    .toBeTruthy();
  // Not a valid file key, so the shop must pass over it. Storing it shows that the volume is up.
  const stray = new PutObjectCommand({ Bucket: "shop", Key: ".not ours", Body: "x" });
  await expect.poll(() => client.send(stray), ready).toBeTruthy();

  return {
    location: { ...access, bucket: "shop" },
    settings: {
      S3_BUCKET: "shop",
      S3_ENDPOINT: access.endpoint,
      S3_ACCESS_KEY_ID: accessKey,
      S3_SECRET_ACCESS_KEY: secretKey,
    },
  };
}
