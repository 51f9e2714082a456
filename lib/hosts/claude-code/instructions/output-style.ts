// An output style, as of Claude Code 2.1.358. It needs no frontmatter.
import { all, anything, openObject, type Shape } from "../../../document/shape.js";
import { entryAt, isNull } from "../../../document/values.js";
import type { Loss } from "../../../model/fault.js";
import { removableKey, topKeys } from "../../../model/keys/key-set.js";
import type { Node } from "../../../model/nodes.js";
import type { InstructionFile } from "../files.js";
import { isTakenLiterally } from "../frontmatter/repair-pass.js";
import { isSkillFlagOn, skillFlag } from "../keys.js";

const flag: Shape = { ...skillFlag, accepts: (value) => isNull(value) || skillFlag.accepts(value) };
const STYLE = openObject({
  ...all("name description", anything),
  ...all("keep-coding-instructions force-for-plugin", flag),
});

export function* readOutputStyle(file: InstructionFile): Generator<Node> {
  const { root } = file.frontmatter;
  const loss: Loss = { effect: "notLoaded", does: "names this style after its file and gives it none of its settings" };
  yield { type: "Syntax", loss, takesLiterally: isTakenLiterally, lastKeyWins: true };
  yield topKeys(file, root, STYLE, {});

  const [model, forced] = [entryAt(root, "model"), entryAt(root, "force-for-plugin")];
  if (model && !isNull(model.value)) {
    const [where, result] = ["in an output style", "the session's model stays as it is"];
    yield removableKey(file, root, { entry: model, where, result, advice: "Set `model` in the project's settings." });
  }
  if (forced && !file.plugin && isSkillFlagOn(forced.value)) {
    const [where, result] = ["outside a plugin", "this style is not forced on"];
    const advice = "Set `outputStyle` in the project's settings.";
    yield removableKey(file, root, { entry: forced, where, result, advice });
  }
}
