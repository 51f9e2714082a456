import { splitWords } from "../document/text.js";
import { remember } from "./cache.js";
import { exists, isRepository } from "./disk.js";
import { parentOf } from "./paths.js";
import { listFolder } from "./walk.js";

/** A user's own files, and those of the tools that install them. */
const SIGNS = splitWords(`.bashrc .bash_profile .zshrc .zshenv .zprofile .gitconfig .vimrc
  .chezmoiignore .stowrc .stow-local-ignore`);

function hasSign(folder: string): boolean {
  return SIGNS.some((name) => exists(`${folder}/${name}`));
}

function namesIn(folder: string): string[] {
  return listFolder(folder).content?.map(({ name }) => name) ?? [];
}

const hasPackages = remember((top) => {
  // Only a repository counts, or the user's own home folder would change a project's result.
  if (!isRepository(top)) return false;
  return hasSign(top) || namesIn(top).some((name) => !name.startsWith(".") && hasSign(`${top}/${name}`));
});

/** GNU Stow has a folder for each program, such as `claude/.claude` beside `zsh/.zshrc`. */
function isStowPackage(folder: string): boolean {
  return (
    !isRepository(folder) && namesIn(folder).every((name) => name.startsWith(".")) && hasPackages(parentOf(folder))
  );
}

/** Such a project stands for a home folder, so its settings are the user's own. */
export const holdsDotFiles = remember((root) => hasSign(root) || isStowPackage(root));
