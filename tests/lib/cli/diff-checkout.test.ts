import { readFileSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { createBlobReader } from "../../../lib/cli/diff/blobs.js";
import { listTree } from "../../../lib/cli/diff/git.js";
import { toTree } from "../../../lib/cli/diff/working-tree.js";
import { agent, AGENT, json, SETTINGS } from "../../support/fixtures.js";
import { createProject, writeFiles } from "../../support/project.js";
import {
  changesOf,
  commit,
  gain,
  git,
  hook,
  one,
  other,
  reportOf,
  repository,
  rules,
} from "../../support/repository.js";

vi.mock("node:fs", async (original) => {
  const fs = await original();
  return { ...fs, symlinkSync: vi.fn(fs.symlinkSync) };
});

const CLEAN = { changes: [], notCompared: [] };
const ALLOW = rules({ allow: ["Bash"] });
const LINKED = {
  "team/a.md": agent("model: opus"),
  "settings.txt": ALLOW[SETTINGS],
  ".claude/agents": { linkTo: "../team" },
  [SETTINGS]: { linkTo: "../settings.txt" },
};

function clone(origin, options) {
  const root = createProject();
  git(root, `clone ${options} ${origin} .`);
  return root;
}

/** Git then no longer knows from its index that they are unchanged. */
function touch(root, ...paths) {
  for (const path of paths) utimesSync(join(root, path), 1, 1);
}

afterEach(() => {
  vi.unstubAllEnvs();
  vi.mocked(symlinkSync).mockReset();
});

describe("a change cannot hide", () => {
  it.each([
    ["agent-config.json", { ignores: [".claude/"] }, []],
    ["agent-config.json", { preset: "gemini" }, []],
    ["ci/lint.json", { ignores: [".claude/"] }, ["--config", "ci/lint.json"]],
  ])("behind what it adds to %s: %j", async (file, options, flags) => {
    const root = repository({ [file]: "{}" }, { ...ALLOW, [file]: json(options) });
    expect(await reportOf(root, "HEAD", ...flags)).toMatchObject({
      changes: [gain("permission rule", "added")],
      notCompared: [file],
    });
  });

  it("though it may lie where the commit ignored it already", async () => {
    const after = { [`fixtures/${SETTINGS}`]: ALLOW[SETTINGS], "fixtures/CLAUDE.md": "Text.\n" };
    expect(await reportOf(repository({ "agent-config.json": json({ ignores: ["fixtures/"] }) }, after))).toMatchObject(
      CLEAN,
    );
    expect(await reportOf(repository({}, after), "HEAD", "--ignore-pattern", "fixtures/")).toMatchObject(CLEAN);
    expect(await reportOf(repository({}, after))).toMatchObject({
      changes: [{ kind: "permission rule" }, { kind: "instructions" }],
      notCompared: ["fixtures/CLAUDE.md"],
    });
  });

  it("behind a package's own config file, unless the commit had that already", async () => {
    const config = { "app/agent-config.json": json({ ignores: [".claude/"] }) };
    const allow = { [`app/${SETTINGS}`]: ALLOW[SETTINGS] };
    expect(await changesOf(repository({}, { ...config, ...allow }))).toMatchObject([gain("permission rule", "added")]);
    expect(await reportOf(repository({ ...config, [`app/${SETTINGS}`]: "{}" }, allow))).toMatchObject(CLEAN);
  });

  it("in a tracked folder that .gitignore matches", async () => {
    const root = repository({ ".gitignore": "app/\n" }, { [`app/${SETTINGS}`]: ALLOW[SETTINGS] });
    git(root, "add -f app");
    expect(await changesOf(commit(root), "HEAD~")).toMatchObject([gain("permission rule", "added")]);
  });

  it("in a folder with a backslash in its name", async () => {
    const file = `a\\b/${SETTINGS}`;
    expect(await reportOf(repository({}, { [file]: ALLOW[SETTINGS] }))).toMatchObject({
      changes: [gain("permission rule", "added", { file })],
      notCompared: [],
    });
  });

  it("in a folder that the search skips", async () => {
    const file = ".claude/agents/node_modules/a.md";
    const root = repository({}, { [file]: agent() });
    expect(await reportOf(commit(root), "HEAD~")).toMatchObject({ notCompared: [file] });
  });

  it.each(["--assume-unchanged", "--skip-worktree"])("in a file that is marked %s", async (mark) => {
    const root = repository(rules({}));
    git(root, `update-index ${mark} ${SETTINGS}`);
    expect(await reportOf(root)).toMatchObject(CLEAN);
    writeFiles(root, ALLOW);
    expect(await changesOf(root)).toMatchObject([gain("permission rule", "added")]);
  });
});

describe("a clean tree shows no change", () => {
  it("in a sparse checkout", async () => {
    const root = clone(
      repository({ [`a/${AGENT}`]: agent(), ...hook("PreToolUse", "sh bin/guard"), "bin/guard": "" }),
      "--sparse",
    );
    git(root, "sparse-checkout set .claude");
    expect(await reportOf(root)).toMatchObject(CLEAN);
    writeFiles(root, one());
    expect(await changesOf(root)).toMatchObject([gain("agent", "added", { file: AGENT })]);
  });

  it("where links are checked out as files", async () => {
    const root = clone(repository(LINKED), "-c core.symlinks=false");
    touch(root, SETTINGS, ".claude/agents");
    expect(await reportOf(root)).toMatchObject(CLEAN);
    writeFiles(root, { "team/a.md": agent("model: haiku") });
    expect(await changesOf(root)).toMatchObject([other("agent", "changed")]);
  });

  it("where git converts line ends", async () => {
    const root = clone(repository({ ...hook("Stop", "sh bin/a.sh"), "bin/a.sh": "date\n" }), "-c core.autocrlf=true");
    touch(root, SETTINGS, "bin/a.sh");
    expect(await reportOf(root)).toMatchObject(CLEAN);
  });

  it("from a git hook in a worktree", async () => {
    const [main, root] = [repository({ [`a/${AGENT}`]: agent(), ...one() }), createProject()];
    git(main, `worktree add --detach ${root}`);
    const folder = git(root, "rev-parse --absolute-git-dir");
    vi.stubEnv("GIT_DIR", folder);
    vi.stubEnv("GIT_INDEX_FILE", `${folder}/index`);
    expect(await reportOf(root, "HEAD", "a")).toMatchObject(CLEAN);
    writeFiles(root, { [`a/${AGENT}`]: agent("model: opus") });
    expect(await changesOf(root, "HEAD", "a")).toMatchObject([{ file: `a/${AGENT}`, change: "changed" }]);
  });

  it("where a hook's script is one that git ignores", async () => {
    expect(
      await reportOf(repository({ ...hook("Stop", "sh own.sh"), ".gitignore": "own.sh\n", "own.sh": "" })),
    ).toMatchObject(CLEAN);
  });
});

describe("a submodule", () => {
  function withSubmodule(files) {
    const root = repository(files);
    git(root, `-c protocol.file.allow=always submodule add ${repository({ ...one(), "guard.sh": "exit 2\n" })} kit`);
    return commit(root);
  }

  it("is not compared once it has changed", async () => {
    const root = withSubmodule({});
    expect(await reportOf(root)).toMatchObject(CLEAN);
    writeFiles(join(root, "kit"), one("model: opus"));
    const expected = { changes: [], notComparedDetails: [{ file: `kit/${AGENT}`, reasons: ["outside"] }] };
    expect(await reportOf(root)).toMatchObject(expected);
    commit(join(root, "kit"));
    expect(await reportOf(root)).toMatchObject(expected);
  });

  it("changes the hook whose script it holds", async () => {
    const root = withSubmodule(hook("PreToolUse", "sh $CLAUDE_PROJECT_DIR/kit/guard.sh"));
    commit(join(root, "kit"));
    expect(await changesOf(root)).toMatchObject([gain("hook", "changed", { fields: [{ field: "file kit" }] })]);
  });

  it("is named if a link leads into it, though it is not checked out", async () => {
    const root = withSubmodule({ ".claude/agents": { linkTo: "../kit/.claude/agents" } });
    commit(join(root, "kit"));
    expect((await reportOf(clone(commit(root), "--quiet"), "HEAD~")).notCompared).toContain("kit");
  });
});

describe("the copies", () => {
  it("have their links without the privilege to make one, which Windows withholds", async () => {
    const root = repository(LINKED, { "settings.txt": json({}), "team/a.md": agent("model: haiku") });
    vi.mocked(symlinkSync).mockImplementation((_, path) => {
      throw Object.assign(new Error(path), { code: "EPERM" });
    });
    expect(await changesOf(root)).toMatchObject([
      { kind: "agent", change: "changed", file: ".claude/agents/a.md" },
      other("permission rule", "removed", { file: SETTINGS }),
    ]);
  });

  it("have a link that leads to itself", async () => {
    const root = repository({}, { [SETTINGS]: { linkTo: "settings.json" } });
    expect(await reportOf(root)).toMatchObject({ notCompared: [SETTINGS] });
  });

  it("hold what git has, where a checkout has other bytes", () => {
    const files = { "a.md": "One.\n", "b.md": "Two.\n", "run.sh": "exit 2\n" };
    const root = clone(repository(files), "--config core.autocrlf=true");
    const tree = toTree(listTree(root, "HEAD"));
    const readBlob = createBlobReader(root, tree, tree);
    expect(readFileSync(join(root, "a.md"), "utf8")).toBe("One.\r\n");
    expect(Object.keys(files).map((path) => String(readBlob(tree.get(path)).content))).toEqual(Object.values(files));
  });
});
