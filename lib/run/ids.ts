// In a file of its own, so that the published types reach nothing else of the hosts.
import { HOSTS } from "./hosts.js";

export const HOST_IDS = HOSTS.map(({ id }) => id);
export type HostId = (typeof HOST_IDS)[number];
