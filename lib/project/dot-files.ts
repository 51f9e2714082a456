import { remember } from "./cache.js";
import { exists } from "./disk.js";

const SIGNS = [".bashrc", ".bash_profile", ".zshrc", ".zprofile", ".gitconfig", ".vimrc"];

/** Such a repository stands for a home folder, so its settings are the user's own. */
export const holdsDotFiles = remember((root) => SIGNS.some((name) => exists(`${root}/${name}`)));
