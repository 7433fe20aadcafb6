/** The rules give the same results in WebAssembly as they do natively. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { BUILD, CORPUS, ROOT } from "./host.js";

test("the lab says the same of every replay in the corpus", (t) => {
  const replays = fs
    .readdirSync(CORPUS, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((release) => `${CORPUS}/${release.name}/replays`)
    .flatMap((folder) => fs.readdirSync(folder).map((name) => `${folder}/${name}`));
  assert.ok(replays.length > 0);
  for (const replay of replays) {
    const flags = ["verify", replay];
    const native = spawnSync(`${ROOT}/build/zombie-chef-lab`, flags, { encoding: "utf8" });
    const web = spawnSync(process.execPath, [`${BUILD}/zombie-chef-lab.cjs`, ...flags], { encoding: "utf8" });
    assert.match(native.stdout, /"hash"/);
    assert.deepEqual([web.status, web.stdout], [0, native.stdout], replay);
  }
  t.diagnostic(`${replays.length} replays`);
});
