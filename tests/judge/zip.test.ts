import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import { expect, it, onTestFinished } from "vitest";
import { listZip, writeZip } from "#judge";
import { zipBytes } from "./zips.ts";

it("reads and writes a zip while more downloads than cores have stalled", async () => {
  const large = new Blob([randomBytes(2 ** 21)]);
  for (let count = 0; count <= navigator.hardwareConcurrency; count++) {
    const file = { name: "large", bytes: large.size, open: () => large.stream() };
    const download = writeZip([file], { level: 0 });
    onTestFinished(() => void download.destroy());
    await once(download, "readable");
  }
  const list = (zip) => listZip(new Blob([zip]), { files: 1, megabytes: 1 });
  const [copy] = await list(await buffer(writeZip(await list(await zipBytes({ a: "text" })))));
  expect(await new Response(copy.open()).text()).toBe("text");
});
