import { expect, it, vi } from "vitest";
import { inspect, isSameFile, realPathOf } from "../../../lib/project/disk.js";
import { normalizePath } from "../../../lib/project/paths.js";

// A disk as Windows shows it, with `C:\work` as the working folder. The last two ids round to one number.
vi.mock("node:fs", async (original) => {
  const ids = { "C:/": 1n, "C:/work": 2n, "C:/a": 2n ** 60n, "C:/A": 2n ** 60n, "C:/b": 2n ** 60n + 1n };
  const follow = (path) => (path === "C:" ? "C:/work" : path);
  return {
    ...(await original()),
    existsSync: (path) => follow(path) in ids,
    realpathSync: { native: (path) => follow(path).replaceAll("/", "\\") },
    statSync: (path, { bigint }) => ({ dev: 1, ino: bigint ? ids[follow(path)] : Number(ids[follow(path)]) }),
  };
});

it("takes a drive for its top, and not for the working folder on it", () => {
  expect(realPathOf("C:")).toBe("C:");
  expect(inspect("C:").content.ino).toBe(1);
  expect(normalizePath("team\\a.md", "C:")).toBe("C:/team/a.md");
});

it("tells files apart by ids that a number cannot hold", () => {
  expect([isSameFile("C:/a", "C:/A"), isSameFile("C:/a", "C:/b")]).toEqual([true, false]);
});
